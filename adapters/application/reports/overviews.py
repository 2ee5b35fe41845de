"""Questions about the campaign as a whole: its fights, its records, and anything in SQL."""

from itertools import islice
from typing import Annotated

from adapters.application.context import Context
from adapters.application.options import AsOf, InSession
from adapters.application.principal import Permission
from adapters.application.tabular import Tabular
from adapters.store.campaign import Campaign
from adapters.store.copying import Transcriber
from adapters.store.sealed import operations
from adapters.store.store import scratch_store
from adapters.store.user_sql import SqlView, run_query
from domain import limits
from domain.engine.options import Option
from domain.refusal import Refusal
from projections.queries.fight_list import FightsView, fight_list
from projections.queries.records import RecordsView, records
from projections.queries.scope import scope_of


class Fights(Tabular):
    """Every fight: its rounds, who won, who fell and who got away."""

    verb = "fights"
    needs = Permission.PLAY

    session: InSession = None
    as_of: AsOf = None

    def handle(self, context: Context) -> FightsView:
        with context.reading(self.as_of) as reading:
            return fight_list(reading, self.session)


class Records(Tabular):
    """The hardest blow, the closest call, the worst run of misses and the like."""

    verb = "records"
    needs = Permission.PLAY

    fight: Annotated[str | None, Option("Only this fight.", "FIGHT")] = None
    session: InSession = None
    as_of: AsOf = None

    def handle(self, context: Context) -> RecordsView:
        with context.reading(self.as_of) as reading:
            return records(reading, scope_of(reading, self.fight, self.session))


class Sql(Tabular):
    """Ask anything else, as one SELECT on the views.

    The views hold the current campaign. With --as-of it runs on a scratch SQLite copy of the campaign as it was.
    """

    verb = "sql"
    needs = Permission.MACHINE

    query: Annotated[
        str,
        Option(
            "The query, in quotes.", "SELECT", positional=True, joined=True, verbatim=True, length=limits.LINE_LENGTH
        ),
    ]
    as_of: AsOf = None
    all_campaigns: Annotated[bool, Option("Put every campaign of the store in the views.")] = False

    def handle(self, context: Context) -> SqlView:
        if self.all_campaigns:
            if self.as_of is not None:
                raise Refusal("bad-options", "--as-of is a revision of one campaign; leave out --all-campaigns.")
            return run_query(context.store.database, self.query, None)
        campaign = context.campaign
        if self.as_of is None:
            with campaign.reading():  # Refuses one that has been deleted, or has no projections.
                return run_query(campaign.database, self.query, campaign.name)
        with scratch_store() as scratch:
            with campaign.reading(self.as_of), scratch.database.writing():
                copy = Campaign.reserve(scratch.record, campaign.name, campaign.game, "")
                Transcriber(copy).take_all(islice(operations(campaign.record, campaign.id), self.as_of))
            return run_query(scratch.database, self.query, campaign.name)
