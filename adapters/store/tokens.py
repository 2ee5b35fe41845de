"""Who may play whom: the hashes of tokens, and the seats in a chat channel. Neither is part of the record.

Each function works in the caller's transaction.
"""

from collections.abc import Collection, Iterable
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import Connection, Select, Table, and_, bindparam, delete, insert, select, union

from adapters.store.tables import invitations, seats
from projections.tables import states


class Role(NamedTuple):
    """A character that someone may play, with their name if they are in the story. A GM's `character` is empty."""

    campaign: int
    character: str
    name: str | None


def _roles(table: Table) -> Select[int, str, str | None]:
    same_stream = and_(states.c.campaign == table.c.campaign, states.c.stream == table.c.character)
    return select(table.c.campaign, table.c.character, states.c.name).outerjoin_from(table, states, same_stream)


_OF_A_TOKEN = _roles(invitations).where(invitations.c.digest == bindparam("digest")).order_by(invitations.c.character)


def roles_of_token(connection: Connection, digest: str) -> list[Role]:
    return [Role(*row) for row in connection.execute(_OF_A_TOKEN, {"digest": digest})]


def add_token(connection: Connection, campaign: int, digest: str, characters: Iterable[str], at: str) -> None:
    rows = [{"digest": digest, "campaign": campaign, "character": who, "made_at": at} for who in characters]
    connection.execute(insert(invitations), rows)


def remove_token(connection: Connection, digest: str) -> bool:
    """Says whether there was one."""
    return bool(connection.execute(delete(invitations).where(invitations.c.digest == digest)).rowcount)


def uninvite(connection: Connection, campaign: int, characters: Collection[str]) -> int:
    """Takes the characters from every token, and gives how many times they were on one."""
    theirs = (invitations.c.campaign == campaign, invitations.c.character.in_(characters))
    return connection.execute(delete(invitations).where(*theirs)).rowcount


def invited(connection: Connection, campaign: int) -> set[str]:
    return set(connection.scalars(select(invitations.c.character).where(invitations.c.campaign == campaign)))


def invited_or_seated(connection: Connection, campaign: int) -> set[str]:
    each = (select(table.c.character).where(table.c.campaign == campaign) for table in (seats, invitations))
    return set(connection.scalars(union(*each)))


def roles_by_person(connection: Connection, campaign: int) -> dict[int, list[Role]]:
    query = _roles(seats).add_columns(seats.c.person).where(seats.c.campaign == campaign)
    rows = connection.execute(query.order_by(seats.c.person, seats.c.character)).all()
    return {person: [Role(*row[:3]) for row in held] for person, held in groupby(rows, lambda row: row.person)}


def seat(connection: Connection, campaign: int, person: int, characters: Iterable[str]) -> None:
    """Replaces whatever the person held."""
    connection.execute(delete(seats).where(seats.c.campaign == campaign, seats.c.person == person))
    for character in characters:
        connection.execute(insert(seats).values(campaign=campaign, person=person, character=character))
