"""What comes with time: a turn's start and end, a fight's end, waiting, and rests."""

from domain.engine import MINUTE, Scene, counters, health, statuses
from domain.games.fifth_edition.features import costs
from domain.games.fifth_edition.features.context import Occasion
from domain.games.fifth_edition.features.firing import fire
from domain.games.fifth_edition.rules import dying, lasting, sheet, upkeep
from domain.games.fifth_edition.rules.damage import restore
from domain.games.fifth_edition.state import FifthState, Noted
from domain.games.fifth_edition.terms import Values, is_revised


def is_alive(scene: Scene, who: str) -> bool:
    character = scene.anyone(who)
    return character.present and not character.status("dead")


def turn_starts(scene: Scene, who: str) -> None:
    """Whoever is brought to 0 as their turn starts makes no death save until the next."""
    if not is_alive(scene, who):
        return
    was_dying = dying.is_dying(scene.character(who))
    costs.note(scene, who, "used", [])
    fire(scene, "turn-start", who, Occasion(set()))
    if is_alive(scene, who):
        lasting.pass_rounds(scene, who, 1)
        upkeep.recharge(scene, who)
        if was_dying and dying.is_dying(scene.character(who)):
            dying.death_save(scene, who)


def turn_ends(scene: Scene, who: str) -> None:
    if is_alive(scene, who):
        fire(scene, "turn-end", who, Occasion(set()))


def fight_ends(scene: Scene, who: str) -> None:
    """Whatever has a minute or less left ends with the fight."""
    if not is_alive(scene, who):
        return
    fire(scene, "fight-end", who, Occasion(set()))
    statuses.lift(scene, who, lambda status: 0 < (status.rounds or 0) <= MINUTE, expired=True)
    lasting.pass_rounds(scene, who, MINUTE, only_to_end=True)
    statuses.lift(scene, who, lambda status: status.ends_in_a_fight)  # Those that ended may have left some behind.
    costs.note(scene, who, "used", [])
    costs.note(scene, who, "memory", [])
    if dying.is_dying(character := scene.character(who)):
        message = "{who} is dying; `stabilize` or `heal` them before time passes, or their death saves are rolled."
        scene.warn("still-dying", message, who=character)


def time_passes(scene: Scene, who: str, rounds: int) -> None:
    """Someone who is dying makes their death saves to the finish."""
    for _ in range(rounds):
        if not dying.is_dying(scene.character(who)):
            break
        dying.death_save(scene, who)
    if is_alive(scene, who):
        lasting.pass_rounds(scene, who, rounds)
        fire(scene, "time", who, Occasion(set(), amount=rounds))


def forget_troubles(scene: Scene, who: str) -> None:
    """What a rest of either kind puts behind a character. It notes the rest, so that another's can be the same one."""
    own = FifthState.of(scene.character(who))
    scene.emit(Noted(character=who).leaving(own.but(lost_spell=None, memory=(), rested=scene.action)))


def long_rest(scene: Scene, who: str, days: int) -> None:
    """All hit points, the hit dice (in 2014, half of them), and a level of exhaustion, for each day."""
    character = scene.character(who)
    stats = Values(character.sheet.stats)
    lasting.end_concentration(scene, who, "a long rest")
    eased = {"exhaustion": max(stats.number("exhaustion") - days, 0), "drained": 0}
    if changes := {key: value for key, value in eased.items() if value != stats.number(key)}:
        sheet.rewrite(scene, who, changes)
    health.lose_temp(scene, who)
    if scene.character(who).lost:
        restore(scene, who, None)
    if dice := character.counter(upkeep.HIT_DICE):
        counters.regain(scene, who, upkeep.HIT_DICE, dice.max if is_revised(scene) else max(dice.max // 2, 1) * days)
