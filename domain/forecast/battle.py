"""One run of a forecast: the game's tactics choose each command, and its own rules decide it."""

from collections.abc import Callable, Mapping
from functools import cached_property
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from domain import limits
from domain.aggregates.character.state import Character
from domain.aggregates.exchanges import EXCHANGES
from domain.aggregates.fight import FIGHT, Fight
from domain.aggregates.streams import blank
from domain.engine.books import Book, Books, Entry
from domain.engine.commands import commands_of
from domain.engine.game import Game
from domain.engine.scene import Scene
from domain.forecast.fresh_dice import FreshDice, Luck
from domain.history.resolving import decide
from domain.history.take import Intent
from domain.history.trials import try_action
from domain.refusal import Refusal
from domain.values import Value

Targeting = Literal["weakest", "random"]

_HITS = attrgetter("hits")


class Setup(NamedTuple):
    """All that a run starts from. `action` is the first free number.

    The `opening` is played anew in each run. After it the `newcomers` join the fight, or everyone able starts one.
    `acted` says that the turn in hand is over. `homebrew` has the campaign's own entries, by book.
    """

    game: Game
    states: Mapping[str, Value]
    action: int
    targeting: Targeting = "weakest"
    opening: tuple[Intent, ...] = ()
    newcomers: tuple[str, ...] = ()
    acted: bool = False
    homebrew: Mapping[str, tuple[Entry, ...]] = {}


class Fate(NamedTuple):
    fell: bool
    died: bool
    hits: int
    counters: dict[str, int]
    """What is left of each of their counters."""


class Ending(NamedTuple):
    """How one run ended. `standing` are the sides still fighting: one has won, and several have not finished."""

    standing: tuple[str, ...]
    round: int
    fates: dict[str, Fate]
    refused: tuple[str, ...]
    played: frozenset[tuple[str, str]]
    """Each character and name that the tactics noted."""


class Abandoned(Exception):
    """A run was told to stop before its end."""


class Forecaster:
    """What the runs of one setup share."""

    def __init__(self, setup: Setup, books: Books) -> None:
        self.setup, self.books = setup, books
        self.tactics = setup.game.tactics()

    @cached_property
    def start(self) -> "SimulatedBattle":
        """The fight before anyone's turn, with every die at its middle. It refuses a fight that cannot begin."""
        battle = SimulatedBattle(self, lambda _: lambda: 0.5)
        battle.begin()
        return battle

    def run(self, luck: Luck, stop: Callable[[], bool] = bool) -> Ending:
        """`stop` is asked at every turn."""
        run = SimulatedBattle(self, luck)
        run.begin()
        return run.fight_on(stop)


class _States(dict[str, Any]):
    """One run's states, by stream."""

    def __missing__(self, stream: str) -> Value:
        return blank(stream)


