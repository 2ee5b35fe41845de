"""Random lines for any game, made from what it declares. The rules refuse some of them, as they should."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from adapters.games.books import entries_of
from domain.aggregates.character.state import UNWILLING
from domain.engine.books import Books
from domain.engine.command import CommonOptions
from domain.engine.commands import SHARED, commands_of
from domain.engine.game import Game
from domain.engine.offers import Offer
from domain.engine.options import OptionField, fields_of, positionals
from domain.history.spelling import command_words, flagged, line
from mulligan.testing.plain_replay import Told
from mulligan.testing.random_values import VERDICTS, RandomValues
from projections.queries.asks import ask_key
from projections.views import BoardView, CharacterView

T = TypeVar("T")

_VERBS: dict[str, float] = {
    "attack": 26,
    "respond": 20,
    "next": 16,
    "start": 8,
    "equip": 8,
    "damage": 5,
    "heal": 5,
    "status": 4,
    "spare": 2,
    "ready": 2,
    "counter": 2,
    "spend": 3,
    "temp": 2,
    "rule": 1.5,
    "end": 0.5,
    "remove": 0.3,
}
"""How often each is tried, where it can be. Any other shared verb has 1, and any other of a game's own 4."""
_OPTIONS = {
    "values": 1,
    "side": 0.9,
    "skill": 0.6,
    "ability": 0.6,
    "wait": 0.2,
    "from_": 0.3,
    "because": 0.1,
    "when": 0.02,
    "total": 0.03,
    **dict.fromkeys(("hidden", "remove", "result", "deal", "anyway", "secret", "like", "count", "usual"), 0.03),
    **dict.fromkeys(("rename", "without", "describe", "weapon", "using", "harm", "protect", "defend"), 0.03),
}
"""The chance that each is given, unless it refers to something held. Any other's falls with how many there are."""
_SELDOM = ("adv", "dis", "mod", "extra")
_IN_A_FIGHT = ("next", "delay", "join", "flee", "surrender", "end")


