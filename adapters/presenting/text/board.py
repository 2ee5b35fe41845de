"""The board, a character, and the settings."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby

from rich.console import JustifyMethod, RenderableType
from rich.table import Table
from rich.text import Text

from adapters.presenting.text.fitting import Fitted, Phrases
from adapters.presenting.text.style import ACCENT, BAD, QUIET, STRONG, WARN, fraction, grid, health, text
from domain.names import counted, ranged
from projections.views import (
    AbilityView,
    BoardView,
    CampaignsView,
    CharacterView,
    FightView,
    ItemView,
    RulesView,
    WoundView,
)

_PHASES = {
    "initiative": "`next` opens round 1",
    "disengage": "one side is left; `end` closes it",
}


def wound(each: WoundView) -> str:
    place = (each.location or "").replace("-", " ")
    kind = f"{each.severity} wound" if each.severity else "wound"
    return (each.description or place or kind) + ("" if each.value is None else f" +{each.value}")


def statuses(character: CharacterView) -> list[str]:
    return [f"{name} ({character.clocks[name]})" if name in character.clocks else name for name in character.statuses]


def _is_dented(each: ItemView) -> bool:
    return each.durability not in (None, each.values.get("durability", each.durability))


def item(each: ItemView) -> str:
    """`Buckler 3/6`, `Sword (stuck)`."""
    left = f" {each.durability}/{each.values['durability']}" if _is_dented(each) else ""
    return f"{each.name}{left}" + ("" if each.state == "ready" else f" ({each.state})")


def _troubles(character: CharacterView) -> list[Text]:
    tracks = [f"{name.replace('-', ' ')} {fraction(g)}" for name, g in character.tracks.items() if g.current != g.max]
    spent = [f"{each.name} {each.current}/{each.max}" for each in character.counters if each.current < each.max]
    figures = [
        f"{name} {value}" for name, value in character.flat_figures().items() if value not in (None, 0, "", "no")
    ]
    kit = [item(each) for each in character.items if each.state not in ("ready", "stowed") or _is_dented(each)]
    return [
        *(text((status, BAD if character.health == "fallen" else WARN)) for status in statuses(character)),
        *map(text, [*figures, *tracks, *spent, *map(wound, character.wounds), *kit]),
        *[text(("hidden", QUIET))] * character.hidden,
    ]


def condition(character: CharacterView) -> Text:
    """What is amiss: statuses, other tracks, wounds, and kit that is damaged or out of action."""
    return Text(", ").join(_troubles(character))


def _at_a_glance(character: CharacterView) -> list[Text]:
    """Of the dead, nothing else matters until someone asks to `show` them."""
    return [text(("dead", BAD))] if "dead" in character.statuses else _troubles(character)


def _columns(width: int, *kinds: str) -> Table:
    """A long name wraps rather than crowd out the last column, or be cut short of the number that ends it."""
    table = Table.grid(padding=(0, 1))
    for kind in kinds:
        widest = {"name": max(width // 4, 12), "side": max(width // 9, 6)}.get(kind)
        justify: JustifyMethod = "right" if kind == "number" else "left"
        table.add_column(justify=justify, overflow="fold", no_wrap=kind in ("fixed", "number"), max_width=widest)
    return table


def _alike(cast: Iterable[CharacterView]) -> Iterator[tuple[str, CharacterView]]:
    """Numbered neighbours who stand alike, as mooks do after a grenade, share a line."""
    for _, run in groupby(cast, lambda each: (each.side, each.hits, each.health, _at_a_glance(each))):
        first, *others = run
        for name in ranged(each.name for each in (first, *others)):
            yield name, first


def standing(cast: Sequence[CharacterView]) -> RenderableType:
    def laid_out(width: int) -> Table:
        table = _columns(width, "name", "fixed", "rest")
        for name, character in _alike(cast):
            table.add_row(text((name, STRONG), " "), health(character) + " ", Phrases(_at_a_glance(character)))
        return table

    return Fitted(laid_out)


def board(view: BoardView) -> Iterator[RenderableType]:
    yield text((view.campaign, STRONG), (f"  {view.game}, revision {view.revision}", QUIET))
    if not view.characters:
        yield text("Nobody is here yet; `add NAME` brings someone in.")
        return
    if view.fight:
        yield _fight_heading(view.fight)
    yield Fitted(partial(_everyone, view))
    if view.scenery:
        yield text(("At hand  ", QUIET), ", ".join(map(item, view.scenery)))
    for each in view.waiting:
        yield text(("Waiting for ", WARN), (each.character, STRONG), f" to respond to {each.by}'s #{each.action}")


def _fight_heading(fight: FightView) -> Text:
    facts = (
        fight.round and f"round {fight.round}",
        fight.turn and f"{fight.turn}'s turn",
        fight.next and f"{'then' if fight.turn else 'next is'} {fight.next}",
        _PHASES.get(fight.phase),
    )
    return text((fight.name, f"{STRONG} {ACCENT}"), "  " + " · ".join(str(fact) for fact in facts if fact))


def _everyone(view: BoardView, width: int) -> Table:
    """A line for each turn of the round, with its initiative, and then those who are not in the fight."""
    fight, by_name = view.fight, {character.name: character for character in view.characters}
    order = fight.order if fight else []
    table, turns = _columns(width, "number", "name", "side", "fixed", "rest"), Counter[str]()
    scored = bool(fight and any(fight.initiative.values()))
    others = {name: each for name, each in by_name.items() if name not in order}
    rows = [*((name, by_name[name]) for name in order), *(_alike(others.values()) if fight else others.items())]
    for place, (name, character) in enumerate(rows):
        if order and place == len(order):
            table.add_row("", text(("not in the fight", QUIET)))
        has_turn = bool(fight and place == fight.place)
        score = "".join(map(str, fight.initiative.get(name, [])[turns[name] :][:1])) if fight else ""
        marker = text(("▶" if has_turn else " ", ACCENT), (f" {score:>2}" * scored, QUIET))
        title = text((name, f"{STRONG} {ACCENT}" if has_turn else QUIET if character.health == "fallen" else STRONG))
        if turns[name]:
            table.add_row(marker, title, "", text(("second turn" if turns[name] == 1 else "further turn", QUIET)))
        else:
            notes = Phrases([*_turn_notes(fight, character), *_at_a_glance(character)])
            table.add_row(marker, title, text((character.side, QUIET)), health(character) + " ", notes)
        turns[name] += 1
    return table


def _turn_notes(fight: FightView | None, character: CharacterView) -> Iterator[Text]:
    if fight and character.health != "fallen":
        if character.name in fight.extra:
            yield text(("extra action now", f"{STRONG} {WARN}"))
        if character.name in fight.delayed:
            yield text(("holding their turn", ACCENT))
        if spent := fight.spent.get(character.name):
            yield text((f"next {'turn' if spent == 1 else counted(spent, 'turn')} spent", QUIET))


def _abilities(abilities: Sequence[AbilityView]) -> list[str]:
    return [f"{each.name} {each.value:+}" + "".join(f" [{tag}]" for tag in each.tags) for each in abilities]


def _pairs(values: Mapping[str, object]) -> list[str]:
    return [f"{key}={value}" for key, value in values.items()]


def _described(each: ItemView) -> list[str]:
    """Its name and state, and then its values as they are now, the ones that decide a blow first."""
    now = each.values | ({"condition": each.condition} if each.condition else {})
    if _is_dented(each):
        del now["durability"]
    values = _pairs(dict(sorted(now.items(), key=lambda pair: pair[0] not in ("roll", "damage", "armor"))))
    return [f"{item(each)}: {each.type}", *values] if values else [item(each)]


def character(view: CharacterView) -> Iterator[RenderableType]:
    yield text(
        (view.name, STRONG),
        (f"  {view.side}{', hidden' * view.hidden}{', removed' * view.removed}  ", QUIET),
        health(view),
    )
    wounds = [
        f"{wound(w)} ({f'{w.severity}, ' if w.severity and w.description else ''}#{w.action})" for w in view.wounds
    ]
    sections: dict[str, Iterable[list[str]]] = {
        **{name.replace("-", " ").capitalize(): [[fraction(g)]] for name, g in view.tracks.items() if g.max},
        "Statuses": [statuses(view)],
        "State": [_pairs({name: value for name, value in view.flat_figures().items() if value is not None})],
        "Counters": [[f"{c.name} {c.current}/{c.max}" + f" per {c.per}" * bool(c.per) for c in view.counters]],
        "Wounds": [[each] for each in wounds],
        "Flaws": [_abilities(view.flaws)],
        "Abilities": [_abilities(view.abilities)],
        "Temporary": [_abilities(view.temporary)],
        "Skills": [_pairs(view.skills)],
        "Sheet": [_pairs(view.stats)],
        "Items": map(_described, view.items),
        "Usually": [_pairs(view.usual)],
    }
    table = grid(2)
    for title, lines in sections.items():
        for place, phrases in enumerate(filter(None, lines)):
            table.add_row(text(("" if place else title, QUIET)), Phrases([text(each) for each in phrases]))
    yield table


def rules(view: RulesView) -> Iterator[RenderableType]:
    table = grid(3)
    for each in view.settings:
        others = [choice for choice in each.choices if choice != each.value]
        setting = text((f"{each.name}={each.value}", STRONG if each.value == each.default else f"{STRONG} {WARN}"))
        table.add_row(
            setting,
            text((each.mark, QUIET)),
            text(each.help, (f" Or {', '.join(others)}." * bool(others), QUIET)),
        )
    yield table
    yield text(("`rule KEY=VALUE` changes one from here on.", QUIET))


def campaigns(view: CampaignsView) -> Iterator[RenderableType]:
    if not view.campaigns:
        yield text("There is no campaign yet; `new NAME --rules GAME` makes one.")
    table = grid(3, gap=1)
    for each in view.campaigns:
        table.add_row(
            text(("▶" if each.current else " ", ACCENT)),
            text((each.name, STRONG)),
            text((f"{each.game}, revision {each.revision}", QUIET)),
        )
    yield table
