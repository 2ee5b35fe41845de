"""How long something lasts: `3 rounds`, `1 minute`, `8 hours`, `10 days`, or until a turn."""

import re
from typing import Annotated, NamedTuple

from domain.engine import DAY, HOUR, MINUTE
from domain.games.fifth_edition.features.data import ByLevel, check_word, reading

UNTIL = ("start", "end", "giver-start", "giver-end", "this-turn", "used", "ever")
"""The start or end of the bearer's next turn or of the giver's; the end of the turn in hand; one roll; no end."""

_SPAN = re.compile(r"([0-9]{1,7}) *(round|minute|hour|day)s?")
_ROUNDS = {"round": 1, "minute": MINUTE, "hour": HOUR}
_MOST_DAYS = 3650


class Duration(NamedTuple):
    rounds: int | None = None
    days: int | None = None
    until: str = ""

    @property
    def in_rounds(self) -> int | None:
        return self.days * DAY if self.days else self.rounds


def read_duration(text: str) -> Duration:
    span = _SPAN.fullmatch(text.lower())
    if not span:
        until = check_word(text.lower(), (*UNTIL, "3 rounds", "1 minute", "8 hours", "10 days"), "a duration")
        return Duration(until="" if until == "ever" else until)
    count, unit = int(span[1]), span[2]
    duration = Duration(days=count) if unit == "day" else Duration(rounds=count * _ROUNDS[unit])
    if not 0 < (duration.in_rounds or 0) <= _MOST_DAYS * DAY:
        raise ValueError(f"A duration is from 1 round to {_MOST_DAYS:,} days.")
    return duration


Lasts = Annotated[ByLevel[Duration], reading(lambda written: ByLevel.read(written, read_duration))]
