"""The board, a character, and the settings."""

from collections.abc import Iterator, Mapping, Sequence

from rich.console import RenderableType
from rich.text import Text

from adapters.terminal.style import ACCENT, BAD, QUIET, STRONG, WARN, fraction, grid, health, text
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
    "initiative": "initiative is rolled; `next` opens round 1",
    "disengage": "one side is left; `end` closes it",
}


def wound(each: WoundView) -> str:
    place = (each.location or "").replace("-", " ")
    kind = f"{each.severity} wound" if each.severity else "wound"
    return f"{each.description or place or kind} +{each.value}"


def statuses(character: CharacterView) -> list[str]:
    return [f"{name} ({character.clocks[name]})" if name in character.clocks else name for name in character.statuses]


def item(each: ItemView) -> str:
    measures = (
        f"{name} {value}" for name, value in (("durability", each.durability), ("condition", each.condition)) if value
    )
    notes = ", ".join([*([each.state] if each.state != "ready" else []), *measures])
    return f"{each.name} ({notes})" if notes else each.name


def condition(character: CharacterView) -> Text:
    """What a GM needs at a glance: statuses, other tracks, wounds, and kit that is out of action or a shield."""
    tracks = [f"{name.replace('-', ' ')} {fraction(g)}" for name, g in character.tracks.items() if g.current != g.max]
    kit = [item(each) for each in character.items if each.state not in ("ready", "stowed") or each.durability]
    pieces = [
        *(text((status, BAD if character.health == "fallen" else WARN)) for status in statuses(character)),
        *map(text, [*tracks, *map(wound, character.wounds), *kit]),
        *[text(("hidden", QUIET))] * character.hidden,
    ]
    return Text(", ").join(pieces)


def standing(cast: Sequence[CharacterView]) -> RenderableType:
    table = grid(3)
    for character in cast:
        table.add_row(text((character.name, STRONG)), health(character), condition(character))
    return table


def board(view: BoardView) -> Iterator[RenderableType]:
    yield text((view.campaign, STRONG), (f"  {view.game}, revision {view.revision}", QUIET))
    if not view.characters:
        yield text("Nobody is here yet; `add NAME` brings someone in.")
        return
    fight, by_name = view.fight, {character.name: character for character in view.characters}
    if fight:
        yield from _fight_heading(fight)
    table, seen = grid(5, gap=1), set()
    order = [(name, place == fight.place) for place, name in enumerate(fight.order)] if fight else []
    others = [name for name in by_name if not fight or name not in fight.order]
    for number, (name, has_turn) in enumerate([*order, *((name, False) for name in others)]):
        if order and number == len(order):
            table.add_row("", text(("not in the fight", QUIET)))
        character, marker = by_name[name], text(("▶", ACCENT)) if has_turn else " "
        title = text(
            (name, f"{STRONG} {ACCENT}" if has_turn else QUIET if character.health == "fallen" else STRONG),
            " ",
        )
        if name in seen:
            table.add_row(marker, title, "", text(("second turn", QUIET)))
        else:
            table.add_row(
                marker,
                title,
                text((character.side, QUIET), " "),
                health(character) + " ",
                condition(character),
            )
        seen.add(name)
    yield table
    for each in view.waiting:
        yield text(("Waiting for ", WARN), (each.character, STRONG), f" to respond to {each.by}'s #{each.action}")


def _fight_heading(fight: FightView) -> Iterator[Text]:
    facts = (
        fight.round and f"round {fight.round}",
        fight.turn and f"{fight.turn}'s turn",
        fight.next and f"next {fight.next}",
        _PHASES.get(fight.phase),
    )
    yield text((fight.name, f"{STRONG} {ACCENT}"), "  " + " · ".join(str(fact) for fact in facts if fact))
    for name in fight.extra:
        yield text((f"{name} has an extra action to take now", WARN))
    if fight.spent:
        yield text((f"Next turn already spent: {', '.join(fight.spent)}", QUIET))


def _abilities(abilities: Sequence[AbilityView]) -> list[str]:
    return [f"{each.name} {each.value:+}" + "".join(f" [{tag}]" for tag in each.tags) for each in abilities]


def character(view: CharacterView) -> Iterator[RenderableType]:
    yield text((view.name, STRONG), (f"  {view.side}{', hidden' * view.hidden}  ", QUIET), health(view))
    wounds = [
        f"{wound(w)} ({f'{w.severity}, ' if w.severity and w.description else ''}#{w.action})" for w in view.wounds
    ]
    kit = [
        f"{item(each)}: {_pairs({'type': each.type, **each.values})}" if each.values else item(each)
        for each in view.items
    ]
    sections = {
        **{name.replace("-", " ").capitalize(): fraction(gauge) for name, gauge in view.tracks.items()},
        "Statuses": ", ".join(statuses(view)),
        "Wounds": "\n".join(wounds),
        "Flaws": ", ".join(_abilities(view.flaws)),
        "Abilities": ", ".join(_abilities(view.abilities)),
        "Temporary": ", ".join(_abilities(view.temporary)),
        "Skills": _pairs(view.skills),
        "Sheet": _pairs(view.stats),
        "Items": "\n".join(kit),
        "Usually": _pairs(view.usual),
    }
    table = grid(2)
    for title, content in sections.items():
        if content:
            table.add_row(text((title, QUIET)), text(content))
    yield table


def _pairs(values: Mapping[str, object]) -> str:
    return " ".join(f"{key}={value}" for key, value in values.items())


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
