"""Sessions of play, and the seeds that they reveal."""

from typing import Annotated, Literal, cast

from adapters.application.context import Context
from adapters.application.request import Request, Topic
from adapters.store.campaign import Campaign
from adapters.store.store import new_secret
from domain import limits, names
from domain.dice.faces import commitment
from domain.engine.keys import whole_number
from domain.engine.options import Option
from domain.history.journal import SessionEnded, SessionMarked, SessionStarted, SessionUnmarked
from domain.refusal import NotUnderstood, Refusal
from projections.queries import finding
from projections.queries.sessions import sessions
from projections.reading import Reading
from projections.views import Receipt


class Session(Request):
    """Start a session, end it and reveal its seed, or mark one after the fact.

    `session mark` takes the evening just played, unless given --from or --to. `session unmark` takes the latest mark
    back, or that of the session whose number follows.
    """

    verb = "session"
    topic = Topic.NOTES

    step: Annotated[Literal["start", "end", "mark", "unmark"], Option("Which.", positional=True)]
    words: Annotated[
        str,
        Option(
            "The players' phrase, to mix into the dice. With unmark: the session.",
            "PHRASE",
            positional=True,
            joined=True,
        ),
    ] = ""
    phrase: Annotated[str, Option("The same, as an option.")] = ""
    from_: Annotated[str | None, Option("The session's first action, already played.", "REF", flags=("--from",))] = None
    to: Annotated[str | None, Option("With mark: its last action.", "REF")] = None

    def handle(self, context: Context) -> Receipt:
        if (self.to and self.step != "mark") or (self.from_ and self.step in ("end", "unmark")):
            raise NotUnderstood("`session mark` takes --from and --to, and `session start` only --from.")
        if self.phrase and self.words:
            raise NotUnderstood("Give the phrase once: either after `session start`, or as --phrase.")
        if self.step == "start":
            return _start_session(context.campaign, self.phrase or self.words, self.from_)
        if self.step == "unmark" and not self.phrase:
            return _unmark_session(context.campaign, self.words)
        if self.phrase or self.words:
            raise NotUnderstood("Only `session start` takes a phrase.")
        if self.step == "mark":
            return _mark_session(context.campaign, self.from_, self.to)
        return _end_session(context.campaign)


def _start_session(campaign: Campaign, phrase: str, since: str | None) -> Receipt:
    """The phrase comes after the seed's hash is published, so the host cannot have chosen the seed to suit.

    With `since`, the play from that action on is marked as part of the session too.
    """
    with campaign.writing() as operation:
        if earlier := operation.repeats("session start", phrase, *filter(None, [since])):
            journal = operation.as_of(earlier).journal
        elif operation.journal.in_session:
            message = "Session {number} is still open; `session end` closes it."
            raise Refusal("already-so", message, number=operation.journal.session)
        else:
            earlier_play = since and _new_mark(operation.reading, since, None)
            operation.commit(SessionStarted(phrase=limits.checked_text("a phrase", phrase, limits.PHRASE_LENGTH)))
            journal = operation.journal
            if earlier_play:
                operation.commit(earlier_play)
    message = f"Session {journal.sessions} has begun. For the players to keep, the hash of its seed:\n{journal.seed}"
    return Receipt.of(message, journal.revision, session=journal.sessions, seed_hash=journal.seed, phrase=phrase)


def _mark_session(campaign: Campaign, first: str | None, last: str | None) -> Receipt:
    """Makes a session of play that was in none. No take, seed or other session's number changes."""
    with campaign.writing() as operation:
        revision = operation.repeats("session mark", first, last)
        revision = revision or operation.commit(_new_mark(operation.reading, first, last))
        mark = cast(SessionMarked, operation.reading.entry(revision))
    message = f"#{mark.first} to #{mark.last} are now session {mark.number}."
    return Receipt.of(message, revision, session=mark.number, first=mark.first, last=mark.last)


def _unmark_session(campaign: Campaign, typed: str) -> Receipt:
    """Takes back the mark of the session with this number, or else the latest mark."""
    with campaign.writing() as operation:
        revision = operation.repeats("session unmark", typed)
        if not revision:
            marked = list(operation.reading.marked_sessions)
            if not marked:
                raise Refusal("not-marked", "No session was marked after the fact, so there is no mark to take back.")
            number = whole_number("A session's number", typed, low=1) if typed else marked[-1]
            if number not in marked:
                message = "Session {number} was not marked after the fact; you can unmark {marked}."
                raise Refusal("not-marked", message, number=number, marked=names.listed(map(str, marked), "or"))
            revision = operation.commit(SessionUnmarked(number=number))
        number = cast(SessionUnmarked, operation.reading.entry(revision)).number
    return Receipt.of(f"The play that was marked as session {number} is in no session again.", revision, session=number)


def _new_mark(reading: Reading, first: str | None, last: str | None) -> SessionMarked:
    """Marks from `first` to `last`. A missing end is that of the evening, which is the latest if both are missing."""
    spans = sessions(reading)
    ends = [None if ref is None else reading.in_story(ref).position for ref in (first, last)]
    anchor = ends[0] or ends[1] or 0
    evenings = [each for each in spans if each.number is None and (not anchor or each.first <= anchor <= each.last)]
    if not anchor and not (evenings and evenings[-1] == spans[-1]):
        raise Refusal("already-so", "The latest play is in a session already; for earlier play, give --from.")
    whole = (evenings[-1].first, evenings[-1].last) if evenings else (anchor, anchor)
    start, end = ends[0] or whole[0], ends[1] or whole[1]
    for other in (each.number for each in spans if each.number and each.first <= end and start <= each.last):
        raise Refusal("already-so", "Some of that play is in session {number} already.", number=other)
    lowest, highest = finding.played_range(reading, start, end)
    if lowest is None or highest is None:
        raise Refusal("bad-options", "Nothing was played from the action of --from to that of --to.")
    return SessionMarked(number=reading.journal.sessions + 1, first=lowest, last=highest)


def _end_session(campaign: Campaign) -> Receipt:
    """Reveals the seed in use, whether or not a session was started, and commits to the next."""
    with campaign.writing() as operation:
        revision = operation.repeats("session end")
        if not revision:
            journal = operation.journal
            revealed = operation.secret if commitment(operation.secret) == journal.seed else None
            operation.change_secret(new_secret(journal.given_seed, journal.seeds + 1))
            revision = operation.commit(SessionEnded(revealed=revealed))
        entry = cast(SessionEnded, operation.reading.entry(revision))
    message = (
        "The session is over.\n"
        f"Its seed:             {entry.revealed or 'not in this copy, so its dice stay unchecked'}\n"
        f"The next seed's hash: {entry.seed}\n"
        f"The head hash:        {entry.hash}"
    )
    return Receipt.of(message, revision, seed=entry.revealed, seed_hash=entry.seed, hash=entry.hash)
