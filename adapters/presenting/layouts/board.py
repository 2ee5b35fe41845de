"""The board, and one character."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import groupby

from adapters.application.reports.story import CharactersView
from adapters.documents.blocks import Cell, Document, Heading, NumberCell, Phrases, Table
from adapters.documents.layout import layout
from adapters.documents.text import Health, Text, accent, bad, joined, quiet, strong, text, warn
from adapters.presenting.phrases import NOBODY, awaited, is_dented, item, statuses, wound
from domain.engine.books import from_book_value
from domain.names import counted, ranged
from domain.refusal import Refusal
from projections.views import BoardView, CharacterView, FightView, ItemView, WoundView

_PHASES = {
    "initiative": "`next` opens round 1",
    "disengage": "one side is left; `end` closes it",
}


def health(character: CharacterView) -> Health:
    return Health(character.hits, character.health)


def troubles(character: CharacterView) -> list[Text]:
    """What is amiss: statuses, other tracks, wounds, and kit that is damaged or out of action."""
    figures = character.flat_figures().items()
    return [
        *map(bad if character.health == "fallen" else warn, statuses(character)),
        *(f"{name} {value}" for name, value in figures if value not in (None, 0, "", "no")),
        *(f"{name.replace('-', ' ')} {left}" for name, left in character.tracks.items() if left.current != left.max),
        *(f"{each.name} {each.current}/{each.max}" for each in character.counters if each.current < each.max),
        *map(wound, character.wounds),
        *(item(each) for each in character.items if each.state not in ("ready", "stowed") or is_dented(each)),
        *([quiet("hidden")] if character.hidden else []),
    ]


def _at_a_glance(character: CharacterView) -> list[Text]:
    """What the board says beside a character's health. For the dead, it says only that."""
    return [bad("dead")] if "dead" in character.statuses else troubles(character)


def _alike(cast: Iterable[CharacterView]) -> Iterator[tuple[str, CharacterView]]:
    """Merges neighbours in a series, such as Guard 1 to Guard 4, into one line if they are all in the same state."""
    for _, run in groupby(cast, lambda each: (each.side, health(each), _at_a_glance(each))):
        first, *others = run
        for name in ranged(each.name for each in (first, *others)):
            yield name, first


@layout.register
def _standing(view: CharactersView) -> Document:
    yield Table([(strong(name), health(each), Phrases(_at_a_glance(each))) for name, each in _alike(view.characters)])


@layout.register
def _board(view: BoardView) -> Document:
    yield Heading(2, view.campaign, f"{view.game}, revision {view.revision}")
    if not view.characters:
        yield NOBODY
        return
    if fight := view.fight:
        facts = (
            fight.round and f"round {fight.round}",
            fight.turn and f"{fight.turn}'s turn",
            fight.next and f"{'then' if fight.turn else 'next is'} {fight.next}",
            _PHASES.get(fight.phase),
        )
        yield text(strong(accent(fight.name)), "  ", joined(" · ", facts))
    yield Table(list(_turns(view)), tight=True)
    if view.scenery:
        yield text(quiet("At hand  "), ", ".join(map(item, view.scenery)))
    for each in view.waiting:
        yield text(warn("Waiting for "), strong(each.character), f" to respond to {each.by}'s #{each.action}")
    for ask in view.asks:
        yield text(warn("Waiting for "), strong(awaited(ask)), f" in #{ask.action}")


def _turns(view: BoardView) -> Iterator[list[Cell]]:
    """A row for each turn of the round, with its initiative, and then those who are not in the fight."""
    fight, by_name = view.fight, {character.name: character for character in view.characters}
    order, turns = fight.order if fight else [], Counter[str]()
    scored = fight and any(fight.initiative.values())
    others = {name: each for name, each in by_name.items() if name not in order}
    rows = [*((name, by_name[name]) for name in order), *(_alike(others.values()) if fight else others.items())]
    for place, (name, character) in enumerate(rows):
        if order and place == len(order):
            yield ["", quiet("not in the fight")]
        has_turn = fight and place == fight.place
        score = "".join(map(str, fight.initiative.get(name, [])[turns[name] :][:1])) if fight else ""
        marker = NumberCell(text(accent("▶" if has_turn else " "), scored and quiet(f" {score:>2}")))
        title = strong(accent(name)) if has_turn else quiet(name) if character.health == "fallen" else strong(name)
        if turns[name]:
            yield [marker, title, "", quiet("second turn" if turns[name] == 1 else "further turn")]
        else:
            notes = Phrases([*_turn_notes(fight, character), *_at_a_glance(character)])
            yield [marker, title, quiet(character.side), health(character), notes]
        turns[name] += 1


def _turn_notes(fight: FightView | None, character: CharacterView) -> Iterator[Text]:
    if fight and character.health != "fallen":
        if character.name in fight.extra:
            yield strong(warn("extra action now"))
        if character.name in fight.delayed:
            yield accent("holding their turn")
        if spent := fight.spent.get(character.name):
            yield quiet(f"next {'turn' if spent == 1 else counted(spent, 'turn')} spent")


@layout.register
def _character(view: CharacterView) -> Document:
    side = joined(", ", [view.side, view.hidden and "hidden", view.removed and "removed"])
    yield joined("  ", [strong(view.name), quiet(side), health(view)])
    sections: dict[str, Iterable[list[str]]] = {
        **{name.replace("-", " ").capitalize(): [[str(left)]] for name, left in view.tracks.items() if left.max},
        "Statuses": [statuses(view)],
        "State": [pairs({name: value for name, value in view.flat_figures().items() if value})],
        "Counters": [[f"{c.name} {c.current}/{c.max}" + (f" per {c.per}" if c.per else "") for c in view.counters]],
        "Wounds": [[_traced(each)] for each in view.wounds],
        "Flaws": [[*map(str, view.flaws)]],
        "Abilities": [[*map(str, view.abilities)]],
        "Temporary": [[*map(str, view.temporary)]],
        "Skills": [pairs(view.skills)],
        "Sheet": [pairs(view.stats)],
        "Items": map(_described, view.items),
        "Features": [view.features],
        "Usually": [pairs(view.usual)],
    }
    yield Table(
        [
            (quiet(not place and title), Phrases(phrases))
            for title, lines in sections.items()
            for place, phrases in enumerate(filter(None, lines))
        ]
    )


def pairs(values: Mapping[str, object]) -> list[str]:
    return [f"{key}={_as_in_yaml(value)}" for key, value in values.items()]


def _as_in_yaml(value: object) -> str:
    """A feature's steps are stored as JSON, and are easier to read as they were written."""
    with suppress(Refusal):
        value = from_book_value(value) if isinstance(value, str) else value
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_as_in_yaml(each)}" for key, each in value.items()) + "}"
    return f"[{', '.join(map(_as_in_yaml, value))}]" if isinstance(value, list) else str(value)


def _traced(each: WoundView) -> str:
    return f"{wound(each)} ({joined(', ', [each.description and each.severity, f'#{each.action}'])})"


def _described(each: ItemView) -> list[str]:
    """Its name and state, and then its values as they are now, the ones that decide a blow first."""
    now = each.values | ({"condition": each.condition} if each.condition else {})
    if is_dented(each):
        del now["durability"]
    values = pairs(dict(sorted(now.items(), key=lambda pair: pair[0] not in ("roll", "damage", "armor"))))
    return [f"{item(each)}: {each.type}", *values] if values else [item(each)]
