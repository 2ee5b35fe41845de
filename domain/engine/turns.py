"""The order of a round: finding the next turn, opening it, and making room for those who come late."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from domain.aggregates.character.state import Character
from domain.aggregates.fight import (
    ExtraActionGained,
    ExtraActionUsed,
    Fight,
    PhaseChanged,
    RoundReordered,
    RoundStarted,
    TurnPassedOver,
    TurnSpent,
    TurnStarted,
    without,
)
from domain.aggregates.streams import World
from domain.engine import clocks
from domain.engine.scene import Scene
from domain.refusal import Refusal

__all__ = ["act", "give_extra_action", "spend_turn", "warn_if_outside"]


class Turn(NamedTuple):
    """Whose turn, in which round, and who is still to come after it."""

    who: str
    round: int
    ahead: tuple[str, ...]


def current_fight(scene: Scene) -> Fight:
    if not scene.fight.phase:
        raise Refusal("no-fight", "No fight is going on; `start NAME` begins one.")
    return scene.fight


def coming(fight: Fight) -> Iterator[Turn]:
    """Every turn to come, for as many rounds as it could take for everyone to have one."""
    for number in range(fight.round, fight.round + 2 + max(fight.owed.values(), default=0)):
        order = fight.ahead if number == fight.round else fight.initiative_order
        for place, who in enumerate(order):
            yield Turn(who, number, order[place + 1 :])


def following(world: World, fight: Fight, takes_turns: Callable[[Character], bool]) -> Turn | None:
    """The next turn of someone who can take it."""
    owed = dict(fight.owed)
    for turn in coming(fight):
        if owed.get(turn.who):
            owed[turn.who] -= 1
        elif takes_turns(world(turn.who)):
            return turn
    return None


def open_turn(scene: Scene, turn: Turn) -> None:
    """Moves on to a turn that was settled on entry, passing over whoever stands before it.

    After a rewind the initiative order may differ from the one the turn was played in. Those that the
    turn lists as `ahead` are still to come all the same, and in that order.
    """
    fight = current_fight(scene)
    if turn.who not in fight.members:
        raise Refusal("not-in-fight", "{who} is not in the fight at this point.", who=scene.mention(turn.who))
    repeated = turn.round == fight.round and turn.who == fight.turn and turn.who not in fight.ahead
    if turn.round < fight.round or repeated:
        message = "{who}'s turn in round {round} has been opened already."
        raise Refusal("turn-gone", message, who=scene.mention(turn.who), round=turn.round)
    if fight.phase == "initiative":
        scene.emit(PhaseChanged(phase="action"))
    if fight.turn and fight.turn in fight.members and fight.turn not in fight.held:
        clocks.turn_ends(scene, fight.turn)
    while scene.fight.round < turn.round:
        _pass_over(scene, scene.fight.ahead)
        scene.emit(RoundStarted(round=scene.fight.round + 1))
    _restore_missed(scene, turn)
    if scene.fight.ahead == (turn.who, *turn.ahead):  # The usual case: nobody is passed over, and the order stands.
        _start(scene, turn.who)
        return
    members = set(fight.members)
    ahead = tuple(who for who in turn.ahead if who in members)
    unlisted = scene.fight.ahead[::-1]
    for who in ahead:
        unlisted = without(unlisted, who)
    unlisted = unlisted[::-1]
    place = unlisted.index(turn.who) if turn.who in unlisted else 0
    _pass_over(scene, unlisted[:place])
    _start(scene, turn.who)
    _reorder(scene, scene.fight.played, ahead + without(unlisted[place:], turn.who))


def _restore_missed(scene: Scene, turn: Turn) -> None:
    """A latecomer whose amended initiative would now miss this round keeps the turn that they were given in it."""
    for who in scene.fight.missed:
        fight = scene.fight
        if (turn.who, *turn.ahead).count(who) > fight.ahead.count(who):
            _reorder(scene, without(fight.played, who), (*fight.ahead, who), without(fight.missed, who))


def _pass_over(scene: Scene, order: tuple[str, ...]) -> None:
    for who in order:
        repaid, resumed = who in scene.fight.owed, who in scene.fight.held
        if scene.game.takes_turns(scene.anyone(who)) and not repaid:
            message = "{who} was passed over in round {round}."
            scene.warn("passed-over", message, who=scene.mention(who), round=scene.fight.round)
        scene.emit(TurnPassedOver(character=who, repaid=repaid))
        clocks.turn_starts(scene, who, resumed)
        clocks.turn_ends(scene, who)


def _start(scene: Scene, who: str) -> None:
    repaid, resumed = who in scene.fight.owed, who in scene.fight.held
    scene.emit(TurnStarted(character=who, repaid=repaid, idle=repaid or not scene.game.takes_turns(scene.anyone(who))))
    clocks.turn_starts(scene, who, resumed)


def on_the_way(fight: Fight, to: str | None, round: int) -> list[str]:
    """The characters whose turns come after the current one, up to and including that of `to` in that round."""
    passed = []
    for turn in coming(fight):
        passed.append(turn.who)
        if turn.who == to and turn.round >= round:
            break
    return passed


def dice_on_the_way(scene: Scene, to: str | None, round: int) -> list[str]:
    """The dice that may be rolled as the current turn ends, and in the turns of `on_the_way`."""
    passed = on_the_way(scene.fight, to, round)
    bites = (die for who in passed for die in clocks.bite_dice(scene, who).values())
    return [*bites, *scene.dice_of(filter(None, (scene.fight.turn, *passed)))]


def _reorder(
    scene: Scene, played: tuple[str, ...], ahead: tuple[str, ...], missed: tuple[str, ...] | None = None
) -> None:
    fight = scene.fight
    if (played, ahead) != (fight.played, fight.ahead):
        scene.emit(RoundReordered(played=played, ahead=ahead, missed=fight.missed if missed is None else missed))


def hold(scene: Scene, who: str, after: str | None) -> None:
    """Moves a character's current or coming turn to just after that of `after`, or else to the end of the round."""
    fight = scene.fight
    if who == fight.turn:
        played, ahead = without(fight.played[::-1], who)[::-1], fight.ahead
    else:
        played, ahead = fight.played, without(fight.ahead, who)
    place = ahead.index(after) + 1 if after in ahead else len(ahead)
    _reorder(scene, played, (*ahead[:place], who, *ahead[place:]))


