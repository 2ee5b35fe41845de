"""Using a move, from its cost to its last rider. `attack` and `cast` both come here."""

from collections.abc import Sequence
from functools import cached_property
from itertools import cycle, islice
from typing import Annotated

from domain.engine import (
    AttackResolved,
    Character,
    Expression,
    Option,
    Refusal,
    Result,
    Scene,
    Status,
    bounded,
    phrase,
    pools,
)
from domain.games.fifth_edition import concentration, costs, d20, effects, riders
from domain.games.fifth_edition.attack_roll import attack_roll
from domain.games.fifth_edition.d20 import D20, Edge, Rolling
from domain.games.fifth_edition.damage import CRITICAL, KNOCK_OUT, Blow, hurt
from domain.games.fifth_edition.moves import Move
from domain.games.fifth_edition.saves import COVER, Accept, Cover, Saved, SavingThrow
from domain.games.fifth_edition.sheet import has_trait
from domain.games.fifth_edition.state import Spell, TraitShown, Unaffected
from domain.games.fifth_edition.typed_dice import (
    Amounts,
    Typed,
    dice_alone,
    joined,
    read_typed,
    roll_typed,
    summed,
    together,
)

DICE = ("attack", "damage", "extra", "critical", "save-damage", "heal", "temp", "overcomes")
MOST_DICE = 2_000


class Using(Rolling):
    """The options of anything that uses a move."""

    cover: Cover = None
    near: Annotated[bool, Option("From within 5 feet, though the move is ranged.")] = False
    far: Annotated[bool, Option("From beyond 5 feet, though the move is not ranged.")] = False
    extra: Annotated[
        str | None, Option("More damage on a hit: 2d8[radiant], or that of one of their moves.", "DICE")
    ] = None
    knock_out: Annotated[bool, Option("A melee hit that would fell leaves its target stable.")] = False
    level: Annotated[int | None, Option("The level of the slot to spend.", low=1, high=9)] = None
    accept: Accept = False

    def use(self, scene: Scene) -> "Use":
        """The move as this command uses it, or a refusal."""
        raise NotImplementedError

    def at_level(self, move: Move) -> Move:
        own = move.number("level")
        if self.level and not own:
            raise Refusal("bad-level", "{move} spends no slot, so it takes no --level.", move=move.name)
        if self.level and self.level < own:
            raise Refusal("bad-level", "{move} needs a slot of level {level} or more.", move=move.name, level=own)
        return Move(move.values, move.name, move.user, move.level or self.level or own)

    def owned_dice(self, scene: Scene) -> list[str]:
        try:
            return self.use(scene).owned_dice()
        except Refusal:
            return super().owned_dice(scene)

    def possible_dice(self, scene: Scene) -> dict[str, Expression]:
        return self.use(scene).possible_dice()


