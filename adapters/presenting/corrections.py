"""A correction that has been made, as was and now. The terminal and the page both lay out what this picks."""

from collections.abc import Iterator

from adapters.presenting.changes import Word, changed_lines, fate
from projections.queries.changes import DifferenceView
from projections.queries.corrections import CorrectedAction, CorrectionView

MOST_SHOWN = 20
"""Actions of one correction. The JSON has them all."""


def title(view: CorrectionView) -> str:
    return view.summary[0].upper() + view.summary[1:]


def became(action: CorrectedAction) -> str:
    """What became of the action, or nothing if it only came out differently."""
    if action.how == "play":
        return "redone" if action.now else "undone"
    return fate(_difference(action))


def lines(action: CorrectedAction) -> Iterator[tuple[list[Word], list[Word]]]:
    """Each line that the action lost beside the one that took its place, starting with its command."""
    if action.was and action.now and action.was.command != action.now.command:
        yield [Word(action.was.command, False)], [Word(action.now.command, False)]
    yield from changed_lines(_difference(action))


def _difference(action: CorrectedAction) -> DifferenceView:
    return DifferenceView(action=action.action, was=action.was, now=action.now, because=[], values=[])
