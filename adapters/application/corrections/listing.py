"""Reading how the past has been changed."""

from typing import Annotated

from adapters.application.context import Context
from adapters.application.corrections import undoing
from adapters.application.options import LAST_NUMBER, AsOf
from adapters.application.principal import Permission
from adapters.application.request import Query
from adapters.application.tabular import Tabular
from domain.engine.options import Option
from projections.queries.amendments import AmendmentsView, amendments
from projections.queries.conflicts import ConflictsView, conflicts
from projections.queries.corrections import CorrectionsView, corrections


class Corrections(Tabular):
    """The changes made to the past, newest first, as was and now.

    A player has those that changed something that they can see.
    """

    verb = "corrections"
    needs = Permission.PLAY

    limit: Annotated[int, Option("The latest so many, or 0 for all.", low=0, flags=("--limit", "-n"))] = 10
    before: Annotated[int | None, Option("The page before this revision.", "REVISION", low=1, high=LAST_NUMBER)] = None
    after: Annotated[int, Option("Only those since this revision.", "REVISION", low=0, high=LAST_NUMBER)] = 0
    as_of: AsOf = None

    def handle(self, context: Context) -> CorrectionsView:
        with context.reading(self.as_of) as reading:
            return corrections(reading, self.limit, self.before, self.after)


class Amendments(Query):
    """For each of the actions that a correction has changed, what it was before and why."""

    needs = Permission.PLAY

    actions: tuple[int, ...]

    def handle(self, context: Context) -> AmendmentsView:
        with context.reading() as reading:
            return amendments(reading, self.actions)


class Conflicts(Query):
    """The conflicted actions, the first `most` of them in full."""

    most: int

    def handle(self, context: Context) -> ConflictsView:
        with context.reading() as reading:
            return conflicts(reading, self.most)


class NextSteps(Query):
    """What `undo` and `redo` would do."""

    def handle(self, context: Context) -> undoing.StepsView:
        with context.reading() as reading:
            return undoing.next_steps(reading)
