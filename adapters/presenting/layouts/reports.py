"""Where a character's troubles came from, who did how much, the fights, the records, and someone's own query."""

from collections.abc import Sequence
from itertools import groupby

from adapters.documents.blocks import GAP, Cell, Document, Heading, Measure, NumberCell, Phrases, Section, Table
from adapters.documents.layout import layout
from adapters.documents.text import (
    Health,
    StyledText,
    accent,
    bad,
    command,
    hint,
    joined,
    quiet,
    quoted,
    strong,
    text,
    warn,
)
from adapters.presenting.layouts.log import namesakes
from adapters.presenting.phrases import NO_FIGHT, NOBODY, numbered
from adapters.store.user_sql import SqlView
from domain import names
from projections.queries.breakdown import BreakdownRow
from projections.queries.feature_stats import FeatureRow
from projections.queries.fight_list import FightsView
from projections.queries.records import RecordsView, RecordView
from projections.queries.stats import StatsView, TallyView
from projections.queries.why import CauseView, WhyView

_MOST_FIGHTS = 30
_TELLING_EVENTS = ("AttackResolved", "DamageDealt", "ItemWorn", "RulingMade")
_FIGURES = {
    "dealt": "dealt",
    "taken": "taken",
    "unseen": "unseen",
    "healed": "healed",
    "hit_rate": "hit rate",
    "criticals": "crits",
    "hardest": "hardest",
    "downed": "downed",
    "kills": "kills",
    "shields_broken": "shields",
}
"""The figures of a tally, each with its heading."""
_RARE_FIGURES = ("unseen", "kills", "shields_broken")
_RECORDS = {
    "hardest-blow": "{value:,} damage, by {name}",
    "closest-call": "{name} stayed up with {value:,} left",
    "longest-fight": "{name}, to round {value:,}",
    "biggest-heal": "{value:,} ({name})",
    "longest-miss-streak": "{name}, {value:,} in a row",
}


@layout.register
def _why(view: WhyView) -> Document:
    yield Heading(2, view.name, str(Health(view.hits, view.health)))
    yield namesakes(view.namesakes)
    if not view.causes:
        yield "No wound, flaw, status, lost point or broken item."
    for _, group in groupby(sorted(view.causes, key=lambda each: each.action or 0), key=lambda each: each.action):
        causes = list(group)
        yield GAP
        fullest = max(causes, key=lambda each: len(each.origins))
        yield Section(joined(", ", map(_trouble, causes)), _origin(fullest, view.name))


def _trouble(cause: CauseView) -> StyledText:
    if cause.kind in ("lost", "track", "unseen"):
        return bad(f"{cause.amount} {cause.what} lost")
    colour = bad if cause.kind == "wound" else warn
    return colour(cause.kind == "flaw" and "flaw ", cause.what, cause.amount is not None and f" {cause.amount:+}")


def _origin(cause: CauseView, name: str) -> Document:
    """Of an action on several, it leaves out the others' saves and wounds."""
    if cause.action is None:
        yield quiet("from something unseen")
    facts = (
        cause.by and f"by {cause.by}",
        cause.fight and f"in {cause.fight}",
        cause.round and f"round {cause.round}",
        cause.session and f"session {cause.session}",
    )
    yield joined(", ", facts)
    for origin in cause.origins:
        is_on_them = cause.by and any(event.character == name for event in origin.events)
        events = (event for event in origin.events if not is_on_them or event.character in (name, cause.by, None))
        told = [event.text for event in events if event.text in cause.rolls or event.type in _TELLING_EVENTS]
        yield Section(text(numbered(origin.action), strong(command(origin.command))), told, indent=2)
    descriptions = dict.fromkeys(origin.description for origin in cause.origins if origin.description != cause.what)
    yield Section("", [*map(quoted, descriptions)], indent=2)


