"""Bringing a campaign to a chat channel, and giving people their characters. They have no verb outside a chat."""

from typing import Annotated

from adapters.application.access import invitations
from adapters.application.chat.visitors import Visitor
from adapters.application.context import Context
from adapters.application.principal import ANYONE, Permission
from adapters.application.request import Request
from adapters.store import channels, tokens
from adapters.store.campaign import Campaign
from domain import names
from domain.engine.options import Option
from domain.refusal import Forbidden, NotUnderstood, Refusal
from projections.views import Receipt


class InAChannel(Request):
    needs = ANYONE

    visitor: Visitor

    def managed_server(self) -> int:
        if not (self.visitor.server and self.visitor.manages_server):
            raise Forbidden("That takes the Manage Server permission; ask someone who has it.")
        return self.visitor.server

    def settle_in(self, server: int, campaign: Campaign) -> Receipt:
        channels.bind(campaign, server, self.visitor.channel, self.visitor.moment)
        tokens.seat(campaign.database.connection, campaign.id, self.visitor.person, [invitations.GM])
        said = f"{campaign.name} ({campaign.game.title}) is played here, and you are its GM."
        return Receipt.of(f"{said} /add brings in a character, and /seat gives them to a player.")


class NewHere(InAChannel):
    """Make a campaign in this channel, and be its GM."""

    name: Annotated[str, Option("The campaign's name.", positional=True)]
    rules: Annotated[str, Option("The game.", "GAME")]

    def handle(self, context: Context) -> Receipt:
        server, store = self.managed_server(), context.store
        with store.database.writing():
            if store.named(self.name):
                message = "That name is taken; choose another or, if the campaign is yours, /bind it."
                raise Refusal("name-taken", message)
            return self.settle_in(server, store.new(self.name, self.rules))


class Bind(InAChannel):
    """Bring a campaign that already exists to this channel, and be its GM."""

    code: Annotated[str, Option("From `mulligan invite --discord`. It works once.", positional=True)]

    def handle(self, context: Context) -> Receipt:
        server, store, code = self.managed_server(), context.store, self.code.rpartition("code:")[2].strip()
        with store.database.writing():
            gm = invitations.admitted(store, code)
            campaign = store.numbered(gm.campaign) if gm and gm.campaign and not gm.is_player else None
            if not (campaign and tokens.remove_token(store.database.connection, invitations.token_digest(code))):
                raise Forbidden("That code is wrong or used up; the GM makes one with `mulligan invite --discord`.")
            return self.settle_in(server, campaign)


class Unbind(InAChannel):
    """Take the campaign out of this channel. Its record is kept."""

    def handle(self, context: Context) -> Receipt:
        campaign, is_gm = context.campaign, context.may(Permission.INVITE)
        if not is_gm:
            self.managed_server()
        with campaign.database.writing():
            channels.unbind(campaign)
            code = invitations.invite(campaign, None)[1] if is_gm else None
        way_back = f" To play on, here or elsewhere: /bind code:{code}" if code else ""
        return Receipt.of(f"{campaign.name} has left this channel, and its record is kept.{way_back}")


class Seat(InAChannel):
    """Give someone their characters or, with none, take them away."""

    needs = Permission.INVITE

    person: Annotated[str, Option("Who plays.", "PERSON", positional=True)]
    characters: Annotated[
        str | None, Option("A character, or several: Ana,Bo.", positional=True, refers="character")
    ] = None
    gm: Annotated[bool, Option("Make them another GM, who sees everything.")] = False

    def handle(self, context: Context) -> Receipt:
        if self.gm and self.characters:
            raise NotUnderstood("A GM plays everyone, so give either characters or --gm.")
        if int(self.person) == self.visitor.person:
            raise Forbidden("You are the GM, and play everyone; only another GM can change your seat.")
        campaign = context.campaign
        with campaign.writing() as operation:
            played = invitations.characters_named(operation.reading, self.characters)
            tokens.seat(
                campaign.database.connection, campaign.id, int(self.person), [invitations.GM] if self.gm else played
            )
        role = "are a GM" if self.gm else f"play {names.listed(played.values())}" if played else "only watch"
        return Receipt.of(f"They now {role}.")
