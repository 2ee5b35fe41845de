"""Reading the story in summary: whole chapters as they were stored, and the rest from its rows."""

from collections.abc import Callable, Iterator

from pydantic_core import from_json
from sqlalchemy import and_, select

from domain.aggregates.character.harm import DamageDealt
from domain.aggregates.character.rolls import AttackResolved
from domain.history.take import Played
from projections import summaries
from projections.deeds import ATTACKS, Dated, Deed
from projections.queries.unseen import partly_seen
from projections.reading import Reading
from projections.summaries import Summary
from projections.tables import chapters, story


def stored(reading: Reading, kind: str, add: Callable[[Summary, Summary], None]) -> tuple[Summary, int]:
    """The sum of the whole chapters, and where they end. They hold secrets, so a player gets none."""
    total: Summary = {}
    if not reading.viewer.sees_all:
        return total, 0
    query = select(chapters.c.last, chapters.c.summary).where(
        chapters.c.campaign == reading.campaign, chapters.c.kind == kind
    )
    if kind == "faces":
        query = query.where(chapters.c.last <= reading.journal.revision)
    else:
        closing = (story.c.position == chapters.c.last, story.c.revision == chapters.c.revision)
        query = query.where(select(story.c.position).where(reading.stands(), *closing).exists())
    last = 0
    for last, summary in reading.connection.execute(query.order_by(chapters.c.last)):  # noqa: B007
        add(total, from_json(summary))
    return total, last


def seen_deeds(reading: Reading, first: int, last: int) -> Iterator[Dated]:
    """The deeds between two positions that the viewer may see. Healing whose size they may not know is left out."""
    query = summaries.deed_rows(and_(reading.stands(), story.c.position.between(first, last)))
    found = summaries.dated(reading.connection.execute(reading.sight.actions(query, story.c.action)).all())
    if reading.viewer.sees_all:
        return found
    partly, world = (
        {each.seen.position: each.seen.played for each in partly_seen(reading, first, last)},
        reading.world(),
    )

    def allowed() -> Iterator[Dated]:
        for each in found:
            deed = each.deed
            if each.position in partly:
                if not (shown := _as_shown(deed, partly[each.position])):
                    continue
                each = each._replace(deed=(deed := shown))
            if each.fight and reading.sight.is_secret(each.fight):
                each = each._replace(fight=None)
            if deed.target is None or reading.sight.knows_health(world(deed.target)):
                yield each
            elif deed.kind not in ("healing", "rest"):
                yield each._replace(deed=deed._replace(hits_left=None))

    return allowed()


def _as_shown(deed: Deed, seen: Played) -> Deed | None:
    """A deed as the filter has left its take: gone, or perhaps without the name of its weapon or its cause."""
    attacks = [event for event in seen.events if isinstance(event, AttackResolved) and event.character == deed.actor]
    deed = deed._replace(weapon=attacks[-1].weapon if attacks and deed.weapon else None)
    if deed.kind == "damage":
        blows = (event for event in seen.events if isinstance(event, DamageDealt))
        same = (
            blow for blow in blows if (blow.by, blow.character, blow.amount) == (deed.actor, deed.target, deed.blow)
        )
        causes = [blow.bite or blow.cause for blow in same]
        return deed._replace(cause=deed.cause if deed.cause in causes else causes[0]) if causes else None
    if deed.kind in ATTACKS:
        return deed if any(attack.target == deed.target for attack in attacks) else None
    return deed if {deed.actor, deed.target} <= {None, *seen.take.involved} else None