@layout.register
def _stats(view: StatsView) -> Document:
    session = f"session {view.session}" if isinstance(view.session, int) else view.session
    title = " in ".join(filter(None, (view.character, view.fight or session or view.campaign)))
    yield Heading(2, title if view.character else title[0].upper() + title[1:])
    yield namesakes(view.namesakes)
    if view.by:
        yield _breakdown(view.by, view.rows) if view.rows else "There is nothing to count yet."
    elif view.characters:
        yield from _tallies(view)
    else:
        yield NOBODY


def _breakdown(by: str, rows: Sequence[BreakdownRow | FeatureRow]) -> Table:
    figures = [name for name in list(type(rows[0]).model_fields)[2:] if any(getattr(row, name) for row in rows)]
    most = _most_damage(rows)
    cells = [[row.name, row.key, *(_figure(row, name, most) for name in figures)] for row in rows]
    return Table(cells, ["", by, *figures])


def _tallies(view: StatsView) -> Document:
    cast, most = view.characters, _most_damage(view.characters)
    figures = [name for name in _FIGURES if name not in _RARE_FIGURES or any(getattr(each, name) for each in cast)]
    rows: list[list[Cell]] = [
        [(quiet if each.retired else strong)(each.name, " "), *(_figure(each, name, most) for name in figures)]
        for each in cast
    ]
    if len(cast) > 1:
        rows.append([strong(view.total.name, " "), *(_figure(view.total, name) for name in figures)])
    yield Table(rows, ["", *(_FIGURES[name] for name in figures)], tight=True)
    if blow := view.hardest_blow:
        yield text(f"Hardest blow: {blow.amount}, by {blow.by} in ", accent(f"#{blow.action}"))
    if view.total.locations:
        yield quiet("Hits taken, by location")
        yield Table([(strong(each.name), _locations(each)) for each in cast if each.locations])


def _locations(tally: TallyView) -> Phrases:
    return Phrases([f"{place.replace('-', ' ')} {count:,}" for place, count in tally.locations.items()])


def _most_damage(rows: Sequence[TallyView | BreakdownRow | FeatureRow]) -> int:
    return max(max(row.dealt, getattr(row, "taken", 0) or 0, 1) for row in rows)


def _figure(row: TallyView | BreakdownRow | FeatureRow, name: str, most_damage: int = 0) -> Cell:
    """Damage has a bar in proportion to `most_damage`, which the row of totals does without."""
    value = getattr(row, name)
    if isinstance(value, str):
        return value
    if isinstance(row, TallyView) and name == "hit_rate":
        return NumberCell("–" if value is None else f" {row.landed:,}/{row.attacks:,} {value:4.0%}")
    if value is None:
        return NumberCell("?")
    if name in ("dealt", "taken"):
        return Measure(NumberCell(f"{value:,}"), value / most_damage if most_damage else 0, is_harm=name == "taken")
    return NumberCell(f"{value:,}")


@layout.register
def _fights(view: FightsView) -> Document:
    if earlier := view.fights[:-_MOST_FIGHTS]:
        yield hint(f"{names.counted(len(earlier), 'earlier fight')}: --session N, or --csv for all")
    rows = [
        (f"#{each.fight}", each.name, each.session, each.rounds, each.winner, _people(each.fell), _people(each.fled))
        for each in view.fights[-_MOST_FIGHTS:]
    ]
    yield Table(rows, ("", "fight", "session", "rounds", "winner", "fell", "fled")) if rows else NO_FIGHT


def _people(called: Sequence[str]) -> str | None:
    return ", ".join(names.ranged(called)) or None


def record(view: RecordView) -> tuple[str, str]:
    """What the record is for, and who holds it with how much."""
    return view.kind.replace("-", " ").capitalize(), _RECORDS[view.kind].format(name=view.name, value=view.value)


@layout.register
def _records(view: RecordsView) -> Document:
    records = [(each.action, *record(each)) for each in view.records]
    rows = [(strong(title), accent(f"#{action}"), holder) for action, title, holder in records]
    yield Table(rows) if rows else "No record has been set yet."


@layout.register
def _sql(view: SqlView) -> Document:
    yield Table(view.rows, view.columns)
