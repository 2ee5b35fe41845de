"""A fight from its start to its end."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from domain import limits, names
from domain.aggregates.character.state import Character
from domain.aggregates.fight import FightEnded, FightJoined, FightStarted, Slot, TurnDelayed, without
from domain.dice.expression import count_dice
from domain.dice.notation import parse
from domain.engine import aftermath, clocks, statuses, turns
from domain.engine.command import Actor, Command, Group
from domain.engine.commands.kit import subdued
from domain.engine.options import Option
from domain.engine.ruleset import TURNS
from domain.engine.scene import Scene
from domain.refusal import Refusal

Ahead = Annotated[
    tuple[str, ...],
    Option("Who is still to come in the round.", refers="character", follows=("to", "actor", "after")),
]

_ROUNDS_AT_ONCE = 1000
_AFTER_EVERYONE = 10**9


def _slots(scene: Scene, character: Character, late: bool, joined: int) -> Iterator[Slot]:
    """Each further turn is rolled as a latecomer's is. In a game without initiative it comes after everyone's first."""
    for further in range(int(character.sheet.stats.get(TURNS.name, 1))):
        for turn in scene.game.initiative(scene, character.id, late or bool(further)):
            rank = turn.rank or ((_AFTER_EVERYONE + further,) if further else ())
            yield Slot(character=character.id, rank=(*rank, joined), score=turn.score)


class Entering(Command):
    """Brings characters into a fight. Their initiative dice are named by their ids.

    The fallen are left out when the command is entered. Someone whom a later rewind fells stays in, with idle turns.
    """

    target: Group = ()
    as_listed: Annotated[bool, Option("Leave nobody out.", follows=("target",))] = False

    def owned_dice(self, scene: Scene) -> list[str]:
        return [*(scene.titled(who, scene.name(who)) for who in self.target), *super().owned_dice(scene)]

    def check_limits(self, scene: Scene) -> None:
        limits.check("The number of characters in a fight", len({*scene.fight.members, *self.target}), limits.FIGHTERS)
        rolled = [key.name for key in scene.game.sheet_keys if key.dice]
        sheets = (scene.anyone(who).sheet.stats for who in self.target)
        dice = (
            int(s.get(TURNS.name, 1)) * count_dice(parse(str(s[key]))) for s in sheets for key in rolled if key in s
        )
        limits.check_steps(sum(dice))

    def settled(self, scene: Scene) -> Self:
        if self.as_listed or (self.target and scene.anyway):
            return self.but(as_listed=True)
        asked = scene.group(self.target or tuple(scene.cast.names))
        fit = tuple(each.id for each in asked if (not each.fallen if self.target else each.fighting))
        chosen = set(fit)
        left_out = [each for each in asked if each.id not in chosen and (self.target or not each.fallen)]
        if not asked:
            raise Refusal("nobody-able", "There is nobody to fight; `add` or `heal` someone first.")
        if not fit:
            message = "{who} cannot fight; `add` or `heal` someone first."
            raise Refusal("nobody-able", message, who=names.mentioned(asked, ranges=False))
        if left_out:
            scene.warn("left-out", "Not in the fight: {who}.", who=names.mentioned(left_out))
        return self.but(target=fit, as_listed=True)

    def admit(self, scene: Scene, characters: list[Character], late: bool) -> None:
        fight = scene.fight
        members = set(fight.members)
        joined = max([0, *fight.vacated[-1:], *(slot.rank[-1] for slot in fight.slots)])
        for character in characters:
            statuses.lift(scene, character.id, lambda status: status.name in ("fled", "surrendered"))
            if character.status("captured"):
                message = "{who} gets no turn while captured; `status NAME captured --remove` frees them."
                scene.warn("captured", message, who=character)
            if character.id not in members:
                joined += 1
                slots = tuple(_slots(scene, character, late, joined))
                scene.emit(FightJoined(character=character.id, side=character.sheet.side, slots=slots))


class Start(Entering):
    """Start a fight with those named, or everyone able, and roll initiative."""

    verb: ClassVar[str] = "start"

    name: Annotated[str, Option("What to call the fight.", "FIGHT", positional=True)]

    def settled(self, scene: Scene) -> Self:
        namesake = next((who for who, name in scene.cast.names.items() if names.key(name) == names.key(self.name)), "")
        if namesake and self.target and namesake not in self.target:
            message = "The first word names the fight, so {who} is not in it; `join` adds them."
            scene.warn("fight-namesake", message, who=scene.mention(namesake))
        return super().settled(scene)

    def decide(self, scene: Scene) -> None:
        if scene.fight.phase:
            raise Refusal("fight-going-on", "{fight} is still going on; `end` it first.", fight=scene.fight)
        scene.emit(FightStarted(action=scene.action, name=limits.checked_name("a fight's name", self.name)))
        self.admit(scene, scene.group(self.target), late=False)


class Join(Entering):
    """Bring someone into the fight, or back into it."""

    verb: ClassVar[str] = "join"

    target: Group

    def decide(self, scene: Scene) -> None:
        members = turns.current_fight(scene).members
        group = scene.group(self.target)
        joining = [each for each in group if each.id not in members or each.status("fled", "surrendered")]
        if not joining:
            message = "{who} is already in the fight." if len(group) == 1 else "{who} are already in the fight."
            raise Refusal("already-in-fight", message, who=names.mentioned(group))
        self.admit(scene, joining, late=True)
        turns.make_room(scene, {each.id for each in joining}.difference(members))


class Next(Command):
    """Pass the turn."""

    verb: ClassVar[str] = "next"

    to: Annotated[
        str | None,
        Option("Go on to this character's turn, or let them take the one they held.", refers="character"),
    ] = None
    round: Annotated[int | None, Option("The round it opens or goes on with.", low=1, follows=("to",))] = None
    ahead: Ahead = ()

    def settled(self, scene: Scene) -> Self:
        fight = turns.current_fight(scene)
        if self.to and self.round:
            return self
        if self.to in fight.delayed:
            return self.but(round=fight.round, ahead=without(fight.ahead, self.to))
        if self.to:
            turn = next((turn for turn in turns.coming(fight) if turn.who == self.to), None)
            if turn is None:
                message = "{who} is not in the fight; `join` brings them in."
                raise Refusal("not-in-fight", message, who=scene.mention(self.to))
        elif (turn := turns.following(scene.state, fight, scene.game.takes_turns)) is None:
            raise Refusal("nobody-able", "Nobody in the fight can act; `end` closes it.")
        return self.but(to=turn.who, round=turn.round, ahead=turn.ahead)

    def owned_dice(self, scene: Scene) -> list[str]:
        return turns.dice_on_the_way(scene, self.to, self.round or 0)

    def check_limits(self, scene: Scene) -> None:
        fight, number = scene.fight, self.round or 0
        rounds = max(number - fight.round, 1)
        passed = fight.initiative_order if rounds > 1 else turns.on_the_way(fight, self.to, number)
        limits.check_steps(rounds * sum(1 + sum(map(clocks.steps, scene.anyone(who).statuses)) for who in passed))

    def decide(self, scene: Scene) -> None:
        number = self.round or 0
        limits.check("The number of rounds passed at once", number - scene.fight.round, _ROUNDS_AT_ONCE)
        turns.open_turn(scene, turns.Turn(self.to or "", number, self.ahead))


class Delay(Command):
    """Hold a turn until the end of the round, or until `next --to` calls for it."""

    verb: ClassVar[str] = "delay"

    actor: Actor
    after: Annotated[str | None, Option("Take it just after this character's.", refers="character")] = None
    to: Annotated[str | None, Option("Whose turn opens.", refers="character", follows=("actor", "after"))] = None
    ahead: Ahead = ()

    def settled(self, scene: Scene) -> Self:
        if self.to:
            return self
        actor = scene.able(self.actor)
        if self.after and self.after not in turns.current_fight(scene).ahead:
            raise Refusal("turn-gone", "{who} has no turn left in this round.", who=scene.mention(self.after))
        if scene.fight.turn == self.actor and scene.fight.turn_spent:
            scene.warn("turn-spent", "{who} has already used this turn, and now gets another.", who=actor)
        self._hold(scene)
        if scene.fight.turn != self.actor:
            return self
        turn = turns.following(scene.state, scene.fight, scene.game.takes_turns)
        if turn is None or turn.round != scene.fight.round or turn.who == self.actor:
            raise Refusal("nobody-able", "Nobody else is about to act in this round for {who} to wait for.", who=actor)
        return self.but(to=turn.who, ahead=turn.ahead)

    def owned_dice(self, scene: Scene) -> list[str]:
        return turns.dice_on_the_way(scene, self.to, scene.fight.round) if self.to else []

    def decide(self, scene: Scene) -> None:
        self._hold(scene)
        if self.to:
            turns.open_turn(scene, turns.Turn(self.to, scene.fight.round, self.ahead))

    def _hold(self, scene: Scene) -> None:
        fight = turns.current_fight(scene)
        if self.actor not in fight.members or (self.actor != fight.turn and self.actor not in fight.ahead):
            raise Refusal("turn-gone", "{who} has no turn left in this round to hold.", who=scene.mention(self.actor))
        scene.emit(TurnDelayed(character=self.actor, begun=self.actor == fight.turn))
        turns.hold(scene, self.actor, self.after)


class Withdraw(Command):
    """Stops fighting, by taking the status `becomes`."""

    becomes: ClassVar[str]

    actor: Group

    def decide(self, scene: Scene) -> None:
        members = turns.current_fight(scene).members
        group = scene.group(self.actor)
        for character in [each for each in group if each.fighting and each.id in members] or group:
            if character.id not in members:
                raise Refusal("not-in-fight", "{who} is not in the fight.", who=character)
            scene.able(character.id)
            if not statuses.give(scene, character.id, self.becomes):
                raise Refusal("already-so", "{who} has already {status}.", who=character, status=self.becomes)


class Flee(Withdraw):
    """Run from the fight."""

    verb = "flee"
    becomes = "fled"


class Surrender(Withdraw):
    """Give up the fight."""

    verb = "surrender"
    becomes = "surrendered"


class End(Command):
    """Close the fight."""

    verb: ClassVar[str] = "end"

    def decide(self, scene: Scene) -> None:
        fight = turns.current_fight(scene)
        aftermath.lapse(scene, scene.exchanges.open)
        for who in fight.members:
            clocks.turns_cease(scene, who)
            scene.game.on_fight_end(scene, who)
        scene.emit(FightEnded(name=fight.name))


class Capture(Command):
    """Take prisoner those who have fallen or surrendered."""

    verb: ClassVar[str] = "capture"

    target: Group

    def decide(self, scene: Scene) -> None:
        for character in subdued(scene, self.target, "captured"):
            if not statuses.give(scene, character.id, "captured"):
                scene.warn("already-so", "{who} is already captured.", who=character)
