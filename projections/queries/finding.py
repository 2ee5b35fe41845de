"""Small look-ups of takes, actions and texts, for requests that need no whole report."""

from collections.abc import Collection

from sqlalchemy import func, select

from domain import names
from projections.placed import TAKE_COLUMNS, Placed
from projections.reading import Reading
from projections.tables import requests, same_take, story, takes, writings


def applied_between(reading: Reading, first: int, last: int) -> list[Placed]:
    """The takes in sight that had an effect, from one position to another."""
    within = (takes.c.status == "applied", story.c.position.between(first, last))
    return reading.fetch(reading.takes(*TAKE_COLUMNS).where(*within).order_by(story.c.position))


def latest_played(
    reading: Reading,
    most: int = 1,
    *,
    actor: str | None = None,
    before_time: str | None = None,
    before_position: int | None = None,
) -> list[Placed]:
    """The latest takes in sight, newest first. An inserted action was not played where it stands, and is left out."""
    query = reading.takes(*TAKE_COLUMNS).where(takes.c.inserted_before.is_(None))
    if actor is not None:
        query = query.where(takes.c.actor == actor)
    if before_time is not None:
        query = query.where(takes.c.played_at < before_time)
    if before_position is not None:
        query = query.where(story.c.position < before_position)
    return reading.fetch(query.order_by(story.c.position.desc()).limit(most))


def exchange_from(reading: Reading, first: Placed) -> list[Placed]:
    """An action, and any response to it, as far as they are in sight."""
    halves = (story.c.position >= first.position, takes.c.opener == first.take.action)
    return reading.fetch(reading.takes(*TAKE_COLUMNS).where(*halves))


def played_range(reading: Reading, first: int, last: int) -> tuple[int | None, int | None]:
    """The lowest and highest number of the actions between two positions, leaving out inserted ones."""
    query = reading.takes(func.min(takes.c.action), func.max(takes.c.action))
    query = query.where(story.c.position.between(first, last), takes.c.inserted_before.is_(None))
    lowest, highest = reading.connection.execute(query).one()
    return lowest, highest


def first_and_last(reading: Reading, first: int, last: int) -> tuple[int | None, int | None]:
    """The first and last action in sight between two positions. An inserted one counts only if all are."""
    within = reading.takes(takes.c.action).where(story.c.position.between(first, last)).limit(1)
    played = within.where(takes.c.inserted_before.is_(None))
    opening, closing = (
        reading.connection.scalar(played.order_by(end)) or reading.connection.scalar(within.order_by(end))
        for end in (story.c.position, story.c.position.desc())
    )
    return opening, closing


def latest_fight(reading: Reading) -> int | None:
    """The fight that the last applied action in sight was part of."""
    query = reading.takes(takes.c.fight).where(takes.c.status == "applied").order_by(story.c.position.desc())
    return reading.connection.scalar(query.limit(1))


def round_end(reading: Reading, number: int, first: int, last: int) -> int:
    """The last position of a round, within the fight that runs between two positions."""
    in_round = (story.c.position.between(first, last), takes.c.round == number)
    return reading.connection.scalar(reading.every_take(func.max(story.c.position)).where(*in_round)) or 0


def last_stood(reading: Reading, action: int) -> int:
    """The last revision at which the action was in the story: the present one, unless it was undone."""
    query = select(func.max(story.c.until)).where(
        takes.c.campaign == reading.campaign,
        takes.c.action == action,
        story.c.since <= reading.journal.revision,
        same_take(story, takes),
    )
    return min(int(reading.connection.scalar(query) or 0) - 1, reading.journal.revision)


def labelled(reading: Reading) -> list[Placed]:
    return reading.fetch(reading.look_up(*TAKE_COLUMNS).where(takes.c.label_key.is_not(None)))


def labels_in_sight(reading: Reading) -> list[str]:
    query = reading.look_up(takes.c.label_key, seen=True).where(takes.c.label_key.is_not(None))
    return list(reading.connection.scalars(query))


def label_holder(reading: Reading, label: str, other_than: int) -> int | None:
    query = reading.look_up(takes.c.action).where(takes.c.label_key == names.key(label), takes.c.action != other_than)
    return reading.connection.scalar(query)


def described_by(reading: Reading, digests: Collection[str]) -> list[int]:
    """The actions that have had one of these texts as their description, with both halves of an exchange."""
    described = reading.writings("description", writings.c.number).where(writings.c.digest.in_(digests))
    halves = select(takes.c.action).where(takes.c.campaign == reading.campaign, takes.c.opener.in_(described))
    return sorted(set(reading.connection.scalars(halves)))


def notes_with(reading: Reading, digests: Collection[str]) -> dict[int, str]:
    """The digest of each note in sight that has one of these, by its number."""
    query = reading.writings("note", writings.c.number, writings.c.digest).where(writings.c.digest.in_(digests))
    return {row.number: row.digest for row in reading.connection.execute(query)}


def digests_of(reading: Reading, kind: str, number: int) -> list[str]:
    """Of a note, or of every description that an action has had, oldest first."""
    query = reading.writings(kind, writings.c.digest).where(writings.c.number == number).order_by(writings.c.revision)
    return list(reading.connection.scalars(query))


def revisions_of_requests(reading: Reading, ids: Collection[str]) -> dict[str, int]:
    """The revision that each request made, for those that were stored."""
    query = select(requests.c.id, requests.c.revision).where(requests.c.campaign == reading.campaign)
    return dict(reading.connection.execute(query.where(requests.c.id.in_(ids))).all())
