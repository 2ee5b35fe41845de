"""A store and the campaigns in it."""

import secrets
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, delete, select

from adapters.games.registry import find_game, game_names
from adapters.store import backup, preferences, schema, scrubbing, tables
from adapters.store.aggregates import rows_of
from adapters.store.campaign import Campaign, name_taken
from adapters.store.database import MEMORY, Database
from adapters.store.record import Record
from adapters.store.tables import campaigns
from domain import limits, names
from domain.dice.faces import repeatable_secret
from domain.history.journal import CampaignStarted
from domain.refusal import Refusal, StoreFailure
from projections.views import CampaignsView, CampaignView

_CURRENT = "current-campaign"


def new_secret(given_seed: str | None, number: int) -> str:
    return secrets.token_hex(32) if given_seed is None else repeatable_secret(given_seed, number)


class Store:
    """A SQLite file, a PostgreSQL database, or `:memory:`. One may be shared between threads.

    It is made on first use, unless `create` is false, and brought up to date, which `progress` shows.
    """

    def __init__(
        self,
        location: str | Path,
        *,
        durable: bool = True,
        create: bool = True,
        progress: schema.ProgressBar = schema.no_bar,
    ) -> None:
        self.database = Database(location, durable=durable, create=create)
        try:
            self._prepare(create, progress)
        except BaseException:
            self.database.close()
            raise
        self.record = Record(self.database)

    def _prepare(self, create: bool, progress: schema.ProgressBar) -> None:
        """An older file that cannot be written, such as an archived backup, is read through an updated copy."""
        try:
            schema.prepare(self.database, create=create, progress=progress)
        except StoreFailure as failure:
            if failure.code != "store-read-only" or not self.database.path:
                raise
            with closing(self.database) as original:
                self.database = Database(MEMORY)
                backup.copy_into(original, self.database)
            schema.prepare(self.database, progress=progress)
            self.database.stand_in_for(original)

    def close(self) -> None:
        self.database.close()

    def new(
        self,
        name: str,
        rules: str,
        seed: str | None = None,
        author: str = "GM",
        request_id: str | None = None,
    ) -> Campaign:
        game = find_game(rules)
        limits.check_visible("A campaign", name)
        with self.database.writing():
            existing = self.named(name) if request_id else None
            campaign = existing or Campaign.reserve(self.record, name, game, new_secret(seed, 1))
            with campaign.but(author=author, request_id=request_id).writing() as operation:
                if operation.repeats("new", game.name, seed):
                    return campaign.but(author=author)
                if existing:
                    raise name_taken(existing.name)
                operation.commit(CampaignStarted(name=campaign.name, game=game.name, given_seed=seed))
        return campaign.but(author=author)

    def delete(self, campaign: Campaign) -> bool:
        """Removes a campaign for good, however damaged. Says whether its texts have left the store's files too."""
        with self.database.writing() as connection:
            campaign.head(connection, lock=True)
            for table in (*tables.REBUILDABLE, tables.events, *tables.BESIDE_THE_RECORD):
                connection.execute(delete(table).where(rows_of(campaign.id, table)))
            connection.execute(delete(tables.fork_requests).where(tables.fork_requests.c.original == campaign.id))
            connection.execute(delete(campaigns).where(campaigns.c.id == campaign.id))
            preferences.remove(connection, _CURRENT, str(campaign.id))
            scrubbing.scrub_after_commit(self.database)
        self.record.remembered.pop(campaign.id, None)
        return not scrubbing.is_due(self.database)

    def named(self, name: str) -> Campaign | None:
        """The campaign with just that name."""
        key = names.key(limits.checked_text("a name", name, limits.PHRASE_LENGTH))
        return Campaign.find(self.record, "name_key", key)

    def numbered(self, number: int) -> Campaign | None:
        return Campaign.find(self.record, "id", number)

    def campaign(self, name: str | None = None) -> Campaign:
        """The one meant by a name or its beginning or, with none, the one last chosen or else the only one."""
        with self.database.reading() as connection:
            if found := self.numbered(self._current(connection)) if name is None else self.named(name):
                return found
            known = dict(connection.execute(select(campaigns.c.id, campaigns.c.name).order_by(campaigns.c.id)).all())
            if name is not None and (found := self.numbered(names.find(name, known, "There is no campaign"))):
                return found
        if known:
            message = "No campaign is chosen; `use NAME` chooses one, of {names}."
            raise Refusal("no-campaign", message, names=names.listed(known.values(), "or"))
        message = "There is no campaign yet; `new NAME --rules GAME` makes one, of {games}."
        raise Refusal("no-campaign", message, games=names.listed(game_names(), "or"))

    def _current(self, connection: Connection) -> int:
        """The id of the campaign that is meant when none is named, or 0."""
        if chosen := preferences.get(connection, _CURRENT):
            return int(chosen)
        some = connection.scalars(select(campaigns.c.id).limit(2)).all()
        return some[0] if len(some) == 1 else 0

    def use(self, campaign: Campaign) -> None:
        with self.database.writing() as connection:
            campaign.head(connection)
            preferences.put(connection, _CURRENT, str(campaign.id))

    def listing(self) -> CampaignsView:
        with self.database.reading() as connection:
            current = self._current(connection)
            rows = connection.execute(select(campaigns).order_by(campaigns.c.id))
            return CampaignsView(
                campaigns=[
                    CampaignView(name=row.name, game=row.game, revision=row.revision, current=row.id == current)
                    for row in rows
                ]
            )


def scratch_store() -> closing[Store]:
    """A real store that is gone afterwards."""
    return closing(Store(MEMORY))
