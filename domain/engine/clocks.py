"""Counting statuses down as turns, waiting and days of rest pass. A status's "bite" is the damage that it deals."""

from collections.abc import Callable

from domain.aggregates.character.state import Status
from domain.aggregates.character.statuses import DAY, StatusesTimed, StatusTicked
from domain.arithmetic import parts
from domain.dice.expression import count_dice
from domain.dice.notation import parse
from domain.engine import health, statuses
from domain.engine.scene import Scene

__all__ = ["rest_begins", "runs_by_the_day", "time_passes"]

BITE = "being "
"""What the cause of a status's damage begins with, before the status's name."""


def turn_starts(scene: Scene, who: str, resumed: bool) -> None:
    """Runs for every turn, even one that is passed over. A `resumed` turn had begun before it was delayed."""
    if _has_clocks(scene, who):
        _start_clocks(scene, who, resumed)
    if not resumed:
        scene.game.on_turn_start(scene, who)


def _has_clocks(scene: Scene, who: str) -> bool:
    """Whether any status waits for this character's turns. At most turns, none does."""
    character = scene.anyone(who)
    for status in character.statuses:
        if status.rounds or status.bite or status.ends_in_a_fight:
            return True
    return bool(character.timing)


def _start_clocks(scene: Scene, who: str, resumed: bool) -> None:
    statuses.lift(scene, who, lambda status: status.lasts == "turn")
    this_round = f"{scene.fight.action}/{scene.fight.round}"
    for status in scene.anyone(who).statuses:
        if not status.days and (status.rounds or status.bite) and status.last_bite != this_round:
            rounds = status.rounds and status.rounds - 1
            _bite(scene, who, status.but(rounds=rounds, last_bite=this_round))
    if resumed:
        return
    _lift_timed_by(scene, who, lambda status: status.until == "start")
    for bearer in (who, *scene.anyone(who).timing):
        for status in scene.anyone(bearer).statuses:
            if _is_timed_by(who, bearer, status) and not status.due:
                scene.emit(StatusTicked(character=bearer, status=status.name, cause=status.but(due=True)))


def turn_ends(scene: Scene, who: str) -> None:
    scene.game.on_turn_end(scene, who)
    if _has_clocks(scene, who):
        _lift_timed_by(scene, who, lambda status: status.due)


def turns_cease(scene: Scene, who: str) -> None:
    """Ends every status that waits for this character's turn, because their fight is over or they have left."""
    statuses.lift(scene, who, lambda status: status.ends_in_a_fight)
    _lift_timed_by(scene, who, lambda _: True)


def rest_begins(scene: Scene, who: str) -> None:
    """Ends every status that lasts for rounds or turns, without dealing the damage that it had left."""
    statuses.lift(scene, who, lambda status: bool(status.rounds) or status.ends_in_a_fight)


def time_passes(scene: Scene, who: str, rounds: int, *, bites: bool = True) -> None:
    """Time passes outside the turns of a fight. A status that bites by the round takes the `bites` that it has left."""
    statuses.lift(scene, who, lambda status: status.ends_in_a_fight)
    for passed in range(rounds if bites else 0):
        biting = [status for status in scene.anyone(who).statuses if status.rounds and status.bite]
        if not biting or scene.anyone(who).status("dead"):
            break
        for status in biting:
            _bite(scene, who, status.but(rounds=(status.rounds or 0) - 1, last_bite=f"{scene.action}+{passed}"))
    scene.game.on_time_passed(scene, who, rounds)
    for status in scene.anyone(who).statuses:
        if status.days:
            _count_days(scene, who, status, rounds)
        elif status.rounds and not (status.bite and bites):
            _tick(scene, who, status.but(rounds=max(status.rounds - rounds, 0)))


def _count_days(scene: Scene, who: str, status: Status, rounds: int) -> None:
    days, into_day = divmod(status.into_day + rounds, DAY)
    left = status.days or 0
    if status.bite and days:
        for remaining in range(left - 1, max(left - days, 0) - 1, -1):
            _bite(scene, who, status.but(days=remaining, into_day=into_day))
    else:
        _tick(scene, who, status.but(days=max(left - days, 0), into_day=into_day))


def day_passes(scene: Scene, who: str) -> None:
    for status in scene.anyone(who).statuses:
        if status.days:
            _bite(scene, who, status.but(days=status.days - 1))


def runs_by_the_day(scene: Scene, who: str) -> bool:
    character = scene.anyone(who)
    return not character.status("dead") and any(status.days for status in character.statuses)


def bite_dice(scene: Scene, who: str) -> dict[tuple[str, int], str]:
    """The die of each cause that bites with dice, by its name and `since`. People call it `poisoned:Ana`."""
    dice: dict[tuple[str, int], str] = {}
    for status in scene.anyone(who).statuses:
        if status.dice:
            bonuses = scene.game.dice_of(scene.anyone(who))
            namesakes = [*bonuses, *(name for name, _ in dice)].count(status.name)
            title = f"{status.name}{f' {namesakes + 1}' if namesakes else ''}:{scene.name(who)}"
            dice[status.name, status.since] = scene.die(f"bite{status.since}", who, title)
    return dice


def steps(status: Status) -> int:
    """What one round or day of a status counts toward `ACTION_STEPS`. A bite counts more, as it may leave a wound."""
    dice = count_dice(parse(status.dice)) if status.dice else 0
    return 5 + dice if status.bite else 1


def _is_timed_by(who: str, bearer: str, status: Status) -> bool:
    return bool(status.until) and (status.turn_of or bearer) == who


def _lift_timed_by(scene: Scene, who: str, which: Callable[[Status], bool]) -> None:
    """Of the statuses, on anyone, that end at a turn of `who`, lifts those that pass the test `which`."""
    for bearer in (who, *scene.anyone(who).timing):
        ending = [each for each in scene.anyone(bearer).statuses if _is_timed_by(who, bearer, each) and which(each)]
        if ending and scene.anyone(bearer).present:
            statuses.lift(scene, bearer, ending.__contains__)
    timing = scene.anyone(who).timing
    present = (each for each in map(scene.anyone, timing) if each.present)
    bearers = tuple(each.id for each in present if any(status.turn_of == who for status in each.statuses))
    if bearers != timing:
        scene.emit(StatusesTimed(character=who, bearers=bearers))


def _bite(scene: Scene, who: str, ticked: Status) -> None:
    bearer = scene.anyone(who)
    if bearer.status("dead") or not any(map(ticked.same_cause, bearer.statuses)):
        return
    if ticked.bite:
        damage = parts((ticked.name, _bite_damage(scene, who, ticked)))
        health.deal(scene, who, damage, cause=BITE + ticked.name, bite=ticked)
        statuses.follow_health(scene, who)
    _tick(scene, who, ticked)


def _tick(scene: Scene, who: str, ticked: Status) -> None:
    if 0 in (ticked.rounds, ticked.days):
        statuses.lift(scene, who, ticked.same_cause, expired=True)
    elif any(map(ticked.same_cause, scene.anyone(who).statuses)):
        scene.emit(StatusTicked(character=who, status=ticked.name, cause=ticked))


def _bite_damage(scene: Scene, who: str, status: Status) -> int:
    if not status.dice:
        return status.damage
    roll = scene.roll_in_private if status.private_dice else scene.dice.roll
    rolled = roll(bite_dice(scene, who)[status.name, status.since], parse(status.dice), who)
    return scene.record(rolled, purpose=status.name, bite_since=status.since)
