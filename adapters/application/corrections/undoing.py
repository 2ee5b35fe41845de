"""Undo and redo: moving along the journal's moves, and restoring recorded states. No rule is run."""

from typing import cast

from adapters.application.corrections.rewinding import as_first_answered
from adapters.application.corrections.unwinding import Unwound, whole_tail
from adapters.store.campaign import Campaign
from adapters.store.operation import WriteOperation
from domain import names
from domain.aggregates.streams import Overlay
from domain.history.journal import Redone, Step, UndoableEntry, Undone
from domain.refusal import Refusal
from projections.queries.actions import command_line
from projections.queries.changes import ChangeView, compared, edits_of
from projections.reading import Reading
from projections.views import View


class StepView(View):
    """The move that was made at revision `move`, by the first action that it played or edited."""

    move: int
    author: str
    how: str
    action: int
    command: str | None
    others: int


class StepsView(View):
    undo: StepView | None
    redo: StepView | None


def next_steps(reading: Reading) -> StepsView:
    """What one undo would take back, and what one redo would bring back."""
    cursor, undone = reading.journal.cursor, list(_ancestors(reading, reading.journal.tip, reading.journal.cursor))
    return StepsView(
        undo=_step_view(reading, cursor) if cursor else None, redo=_step_view(reading, undone[-1]) if undone else None
    )


def _step_view(reading: Reading, revision: int) -> StepView:
    move = cast(UndoableEntry, reading.entry(revision))
    first, *others = edits_of(reading, move)
    command = next((command_line(reading, take) for take in move.takes if take.action == first.action), None)
    return StepView(
        move=revision, author=move.author, how=first.how, action=first.action, command=command, others=len(others)
    )


def undo(campaign: Campaign, count: int = 1, force: bool = False, move: int | None = None) -> ChangeView:
    with campaign.writing() as operation:
        if earlier := operation.repeats("undo", count):
            return as_first_answered(operation, earlier)
        moves = _ancestors(operation.reading, operation.journal.cursor, stop=0, most=count)
        _check(operation, "undo", moves, count, force, move)
        return _step(operation, Undone, moves, to=list(moves.values())[-1].parent)


def redo(campaign: Campaign, count: int = 1, force: bool = False, move: int | None = None) -> ChangeView:
    with campaign.writing() as operation:
        if earlier := operation.repeats("redo", count):
            return as_first_answered(operation, earlier)
        undone = _ancestors(operation.reading, operation.journal.tip, stop=operation.journal.cursor)
        moves = dict(list(reversed(undone.items()))[:count])
        _check(operation, "redo", moves, count, force, move)
        return _step(operation, Redone, moves, to=list(moves)[-1])


def _ancestors(reading: Reading, revision: int, stop: int, most: int | None = None) -> dict[int, UndoableEntry]:
    """The moves by revision from one back towards another, which is left out."""
    moves: dict[int, UndoableEntry] = {}
    while revision != stop and len(moves) != most:
        moves[revision] = cast(UndoableEntry, reading.entry(revision))
        revision = moves[revision].parent
    return moves


def _check(
    operation: WriteOperation, verb: str, moves: dict[int, UndoableEntry], count: int, force: bool, meant: int | None
) -> None:
    if count < 1:
        raise Refusal("out-of-range", "`{verb}` takes a count of 1 or more.", verb=verb)
    code = {"undo": "nothing-to-undo", "redo": "nothing-to-redo"}[verb]
    if not moves:
        raise Refusal(code, "There is nothing to {verb}.", verb=verb)
    if len(moves) < count:
        most = names.counted(len(moves), "move")
        raise Refusal(code, "`{verb}` can go over only {most}, not {count}.", verb=verb, most=most, count=count)
    if meant not in (None, next(iter(moves))):
        message = "The story has moved on, so that is no longer what there is to {verb}; look again."
        raise Refusal("stale-preview", message, verb=verb)
    others = [move.author for move in moves.values() if move.author != operation.author]
    if others and not force:
        message = "That move was made by {author}; add --force to {verb} it all the same."
        raise Refusal("not-your-move", message, author=others[0], verb=verb)


def _step(operation: WriteOperation, kind: type[Step], moves: dict[int, UndoableEntry], to: int) -> ChangeView:
    keep = min(move.keep for move in moves.values())
    old = Unwound(operation, keep)
    new = [row.played for row in whole_tail(operation.as_of(to or 1), keep)]
    wanted = Overlay(old)
    wanted.evolve(event for played in new for event in played.events)
    entry = kind(keep=keep, to=to, length=keep + len(new), moves=tuple(moves))
    view = compared(operation.reading, entry, old, old.tail, new)
    return view.as_applied(operation.commit(entry, old.restorations(wanted)))
