"""Letting someone in a chat into the campaign that is played there."""

from typing import NamedTuple

from adapters.application.access.seats import audience, seated
from adapters.application.context import Context
from adapters.application.principal import ANYONE, Principal
from adapters.store.channels import of_campaign, of_channel
from adapters.store.store import Store
from domain.refusal import Refusal


class Visitor(NamedTuple):
    """Someone in a chat, as the chat vouches for them. `moment` is an id that sorts before any later message's."""

    person: int
    server: int | None
    channel: int
    manages_server: bool
    moment: int


def stranger(store: Store) -> Context:
    """The context for requests that bring a campaign to a channel, before anyone has a seat."""
    return Context.of(store, principal=Principal(permissions=ANYONE))


def admitted(store: Store, visitor: Visitor, campaign: int | None = None) -> Context:
    """The visitor's context in the channel's campaign, or in the `campaign` that a button names.

    Outside that campaign's own channel, only someone with a seat is let in.
    """
    binding = of_campaign(store, campaign) if campaign else of_channel(store, visitor.channel)
    if binding and (found := store.numbered(binding.campaign)):
        principal = seated(found).get(visitor.person)
        if principal or binding.channel == visitor.channel:
            return Context.of(store, principal=principal or audience(found), chosen=found)
    if campaign:
        raise Refusal("not-bound", "That button belongs to a campaign that is no longer played here.")
    raise Refusal("not-bound", "No campaign is played in this channel; /new makes one, and /bind brings one here.")
