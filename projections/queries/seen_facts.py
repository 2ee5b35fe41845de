"""The facts of a stretch of the story, as one viewer may see them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from operator import attrgetter
from typing import Any

from sqlalchemy import ColumnElement, select

from domain.aggregates.character.harm import DamageDealt
from domain.aggregates.character.rolls import AttackResolved
from domain.history.take import Played
from projections import rollups
from projections.facts import ATTACKS, HEALINGS, CombatFact
from projections.queries.unseen import PartlySeen, partly_seen
from projections.reading import Query, Reading
from projections.tables import combat_facts, same_take, story

_COLUMNS = {column.name: column for column in (*combat_facts.c, story.c.action)}


class SeenFacts:
    """The facts between two positions.

    For the GM the database narrows, adds up and chooses. A player's facts are each put through their filter first.
    """

    def __init__(self, reading: Reading, first: int, last: int) -> None:
        self.reading = reading
        self.first = first
        self.last = last

    @cached_property
    def partly_seen(self) -> list[PartlySeen]:
        return partly_seen(self.reading, self.first, self.last)

    def all(self, *conditions: ColumnElement[bool]) -> Iterator[CombatFact]:
        """The facts that meet the conditions, in the order of the story."""
        facts = map(CombatFact._make, self._rows(self._query(CombatFact._fields, conditions)))
        return facts if self.reading.viewer.sees_all else self._filtered(facts)

    def columns(self, names: Sequence[str], *conditions: ColumnElement[bool]) -> Iterable[Sequence[Any]]:
        """Like `all`, but only two or more named fields of each fact. That is much quicker for many facts."""
        if self.reading.viewer.sees_all:
            return self._rows(self._query(names, conditions))
        return map(attrgetter(*names), self.all(*conditions))

    def totals(self) -> rollups.Rows:
        """Rows with the columns `rollups.TOTALLED`, which add up to everyone's figures."""
        if self.reading.viewer.sees_all:
            return rollups.totals_of_facts(self.reading, self.first, self.last)
        return self.columns(rollups.TOTALLED)

    def best(self, field: str, *conditions: ColumnElement[bool], least: bool = False) -> CombatFact | None:
        """The first fact to have the most, or the `least`, of a field."""
        column = _COLUMNS[field]
        conditions = (*conditions, column.is_not(None))
        if self.reading.viewer.sees_all:
            query = self._query(CombatFact._fields, conditions, column if least else column.desc())
            return next(map(CombatFact._make, self._rows(query.limit(1))), None)
        known = (fact for fact in self.all(*conditions) if getattr(fact, field) is not None)
        return (min if least else max)(known, key=attrgetter(field), default=None)

    def _query(self, names: Sequence[str], conditions: Sequence[ColumnElement[bool]], *order: Any) -> Query:
        query = select(*map(_COLUMNS.__getitem__, names)).join_from(combat_facts, story, same_take(combat_facts, story))
        query = query.where(self.reading.stands(), combat_facts.c.position.between(self.first, self.last), *conditions)
        query = query.order_by(*order, combat_facts.c.position, combat_facts.c.revision, combat_facts.c.place)
        return self.reading.sight.actions(query, story.c.action)

    def _rows(self, query: Query) -> Sequence[Sequence[Any]]:
        return self.reading.connection.execute(query).all()

    def _filtered(self, facts: Iterable[CombatFact]) -> Iterator[CombatFact]:
        """The facts as a player may know them. A healing whose size is kept from them is left out."""
        sight, world = self.reading.sight, self.reading.world()
        altered = {each.seen.position: each.seen.played for each in self.partly_seen}
        for whole in facts:
            fact = _as_shown(whole, altered[whole.position]) if whole.position in altered else whole
            if fact is None:
                continue
            if fact.fight and sight.is_secret(fact.fight):
                fact = fact._replace(fight=None)
            if fact.target is None or sight.knows_health(world(fact.target)):
                yield fact
            elif fact.kind not in HEALINGS:
                yield fact if fact.hits_left is None else fact._replace(hits_left=None)


def of_kind(*kinds: str) -> ColumnElement[bool]:
    return combat_facts.c.kind.in_(kinds)


def _as_shown(fact: CombatFact, seen: Played) -> CombatFact | None:
    """The fact as the filtered take tells it: None if it was cut, and perhaps without its weapon or its cause."""
    attacks = [event for event in seen.events if isinstance(event, AttackResolved) and event.character == fact.actor]
    fact = fact._replace(weapon=attacks[-1].weapon if attacks and fact.weapon else None)
    if fact.kind == "damage":
        blows = (event for event in seen.events if isinstance(event, DamageDealt))
        same = (
            blow for blow in blows if (blow.by, blow.character, blow.amount) == (fact.actor, fact.target, fact.blow)
        )
        causes = [blow.bite or blow.cause for blow in same]
        return fact._replace(cause=fact.cause if fact.cause in causes else causes[0]) if causes else None
    if fact.kind in ATTACKS:
        return fact if any(attack.target == fact.target for attack in attacks) else None
    return fact if {fact.actor, fact.target} <= {None, *seen.take.involved} else None
