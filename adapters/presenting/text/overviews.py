"""Fights, records, and the answer to someone's own query."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table

from adapters.presenting.text.style import ACCENT, QUIET, STRONG, grid, text
from adapters.store.user_sql import SqlView
from domain import names
from projections.queries.fight_list import FightsView
from projections.queries.records import RecordsView

_MOST_FIGHTS = 30
_RECORDS = {
    "hardest-blow": "{value:,} damage, by {name}",
    "closest-call": "{name} stayed up with {value:,} left",
    "longest-fight": "{name}, to round {value:,}",
    "biggest-heal": "{value:,} ({name})",
    "longest-miss-streak": "{name}, {value:,} in a row",
}


def columns_of(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> Table:
    """Numbers go to the right, and null is a dash."""
    table = Table(box=None, pad_edge=False, header_style=QUIET)
    for place, heading in enumerate(headings):
        numeric = any(isinstance(row[place], int | float) for row in rows)
        table.add_column(text(heading), justify="right" if numeric else "left", overflow="fold")
    for row in rows:
        table.add_row(*(text("–" if cell is None else str(cell)) for cell in row))
    return table


def fights(view: FightsView) -> Iterator[RenderableType]:
    if not view.fights:
        yield text("There has been no such fight; `start NAME` begins one.")
        return
    if earlier := view.fights[:-_MOST_FIGHTS]:
        yield text((f"{names.counted(len(earlier), 'earlier fight')}: --session N, or --csv for all", QUIET))
    rows = [
        (
            f"#{f.fight}",
            f.name,
            f.session,
            f.rounds,
            f.winner,
            *(", ".join(names.ranged(n)) or None for n in (f.fell, f.fled)),
        )
        for f in view.fights[-_MOST_FIGHTS:]
    ]
    yield columns_of(("", "fight", "session", "rounds", "winner", "fell", "fled"), rows)


def records(view: RecordsView) -> Iterator[RenderableType]:
    table = grid(3)
    for each in view.records:
        said = _RECORDS[each.kind].format(name=each.name, value=each.value)
        title = each.kind.replace("-", " ").capitalize()
        table.add_row(text((title, STRONG)), text((f"#{each.action}", ACCENT)), text(said))
    yield table if view.records else text("No record has been set yet.")


def sql(view: SqlView) -> Iterator[RenderableType]:
    yield columns_of(view.columns, view.rows)
