"""Every fight: how long it lasted, who won, who fell and who got away."""

from typing import Any

from projections import summaries
from projections.placed import TAKE_COLUMNS
from projections.queries import chapters
from projections.queries.sessions import find_session, session_of
from projections.reading import Reading
from projections.summaries import Summary
from projections.tables import takes
from projections.views import View


class FightSummary(View):
    """`fight` is the number of its `start`. The `winner` is the one side left fighting, of two or more."""

    fight: int
    name: str
    session: int | None
    rounds: int
    winner: str | None
    fell: list[str]
    fled: list[str]


class FightsView(View):
    """Oldest first."""

    fights: list[FightSummary]


def fight_list(reading: Reading, session: str | None = None) -> FightsView:
    """A fight belongs to the session that it began in."""
    found = summarised_fights(reading)
    if session is not None:
        span = find_session(reading, session)
        begun = {
            str(each.fight) for each in chapters.seen_deeds(reading, span.first, span.last) if each.deed.kind == "start"
        }
        found = {number: fight for number, fight in found.items() if number in begun}
    lines = {int(number): _line(reading, int(number), fight) for number, fight in found.items()}
    inserted = reading.takes(*TAKE_COLUMNS).where(takes.c.inserted_before > 0, takes.c.verb == "start")
    for take in (row.take for row in reading.fetch(inserted) if row.take.action in lines):
        lines[take.action]["session"] = session_of(reading, take)
    return FightsView.model_validate({"fights": list(lines.values())})


def summarised_fights(reading: Reading) -> Summary:
    found, last = chapters.stored(reading, "fights", summaries.add_fights)
    summaries.add_fights(found, summaries.fights(chapters.seen_deeds(reading, last + 1, reading.journal.length)))
    return {number: fight for number, fight in found.items() if "name" in fight}


def _line(reading: Reading, number: int, fight: Summary) -> dict[str, Any]:
    left = set(fight["fighting"].values()) - {None}
    return {
        "fight": number,
        "name": fight["name"],
        "session": reading.session_of(number, fight["session"]),
        "rounds": fight["rounds"],
        "winner": left.pop() if len(left) == 1 < len(fight["sides"]) else None,
        "fell": list(fight["fall"].values()),
        "fled": list(fight["flee"].values()),
    }
