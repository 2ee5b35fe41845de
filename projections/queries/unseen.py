"""Health lost or regained by means that the viewer may not see. Reports give it as one amount for each character."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Row, func

from domain.aggregates.character.harm import DamageDealt, WoundHealed
from domain.history.take import Played
from projections.placed import TAKE_COLUMNS, Placed
from projections.reading import Reading, pages
from projections.tables import character_effects, story, takes

_effect = character_effects.c


class PartlySeen(NamedTuple):
    """A take as it is and as the viewer has it, with the rows of `character_effects` that it made."""

    whole: Placed
    seen: Placed
    effects: list[Row[str, int, int]]


def partly_seen(reading: Reading, first: int, last: int) -> list[PartlySeen]:
    """The takes between two positions that are in sight, but may have a part cut."""
    if reading.viewer.sees_all:
        return []
    query = reading.every_take(*TAKE_COLUMNS).where(*may_be_cut(reading, first, last), takes.c.status == "applied")
    rows = reading.fetch(query)
    in_sight = reading.sight.in_sight(row.take.action for row in rows)
    rows = [row for row in rows if row.take.action in in_sight]
    found = {row.position: PartlySeen(row, seen, []) for row, seen in zip(rows, reading.sight.seen(rows), strict=True)}
    query = reading.every_effect(_effect.stream, _effect.position, _effect.health_lost)
    for page in pages(list(found)):
        for effect in reading.connection.execute(query.where(_effect.position.in_(page))):
            found[effect.position].effects.append(effect)
    return list(found.values())


def may_be_cut(reading: Reading, first: int, last: int) -> tuple[ColumnElement[bool], ...]:
    """The conditions by which `partly_seen` picks takes."""
    return story.c.position.between(first, last), reading.sight.partly_seen()


def unseen_harm(amount: int) -> str:
    """An unseen amount in words."""
    return f"{abs(amount)} {'lost' if amount > 0 else 'regained'} unseen"


def unseen_part(who: str, lost: int, whole: Played, seen: Played | None) -> int:
    """How much of the health that a take cost someone is not shown. `seen` is None for a take out of sight."""
    if seen is None or who not in seen.take.involved:
        return lost
    cut = _harm(who, whole) - _harm(who, seen)
    # A named wound can be larger than the health that was left to lose.
    return min(cut, max(lost, 0) + _healed(who, whole))


def _harm(who: str, played: Played) -> int:
    blows = (event for event in played.events if isinstance(event, DamageDealt) and event.character == who)
    return sum(blow.lost for blow in blows)


def _healed(who: str, played: Played) -> int:
    return sum(event.amount for event in played.events if isinstance(event, WoundHealed) and event.character == who)


def unseen(reading: Reading, first: int, last: int, partly: Sequence[PartlySeen]) -> Counter[str]:
    """Each character's net loss to what may not be seen between two positions, given the takes `partly_seen` there."""
    amounts: Counter[str] = Counter()
    if reading.viewer.sees_all:
        return amounts
    within = story.c.position.between(first, last)
    out_of_sight = reading.every_take(story.c.position).where(within, ~reading.sight.shows(story.c.action))
    query = reading.every_effect(_effect.stream, func.sum(_effect.health_lost)).group_by(_effect.stream)
    for page in pages(reading.connection.scalars(out_of_sight).all()):
        sums = reading.connection.execute(query.where(_effect.position.in_(page)))
        amounts.update({who: int(lost) for who, lost in sums})
    for whole, seen, rows in partly:
        amounts.update(
            {row.stream: unseen_part(row.stream, row.health_lost, whole.played, seen.played) for row in rows}
        )
    return amounts
