"""Deciding a command once for each thing that it can find, and then following the precedent.

A decision depends on nothing but the fields that it reads, its dice and its action's number. The first time, the rules
run, and each of those is noted as a step, in order. The steps of one command make a tree:

    the ogre's statuses ─ d20 ┬ too low ─ no change
                              └ enough ─ 1d6+1 ┬ 4 ─ the ogre's lost hits ┬ 0 ─ it has lost 4
                                               └ …                        └ …

Later runs walk the tree, rolling as they go. At a leaf they have the result, and where it has no branch the rules run
again, with the dice that have fallen so far. A field that no run has changed yet, such as a sheet, needs no step. The
first time that one does change, every tree is forgotten.
"""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Hashable, Mapping
from functools import cache, partial
from typing import Any, NamedTuple

from pydantic_core import to_json

from domain.aggregates.streams import blank
from domain.dice.expression import Expression, Pool
from domain.dice.rolling import Bands, Judge, Rolled
from domain.engine.game import Game
from domain.engine.scene import Scene
from domain.forecast.fresh_dice import Chances, Thrown, thrower
from domain.forecast.watching import known_fields, watched
from domain.refusal import Refusal
from domain.values import Value

CAPACITY = 200_000
"""The steps and values that are kept before all are forgotten, so that memory does not grow with the runs."""

_BY_IDENTITY, _BY_VALUE, _ROLL, _NUMBER = range(4)
_HASHABLE = (int, str, bool, str | None, tuple[str, ...], tuple[int, ...])


class RunState(dict[str, Any]):
    """One run's states, by stream, with its dice. Only a decision that asks for its `action` number uses one up."""

    def __init__(self, states: dict[str, Value], action: int, chances: Chances) -> None:
        super().__init__(states)
        self.action, self.chances = action, chances

    def __missing__(self, stream: str) -> Value:
        return blank(stream)


class Result(NamedTuple):
    """The fields that a decision changes in each stream, and those whom it leaves fallen. Or else its refusal."""

    changes: tuple[tuple[str, dict[str, Any]], ...] = ()
    fallen: tuple[str, ...] = ()
    numbered: bool = False
    refusal: Refusal | None = None


class _Step:
    """One thing that a decision asked. Most have had one `answer`, which leads to `next`; any more are in `others`."""

    __slots__ = ("answer", "kind", "next", "others", "source", "what")

    def __init__(self, kind: int, source: Any, what: Any, answer: Hashable) -> None:
        self.kind, self.source, self.what, self.answer = kind, source, what, answer
        self.next: Any = None
        self.others: dict[Hashable, Any] | None = None


Rules = Callable[[Callable[[], Scene]], Scene]
"""Decides a command, given what makes a scene, and gives the scene that has the result."""


class Precedents:
    """Equal values are made one object, so that a step can know an unhashable one by its identity."""

    def __init__(self, game: Game, states: Mapping[str, Value]) -> None:
        self._game = game
        self._values: dict[tuple[str, bytes], Any] = {}
        self._varying: dict[str, set[str]] = {stream: set() for stream in states}
        self.states = {stream: state.but(**self._shared(type(state), vars(state))) for stream, state in states.items()}
        """What every table must start from."""
        self._forget()

    def _forget(self) -> None:
        self._trees: dict[Hashable, Any] = {}
        self._alive: dict[int, Any] = {}
        self._steps = 0

    def decide(self, table: RunState, command: Hashable, rules: Rules) -> Result:
        """Plays the result on the table."""
        step, fallen = self._trees.get(command), []
        answer: Hashable
        while type(step) is _Step:
            kind = step.kind
            if kind == _BY_IDENTITY:
                answer = id(table[step.source].__dict__[step.what])
            elif kind == _BY_VALUE:
                answer = getattr(table[step.source], step.what)
            elif kind == _ROLL:
                throw, bands = step.what
                fallen.append(thrown := throw(table.chances[step.source]))
                answer = _judged(thrown, bands)
            else:
                answer = table.action
            step = step.next if answer == step.answer else step.others and step.others.get(answer)
        result: Result = step or self._decided_anew(table, command, rules, fallen)
        for stream, fields in result.changes:
            table[stream] = table[stream].but(**fields)
        table.action += result.numbered
        return result

    def put(self, table: RunState, stream: str, state: Value) -> None:
        """Takes in a state that was decided elsewhere."""
        table[stream] = table[stream].but(**self._changes(table, stream, vars(state)))

    def _decided_anew(self, table: RunState, command: Hashable, rules: Rules, fallen: list[Thrown]) -> Result:
        if self._steps + len(self._values) > CAPACITY:
            self._values.clear()
            self._forget()
        hearing, trees = _Hearing(self._game, table, deque(fallen), self._varying, self._alive), self._trees
        try:
            scene = rules(hearing.scene)
        except Refusal as refusal:
            result = Result(refusal=refusal.with_traceback(None))
        else:
            changes = []
            for stream, state in scene.states.items():
                if state is not scene.found[stream] and (
                    fields := self._changes(table, stream, hearing.written(stream, state))
                ):
                    changes.append((stream, fields))
            down = (who for who, new in changes if "statuses" in new and blank(who).but(**new).fallen)
            result = Result(tuple(changes), tuple(down), hearing.numbered)
        if trees is self._trees:
            self._keep(command, hearing.steps, result)
        return result

    def _changes(self, table: RunState, stream: str, written: dict[str, Any]) -> dict[str, Any]:
        """A varying field that was written unread counts, even if it happens to hold that value already."""
        state = table[stream]
        if (varying := self._varying.get(stream)) is not None:
            held = vars(state)
            written = {
                name: value
                for name, value in written.items()
                if name in varying or (value is not held[name] and value != held[name])
            }
            if not varying.issuperset(written):
                varying.update(written)
                self._forget()
        return self._shared(type(state), written)

    def _shared(self, model: type[Value], fields: dict[str, Any]) -> dict[str, Any]:
        return {
            name: value if _is_hashable(model, name) else self._values.setdefault((name, to_json(value)), value)
            for name, value in fields.items()
        }

    def _keep(self, command: Hashable, steps: list[_Step], result: Result) -> None:
        """Grafts the steps on where they first part from the tree."""
        following: list[Any] = [*steps[1:], result]
        for step, onward in zip(steps, following, strict=False):
            step.next = onward
        known = self._trees.setdefault(command, steps[0] if steps else result)
        for place, step in enumerate(steps):
            if known is step:
                self._steps += len(steps) - place
                return
            if step.answer == known.answer:
                known = known.next
            else:
                known.others = known.others or {}
                known = known.others.setdefault(step.answer, step.next)
        self._steps += 1


