"""For the page: the sessions, the seeds that they revealed, and the sessions that a player has missed."""

from typing import cast

from adapters.application.context import Context
from adapters.application.principal import Permission
from adapters.application.request import Query, lookup
from domain.history.journal import SessionEnded
from projections.queries import finding
from projections.queries.sessions import SessionSpan, sessions
from projections.reading import Reading
from projections.views import View

_MOST_MISSED = 3
"""The most sessions that a recap of an absence goes back."""
_ACTIONS_SEARCHED = 200


class SessionView(View):
    """`first` and `last` are the actions played at its ends, whatever has been inserted since.

    An evening has no `number`, and two can share a date, so its `key` is the REF of its first action.
    """

    key: str
    title: str
    number: int | None
    date: str
    first: int
    last: int
    is_marked: bool
    """Whether it was marked after the fact, which can be taken back."""


@lookup(Permission.PLAY)
def sessions_played(reading: Reading) -> list[SessionView]:
    """The sessions and evenings in which the asker may see anything, oldest first."""
    return [view for span in sessions(reading) if (view := _session(reading, span))]


def _session(reading: Reading, span: SessionSpan) -> SessionView | None:
    first, last = finding.first_and_last(reading, span.first, span.last)
    if first is None or last is None:
        return None
    return SessionView(
        key=str(span.number or f"#{first}"),
        title=span.title,
        number=span.number,
        date=span.date,
        first=first,
        last=last,
        is_marked=span.number in reading.marked_sessions,
    )


class RevealedSeed(View):
    """`promised` is the hash that was published for it, and `head` the record's own hash once it was revealed."""

    session: int | None
    at: str
    seed: str | None
    promised: str
    head: str


class SeedsView(View):
    """Newest first."""

    seeds: list[RevealedSeed]


class RevealedSeeds(Query):
    """The latest seeds that `session end` has revealed."""

    most: int

    def handle(self, context: Context) -> SeedsView:
        with context.reading() as reading:
            revisions = context.store.record.latest_revisions(reading.campaign, SessionEnded.topic, self.most)
            return SeedsView(seeds=[_revealed(reading, revision) for revision in revisions])


def _revealed(reading: Reading, revision: int) -> RevealedSeed:
    end, before = cast(SessionEnded, reading.entry(revision)), reading.as_of(revision - 1).journal
    return RevealedSeed(
        session=before.session or None, at=end.at, seed=end.revealed, promised=before.seed, head=end.hash
    )


class AbsenceView(View):
    """`missed` are the latest sessions begun since the player last acted, and `since` is the action before them."""

    since: str | None
    missed: list[SessionView]


class Absence(Query):
    """The sessions that a character's player has missed. What the GM did with the character does not count."""

    needs = Permission.PLAY

    name: str

    def handle(self, context: Context) -> AbsenceView:
        with context.reading() as reading:
            played = finding.latest_played(reading, _ACTIONS_SEARCHED, actor=reading.character(self.name).id)
            own = [row for row in played if row.take.origin.author == context.principal.name] or played
            reached = own[0].position if own else 1
            missed = [span for span in sessions(reading) if span.first > reached][-_MOST_MISSED:]
            before = finding.latest_played(reading, before_position=missed[0].first) if missed else []
            views = [view for span in missed if (view := _session(reading, span))]
            return AbsenceView(since=str(before[0].take.action) if before else None, missed=views)
