"""Dividing the story into sessions. Play outside any session is divided into evenings, at breaks of six hours."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from domain import limits
from domain.engine.options import Option
from domain.history.take import Take
from domain.refusal import Refusal
from projections.reading import Reading
from projections.tables import story, takes

SESSION = Option(
    "Only this session: its number, last, or the date of an evening.", "SESSION", length=limits.NAME_LENGTH
)
_BREAK = timedelta(hours=6)


class SessionSpan(NamedTuple):
    """The positions of a session or, with no `number`, of an evening. `date` is the local day that it began on."""

    number: int | None
    date: str
    first: int
    last: int

    @property
    def key(self) -> int | str:
        return self.number or self.date

    @property
    def title(self) -> str:
        return f"Session {self.number}" if self.number else f"The evening of {self.date}"


def sessions(reading: Reading) -> list[SessionSpan]:
    """The spans in order, with no gaps. An inserted action belongs with the action that it was put beside."""
    columns = (
        story.c.position,
        takes.c.action,
        takes.c.session,
        takes.c.played_at,
        takes.c.inserted_before,
        story.c.home,
    )
    rows = reading.connection.execute(reading.every_take(*columns).order_by(story.c.position)).all()
    starts: list[tuple[int | None, str, int]] = []
    previous, reached, latest = datetime.min.replace(tzinfo=UTC), 0, 0
    for position, action, session, played_at, beside, home in rows:
        if beside is not None:
            reached = position if home == latest else reached
            continue
        number, at = reading.session_of(action, session), datetime.fromisoformat(played_at)
        if not starts or number != starts[-1][0] or (number is None and at - previous >= _BREAK):
            starts.append((number, at.astimezone().date().isoformat(), reached + 1))
        previous, reached, latest = at, position, action
    ends = [*(first - 1 for _, _, first in starts[1:]), reading.journal.length]
    return [SessionSpan(*start, end) for start, end in zip(starts, ends, strict=False)]


def session_of(reading: Reading, take: Take) -> int | None:
    while take.origin.before:
        take = reading.latest_take(take.origin.before).take
    return reading.session_of(take.action, take.origin.session)


def find_session(reading: Reading, typed: str) -> SessionSpan:
    """Finds it by number, as `last`, by date or by an `#action` in it. A number with no play gives an empty span."""
    known, wanted = sessions(reading), typed.strip().lower()
    if wanted.startswith("#"):
        position = reading.in_story(wanted).position
        known, wanted = [each for each in known if each.first <= position], "last"
    if wanted.isascii() and wanted.isdigit() and 0 < len(wanted) < 10 and int(wanted):
        return next((each for each in known if each.number == int(wanted)), SessionSpan(int(wanted), "", 1, 0))
    if not (found := known[-1:] if wanted == "last" else [each for each in known if each.date == wanted]):
        message = 'Nothing was played in a session called "{typed}"; --session takes a number, last, or a date.'
        raise Refusal("bad-value", message, typed=typed)
    return found[0]._replace(number=found[0].number if len(found) == 1 else None, last=found[-1].last)
