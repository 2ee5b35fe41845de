"""The answers to questions of history, against a count made straight from the story's events."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from domain.aggregates.character.harm import DamageDealt, WoundHealed
from domain.aggregates.character.rolls import AttackResolved
from domain.aggregates.event import Event
from domain.aggregates.fight import FIGHT, FightJoined, FightStarted, RoundStarted
from domain.aggregates.streams import Overlay, blank
from mulligan.testing.fault import hold

_FIGURES = ("dealt", "taken", "healed", "attacks", "landed")


@dataclass
class _Fight:
    rounds: int = 0
    fell: set[str] = field(default_factory=set)
    fled: set[str] = field(default_factory=set)
    sides: set[str] = field(default_factory=set)
    still_fighting: set[str] = field(default_factory=set)

    @property
    def winner(self) -> str | None:
        return min(self.still_fighting) if len(self.still_fighting) == 1 < len(self.sides) else None


class Recount:
    """Give it each action of the story in turn. It shares no code with the projections."""

    def __init__(self) -> None:
        self._world = Overlay(blank)
        self._figures: dict[str, Counter[str]] = defaultdict(Counter)
        self._weapons: Counter[str] = Counter()
        self._fights: dict[int, _Fight] = {}
        self._misses: Counter[str] = Counter()
        self._scores: dict[str, list[int]] = defaultdict(list)

    def add(self, action: int, verb: str, events: tuple[Event, ...]) -> None:
        before = {who: self._world(who) for who in self._world(FIGHT).members}
        self._world.evolve(events)
        healing: Counter[tuple[str | None, str]] = Counter()
        for event in events:
            self._count(action, event)
            if isinstance(event, WoundHealed) and verb != "rest":
                healing[event.by, event.character] += event.amount
        self._scores["biggest-heal"] += healing.values()
        if self._fights:
            self._follow_fight(self._fights[next(reversed(self._fights))], before, events)

    def _count(self, action: int, event: Event) -> None:
        if isinstance(event, AttackResolved):
            self._figures[event.character].update(attacks=1, landed=event.result != "miss")
            self._weapons.update(filter(None, [event.weapon]))
            self._misses[event.character] = self._misses[event.character] + 1 if event.result == "miss" else 0
            self._scores["longest-miss-streak"] += filter(None, [self._misses[event.character]])
        elif isinstance(event, DamageDealt):
            self._figures[event.character]["taken"] += event.amount
            if event.by:
                self._figures[event.by]["dealt"] += event.amount
                self._scores["hardest-blow"].append(event.amount)
            victim = self._world(event.character)
            if event.lost and victim.sheet.side == "party" and not victim.fallen:
                self._scores["closest-call"].append(victim.hits)
        elif isinstance(event, WoundHealed):
            self._figures[event.character]["healed"] += event.amount
        elif isinstance(event, FightStarted):
            self._fights[action] = _Fight()
        elif isinstance(event, RoundStarted):
            self._fights[next(reversed(self._fights))].rounds = event.round
            self._scores["longest-fight"].append(event.round)

    def _follow_fight(self, fight: _Fight, before: dict[str, Any], events: Iterable[Event]) -> None:
        joined = [event.character for event in events if isinstance(event, FightJoined)]
        if not (members := {who: self._world(who) for who in (*before, *joined)}):
            return
        for who, was in before.items():
            if members[who].fallen and not was.fallen:
                fight.fell.add(who)
            if members[who].status("fled") and not was.status("fled"):
                fight.fled.add(who)
        fight.still_fighting = {each.sheet.side for each in members.values() if each.fighting}
        fight.sides |= fight.still_fighting | {members[who].sheet.side for who in joined}

    def check(self, ask: Callable[[str], dict[str, Any]]) -> None:
        def agree(question: str, answered: object, counted: object) -> None:
            hold(2, answered == counted, f"`{question}` gives {answered}, and a count of the events {counted}")

        def lines(each: Iterable[Any]) -> list[tuple[int, ...]]:
            return sorted(filter(any, (tuple(line[name] for name in _FIGURES) for line in each)))

        agree("stats", lines(ask("stats --all")["characters"]), lines(self._figures.values()))
        totals = [sum(each[name] for each in self._figures.values()) for name in _FIGURES]
        for key in ("session", "fight", "target", "type", "location", "weapon"):
            rows = ask(f"stats --all --by {key}")["rows"]
            agree(f"stats --by {key}", [sum(row[name] for row in rows) for name in _FIGURES], totals)
        used = sum(
            (Counter({row["key"]: row["attacks"]}) for row in rows if row["key"] in self._weapons), Counter[str]()
        )
        agree("stats --by weapon", used, self._weapons)

        best = {kind: (min if kind == "closest-call" else max)(each) for kind, each in self._scores.items() if each}
        agree("records", {each["kind"]: each["value"] for each in ask("records")["records"]}, best)
        listed = ask("fights")["fights"]
        agree(
            "fights",
            {each["fight"]: (each["rounds"], each["winner"], len(each["fell"]), len(each["fled"])) for each in listed},
            {number: (own.rounds, own.winner, len(own.fell), len(own.fled)) for number, own in self._fights.items()},
        )
