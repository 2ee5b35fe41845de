"""Trying an action out without storing it: for odds, forecasts, forms, rosters and the checks on a player's move."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from domain.aggregates.streams import World
from domain.dice.cup import Cup, Ledger, Missing
from domain.dice.expression import Pool
from domain.dice.faces import Address
from domain.dice.rolling import Dice
from domain.engine.choices import Choice
from domain.engine.game import Game
from domain.engine.scene import Scene
from domain.history.resolving import command_of, decide, scene_for
from domain.history.take import Intent, Take
from domain.refusal import Refusal, StoreFailure


class Trial(NamedTuple):
    """The scene as the rules left it, whether they finished, came to an awaited die, or gave a `refusal`."""

    scene: Scene
    refusal: Refusal | None = None

    def accepted(self) -> Scene:
        """The scene, or else the refusal is raised."""
        if self.refusal:
            raise self.refusal
        return self.scene


def try_action(
    game: Game, world: World, action: int, intent: Intent, dice: Dice, probes: Sequence[Choice] = ()
) -> Trial:
    """`probes` are reactions that are not played. The scene's `choices` then say which of them could have been."""
    scene = scene_for(game, world, action, intent)
    scene.dice = dice
    for probe in probes:
        scene.choices.add_probe(probe)
    try:
        decide(scene, command_of(game, intent))
    except StoreFailure:
        raise
    except Refusal as refusal:
        return Trial(scene, refusal)
    except Missing as missing:
        return Trial(scene, missing.misfit)
    return Trial(scene)


def trial_dice(game: Game, intent: Intent, roll: Callable[[Address, Pool], int]) -> Cup:
    """The faces that were typed for the action, and whatever `roll` gives for the rest. The seed is never asked."""
    return Cup(roll, intent.faces, game.face_meant)


def recorded_dice(game: Game, take: Take, ledger: Ledger) -> Cup:
    """The dice that an action has had. Any other shows 1, so that no new die is derived."""
    intent = take.intent
    return Cup(lambda *_: 1, intent.faces, game.face_meant, (), intent.rerolls, ledger, intent.awaited)
