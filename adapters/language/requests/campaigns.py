"""Making, choosing and copying campaigns."""

from typing import Annotated

from adapters.language.request import Request
from adapters.language.requests.options import AsOf, At
from adapters.language.session import Session
from domain.games import GAMES
from domain.play.options import Option
from projections.views import Receipt, View

CampaignName = Annotated[str, Option("The campaign's name.", "NAME", positional=True)]


class New(Request):
    name: CampaignName
    rules: Annotated[str, Option(f"The game: {', '.join(GAMES)}.", "GAME")]
    seed: Annotated[str | None, Option("Makes the dice repeatable, and so not secret.")] = None

    def run(self, session: Session) -> View:
        with session.store.database.writing():
            campaign = session.store.new(self.name, self.rules, self.seed, session.author, session.request_id)
            session.choose(campaign)
            with campaign.reading(as_of=1) as reading:
                promised = reading.journal.seed
        message = f"{campaign.name} is a new {campaign.game.title} campaign; `add NAME` brings in its first character."
        message += f"\nThe hash of its dice's seed, for the players to keep:\n{promised}"
        return Receipt.of(message, 1, campaign=campaign.name, game=campaign.game.name, seed_hash=promised)


class Use(Request):
    name: CampaignName

    def run(self, session: Session) -> View:
        campaign = session.store.campaign(self.name)
        session.choose(campaign)
        return Receipt.of(f"Now playing {campaign.name} ({campaign.game.title}).", campaign=campaign.name)


class Campaigns(Request):
    def run(self, session: Session) -> View:
        return session.store.listing()


class Fork(Request):
    """--at may name an action that was undone, which recovers the line it was on. Play goes on in the copy."""

    name: CampaignName
    at: At = None
    as_of: AsOf = None

    def run(self, session: Session) -> View:
        from adapters.application.forking import fork

        original = session.campaign.but(request_id=None)
        with session.host.progress("Forking") as progress, session.store.database.writing():
            copy = fork(original, self.name, self.at, self.as_of, progress)
            session.choose(copy)
        message = f"Now playing {copy.name}, a copy of {original.name}; `use` goes back."
        return Receipt.of(message, campaign=copy.name)
