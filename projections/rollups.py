"""The two totals that are too slow to add up afresh in a very long campaign: stats, and the faces of dice.

Each is one GROUP BY. Its rows are stored for every thousand positions of the story, or for dice every thousand
revisions. A report reads the stored rows, runs the same query on the remainder, and adds them all up alike.

A roll-up of stats is made with its last take, and holds for as long as that take stands, because any change to the past
makes every later take anew. Roll-ups hold secrets, so a player's report uses none.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    CompoundSelect,
    Text,
    bindparam,
    cast,
    func,
    literal_column,
    null,
    select,
    union_all,
)

from projections.facts import FIGURES
from projections.reading import Query, Reading
from projections.tables import combat_facts, dice, rollups, same_take, story, takes

SPAN = 1_000
Rows = Iterable[Sequence[Any]]

TOTALLED = ("kind", "actor", "target", "location", "times", "amount", "blow")
"""The columns of `fact_totals`. They are those of a single fact, so that facts and totals can be added up alike."""


@lru_cache(maxsize=64)
def fact_totals(stands: ColumnElement[bool]) -> CompoundSelect[Any]:
    """The facts from the position `first` to `last`, added up once by actor and once by target.

    `stands` is the condition that picks the story's rows.
    """
    facts, nothing = combat_facts.c, cast(null(), Text)
    totals = (*(cast(func.sum(each), BigInteger) for each in (facts.times, facts.amount)), func.max(facts.blow))

    def of(party: str, *columns: Any) -> Query:
        kinds = sorted({kind for figure in FIGURES.values() if figure.party == party for kind in figure.kinds})
        within = facts.position.between(bindparam("first"), bindparam("last"))
        query = select(facts.kind, *columns, *totals).join_from(combat_facts, story, same_take(combat_facts, story))
        return query.where(stands, within, facts.kind.in_(kinds))

    return union_all(
        of("actor", facts.actor, nothing, nothing).group_by(facts.kind, facts.actor),
        of("target", nothing, facts.target, facts.location).group_by(facts.kind, facts.target, facts.location),
    )


def face_totals(campaign: int, first: int, last: int) -> Query:
    """How often each face fell between two revisions, by roller, size and source. An amended one never fell."""
    kind = (dice.c.roller, dice.c.sides, dice.c.source, dice.c.face)
    # Dice have no index by revision, which would be as large as their table. Their takes have one.
    actions = select(takes.c.action).where(takes.c.campaign == campaign, takes.c.revision.between(first, last))
    actions = actions.where(takes.c.opener > literal_column("0"))
    within = (dice.c.campaign == campaign, dice.c.action.in_(actions), dice.c.revision.between(first, last))
    return select(*kind, func.count()).where(*within, dice.c.source != "amended").group_by(*kind)


def packed(rows: Rows) -> str:
    """In an order that does not depend on the database."""
    return to_json(sorted(map(tuple, rows), key=repr)).decode()


def totals_of_facts(reading: Reading, first: int, last: int) -> Rows:
    """Of everything between two positions, whoever is looking."""
    closing = (story.c.position == rollups.c.last, story.c.revision == rollups.c.revision)
    stands = select(story.c.position).where(reading.stands(), *closing).exists()
    stored, reached = _stored(reading, "facts", rollups.c.last <= last, stands) if first == 1 else ([], first - 1)
    return [*stored, *reading.connection.execute(fact_totals(reading.stands()), {"first": reached + 1, "last": last})]


def totals_of_faces(reading: Reading) -> Rows:
    """Of the dice that the viewer may see."""
    last = reading.journal.revision
    stored, reached = _stored(reading, "faces", rollups.c.last <= last) if reading.viewer.sees_all else ([], 0)
    return [*stored, *reading.connection.execute(reading.sight.dice(face_totals(reading.campaign, reached + 1, last)))]


def _stored(reading: Reading, kind: str, *conditions: ColumnElement[bool]) -> tuple[Rows, int]:
    """The rows of every roll-up of one kind, and how far they reach."""
    theirs = (rollups.c.campaign == reading.campaign, rollups.c.kind == kind)
    found = reading.connection.execute(select(rollups.c.last, rollups.c.totals).where(*theirs, *conditions)).all()
    return [row for each in found for row in from_json(each.totals)], max((each.last for each in found), default=0)
