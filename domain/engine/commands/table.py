"""Commands that belong to the whole table."""

from typing import Annotated, ClassVar

from domain.aggregates.character.state import Figure
from domain.aggregates.settings import RulesChanged
from domain.dice.notation import parse
from domain.engine.command import Command
from domain.engine.keys import Key, read_values
from domain.engine.options import Option
from domain.engine.ruleset import Ruleset
from domain.engine.scene import Scene
from domain.notices import phrase
from domain.refusal import Refusal


def read_settings(game: Ruleset, typed: dict[str, str]) -> dict[str, Figure]:
    return read_values(typed, game.all_settings, phrase("{game} has no setting", game=game.title))


class Rule(Command):
    """Change settings from here on. `rules` lists them."""

    verb: ClassVar[str] = "rule"

    values: Annotated[dict[str, str], Option("Settings and their new values.", "KEY=VALUE", positional=True)]

    @classmethod
    def pair_keys(cls, game: Ruleset) -> tuple[Key, ...]:
        return game.all_settings

    def decide(self, scene: Scene) -> None:
        scene.emit(RulesChanged(values=read_settings(scene.game, self.values)))


class Roll(Command):
    """Roll any dice, on the record."""

    verb: ClassVar[str] = "roll"
    dice: ClassVar[tuple[str, ...]] = ("roll",)

    expression: Annotated[str, Option("Dice notation: 2d20kh1+4.", "DICE", positional=True, joined=True)]
    actor: Annotated[str | None, Option("Who rolls.", refers="character", flags=("--by",))] = None

    def decide(self, scene: Scene) -> None:
        if self.actor:
            scene.character(self.actor)
        rolled = scene.dice.roll("roll", parse(self.expression), self.actor)
        if not rolled.faces:
            raise Refusal("bad-dice", 'There are no dice in "{dice}"; try 1d20 or 2d6+3.', dice=self.expression)
        scene.record(rolled)
