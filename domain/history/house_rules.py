"""Playing recorded takes again under other settings, with the dice that they had."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from domain.aggregates.character.state import Figure
from domain.aggregates.settings import SETTINGS
from domain.aggregates.streams import Overlay, World
from domain.dice.cup import Ledger
from domain.dice.faces import Seed
from domain.engine.game import Game
from domain.history.facts import same_effects, same_result
from domain.history.resolving import Referee
from domain.history.rewind import attempt
from domain.history.take import Played

_OTHER_DICE = Seed("what if")
"""For a die that the record lacks. The campaign's own seed would show what an amendment is going to roll."""


class Replayed(NamedTuple):
    """`rules_changed` says that today's rules would change it without the other settings too."""

    was: Played
    now: Played
    changed: bool = False
    rules_changed: bool = False


def under_settings(
    game: Game,
    settings: Mapping[str, Figure],
    base: World,
    takes: Iterable[Played],
    ledger: Callable[[int], Ledger],
    earlier: Callable[[int], Played | None],
) -> Iterator[Replayed]:
    """The settings hold throughout, whatever `rule` the takes include. `earlier` gives any take of the record."""
    old, new = Overlay(base), Overlay(base)
    differing: dict[int, Played] = {}
    control = Referee(game, _OTHER_DICE, ledger, earlier)
    referee = replace(control, earlier=lambda action: differing.get(action) or earlier(action))

    def ruled(stream: str) -> Any:
        if stream != SETTINGS:
            return new(stream)
        return new(SETTINGS).but(values={**new(SETTINGS).values, **settings, "dice": "roll", "player-dice": "off"})

    for was in (each for each in takes if each.take.status not in ("struck", "waiting")):
        take, now = was.take, was
        if take.intent.because or any(old(stream) != ruled(stream) for stream in take.read):
            now = attempt(referee, take, ruled)
        if now is was or same_effects(was, now):
            yield Replayed(was, now)
        else:
            differing[take.action] = now
            yield Replayed(was, now, True, not same_result(attempt(control, take, old), was))
        old.evolve(was.events)
        new.evolve(now.events)