class Use:
    """One use of a move on its `targets`. Making it refuses whatever must be refused before a die is rolled."""

    def __init__(self, scene: Scene, options: Using, move: Move, targets: Sequence[str]) -> None:
        self.scene, self.options, self.move, self.targets = scene, options, move, targets
        self.user = move.user.id
        self.near = options.near or not (options.far or move.says("ranged"))
        self.damage = move.dice("damage")
        self.usual_type = self.damage[0].type if self.damage else ""
        self.extra = read_typed(_extra_dice(move.user, options.extra or ""), self.usual_type)
        if options.near and options.far:
            raise Refusal("bad-options", "An attack is --near or --far; give only one.")
        if options.knock_out and ("attack" not in move or move.says("ranged")):
            raise Refusal("bad-options", "--knock-out is for a melee attack, and {move} is none.", move=move.name)
        if self.extra and "attack" not in move:
            raise Refusal("bad-options", "--extra adds to a hit, and {move} makes no attack roll.", move=move.name)
        written = [bounded(dice, move.name) for dice in self._written_dice().values()]
        times = move.shots or (len(targets) if "attack" in move else 1)
        if times * (("attack" in move) + sum(pool.count for dice in written for pool in pools(dice))) > MOST_DICE:
            message = "One use of a move is limited to {most:,} dice; use {move} in smaller parts."
            raise Refusal("over-limit", message, most=MOST_DICE, move=move.name)

    def owned_dice(self) -> list[str]:
        scene = self.scene
        saves = [scene.die("save", who) for who in self.targets if "save" in self.move]
        own = [scene.die(kind, self.user) for kind in d20.bonus_dice(self.move.user) if "attack" in self.move]
        return [*own, *saves, *scene.dice_of(self.targets)]

    def possible_dice(self) -> dict[str, Expression]:
        d20s = [self.scene.die(kind, who) for who in self.targets for kind in ("save", "concentration", "fortitude")]
        return self._written_dice() | dict.fromkeys(["attack"] * ("attack" in self.move) + d20s, D20)

    def _written_dice(self) -> dict[str, Expression]:
        """All but the d20s."""
        typed = {"damage": self.damage} | {key: self.move.dice(key) for key in DICE[2:] if key in self.move.values}
        if "attack" in self.move:
            bonuses = [each for who in self.targets[:1] for _, dice in self._bonuses(who) for each in dice]
            typed |= {"extra": self.extra, "critical": dice_alone([*self.damage, *self.extra, *bonuses])}
        return {die: summed(each.dice for each in typed[die]) for die in DICE if typed.get(die)}

    def begin(self, free: bool = False, again: bool = False) -> None:
        """Pays for the move and takes up concentration. Used `again`, it does neither."""
        scene, move = self.scene, self.move
        for part in move.words("unplayed"):
            scene.warn("not-played", "{move}: not played: {what}.", move=move.name, what=part)
        held = effects.held_by(scene, self.user, move.name) if "holds" in move else []
        if held and len(held) >= move.number("holds") and not set(held).issuperset(self.targets):
            obstacle = phrase("{who}'s {move} holds {held}", who=move.user, move=move.name, held=scene.mention(held[0]))
            scene.refuse_unless_forced("holding", obstacle, "cannot reach another", None)
        if not (free or again):
            costs.pay(scene, move)
        if move.is_spell:
            effects.end_on(scene, self.user, "cast")
        if move.says("concentration") and not again:
            lingers = move.says("again") or not move.words("inflicts")
            rounds = move.number("rounds") if lingers else 0
            concentration.begin(
                scene, self.user, Spell(name=move.name, level=move.level, rounds=rounds or None, lingers=lingers)
            )

    def finish(self) -> None:
        if self.move.says("concentration"):
            concentration.end_if_idle(self.scene, self.user)

    def on_everyone(self) -> None:
        shots = list(islice(cycle(self.targets), self.move.shots)) or list(self.targets)
        if "attack" in self.move:
            for who in shots:
                if not self.scene.character(who).status("dead"):
                    self.attack(who)
        elif self.move.shots:
            for who in dict.fromkeys(shots):
                self._affect([who], shots.count(who))
        elif shots:
            self._affect(shots)

    def attack(self, who: str, ruled: Result | None = None, deal: int | None = None) -> Result:
        """One attack roll, and all that follows a hit. `ruled` and `deal` are the GM's word on each."""
        scene, move, options = self.scene, self.move, self.options
        bonuses = self._bonuses(who)
        result, verdict = (ruled, "") if ruled else attack_roll(scene, move, who, options.edge, self.cover, self.near)
        scene.emit(AttackResolved(character=self.user, target=who, result=result, verdict=verdict, weapon=move.name))
        effects.end_on(scene, self.user, "attack")
        if result == "miss":
            return result
        blow = self.blow._replace(tags=(CRITICAL,) * (result == "critical") + (KNOCK_OUT,) * options.knock_out)
        if deal is not None:
            dealt = hurt(scene, who, {self.usual_type: deal}, blow._replace(final=True))
        else:
            amounts = self._hit_damage(bonuses, result == "critical")
            dealt = riders.strike(scene, move, who, amounts, blow, last="save-damage" not in move)
        d20.use_up(scene, self.user, [status for status, _ in bonuses])
        if scene.character(who).status("dead") or not riders.reaches(move, scene.character(who)):
            return result
        saved = self.throw._replace(edge=Edge(), cover=0).made_by(scene, who) if "save" in move else None
        if deal is None and (typed := move.dice("save-damage")) and (share := self._share(who, saved)):
            amounts = roll_typed(scene, "save-damage", typed, self.user)
            dealt = together(dealt, riders.strike(scene, move, who, amounts, share))
        riders.follow(scene, move, who, saved, dealt, lambda: self._gifts)
        return result

    def _bonuses(self, who: str) -> list[tuple[Status, list[Typed]]]:
        """The attacker's statuses that add damage, and the target's that mark it as the attacker's quarry."""
        own = [(status, "damage-bonus") for status in d20.giving(self.scene.anyone(self.user), "damage-bonus")]
        marks = [status for status in self.scene.anyone(who).statuses if status.values.get("giver") == self.user]
        return [
            (status, read_typed(str(status.values[key]), self.usual_type))
            for status, key in (*own, *((mark, "quarry") for mark in marks[-1:]))
            if not (self.move.is_spell and (key == "quarry" or status.values.get("weapons-only") == "yes"))
        ]

    def _hit_damage(self, bonuses: list[tuple[Status, list[Typed]]], critical: bool) -> Amounts:
        scene, user = self.scene, self.user
        rolled = [roll_typed(scene, "damage", self.damage, user), roll_typed(scene, "extra", self.extra, user, "extra")]
        for status, typed in bonuses:
            rolled.append(roll_typed(scene, d20.bonus_die(scene, user, status), typed, user, status.name))
        if critical:
            again = [*self.damage, *self.extra, *(each for _, typed in bonuses for each in typed)]
            times = self.move.number("critical-dice") or 1
            rolled.append(roll_typed(scene, "critical", dice_alone(again * times), user, "critical"))
        return together(*rolled)

    def _affect(self, targets: Sequence[str], times: int = 1) -> None:
        """With no attack roll: one roll of damage for all, then everyone's save, and then each one's fate in turn."""
        scene, move = self.scene, self.move
        reached = riders.within_reach(scene, move, targets)
        for who in (each for each in targets if each not in reached):
            Unaffected(character=who, move=move.name).emit(scene)
        if not (reached or move.shots):  # A dart that is stopped still rolls, or its die would go to the next.
            return
        amounts = roll_typed(scene, "damage", joined(self.damage * times), self.user)
        amounts = together(amounts, roll_typed(scene, "save-damage", move.dice("save-damage"), self.user))
        saves = {who: self.throw.made_by(scene, who) if "save" in move else None for who in reached}
        for who, saved in saves.items():
            if not scene.character(who).status("dead"):
                share = self._share(who, saved) if amounts else None
                dealt = riders.strike(scene, move, who, amounts, share) if share else {}
                riders.follow(scene, move, who, saved, dealt, lambda: self._gifts)

    def _share(self, who: str, saved: Saved | None) -> Blow | None:
        """The blow as it reaches someone after their save, if it does. Evasion makes none of half, and half of all."""
        if saved is None:
            return self.blow
        half = self.move.says("half")
        if half and self.move.text("save") == "dex" and has_trait(self.scene.character(who), "evasion"):
            if saved.success:
                TraitShown(character=who, trait="evasion").emit(self.scene)
            return None if saved.success else self.blow._replace(halved_by="evasion")
        if saved.success:
            return self.blow._replace(halved_by="the save") if half else None
        return self.blow

    @cached_property
    def _gifts(self) -> dict[str, int]:
        """Its `heal` and `temp`, rolled once for all."""
        scene, purposes = self.scene, {"heal": "healing", "temp": "temporary hit points"}
        dice = {key: summed(each.dice for each in self.move.dice(key)) for key in purposes if key in self.move}
        return {key: scene.record(scene.dice.roll(key, dice[key], self.user), purpose=purposes[key]) for key in dice}

    @property
    def cover(self) -> int:
        return COVER[self.options.cover]

    @property
    def blow(self) -> Blow:
        move = self.move
        return Blow(self.user, move.name, move.is_magical, move.is_spell, move.text("material"))

    @property
    def throw(self) -> SavingThrow:
        move, options = self.move, self.options
        margin = move.number("margin")
        return SavingThrow(
            move.text("save"), move.dc, move.is_magical, options.edge, self.cover, margin, options.accept
        )


def _extra_dice(user: Character, typed: str) -> str:
    """The damage of the move with just that name, such as a sneak attack, or else the dice as typed."""
    move = user.item_named(typed) if typed else None
    return str(move.values.get("damage", typed)) if move else typed
