"""The changes that have been made to the past."""

from collections.abc import Iterator

from rich.console import RenderableType

from adapters.presenting.corrections import MOST_SHOWN, became, lines, title
from adapters.presenting.text.board import condition
from adapters.presenting.text.log import indented, local_time
from adapters.presenting.text.style import ACCENT, BAD, GOOD, QUIET, STRONG, WARN, grid, health, text
from projections.queries.corrections import CorrectedAction, CorrectionsView, CorrectionView

_WAS, _NOW = text(("was", BAD)), text(("now", GOOD))


def corrections(view: CorrectionsView) -> Iterator[RenderableType]:
    for number, each in enumerate(view.corrections):
        yield from [""] * bool(number)
        yield from _correction(each)
    if view.earlier:
        yield text((f"Earlier corrections: --before {view.earlier}", QUIET))
    if not view.corrections:
        yield text("There are no corrections.")


def _correction(view: CorrectionView) -> Iterator[RenderableType]:
    yield text(
        (f"r{view.revision} ", ACCENT),
        (title(view), STRONG),
        (f"  “{view.reason}”" * bool(view.reason), "italic"),
        (f"  {view.author}, {local_time(view.at)}", QUIET),
    )
    for action in view.actions[:MOST_SHOWN]:
        yield from _action(action)
    if len(view.actions) > MOST_SHOWN:
        yield indented(text((f"…and {len(view.actions) - MOST_SHOWN} more, all of which --json lists.", QUIET)), 2)
    table = grid(4)
    for each in view.characters[:MOST_SHOWN]:
        for name, marker, state in ((each.name, _WAS, each.was), ("", _NOW, each.now)):
            standing = (health(state), condition(state)) if state else (text(("not in the story", QUIET)),)
            table.add_row(text((name, STRONG)), marker, *standing)
    if table.row_count:
        yield indented(table, 2)


def _action(view: CorrectedAction) -> Iterator[RenderableType]:
    command = next(each.command for each in (view.now, view.was) if each)
    yield indented(text((f"#{view.action} ", ACCENT), command, (f"  {became(view)}".rstrip(), WARN)), 2)
    table = grid(2)
    for pair in lines(view):
        for marker, words in zip((_WAS, _NOW), pair, strict=True):
            if words:
                table.add_row(marker, text(" ".join(word.text for word in words)))
    if table.row_count:
        yield indented(table)
