"""Sessions, seeds and recaps, for a front end that lays it out itself. None of these can be typed."""

from typing import cast

from adapters.application.context import Context
from adapters.application.principal import Permission
from adapters.application.reports.recaps import Wanted, outline_of
from adapters.application.request import Query
from adapters.documents.blocks import Heading, Point
from adapters.documents.markup import MARKUPS, markup_named
from adapters.documents.message_parts import in_parts
from domain.history.journal import SessionEnded
from projections.queries import board, finding
from projections.queries.sessions import SessionSpan, sessions
from projections.reading import Reading
from projections.views import View

_MOST_MISSED = 3
"""Sessions that one account of an absence goes back."""
_DEEDS_SEARCHED = 200


class SessionView(View):
    """`first` and `last` are the actions played at its ends, whatever has been inserted since.

    An evening has no `number`, and may share its date, so its `key` is an action.
    """

    key: str
    title: str
    number: int | None
    date: str
    first: int
    last: int


class SessionsView(View):
    """Oldest first."""

    sessions: list[SessionView]


class Sessions(Query):
    """The sessions and evenings in which the asker may see anything."""

    needs = Permission.PLAY

    def handle(self, context: Context) -> SessionsView:
        with context.reading() as reading:
            return SessionsView(sessions=[view for span in sessions(reading) if (view := _session(reading, span))])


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


class AccountView(View):
    """A recap as its `outline`, and as text to paste: in one part, unless it was to be split."""

    outline: list[Heading | list[Point]]
    parts: list[str]


class Account(Query):
    """A recap, both as an outline to lay out and as text to paste."""

    needs = Permission.PLAY

    wanted: Wanted
    brief: bool = True
    format: str = "markdown"
    split: int | None = None

    def handle(self, context: Context) -> AccountView:
        with context.reading() as reading:
            outline = [block for block in outline_of(reading, self.wanted, self.brief) if block]
        text = MARKUPS[markup_named(self.format)].write(outline)
        return AccountView(outline=outline, parts=in_parts(text, self.split) if self.split else [text])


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
            deeds = finding.latest_played(reading, _DEEDS_SEARCHED, actor=reading.character(self.name).id)
            own = [row for row in deeds if row.take.origin.author == context.principal.name] or deeds
            reached = own[0].position if own else 1
            missed = [span for span in sessions(reading) if span.first > reached][-_MOST_MISSED:]
            before = finding.latest_played(reading, before_position=missed[0].first) if missed else []
            views = [view for span in missed if (view := _session(reading, span))]
            return AbsenceView(since=str(before[0].take.action) if before else None, missed=views)


class NameView(View):
    name: str


class NameNow(Query):
    """What someone is called today, who had this name just after that action."""

    needs = Permission.PLAY

    name: str
    at: str

    def handle(self, context: Context) -> NameView:
        with context.reading() as reading:
            then = reading.character(self.name, reading.world(reading.in_story(self.at).position))
            now = reading.world()(then.id)
            return NameView(name=board.characters(reading, [now if reading.sight.sees(now) else then])[0].name)
