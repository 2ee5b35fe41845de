"""Undo and redo. They restore the recorded states of an earlier or later move, and run no rule."""

from typing import Annotated, cast

from adapters.application.context import Context
from adapters.application.corrections.rewinding import as_first_answered
from adapters.application.corrections.unwinding import Unwound, whole_tail
from adapters.application.principal import Permission
from adapters.application.request import Request, Topic, lookup
from adapters.store.operation import WriteOperation
from domain import limits, names
from domain.aggregates.streams import Overlay
from domain.engine.options import Option
from domain.history.journal import Redone, Step, UndoableEntry, Undone
from domain.refusal import Refusal
from projections.queries.actions import command_line
from projections.queries.changes import ChangeView, compared, edits_of
from projections.reading import Reading
from projections.views import View


class Undo(Request):
    """Take back the last action or change."""

    verb = "undo"
    topic = Topic.PAST

    count: Annotated[int, Option("How many.", positional=True, low=1, high=limits.REWIND_DEPTH)] = 1
    force: Annotated[bool, Option("Even if it was someone else's move.")] = False
    move: Annotated[
        int | None, Option("Refuse unless it begins with the move made at this revision.", "REVISION", high=2**31)
    ] = None

    def handle(self, context: Context) -> ChangeView:
        with context.campaign.writing() as operation:
            if earlier := operation.repeats(self.verb, self.count):
                return as_first_answered(operation, earlier)
            return self.step(operation)

    def step(self, operation: WriteOperation) -> ChangeView:
        moves = _ancestors(operation.reading, operation.journal.cursor, stop=0, most=self.count)
        self.check(moves, operation.author)
        return _restore(operation, Undone, moves, to=list(moves.values())[-1].parent)

    def check(self, moves: dict[int, UndoableEntry], author: str) -> None:
        verb = self.verb
        code = {"undo": "nothing-to-undo", "redo": "nothing-to-redo"}[verb]
        if not moves:
            raise Refusal(code, "There is nothing to {verb}.", verb=verb)
        if len(moves) < self.count:
            message, most = "`{verb}` can go over only {most}, not {count}.", names.counted(len(moves), "move")
            raise Refusal(code, message, verb=verb, most=most, count=self.count)
        if self.move not in (None, next(iter(moves))):
            message = "The story has moved on, so that is no longer what there is to {verb}; look again."
            raise Refusal("stale-preview", message, verb=verb)
        others = [move.author for move in moves.values() if move.author != author]
        if others and not self.force:
            message = "That move was made by {author}; add --force to {verb} it all the same."
            raise Refusal("not-your-move", message, author=others[0], verb=verb)


class Redo(Undo):
    """Bring back what was undone."""

    verb = "redo"

    def step(self, operation: WriteOperation) -> ChangeView:
        undone = _ancestors(operation.reading, operation.journal.tip, stop=operation.journal.cursor)
        moves = dict(list(reversed(undone.items()))[: self.count])
        self.check(moves, operation.author)
        return _restore(operation, Redone, moves, to=list(moves)[-1])


class StepView(View):
    """The move made at revision `move`. It is described by its first action, and `others` counts the rest."""

    move: int
    author: str
    how: str
    action: int
    command: str | None
    others: int


class StepsView(View):
    undo: StepView | None
    redo: StepView | None


@lookup(Permission.GM)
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


def _ancestors(reading: Reading, revision: int, stop: int, most: int | None = None) -> dict[int, UndoableEntry]:
    """The moves from `revision` back to just after `stop`, newest first, each under its revision."""
    moves: dict[int, UndoableEntry] = {}
    while revision != stop and len(moves) != most:
        moves[revision] = cast(UndoableEntry, reading.entry(revision))
        revision = moves[revision].parent
    return moves


def _restore(operation: WriteOperation, kind: type[Step], moves: dict[int, UndoableEntry], to: int) -> ChangeView:
    keep = min(move.keep for move in moves.values())
    old = Unwound(operation, keep)
    new = [row.played for row in whole_tail(operation.as_of(to or 1), keep)]
    wanted = Overlay(old)
    wanted.evolve(event for played in new for event in played.events)
    entry = kind(keep=keep, to=to, length=keep + len(new), moves=tuple(moves))
    view = compared(operation.reading, entry, old, old.tail, new)
    return view.as_applied(operation.commit(entry, old.restorations(wanted)))
