"""Who is who in a chat channel: its GMs, its players, and everyone else, who watches."""

from adapters.application.access.invitations import GM, holder
from adapters.application.principal import Permission, Principal
from adapters.store import tokens
from adapters.store.campaign import Campaign
from domain.aggregates.streams import character_id

_NO_SIDE = (character_id(0, 1),)
"""An id that no character has. Whoever plays it is nobody's ally."""


def seated(campaign: Campaign) -> dict[int, Principal]:
    with campaign.database.reading() as connection:
        return {person: holder(roles) for person, roles in tokens.roles_by_person(connection, campaign.id).items()}


def audience(campaign: Campaign) -> Principal:
    """The principal whose view is posted to the whole channel, which must hold only what every player may see.

    That is the party's view. Once anyone plays for another side, it is the view of someone on no side.
    """
    with campaign.reading() as reading:
        cast = map(reading.world(), tokens.invited_or_seated(reading.connection, campaign.id) - {GM})
        united = all(each.sheet.side == "party" for each in cast if each.id)
    return Principal("A watcher", Permission.PLAY, campaign.id, () if united else _NO_SIDE, watches=True)
