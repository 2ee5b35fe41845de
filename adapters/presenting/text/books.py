"""The entries of a bestiary or a spellbook."""

from collections.abc import Iterator, Mapping

from rich.console import RenderableType

from adapters.presenting.text.fitting import Phrases
from adapters.presenting.text.style import QUIET, STRONG, grid, text
from projections.views import EntriesView


def entries(view: EntriesView) -> Iterator[RenderableType]:
    if not view.entries:
        yield text(f"Nothing in the {view.book} fits; try fewer words.")
        return
    table = grid(2)
    for entry in view.entries:
        listed = {column: entry.values[column] for column in view.columns if column in entry.values}
        table.add_row(text((entry.name, STRONG)), _pairs(entry.values if len(view.entries) == 1 else listed))
    if len(view.entries) == 1:
        for name, values in view.entries[0].parts.items():
            table.add_row(text((f"  {name}", QUIET)), _pairs(values))
    yield table


def _pairs(values: Mapping[str, str]) -> Phrases:
    return Phrases([text(f"{key}={value}") for key, value in values.items()])
