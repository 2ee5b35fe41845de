"""Letting players and GMs in."""

import os
import re
from typing import Annotated

from adapters.application.access import invitations
from adapters.application.context import Context
from adapters.application.principal import Permission
from adapters.application.request import Request, Topic
from adapters.store import channels
from domain import names
from domain.engine.options import Option
from domain.refusal import NotUnderstood, Refusal
from projections.views import Receipt

PORT = 8020
Url = Annotated[str | None, Option("The address that people use, behind a proxy. Also MULLIGAN_URL.", "URL")]


def public_url(typed: str | None) -> str | None:
    """The address from --url or MULLIGAN_URL, written as a browser writes an origin."""
    url = (typed or os.environ.get("MULLIGAN_URL") or "").lower().rstrip("/")
    if url and not re.fullmatch(r"https?://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?", url):
        raise Refusal("bad-value", "--url takes an address with no path, such as https://table.example.org.")
    return url.removesuffix(":443" if url.startswith("https") else ":80") or None


class Invite(Request):
    """Make or revoke a player's link, or a GM's.

    The link is shown once, since only its hash is kept. It leads to the address that was last served.
    """

    verb = "invite"
    topic = Topic.CAMPAIGNS
    needs = Permission.INVITE

    name: Annotated[
        str | None, Option("A character, or several for one player: Ana,Bo.", "NAME", positional=True, joined=True)
    ] = None
    gm: Annotated[bool, Option("A link for a GM of this campaign, which opens no other.")] = False
    discord: Annotated[bool, Option("A code that brings this campaign to a Discord channel, once.")] = False
    revoke: Annotated[
        bool, Option("End every link made for this character or for a GM or, with --discord, leave the channel.")
    ] = False
    url: Url = None

    def handle(self, context: Context) -> Receipt:
        if self.gm + self.discord + (self.name is not None) != 1:
            raise NotUnderstood("`invite` takes one of a character's name, --gm and --discord.")
        campaign = context.campaign
        if self.discord and self.revoke:
            channels.unbind(campaign)
            return Receipt.of(f"{campaign.name} has left its channel, and nobody there has a seat.")
        if self.discord:
            _, code = invitations.invite(campaign, None)
            message = f"Whoever types this in a channel becomes a GM of {campaign.name} there:\n/bind code:{code}"
            return Receipt.of(message, token=code)
        if self.revoke:
            count, whose = invitations.revoke(campaign, self.name)
            return Receipt.of(f"Revoked {names.counted(count, 'link')} for {whose}.")
        address = public_url(self.url) or context.front_end.address or invitations.last_address(context.store)
        characters, token = invitations.invite(campaign, self.name)
        link = invitations.link(address or f"http://127.0.0.1:{PORT}", token)
        role = f"is a GM of {campaign.name}" if self.gm else f"plays {names.listed(characters)}"
        held = {"character": next(iter(characters), None), "characters": characters}
        return Receipt.of(f"Whoever has this link {role}:\n{link}", None, token=token, link=link, **held)