class _Hearing:
    """One running of the rules, which notes each step. It is their world and their dice."""

    def __init__(
        self, game: Game, table: RunState, fallen: deque[Thrown], varying: dict[str, set[str]], alive: dict[int, Any]
    ) -> None:
        self._game, self._table, self._fallen, self._varying, self._alive = game, table, fallen, varying, alive
        self._read: dict[tuple[str, str], Any] = {}
        self.steps: list[_Step] = []
        self.numbered = False

    def scene(self) -> Scene:
        world: Any = self._world
        scene = _WatchedScene(self._game, world, 0, {})
        scene.dice = scene.hearing = self
        return scene

    def _world(self, stream: str) -> Value:
        state: Value = self._table[stream]
        fields = self._varying.get(stream, vars(state))
        return watched(state, fields, partial(self._fetch, stream)) if fields else state

    def _fetch(self, stream: str, name: str) -> Any:
        state: Value = self._table[stream]
        value = getattr(state, name)
        if (stream, name) not in self._read:
            self._read[stream, name] = value
            if _is_hashable(type(state), name):
                self.steps.append(_Step(_BY_VALUE, stream, name, value))
            else:
                self._alive[id(value)] = value
                self.steps.append(_Step(_BY_IDENTITY, stream, name, id(value)))
        return value

    def written(self, stream: str, state: Value) -> dict[str, Any]:
        """Its fields, less the watched ones that were left alone or only read."""
        fields = known_fields(state).items()
        return {name: value for name, value in fields if self._read.get((stream, name), self) is not value}

    def number(self) -> int:
        if not self.numbered:
            self.numbered = True
            self.steps.append(_Step(_NUMBER, None, None, self._table.action))
        return self._table.action

    def roll(self, die: str, expression: Expression, roller: str | None, judge: Judge | None = None) -> Rolled:
        throw, bands = thrower(expression), sorted(judge.totals) if isinstance(judge, Bands) else None
        thrown = self._fallen.popleft() if self._fallen else throw(self._table.chances[die, roller])
        self.steps.append(_Step(_ROLL, (die, roller), (throw, bands), _judged(thrown, bands)))
        return Rolled(die, roller, *thrown)

    def contest(
        self, first: tuple[str, str | None], second: tuple[str, str | None], sides: int, judge: Judge
    ) -> tuple[Rolled, Rolled]:
        die = Pool(1, sides)
        return self.roll(first[0], die, first[1]), self.roll(second[0], die, second[1])

    def entered(self, die: str) -> bool:
        return False


class _WatchedScene(Scene):
    hearing: _Hearing

    @property
    def action(self) -> int:
        return self.hearing.number()

    @action.setter
    def action(self, _: int) -> None:
        """The table has it."""


def _judged(thrown: Thrown, bands: list[int] | None) -> Hashable:
    return thrown if bands is None else bisect_right(bands, thrown[0])


@cache
def _is_hashable(model: type[Value], name: str) -> bool:
    return name not in model.model_fields or model.model_fields[name].annotation in _HASHABLE
