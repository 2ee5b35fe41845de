"""Making, choosing, copying and deleting campaigns."""

from typing import Annotated

from adapters.application.campaigns.forking import fork
from adapters.application.context import Context
from adapters.application.options import AsOf, At, Yes
from adapters.application.principal import Permission
from adapters.application.request import Query, Request, Topic
from adapters.store.scrubbing import what_remains
from domain.engine.options import Option
from domain.games import GAMES
from domain.refusal import Refusal
from projections.views import CampaignsView, Receipt


class NamingACampaign(Request):
    """Unless `choose` is false, a campaign that it makes becomes the one that later commands go to."""

    topic = Topic.CAMPAIGNS
    needs = Permission.STORE

    name: Annotated[str, Option("The campaign's name.", "NAME", positional=True)]
    choose: bool = True


class New(NamingACampaign):
    """Make a campaign."""

    verb = "new"
    needs = Permission.SCRIPT
    makes_store = True

    rules: Annotated[str, Option(f"The game: {', '.join(GAMES)}, or any that `games` lists.", "GAME")]
    seed: Annotated[str | None, Option("Makes the dice repeatable, and so not secret.")] = None

    def handle(self, context: Context) -> Receipt:
        with context.store.database.writing():
            campaign = context.store.new(self.name, self.rules, self.seed, context.principal.name, context.request_id)
            context.choose(campaign, self.choose)
            with campaign.reading(as_of=1) as reading:
                promised = reading.journal.seed
        message = f"{campaign.name} is a new {campaign.game.title} campaign; `add NAME` brings in its first character."
        message += f"\nThe hash of its dice's seed, for the players to keep:\n{promised}"
        return Receipt.of(message, 1, campaign=campaign.name, game=campaign.game.name, seed_hash=promised)


class Use(NamingACampaign):
    """Choose the campaign that commands go to."""

    verb = "use"

    def handle(self, context: Context) -> Receipt:
        campaign = context.store.campaign(self.name)
        context.choose(campaign)
        return Receipt.of(f"Now playing {campaign.name} ({campaign.game.title}).", campaign=campaign.name)


class Campaigns(Query):
    """List the store's campaigns."""

    verb = "campaigns"
    topic = Topic.CAMPAIGNS
    needs = Permission.LIST

    def handle(self, context: Context) -> CampaignsView:
        own = context.principal.campaign and context.campaign.name
        return CampaignsView(campaigns=[each for each in context.store.listing().campaigns if own in (None, each.name)])


class Fork(NamingACampaign):
    """Copy the campaign as it stood, to try a what-if.

    --at may name an action that was undone, which recovers the line it was on. Play goes on in the copy.
    """

    verb = "fork"

    at: At = None
    as_of: AsOf = None

    def handle(self, context: Context) -> Receipt:
        original = context.campaign
        with context.front_end.progress("Forking") as progress, context.store.database.writing():
            copy = fork(original, self.name, self.at, self.as_of, progress)
            context.choose(copy, self.choose)
        what = "the copy already made" if copy.id == original.id else f"a copy of {original.name}"
        message = f"Now playing {copy.name}, {what}; `use` goes back."
        return Receipt.of(message, campaign=copy.name)


class Delete(NamingACampaign):
    """Delete a campaign for good.

    It takes the whole name, and asks first. Forks, backups and exports of the campaign are left as they are.
    """

    verb = "delete"

    yes: Yes = False

    def handle(self, context: Context) -> Receipt:
        campaign = context.within(self.name).campaign
        loss = Receipt.of(f"{campaign.name} and its whole record would be gone, and no `undo` brings it back.")
        if not (self.yes or context.front_end.agrees(loss, "Delete it?")):
            message = "{name} is not deleted; --yes deletes it without asking."
            raise Refusal("unconfirmed", message, name=campaign.name)
        remains = "" if context.store.delete(campaign) else f" {what_remains(campaign.database)}"
        if context.chosen and context.chosen.id == campaign.id:
            context.chosen = None
        return Receipt.of(f"Deleted {campaign.name}.{remains}", campaign=campaign.name)
