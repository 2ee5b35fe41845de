"""The rolls that waiting actions ask for, and which of them a viewer may give."""

from collections.abc import Iterator
from typing import NamedTuple

from domain.aggregates.settings import SETTINGS
from domain.dice import totals
from domain.history import seal, spelling
from domain.history.take import Ask, Take
from projections.placed import TAKE_COLUMNS, Placed
from projections.reading import Reading
from projections.tables import takes
from projections.views import AskView

NAMELESS = "roll"
"""What a player is told to call a die of an action that is kept from them."""
_MOST = 200
"""The waiting actions that are looked at, from the earliest."""


class OpenAsk(NamedTuple):
    """`ask` is as stored, and `view` as the viewer has it."""

    ask: Ask
    view: AskView


def may_enter_dice(reading: Reading) -> bool:
    return reading.viewer.sees_all or reading.world()(SETTINGS).values.get("player-dice") in ("on", "ask")


def waiting_rows(reading: Reading) -> list[Placed]:
    """The story's waiting takes, whoever is looking."""
    query = reading.look_up(*TAKE_COLUMNS).where(takes.c.asks > 0)
    return reading.fetch(query.order_by(takes.c.position).limit(_MOST))


def ask_view(reading: Reading, take: Take, ask: Ask, in_sight: bool = True) -> AskView:
    """A take that is `in_sight` has passed through the reading's `sight`."""
    who, dice = take.name(ask.roller), totals.spelt(ask.dice)
    die = "initiative" if who and ask.die == ask.roller else take.name(ask.die).removesuffix(f":{who}")
    die = die if in_sight else NAMELESS
    return AskView(
        action=take.action,
        command=spelling.line(spelling.spell(reading.game, take.intent, take.name)) if in_sight else None,
        character=who or None,
        die=die,
        dice=dice,
        of_player=ask.of_player,
        yours=reading.viewer.sees_all or (ask.roller in reading.viewer.plays and may_enter_dice(reading)),
    )


def ask_key(ask: AskView) -> str:
    """A short id for one of an action's rolls, for a button to carry."""
    return seal.digest(f"{ask.character} {ask.die} {ask.dice}".encode())[:8]


def open_asks(reading: Reading) -> Iterator[OpenAsk]:
    """In the story's order. A player is asked for their own die even by an action that they may not see."""
    rows = waiting_rows(reading)
    in_sight = reading.sight.in_sight(row.take.action for row in rows)
    for row in rows:
        take = row.take
        if take.action in in_sight:
            seen = reading.sight.seen([row])[0].take
            yield from (OpenAsk(ask, ask_view(reading, seen, ask)) for ask in seen.asks)
            continue
        for ask in take.asks:
            if ask.die not in take.private and (view := ask_view(reading, take, ask, in_sight=False)).yours:
                yield OpenAsk(ask, view)


def first_asks(reading: Reading) -> list[AskView]:
    """Each character's earliest roll of each name. Later ones are left out, since it may make them unnecessary."""
    first: dict[tuple[str | None, str], AskView] = {}
    for _, view in open_asks(reading):
        first.setdefault((view.character, view.die), view)
    return list(first.values())
