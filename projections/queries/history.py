"""The journal as people read it: what was done, in the order that it was done."""

from domain import names
from domain.history import journal
from projections.queries.actions import command_line
from projections.reading import Reading
from projections.views import HistoryView, OperationView


def history(reading: Reading, limit: int) -> HistoryView:
    last = reading.journal.revision
    revisions = range(max(last - limit, 0) + 1 if limit else 1, last + 1)
    return HistoryView(operations=[operation_view(reading, revision) for revision in revisions])


def operation_view(reading: Reading, revision: int) -> OperationView:
    entry = reading.entry(revision)
    return OperationView(
        revision=revision,
        type=type(entry).__name__,
        summary=_summary(reading, entry),
        author=entry.author,
        at=entry.at,
        reason=entry.reason,
        hash=entry.hash,
    )


def _summary(reading: Reading, entry: journal.JournalEntry) -> str:
    match entry:
        case journal.Acted():
            return names.listed(f"#{take.action} {command_line(reading, take)}" for take in entry.takes)
        case journal.Rewound():
            return names.listed(f"{edit.how} #{edit.action}" for edit in entry.edits)
        case journal.Step():
            verb = "undo" if isinstance(entry, journal.Undone) else "redo"
            return f"{verb} of revision {names.listed(map(str, entry.moves))}"
    return entry.told(str)
