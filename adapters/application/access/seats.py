"""Who is who in a chat channel: its GMs, its players, and everyone else, who watches."""

from collections.abc import Iterable
from itertools import groupby

from sqlalchemy import and_, delete, insert, select, union

from adapters.application.access.invitations import GM, holder
from adapters.application.principal import Permission, Principal
from adapters.store.campaign import Campaign
from adapters.store.tables import invitations, seats
from domain.aggregates.streams import character_id
from projections.tables import states

_NO_SIDE = (character_id(0, 1),)
"""A player of this, which is nobody's id, is nobody's ally."""
_SEATS = (
    select(seats, states.c.name)
    .outerjoin(states, and_(states.c.campaign == seats.c.campaign, states.c.stream == seats.c.character))
    .order_by(seats.c.person, seats.c.character)
)


def seated(campaign: Campaign) -> dict[int, Principal]:
    with campaign.database.reading() as connection:
        rows = connection.execute(_SEATS.where(seats.c.campaign == campaign.id)).all()
    return {person: holder(list(held)) for person, held in groupby(rows, lambda row: row.person)}


def audience(campaign: Campaign) -> Principal:
    """Sees what every player may: as the party does or, once anyone plays for another side, as no side does."""
    played = union(*(select(each.c.character).where(each.c.campaign == campaign.id) for each in (seats, invitations)))
    with campaign.reading() as reading:
        cast = map(reading.world(), set(reading.connection.scalars(played)) - {GM})
        united = all(each.sheet.side == "party" for each in cast if each.id)
    return Principal("A watcher", Permission.PLAY, campaign.id, () if united else _NO_SIDE, watches=True)


def seat(campaign: Campaign, person: int, characters: Iterable[str]) -> None:
    """Replaces whatever the person held, in the caller's transaction."""
    connection = campaign.database.connection
    connection.execute(delete(seats).where(seats.c.campaign == campaign.id, seats.c.person == person))
    for character in characters:
        connection.execute(insert(seats).values(campaign=campaign.id, person=person, character=character))
