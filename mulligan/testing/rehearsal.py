"""Deciding an action aside from the record, to see that its rules keep to what a rewind relies on."""

import random
import sys
from collections import deque
from copy import copy
from typing import Any, NamedTuple

from domain.aggregates.character.rolls import RollMade
from domain.aggregates.event import Event
from domain.aggregates.streams import World
from domain.dice.faces import Seed
from domain.engine.game import Game
from domain.history.take import Intent
from domain.history.trials import trial_dice, try_action
from mulligan.testing.fault import Fault

_SEEDS = (Seed("one"), Seed("two"), Seed("three"))
_PLAIN_DATA = (int, float, str, tuple, list, dict, set, deque, type(None))
_OF_THE_FACES_TYPED = "bad-face"
"""The refusal of a face that its die cannot show, which the cup itself raises."""


class _Kept(NamedTuple):
    """An attribute of a game, a module or a class, with a copy of its value and that value as text."""

    holder: object
    name: str
    value: object
    text: str


def rehearse(game: Game, world: World, action: int, intent: Intent) -> None:
    """Decides it twice with each of a few sets of dice, and raises the first `Fault` that shows."""
    kept, generator = _kept_by(game), random.getstate()
    results = [[_decided(game, world, action, intent, seed) for _ in range(2)] for seed in _SEEDS]
    if random.getstate() != generator:
        message = f"`{intent.verb}` rolls outside the cup: it draws on Python's `random`. Roll with `scene.dice`."
        raise Fault("rolls-outside-cup", message)
    for name, now in _kept_by(game).items():
        if (was := kept.get(name)) is None or was.text != now.text:
            _put_back(now, was)
            message = f"`{intent.verb}` reads outside its scene: it keeps something in {name}, which no rewind"
            raise Fault("reads-outside-scene", f"{message} takes back. Keep it in the game's `state`.")
    if any(first != second for first, second in results):
        message = f"`{intent.verb}` came out in two ways from one scene and the same dice, so it rolls outside the cup"
        raise Fault("rolls-outside-cup", f"{message}, or reads something outside its scene, such as the clock.")


def _decided(game: Game, world: World, action: int, intent: Intent, seed: Seed) -> list[Event] | str:
    """The events, or the refusal's code."""
    asked: set[str] = set()

    def watched(stream: str) -> Any:
        asked.add(stream)
        return world(stream)

    cup = trial_dice(game, intent, lambda address, _: seed.face("", address))
    scene, refusal = try_action(game, watched, action, intent, cup)
    result: list[Event] | str = scene.events
    if refusal:
        if refusal.code != _OF_THE_FACES_TYPED and any(face.source == "rolled" for face in cup.used):
            message = (
                f"`{intent.verb}` refuses after rolling {cup.used[0].die}, which gives that die away. Refuse first."
            )
            raise Fault("refuses-after-rolling", f"{message} It said: {refusal.message}")
        result = refusal.code
    if unnoted := asked - scene.found.keys():
        message = f"`{intent.verb}` reads outside its scene: it takes {min(unnoted)} from the world behind it"
        raise Fault("reads-outside-scene", f"{message}, so a rewind would not know. Use `scene.character`.")
    for event in scene.events:
        if type(event) is RollMade and all(face.die != event.die for face in cup.used):
            message = f"`{intent.verb}` rolls outside the cup: it records {event.die}, which `scene.dice` never rolled."
            raise Fault("rolls-outside-cup", message)
    return result


def _put_back(now: _Kept, was: _Kept | None) -> None:
    """So that the same lines show the same fault again, when they are played to shorten them."""
    if was:
        setattr(now.holder, now.name, was.value)
    else:
        delattr(now.holder, now.name)


def _kept_by(game: Game) -> dict[str, _Kept]:
    """The plain data in the game itself, and in its modules and their classes, by name."""
    home = type(game).__module__
    package = home if home.startswith("domain.") else home.partition(".")[0]
    modules = [module for name, module in list(sys.modules.items()) if name.startswith(package)]
    modules = [module for module in modules if f"{module.__name__}.".startswith(f"{package}.")]
    holders: dict[str, object] = {"the game": game} | {module.__name__: module for module in modules}
    for module in modules:
        classes = (each for each in vars(module).values() if isinstance(each, type))
        holders |= {each.__name__: each for each in classes if each.__module__ == module.__name__}
    return {
        f"{title}.{name}": _Kept(holder, name, copy(value), _as_text(value))
        for title, holder in holders.items()
        for name, value in vars(holder).items()
        if isinstance(value, _PLAIN_DATA) and not name.startswith("__")
    }


def _as_text(value: object) -> str:
    """A tuple can only be replaced, so its identity will do, and is far quicker to take."""
    return str(id(value)) if isinstance(value, tuple) else repr(value)