def make_room(scene: Scene, newcomers: set[str]) -> None:
    """Fits those who have just joined into the round in play. They act if their place is still to come."""
    fight = scene.fight
    if not fight.round:
        return
    ranks: dict[str, list[tuple[int, ...]]] = {}
    for slot in fight.slots:
        ranks.setdefault(slot.character, []).append(slot.rank)
    seen: Counter[str] = Counter()

    def ranked(order: tuple[str, ...]) -> list[tuple[tuple[int, ...], str]]:
        turns = []
        for who in order:
            turns.append((ranks[who][min(seen[who], len(ranks[who]) - 1)], who))
            seen[who] += 1
        return turns

    played, ahead = ranked(fight.played), ranked(fight.ahead)
    reached = max([fight.vacated, *(rank for rank, _ in played)])
    for slot in fight.slots:
        if slot.character in newcomers:
            part = ahead if slot.rank > reached else played
            later = (place for place, (rank, who) in enumerate(part) if rank > slot.rank or who in fight.delayed)
            part.insert(next(later, len(part)), (slot.rank, slot.character))
    missed = (*fight.missed, *(who for _, who in played if who in newcomers))
    _reorder(scene, tuple(who for _, who in played), tuple(who for _, who in ahead), missed)


def act(scene: Scene, who: str) -> bool:
    """Notes that a character acts, warning if it is out of turn. Says whether it was an extra action."""
    fight = scene.fight
    if who in fight.extra:
        scene.emit(ExtraActionUsed(character=who))
        return True
    warn_if_outside(scene, who)
    if fight.phase and who in fight.members and who != fight.turn:
        # Whose turn it is goes unsaid, because they may be hidden from whoever reads this.
        message = "{who} acts out of turn." if fight.turn else "{who} acts out of turn; `next` opens round 1."
        scene.warn("out-of-turn", message, who=scene.mention(who))
    return False


def warn_if_outside(scene: Scene, who: str) -> None:
    """Warns of someone who acts during a fight that they are not in."""
    if scene.fight.phase and who not in scene.fight.members:
        scene.warn("not-in-fight", "{who} is not in the fight; `join` brings them in.", who=scene.mention(who))


def spend_turn(scene: Scene, who: str) -> None:
    """Costs a character their next unspent turn, which may be the one in hand."""
    fight = scene.fight
    if who in fight.members:
        scene.emit(TurnSpent(character=who, in_advance=who != fight.turn or fight.turn_spent))


def give_extra_action(scene: Scene, who: str) -> None:
    """Lets a character act once out of turn, until the turn passes."""
    scene.emit(ExtraActionGained(character=who))
