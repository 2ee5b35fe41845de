"""Where a character's troubles came from, and who did how much."""

from collections.abc import Iterator
from itertools import groupby

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from adapters.presenting.text.log import indented, namesakes
from adapters.presenting.text.overviews import columns_of
from adapters.presenting.text.style import ACCENT, BAD, QUIET, STRONG, WARN, fraction, grid, text
from projections.queries.breakdown import BreakdownRow
from projections.queries.stats import StatsView, TallyView
from projections.queries.why import CauseView, WhyView

_COLUMNS = {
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


def why(view: WhyView) -> Iterator[RenderableType]:
    yield text((view.name, STRONG), "  ", view.health if view.hits.current is None else fraction(view.hits))
    yield from namesakes(view.namesakes)
    if not view.causes:
        yield text("No wound, flaw, status, lost point or broken item.")
    for _, group in groupby(sorted(view.causes, key=lambda each: each.action or 0), key=lambda each: each.action):
        causes = list(group)
        yield text()
        yield Text(", ").join(map(_trouble, causes))
        yield from map(indented, _origin(max(causes, key=lambda each: len(each.origins))))


def _trouble(cause: CauseView) -> Text:
    if cause.kind in ("lost", "track", "unseen"):
        return text((f"{cause.amount} {cause.what} lost", BAD))
    value = "" if cause.amount is None else f" {cause.amount:+}"
    return text((f"{'flaw ' * (cause.kind == 'flaw')}{cause.what}{value}", BAD if cause.kind == "wound" else WARN))


def _origin(cause: CauseView) -> Iterator[RenderableType]:
    if cause.action is None:
        yield text(("from something unseen", QUIET))
    facts = (
        cause.by and f"by {cause.by}",
        cause.fight and f"in {cause.fight}",
        cause.round and f"round {cause.round}",
        cause.session and f"session {cause.session}",
    )
    if any(facts):
        yield text(", ".join(str(fact) for fact in facts if fact))
    for origin in cause.origins:
        yield text((f"#{origin.action} ", f"{STRONG} {ACCENT}"), (origin.command, STRONG))
        for event in origin.events:
            if event.text in cause.rolls or event.type in ("AttackResolved", "DamageDealt", "ItemWorn", "RulingMade"):
                yield indented(text(event.text), 2)
    for description in dict.fromkeys(origin.description for origin in cause.origins):
        if description and description != cause.what:
            yield indented(text((f"“{description}”", "italic")), 2)


def stats(view: StatsView) -> Iterator[RenderableType]:
    session = f"session {view.session}" if isinstance(view.session, int) else view.session
    title = " in ".join(filter(None, (view.character, view.fight or session or view.campaign)))
    yield text((title if view.character else title[0].upper() + title[1:], STRONG))
    yield from namesakes(view.namesakes)
    if view.by:
        figures = [name for name in list(BreakdownRow.model_fields)[2:] if any(getattr(r, name) for r in view.rows)]
        rows = [[row.name, row.key, *(getattr(row, name) for name in figures)] for row in view.rows]
        yield columns_of(["", view.by, *figures], rows) if rows else text("There is nothing to count yet.")
        return
    if not view.characters:
        yield text("Nobody is here yet; `add NAME` brings someone in.")
        return
    rare = ("unseen", "kills", "shields_broken")
    columns = [name for name in _COLUMNS if name not in rare or any(getattr(line, name) for line in view.characters)]
    table = Table(box=None, pad_edge=False, padding=(0, 1), collapse_padding=True, header_style=QUIET)
    table.add_column(overflow="fold", max_width=32)
    for name in columns:
        table.add_column(_COLUMNS[name], justify="right", no_wrap=True)
    for line in [*view.characters, *[view.total] * (len(view.characters) > 1)]:
        name_style = QUIET if line.retired else STRONG
        table.add_row(text((line.name, name_style), " "), *(_figure(line, name) for name in columns))
    yield table
    if blow := view.hardest_blow:
        yield text(f"Hardest blow: {blow.amount}, by {blow.by} in ", (f"#{blow.action}", ACCENT))
    if view.total.locations:
        yield text(("Hits taken, by location", QUIET))
        places = grid(2)
        for line in (each for each in view.characters if each.locations):
            counts = ", ".join(f"{place.replace('-', ' ')} {count:,}" for place, count in line.locations.items())
            places.add_row(text((line.name, STRONG)), text(counts))
        yield places


def _figure(line: TallyView, name: str) -> str:
    if name == "hit_rate":
        return "–" if line.hit_rate is None else f" {line.landed:,}/{line.attacks:,} {line.hit_rate:4.0%}"
    value = getattr(line, name)
    return "?" if value is None else f"{value:,}"