class RandomPlay:
    """Lines that fit a board, and so name only what its viewer can see. `story` lists the actions."""

    def __init__(
        self, random: Random, game: Game, board: BoardView, story: Sequence[Told] = (), books: Books | None = None
    ) -> None:
        self._random, self._commands = random, commands_of(game)
        self._values = RandomValues(random, game, board, story, books or partial(entries_of, game))
        self._fight, self._waiting = board.fight, board.waiting
        self.asks = board.asks
        self.cast, self.story = board.characters, story

    def action(self, verb: str | None = None) -> str:
        """With any verb, unless one is given that the game has."""
        if sum(_is_fighting(each) for each in self.cast) < 3:
            spent = [each.name for each in self.cast if not _is_fighting(each)]
            return line(self._words("add") if len(self.cast) < 8 else ["remove", self._random.choice(spent)])
        if verb not in self._commands:
            verb = self._weighted({verb: self._weight(verb) for verb in self._commands})
        return line(self._words(str(verb)))

    def supply(self) -> str:
        """For one of the rolls that are asked for: faces that any die can show, a total, or Mulligan's roll."""
        ask = self._random.choice(self.asks)
        faces = ",".join(self._random.choices("12", k=sum(map(int, re.findall("([0-9]+)d", ask.dice)))))
        given = self._random.choice((["--roll"], ["--dice", faces], ["--dice", str(self._random.randint(1, 20))]))
        return line(["supply", str(ask.action), "--only", ask_key(ask), *given])

    def who_rolls(self) -> str:
        """A rule by which dice come to be waited for, or cease to be."""
        rules = ("player-dice=ask", "dice=ask", *["dice=roll player-dice=off"] * 3)
        return f"rule {self._random.choice(rules)}"

    def offered(self, actor: str, offer: Offer) -> str:
        """The line of one of a character's buttons, with any of its toggles, and a value from each menu."""
        toggles = [each for each in offer.toggles if self._values.chance(0.5)]
        options = {"actor": actor, **offer.options, **{each.option: each.value for each in toggles}}
        for menu in filter(None, (*offer.menus, *(each.menu for each in toggles))):
            options[menu.option] = self._random.choice(menu.choices)[0]
        chosen = {name: _as_words(value) for name, value in options.items() if value}
        if offer.targets == "none":
            chosen["target"] = []
        return line(self._words(offer.verb, chosen, needed=("target", *(offer.asks or ()))))

    def change(self) -> str:
        """A change to the past, without `--yes`."""
        pick, (number, _, is_struck) = self._random.choice, self._values.old_action()
        rolled = self._values.old_action(verb for verb, model in self._commands.items() if model.dice)
        struck = [each.number for each in self.story if each.struck][-5:]
        changes: dict[Callable[[], str], float] = {
            self._amendment: 6,
            lambda: f"{'reinstate' if is_struck else 'strike'} {number}": 3,
            lambda: f"reinstate {pick(struck or [number])}": 1,
            lambda: f"reroll {rolled.number} {pick(self._commands[rolled.verb].dice or ('attack',))}": 1,
            lambda: f"insert --before {number} {self.action()}": 1,
            lambda: f"insert --after {number} {self.action()}": 1,
            lambda: f"rewind --to {pick(self.story[-3:]).number}": 1,
        }
        return self._weighted(changes)() + " --keep-later" * self._values.chance(0.15)

    def _weighted(self, weights: dict[T, float]) -> T:
        return self._random.choices(list(weights), list(weights.values()))[0]

    def _weight(self, verb: str) -> float:
        fighting = bool(self._fight)
        if verb == "end" and self._fight and self._fight.phase == "disengage":
            return 10
        if (verb == "start" and fighting) or (verb in _IN_A_FIGHT and not fighting):
            return 0
        if verb == "respond" and not self._waiting:
            return 0
        return _VERBS.get(verb, 1 if any(verb == each.verb for each in SHARED) else 4)

    def _amendment(self) -> str:
        number, verb, _ = self._values.old_action(VERDICTS if self._values.chance(0.5) else ())
        fields = [each for each in self._fields(verb) if each.name not in ("actor", "name")]
        field = self._random.choice(fields + [each for each in fields if each.name in ("die", "mod")] * 3)
        if not field.required and self._values.chance(0.1):
            return f"amend {number} --unset {field.flags[0].removeprefix('--')}"
        values = self._of(verb, field, {})
        words = values if field.option.positional and field.shape == "pairs" else _option(field, values)
        return line(["amend", str(number), *words])

    def _fields(self, verb: str) -> list[OptionField]:
        model = self._commands[verb]
        needless = {"label", "source", "react", "ask_later"}
        needless |= set() if model.dice or verb in ("start", "join") else {"die", "dice", "total"}
        fields = (fields_of(model) | fields_of(CommonOptions)).values()
        return [each for each in fields if not each.option.follows and each.name not in needless]

    def _words(self, verb: str, given: Mapping[str, list[str]] = {}, needed: Sequence[str] = ()) -> list[str]:
        """Characters are chosen first, because they own what the other fields name.

        Beside the values that are `given`, there are seldom any but those that are `needed`.
        """
        fields, chosen = self._fields(verb), dict(given)
        owners = {field: each for field, words in chosen.items() for each in self.cast if words == [each.name]}
        if verb == "respond":
            exchange = self._random.choice(self._waiting)
            owners["actor"] = next((each for each in self.cast if each.name == exchange.character), self.cast[0])
            chosen = {"actor": [owners["actor"].name], "to": [str(exchange.action)]}
        for field in sorted(fields, key=lambda each: each.option.refers != "character"):
            chance = 0.5 if field.option.positional else min(0.2, 1.5 / len(fields))
            if field.option.refers in ("item", "ability"):
                chance = 0.8 if field.name == "weapon" else 2 * chance
            else:
                chance = _OPTIONS.get(field.name, chance)
            if given:
                chance = float(field.name in needed and (field.option.positional or field.name not in _SELDOM)) or 0.01
            if field.name not in chosen and (field.required or self._values.chance(chance)):
                chosen[field.name] = self._of(verb, field, owners)
        leading = [word for field in positionals(self._commands[verb]) for word in chosen.pop(field.name, ())]
        options = [word for field in fields if field.name in chosen for word in _option(field, chosen[field.name])]
        return command_words(verb, leading, options)

    def _of(self, verb: str, field: OptionField, owners: dict[str, CharacterView]) -> list[str]:
        """The words for a field's value. It notes in `owners` whom it has named."""
        if field.option.refers != "character" or not self.cast:
            owner = owners.get(field.option.of) or next(iter([*owners.values(), *self.cast]), None)
            return self._values.of(self._commands[verb], field, owner)
        group = [self._someone(verb, field, owners.values())]
        owners[field.name] = group[0]
        while (field.shape == "many" or field.or_group) and self._values.chance(0.8 if verb == "start" else 0.2):
            group.append(self._random.choice(self.cast))
        return [",".join(each.name for each in group)]

    def _someone(self, verb: str, field: OptionField, named: Iterable[CharacterView]) -> CharacterView:
        """Mostly someone new to the line, who is in a state to be so named."""
        others = [each for each in self.cast if each not in named] or self.cast
        fallen = field.name == "target" and verb in ("spare", "loot", "capture", "remove")
        fit = [each for each in others if _is_fighting(each) != fallen]
        if verb == "delay" and field.name == "actor":
            fit = [each for each in others if self._fight and each.name == self._fight.turn]
        elif verb in ("spend", "regain"):
            fit = [each for each in others if each.counters]
        elif field.name == "actor" and any(each.option.refers == "item" for each in self._fields(verb)):
            fit = [each for each in fit if each.items] or fit
        return self._random.choice(fit if fit and self._values.chance(0.9) else others)


def _is_fighting(character: CharacterView) -> bool:
    return character.health != "fallen" and set(character.statuses).isdisjoint(UNWILLING)


def _as_words(value: str | bool | dict[str, str]) -> list[str]:
    return [f"{key}={each}" for key, each in value.items()] if isinstance(value, dict) else [str(value)]


def _option(field: OptionField, values: list[str]) -> list[str]:
    return [field.flags[0]] if field.shape == "flag" else flagged(field.flags[0], values)
