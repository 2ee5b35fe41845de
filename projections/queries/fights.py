"""Finding a fight, or a round of it, in the story."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import func

from domain import names
from domain.refusal import Refusal, ignoring_refusals
from projections.reading import Reading
from projections.tables import takes


class FightSpan(NamedTuple):
    """A fight by the number of its `start`, with the positions of its first and last actions."""

    action: int
    name: str
    first: int
    last: int


def is_found(find: Callable[[str], object], typed: str) -> bool:
    """Whether a look-up accepts a word. This is for a word that could name one of several kinds of thing."""
    with ignoring_refusals():
        find(typed)
        return True
    return False


def fights(reading: Reading) -> dict[int, str]:
    """Every fight's name under the number of its `start`, oldest first. A player's has none started in secret."""
    query = reading.look_up(takes.c.action, takes.c.fight_name, takes.c.position).where(takes.c.fight_name.is_not(None))
    query = query if reading.viewer.sees_all else query.where(~takes.c.secret)
    return {action: name for action, name, _ in sorted(reading.connection.execute(query), key=lambda row: row[2])}


def find_fight(reading: Reading, typed: str | None) -> FightSpan:
    """Finds a fight by its name or by the REF of its `start`. Of several, or with nothing typed, it is the latest."""
    known = fights(reading)
    if not known:
        raise Refusal("no-fight", "There has been no fight yet; `start NAME` begins one.")
    latest = {names.key(name): action for action, name in known.items()}
    candidates = {action: known[action] for action in latest.values()}
    action = list(known)[-1]
    if typed is not None:
        try:
            action = names.find(typed, candidates, "There is no fight")
        except Refusal:
            if not is_found(reading.action, typed) or (action := reading.action(typed)) not in known:
                raise
    return span_of(reading, action, known[action])


def span_of(reading: Reading, action: int, name: str) -> FightSpan:
    ends = reading.look_up(func.min(takes.c.position), func.max(takes.c.position)).where(takes.c.fight == action)
    return FightSpan(action, name, *reading.connection.execute(ends).one())


def round_start(reading: Reading, fight: FightSpan, number: int) -> int:
    """The position of the `next` that opened the round, or of the fight's `start` for round 0."""
    query = reading.look_up(func.min(takes.c.position)).where(takes.c.fight == fight.action, takes.c.round >= number)
    position = reading.connection.scalar(query)
    if position is None:
        raise Refusal("no-such-round", "{fight} has had no round {round}.", fight=fight.name, round=number)
    return int(position)


def moment(reading: Reading, at: str | None, fight: str | None, number: int | None) -> int | None:
    """The position meant by `--at`, or by `--fight` and `--round`. A fight alone means its end."""
    if at is not None and (fight is not None or number is not None):
        raise Refusal("bad-options", "Give either --at, or --fight and --round.")
    if at is not None:
        return reading.in_story(at).position
    if fight is None and number is None:
        return None
    span = find_fight(reading, fight)
    return span.last if number is None else round_start(reading, span, number)
