"""The part of the story that a question is about, and who is meant by a name within it."""

from typing import NamedTuple

from sqlalchemy import select

from domain import names
from domain.aggregates.character.state import Character
from projections.queries.fights import find_fight
from projections.queries.people import people
from projections.queries.sessions import find_session
from projections.reading import Reading, pages, unindexed
from projections.tables import character_effects, states


class Scope(NamedTuple):
    """The positions from `first` to `last`. With no `fight` or `session`, they are the whole story."""

    first: int
    last: int
    fight: str | None = None
    session: int | str | None = None

    @property
    def is_whole(self) -> bool:
        return self.fight is None and self.session is None


class Named(NamedTuple):
    """`namesakes` is how many others have had the name."""

    character: Character
    namesakes: int


def scope_of(
    reading: Reading, fight: str | None = None, session: str | None = None, latest_fight: bool = False
) -> Scope:
    scope = Scope(1, reading.journal.length)
    if session is not None:
        span = find_session(reading, session)
        scope = Scope(span.first, span.last, session=span.key)
    if fight is not None or latest_fight:
        _, name, first, last = find_fight(reading, fight)
        scope = scope._replace(first=max(first, scope.first), last=min(last, scope.last), fight=name)
    return scope


def named(reading: Reading, typed: str, scope: Scope | None = None) -> Named:
    """The last character to have the name within the scope. If nobody had it, whoever the name means today."""
    query = select(states.c.stream).where(states.c.campaign == reading.campaign, states.c.name_key == names.key(typed))
    holders = list(people(reading, reading.connection.scalars(query)))
    who = None if scope is None or scope.is_whole else _holder_within(reading, typed, holders, scope)
    character = reading.world()(who) if who else reading.character(typed)
    return Named(character, len(set(holders) - {character.id}))


def _holder_within(reading: Reading, typed: str, holders: list[str], scope: Scope) -> str | None:
    position, stream = character_effects.c.position, character_effects.c.stream
    met = reading.effects(position, stream).where(unindexed(position).between(scope.first, scope.last))
    rows = [row for page in pages(holders) for row in reading.connection.execute(met.where(stream.in_(page)))]
    if rows:
        return str(max(map(tuple, rows))[1])
    for end in (scope.last, scope.first):
        if len(found := names.matches(typed, reading.nameable(reading.world(end)))) == 1:
            return found[0]
    return None
