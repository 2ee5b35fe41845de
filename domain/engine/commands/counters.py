"""The commands for counters."""

from typing import Annotated, ClassVar, Self

from domain import limits
from domain.engine import counters
from domain.engine.command import Command, Group
from domain.engine.keys import Key, read_values
from domain.engine.options import Option
from domain.engine.ruleset import Ruleset
from domain.engine.scene import Scene
from domain.refusal import Refusal


class CounterCommand(Command):
    target: Group
    counter: Annotated[str, Option("What is counted: Luck, Arrows.", "COUNTER", positional=True)]

    def settled(self, scene: Scene) -> Self:
        """The command with the whole name of a counter that was typed in part."""
        return self.but(counter=counters.named(scene.game, scene.group(self.target), self.counter).name)


class SetCounter(CounterCommand):
    """Make a counter, full: `max=N`, and `per=rest` if a rest refills it."""

    verb: ClassVar[str] = "counter"

    values: Annotated[dict[str, str], Option("Its max, and what refills it.", "KEY=VALUE", positional=True)] = {}
    remove: Annotated[bool, Option("Take it off the sheet.")] = False

    @classmethod
    def pair_keys(cls, game: Ruleset) -> tuple[Key, ...]:
        return Key("max", None, "How many there are.", low=1), Key("per", None, "What refills it.", choices=game.rests)

    def settled(self, scene: Scene) -> Self:
        return super().settled(scene) if self.remove else self

    def decide(self, scene: Scene) -> None:
        values = read_values(self.values, self.pair_keys(scene.game), "A counter has no")
        name = limits.checked_name("a counter", self.counter)
        if self.remove and values:
            raise Refusal("bad-options", "--remove takes no max= or per=.")
        if not self.remove and "max" not in values:
            raise Refusal("missing-key", "Say how many {counter} there are with max=.", counter=name)
        for character in scene.group(self.target):
            if self.remove:
                counters.remove(scene, character.id, name)
            else:
                counters.make(scene, character.id, name, int(values["max"]), str(values.get("per", "")) or None)


class Spend(CounterCommand):
    """Spend from a counter."""

    verb: ClassVar[str] = "spend"

    amount: Annotated[int, Option("How many: 1, unless given.", positional=True, low=1)] = 1

    def decide(self, scene: Scene) -> None:
        for character in scene.group(self.target):
            counters.spend(scene, character.id, self.counter, self.amount)


class Regain(CounterCommand):
    """Give back what was spent from a counter."""

    verb: ClassVar[str] = "regain"

    amount: Annotated[int | None, Option("How many: all, unless given.", positional=True, low=1)] = None

    def decide(self, scene: Scene) -> None:
        for character in scene.group(self.target):
            if not counters.regain(scene, character.id, self.counter, self.amount):
                counter = counters.held(scene, character.id, self.counter)
                scene.warn("counter-full", "{who} has spent no {counter}.", who=character, counter=counter)
