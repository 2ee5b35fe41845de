"""Reading how the past has been changed."""

from typing import Annotated

from adapters.application.context import Context
from adapters.application.options import LAST_NUMBER, AsOf
from adapters.application.principal import Permission
from adapters.application.request import lookup
from adapters.application.tabular import Tabular
from domain.engine.options import Option
from projections.queries.amendments import amendments
from projections.queries.conflicts import conflicts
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


amendments_of = lookup(Permission.PLAY)(amendments)
open_conflicts = lookup(Permission.GM)(conflicts)