class SimulatedBattle:
    """One playing of the fight. It is the `Battle` that tactics are given."""

    def __init__(self, forecaster: Forecaster, luck: Luck) -> None:
        self._shared, self._setup, self._game = forecaster, forecaster.setup, forecaster.setup.game
        self._table, self._action, self._dice = _States(self._setup.states), self._setup.action, FreshDice(luck)
        self._world: Any = self._table.__getitem__
        self._asked: Scene | None = None
        """The scene that tactics are given, until something is played."""
        self._fell: set[str] = set()
        self._refused: dict[str, None] = {}
        self._played: set[tuple[str, str]] = set()

    @property
    def fight(self) -> Fight:
        fight: Fight = self._table[FIGHT]
        return fight

    def character(self, who: str) -> Character:
        character: Character = self._table[who]
        return character

    def fighters(self) -> list[Character]:
        return list(map(self._world, self._table[FIGHT].members))

    def allies(self, who: str) -> list[Character]:
        side = self.character(who).sheet.side
        return [each for each in self.fighters() if each.sheet.side == side]

    def enemies(self, who: str) -> list[Character]:
        character = self.character(who)
        if not character.fighting:
            return []
        side = character.sheet.side
        found = [each for each in self.fighters() if each.sheet.side != side and each.fighting]
        if len(found) < 2:
            return found
        if self._setup.targeting == "weakest":
            return sorted(found, key=_HITS)
        chance = self._dice["target", who]
        return sorted(found, key=lambda _: chance())

    def book(self, book: Book) -> Mapping[str, Entry]:
        return self._shared.books(book)

    def scene(self) -> Scene:
        if self._asked is None or self._asked.events:
            self._asked = self._new_scene()
        return self._asked

    def _new_scene(self) -> Scene:
        return Scene(self._game, self._world, self._action, {})

    def at_the_start(self) -> "SimulatedBattle":
        return self._shared.start

    def note_played(self, who: str, name: str) -> None:
        self._played.add((who, name))

    def play(self, verb: str, **options: object) -> bool:
        if refusal := self._play(verb, options):
            self._refused[refusal.message] = None
        return not refusal

    def begin(self) -> None:
        """Gets the fight under way, or refuses."""
        for intent in self._setup.opening:
            self._open_with(intent)
        if not self.fight.phase:
            if refusal := self._play("start", {"name": "Forecast"}):
                raise refusal
        elif late := tuple(who for who in self._setup.newcomers if who not in self.fight.members):
            self.play("join", target=late)
        self._fell.update(each.id for each in self.fighters() if each.fallen)

    def fight_on(self, stop: Callable[[], bool]) -> Ending:
        for exchange in self._table[EXCHANGES].open:
            self.play("respond", actor=exchange.waiting_on, to=exchange.action)
        last_round, due = self.fight.round + limits.FORECAST_ROUNDS, not self._setup.acted
        self._shared.tactics.begin(self)
        while not self._is_over():
            if stop():
                raise Abandoned
            fight = self.fight
            if due and fight.turn in fight.members and not fight.turn_spent:
                self._act(fight.turn)
            if self.fight.extra:
                self._take_extra_actions()
            if fight.turn and not self._is_over():
                self._shared.tactics.after_turn(self, fight.turn)
            due = True
            if self._is_over() or not self.play("next") or self.fight.round > last_round:
                break
        fighters = self.fighters()
        return Ending(
            tuple(dict.fromkeys(each.sheet.side for each in fighters if each.fighting)),
            min(self.fight.round, last_round),
            {each.id: self._fate(each) for each in fighters},
            tuple(self._refused),
            frozenset(self._played),
        )

    def _fate(self, character: Character) -> Fate:
        counters = {counter.name: counter.left for counter in character.counters}
        return Fate(character.id in self._fell, bool(character.status("dead")), character.hits, counters)

    def _is_over(self) -> bool:
        return self.fight.phase == "disengage"

    def _act(self, who: str) -> None:
        if self.character(who).fighting:
            self._shared.tactics.take_turn(self, who)

    def _take_extra_actions(self) -> None:
        """One may earn another. Whoever lets theirs go by is not asked again."""
        passed: set[str] = set()
        for _ in range(limits.FORECAST_ROUNDS):
            who = next((who for who in self.fight.extra if who not in passed), None)
            if who is None:
                return
            before = self.fight
            self._act(who)
            if self.fight is before:
                passed.add(who)

    def _play(self, verb: str, options: dict[str, object]) -> Refusal | None:
        """Enters the command, less the finding of names, and runs its rules."""
        given, scene = {name: value for name, value in options.items() if value is not None}, self._new_scene()
        try:
            command = commands_of(self._game)[verb].model_validate(given)
            command = command.looked_up(scene, self._shared.books).settled(scene)
            scene = self._new_scene() if scene.events else scene
            scene.dice = self._dice
            self._shared.tactics.choose(self, scene, command)
            decide(scene, command)
        except Refusal as refusal:
            return refusal
        self._keep(scene)
        return None

    def _open_with(self, intent: Intent) -> None:
        scene, refusal = try_action(self._game, self._world, self._action, intent, self._dice.cup(self._game, intent))
        if refusal:
            self._refused[refusal.message] = None
            self._action += 1
        else:
            self._keep(scene)

    def _keep(self, scene: Scene) -> None:
        self._action, self._asked = self._action + 1, None
        for stream, state in scene.states.items():
            if state is not scene.found[stream]:
                self._table[stream] = state
                if type(state) is Character and state.fallen:
                    self._fell.add(stream)
