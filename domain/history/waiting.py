"""Waiting for a die: which dice are rolled at the table, and whom an action asks for them.

The rules stop at the first such die that has no face. The action is stored as `waiting`, with no events and with the
dice that fell before. Supplying the die amends the action, and the rewind brings all that follows up to date.
"""

from collections.abc import Callable
from contextlib import suppress

from domain.dice import totals
from domain.dice.cup import Cup, Ledger, Missing
from domain.dice.expression import Pool
from domain.dice.faces import Address
from domain.engine.scene import Scene
from domain.history.take import Ask, Take
from domain.refusal import MissingDie, ignoring_refusals


def is_asked_of_player(take: Take, scene: Scene, die: str, roller: str) -> bool:
    """While nobody has an invitation or a seat, the players are taken to play the party."""
    if scene.setting("player-dice") != "ask" or not roller or die in scene.private:
        return False
    players = take.origin.players
    return roller in players if players else scene.anyone(roller).sheet.side == "party"


def is_rolled_at_table(take: Take, scene: Scene, address: Address, roller: str) -> bool:
    if address.reroll or address.die in take.intent.left_to_roll:
        return False
    return scene.setting("dice") == "ask" or is_asked_of_player(take, scene, address.die, roller)


def ask_for(take: Take, scene: Scene, missing: Missing) -> Ask:
    die, roller = missing.address.die, missing.roller
    of_player = is_asked_of_player(take, scene, die, roller)
    return Ask(die=die, roller=roller, dice=tuple(missing.dice), of_player=of_player)


def next_rolls(take: Take, trial: Scene, ledger: Ledger, play: Callable[[Scene], None], high: bool) -> list[Missing]:
    """The first roll that each roller would be asked for, were every unknown die at its highest or at its lowest.

    A roll that is needed in both cases is asked for at once, so that all who are in a fireball can save together.
    No die is derived to find that out.
    """
    found: dict[str, Missing] = {}

    def stand_in(address: Address, pool: Pool) -> int:
        if cup.roller not in found and is_rolled_at_table(take, trial, address, cup.roller):
            found[cup.roller] = cup.missing(address)
        return pool.sides if high else 1

    intent = take.intent
    known = {address: face for address, face in ledger.items() if address[:3] not in intent.awaited}
    trial.dice = cup = Cup(stand_in, intent.faces, trial.game.face_meant, intent.corrections, intent.rerolls, known)
    with ignoring_refusals(), suppress(Missing):
        play(trial)
    return list(found.values())


def require_gms_die(take: Take) -> None:
    """Refuses a take that lacks a die of the GM's, so that they are asked at once. Only a player's die is waited for.

    Once Mulligan has rolled a die for the action, it is stored whatever it lacks, so that the die is on the record.
    """
    has_rolled = any(take.dice[place].source == "rolled" for place in take.drawn)
    if take.asks and not (take.asks[0].of_player or has_rolled):
        raise MissingDie(take.name(take.asks[0].die), totals.spelt(take.asks[0].dice))
