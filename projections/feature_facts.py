"""What each feature did in one take: how often it was used, what that cost, and what it added.

It reads only events, so it works on any record, and without the game. A game says that a feature is used with an event
called `MoveUsed`, which names the `move`. A part of a roll or of a blow belongs to the feature whose name it has. A
status stands for the `move` that gave it, and is credited to its `giver`, if its values say which those were.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from domain.aggregates.character.counters import CounterChanged
from domain.aggregates.character.harm import DamageDealt, WoundHealed
from domain.aggregates.character.rolls import RollEvent
from domain.aggregates.character.state import Character
from domain.aggregates.streams import World
from domain.arithmetic import Part
from domain.history.take import Played

_Key = tuple[str, str]
"""A feature's owner, and its name."""


@dataclass
class FeatureFact:
    """`spent` is what it took from the `counter`.

    `bonus` is what it added to rolls against a number, and `turned` how many of those it took across that number.
    `dealt` is the damage that it caused or added, and `prevented` what it took off a blow.
    """

    owner: str
    feature: str
    counter: str | None = None
    used: int = 0
    spent: int = 0
    bonus: int = 0
    turned: int = 0
    dealt: int = 0
    prevented: int = 0
    healing: int = 0


def feature_facts(played: Played, before: Mapping[str, Any], after: World) -> list[FeatureFact]:
    """`before` has the states that the take found."""
    return _Counting(before, after).of(played)


class _Counting:
    def __init__(self, before: Mapping[str, Any], after: World) -> None:
        self._before, self._after = before, after
        self._facts: dict[_Key, FeatureFact] = {}
        self._used: dict[str, list[FeatureFact]] = {}

    def of(self, played: Played) -> list[FeatureFact]:
        for event in played.events:
            if isinstance(event, RollEvent):
                if event.goal is not None and event.character and not event.restates:
                    self._roll(event, event.character, event.goal)
            elif isinstance(event, DamageDealt):
                self._blow(event)
            elif isinstance(event, CounterChanged):
                if event.amount < 0 and event.character in self._used:
                    fact = self._used[event.character][-1]
                    fact.spent -= event.amount
                    fact.counter = ", ".join(dict.fromkeys(filter(None, (fact.counter, event.counter))))
            elif isinstance(event, WoundHealed):
                if event.by in self._used:
                    self._used[event.by][-1].healing += event.amount
            elif type(event).__name__ == "MoveUsed" and (move := getattr(event, "move", None)):
                fact = self._fact((event.stream, str(move)))
                fact.used += 1
                self._used.setdefault(event.stream, []).append(fact)
        return list(self._facts.values())

    def _fact(self, key: _Key) -> FeatureFact:
        return self._facts.setdefault(key, FeatureFact(*key))

    def _roll(self, roll: RollEvent, roller: str, goal: int) -> None:
        is_natural = roll.goal_of is not None and roll.sides == 20 and _natural(roll) in (1, 20)
        for part in roll.modifiers:
            if key := self._feature_of(part, roller):
                fact = self._fact(key)
                fact.bonus += part.value
                fact.turned += not is_natural and (roll.total >= goal) != (roll.total - part.value >= goal)

    def _blow(self, blow: DamageDealt) -> None:
        """What no feature added belongs to the move that caused it, if that was announced."""
        rest = blow.amount
        for part in (part for part in blow.parts if part.name not in (blow.cause, blow.damage_type)):
            if key := self._feature_of(part, blow.by if part.value > 0 and blow.by else blow.character):
                fact, added = self._fact(key), min(max(part.value, 0), rest)
                fact.dealt += added
                fact.prevented -= min(part.value, 0)
                rest -= added
        if cause := self._facts.get((blow.by or "", blow.cause or "")):
            cause.dealt += rest

    def _feature_of(self, part: Part, holder: str) -> _Key | None:
        """A part may have words before the name, as in `halved by Uncanny Dodge`."""
        if part.times:
            return None
        for fact in self._facts.values():
            if fact.used and f" {part.name}".endswith(f" {fact.feature}"):
                return fact.owner, fact.feature
        for character in self._states_of(holder):
            for status in character.statuses:
                if status.name == part.name:
                    return str(status.values.get("giver", holder)), str(status.values.get("move", status.name))
        quoted = f'"name":"{part.name}"'
        for item in self._after(holder).items:
            if (item.kind == "feature" and item.name == part.name) or quoted in str(item.values.get("has", "")):
                return holder, part.name
        return None

    def _states_of(self, who: str) -> Iterator[Character]:
        """A status that lasts for one roll is gone by the end of the take."""
        if who in self._before:
            yield self._before[who]
        yield self._after(who)


def _natural(roll: RollEvent) -> int:
    return roll.total - sum(part.value for part in roll.modifiers)
