"""Who is who in a chat channel: its GMs, its players, and everyone else, who watches."""

from collections.abc import Iterable

from adapters.application.access.invitations import GM, holder
from adapters.application.principal import Permission, Principal
from adapters.store import tokens
from adapters.store.campaign import Campaign
from domain.aggregates.streams import character_id

_NO_SIDE = (character_id(0, 1),)
"""A player of this, which is nobody's id, is nobody's ally."""


def seated(campaign: Campaign) -> dict[int, Principal]:
    with campaign.database.reading() as connection:
        return {person: holder(roles) for person, roles in tokens.roles_by_person(connection, campaign.id).items()}


def audience(campaign: Campaign) -> Principal:
    """Sees what every player may: as the party does or, once anyone plays for another side, as no side does."""
    with campaign.reading() as reading:
        cast = map(reading.world(), tokens.invited_or_seated(reading.connection, campaign.id) - {GM})
        united = all(each.sheet.side == "party" for each in cast if each.id)
    return Principal("A watcher", Permission.PLAY, campaign.id, () if united else _NO_SIDE, watches=True)


def seat(campaign: Campaign, person: int, characters: Iterable[str]) -> None:
    """Replaces whatever the person held, in the caller's transaction."""
    tokens.seat(campaign.database.connection, campaign.id, person, characters)
