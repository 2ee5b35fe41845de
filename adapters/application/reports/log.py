"""Reading what was done: the story's actions, and the record's operations."""

from typing import Annotated

from adapters.application.context import Context
from adapters.application.options import AsOf, Ref
from adapters.application.principal import Permission
from adapters.application.request import Query
from adapters.application.tabular import Tabular
from domain.engine.options import Option
from projections.queries import actions, history, log
from projections.views import HistoryView, LogView, TakesView


class Log(Tabular, log.LogFilter):
    """The story's actions, with their arithmetic."""

    verb = "log"
    needs = Permission.PLAY

    as_of: AsOf = None

    def handle(self, context: Context) -> LogView:
        with context.reading(self.as_of) as reading:
            return log.log(reading, self)


class Action(Query):
    """One action, with every take and every die that it has had."""

    verb = "action"

    ref: Ref
    as_of: AsOf = None

    def handle(self, context: Context) -> TakesView:
        with context.reading(self.as_of) as reading:
            return actions.takes_of(reading, self.ref)


class History(Query):
    """Every operation on the record, undone ones too."""

    verb = "history"

    limit: Annotated[int, Option("The latest so many, or 0 for all.", low=0, flags=("--limit", "-n"))] = 50
    as_of: AsOf = None

    def handle(self, context: Context) -> HistoryView:
        with context.reading(self.as_of) as reading:
            return history.history(reading, self.limit)
