"""An exchange: a combat roll says who is hurt, and a wound roll how badly.

Each side rolls both its dice whatever happens, so an amended result never needs a new one.
"""

from collections.abc import Callable
from typing import Annotated, ClassVar, Literal, Self

from domain.engine import (
    Character,
    Expression,
    Item,
    Option,
    Part,
    Pool,
    Refusal,
    Result,
    Rolled,
    Scene,
    Source,
    Value,
    commands,
    health,
    parts,
    phrase,
    total,
    turns,
)
from domain.games.dear_darkness import advantage, rolls
from domain.games.dear_darkness.rolls import abilities_option, hindrances_option

RULED_LEVELS = {"hit": 2, "critical": 3}
D20 = Pool(1, rolls.SIDES)

Names = tuple[str, ...]
OutOfReach = Annotated[bool, Option("The defender cannot harm the attacker, even by winning.")]
Noted = Annotated[bool, Option("An advantage goes on the sheet.", follows=("out_of_reach",))]
"""Set on entry, so that an exchange that was played without it stays as it was."""


class Side(Value):
    """What one side brings. A side that has posted first also has its `faces`, by die.

    A `helpless` defender had fallen when they rolled, and so can neither wound nor gain an advantage.
    """

    who: str
    die: Literal["attack", "defence"]
    combat: tuple[Part, ...] = ()
    harm: tuple[Part, ...] = ()
    protect: tuple[Part, ...] = ()
    wound_mod: int = 0
    helpless: bool = False
    faces: dict[str, tuple[int, Source]] = {}

    @property
    def wound_die(self) -> str:
        return f"{self.die}-wound"

    def on_wound_roll(self, won: bool, baseline: int) -> tuple[Part, ...]:
        abilities = self.harm + parts(("baseline", baseline)) if won else self.protect
        return abilities + parts(("modifier", self.wound_mod))

    def roll(self, scene: Scene, die: str) -> Rolled:
        if die not in self.faces:
            return scene.dice.roll(die, D20, self.who)
        face, source = self.faces[die]
        return Rolled(die, self.who, face, sides=rolls.SIDES, faces=(face,), source=source)

    def record(self, scene: Scene, rolled: Rolled, modifiers: tuple[Part, ...]) -> int:
        return scene.record(rolled, modifiers, posted=rolled.die in self.faces)

    def show_both_totals(self, scene: Scene, rolled: Rolled) -> None:
        """A first post does not know who will win, so it gives its wound die with its armour and with its harm."""
        for won, purpose in ((False, "wound roll on a loss"), (True, "wound roll on a win, before the baseline")):
            scene.record(rolled, self.on_wound_roll(won, baseline=0), purpose=purpose, preview=True)

    def use_up_advantage(self, scene: Scene) -> None:
        advantage.end_if_used(scene, self.who, self.combat + self.harm + self.protect)


def wound_abilities(character: Character, named: Names, combat_flag: str = "--using") -> tuple[Part, ...]:
    """What abilities add to a wound roll. `combat_flag` is the option that names this side's for the combat roll."""
    abilities = rolls.chosen(character, named)
    if evasive := [ability.name for ability in abilities if "evasion" in ability.tags]:
        message = "{ability} is an evasion ability, and counts only in the combat roll; name it with {option}."
        raise Refusal("evasion-in-wound-roll", message, ability=evasive[0], option=phrase(combat_flag))
    return rolls.weighted(abilities)


def _contest(
    scene: Scene, sides: tuple[Side, Side], dice: tuple[str, str], judge: Callable[[int], int]
) -> list[Rolled]:
    if any(side.faces for side in sides):
        return [side.roll(scene, die) for side, die in zip(sides, dice, strict=True)]
    return list(scene.dice.contest((dice[0], sides[0].who), (dice[1], sides[1].who), rolls.SIDES, judge))


class Attack(commands.Attack):
    """An opposed exchange: whoever wins it wounds the other."""

    dice: ClassVar[Names] = ("attack", "defence", "attack-wound", "defence-wound")
    others_dice: ClassVar[Names] = ("defence", "defence-wound")

    using: Annotated[Names, abilities_option("Up to four abilities, best first.", "--using", "-u")] = ()
    hindered: Annotated[Names, hindrances_option()] = ()
    harm: Annotated[Names, abilities_option("What worsens the wound, if the attacker wins.")] = ()
    protect: Annotated[Names, abilities_option("What lessens the wound, if the attacker loses.")] = ()
    foe_using: Annotated[Names, abilities_option("The defender's abilities.", of="target")] = ()
    foe_hindered: Annotated[Names, hindrances_option(of="target")] = ()
    foe_harm: Annotated[Names, abilities_option("What worsens the wound, if the defender wins.", of="target")] = ()
    foe_protect: Annotated[Names, abilities_option("What lessens the wound, if the defender loses.", of="target")] = ()
    foe_mod: Annotated[int, Option("A modifier in the defender's favour.")] = 0
    wound_mod: Annotated[int, Option("A modifier on the attacker's wound roll.")] = 0
    foe_wound_mod: Annotated[int, Option("A modifier on the defender's wound roll.")] = 0
    out_of_reach: OutOfReach = False
    noted: Noted = False
    wait: commands.Wait = False
    defender_first: Annotated[bool, Option("With --wait: the defender's half is the one posted now.")] = False

    def possible_dice(self, scene: Scene) -> dict[str, Expression]:
        return dict.fromkeys(self.dice, D20)

    def settled(self, scene: Scene) -> Self:
        posted_defence = self.wait and scene.dice.entered("defence") and not scene.dice.entered("attack")
        return self.but(defender_first=self.defender_first or posted_defence, noted=self.out_of_reach)

    def check_limits(self, scene: Scene) -> None:
        if self.defender_first and not self.wait:
            raise Refusal("bad-options", "--defender-first says which half is posted first, and so needs --wait.")

    def rolls_for_another(self) -> bool:
        return self.defender_first

    def take_turn(self, scene: Scene) -> None:
        """Players post when they can, so nobody acts out of turn."""
        turns.warn_if_outside(scene, self.actor)

    def decide(self, scene: Scene) -> None:
        weapon = self.begin(scene)
        attacker, defender = self.attacker(scene), self.defender(scene)
        if self.result == "miss":
            self.resolved(scene, "miss", weapon)
        elif not self.wait:
            self.finish(scene, attacker, defender, weapon)
        elif self.defender_first:
            self.wait_for(scene, self.actor, self._post(scene, defender).stored(), weapon)
        else:
            self.wait_for(scene, self.target, self._post(scene, attacker).stored(), weapon)

    def attacker(self, scene: Scene) -> Side:
        character = scene.character(self.actor)
        usual = character.sheet.usual
        return Side(
            who=self.actor,
            die="attack",
            combat=rolls.modifiers(scene, character, self.using or usual.using, self.hindered, self.mod),
            harm=wound_abilities(character, self.harm or usual.harm),
            protect=wound_abilities(character, self.protect or usual.protect),
            wound_mod=self.wound_mod,
        )

    def defender(self, scene: Scene) -> Side:
        character = scene.character(self.target)
        usual = character.sheet.usual
        using = self.foe_using or usual.defend or usual.using
        return Side(
            who=self.target,
            die="defence",
            combat=rolls.modifiers(scene, character, using, self.foe_hindered, self.foe_mod),
            harm=wound_abilities(character, self.foe_harm or usual.harm, "--foe-using"),
            protect=wound_abilities(character, self.foe_protect or usual.protect, "--foe-using"),
            wound_mod=self.foe_wound_mod,
            helpless=bool(character.fallen),
        )

    def _post(self, scene: Scene, side: Side) -> Side:
        needed: dict[str, tuple[Part, ...]] = {side.die: side.combat} if self.result is None else {}
        if self.deal is None:
            needed[side.wound_die] = ()
        faces = {}
        for die, modifiers in needed.items():
            rolled = side.roll(scene, die)
            side.record(scene, rolled, modifiers)
            faces[die] = (rolled.total, rolled.source)
            if die == side.wound_die:
                side.show_both_totals(scene, rolled)
        side.use_up_advantage(scene)
        return side.but(faces=faces)

    def finish(
        self, scene: Scene, attacker: Side, defender: Side, weapon: Item | None, opened_by: int | None = None
    ) -> None:
        level = self._combat_roll(scene, attacker, defender, weapon)
        winner, loser = (attacker, defender) if level >= 0 else (defender, attacker)
        helpless = level < 0 and defender.helpless
        harmless = not level or helpless or (level < 0 and self.out_of_reach)
        baseline = 0 if harmless else rolls.BASELINES[abs(level)]
        resisted = 0 if self.deal is not None else self._wound_roll(scene, (attacker, defender), winner, baseline)
        for side in (attacker, defender):
            if not side.faces:
                side.use_up_advantage(scene)
        if baseline and not scene.character(loser.who).status("dead"):
            damage = self.ruled_damage(scene) or parts(("baseline", baseline), ("wound roll", -resisted))
            health.deal(scene, loser.who, damage, by=winner.who, opened_by=opened_by)
        elif level < 0 and self.out_of_reach and not helpless:
            scene.emit(advantage.AdvantageGained(character=self.target, level=-level))
            if self.noted:
                advantage.give(scene, self.target, rolls.BASELINES[-level])

    def _combat_roll(self, scene: Scene, attacker: Side, defender: Side, weapon: Item | None) -> int:
        """The attacker's level."""
        if self.result:
            self.resolved(scene, self.result, weapon)
            return RULED_LEVELS[self.result]
        edge = total(attacker.combat) - total(defender.combat)
        first, second = _contest(
            scene, (attacker, defender), ("attack", "defence"), lambda gap: rolls.level(gap + edge)
        )
        margin = attacker.record(scene, first, attacker.combat) - defender.record(scene, second, defender.combat)
        level = rolls.level(margin)
        result: Result = "critical" if level == 3 else "hit" if level > 0 else "miss"
        self.resolved(scene, result, weapon, rolls.verdict(margin))
        return level

    def _wound_roll(self, scene: Scene, sides: tuple[Side, Side], winner: Side, baseline: int) -> int:
        """The loser's level. With no baseline nothing hangs on it, and the dice are only recorded."""
        bonuses = [side.on_wound_roll(side is winner, baseline) if baseline else () for side in sides]
        edge = total(bonuses[0]) - total(bonuses[1])
        dice = (sides[0].wound_die, sides[1].wound_die)
        rolled = _contest(scene, sides, dice, lambda gap: baseline and rolls.level(gap + edge))
        totals = [side.record(scene, roll, bonus) for side, roll, bonus in zip(sides, rolled, bonuses, strict=True)]
        margin = totals[0] - totals[1]
        return rolls.level(-margin if winner is sides[0] else margin)


class Respond(commands.Respond):
    """Bring the other half of an exchange."""

    dice: ClassVar[Names] = ("defence", "defence-wound", "attack", "attack-wound")

    using: Annotated[Names, abilities_option("Up to four abilities, best first.", "--using", "--foe-using", "-u")] = ()
    hindered: Annotated[Names, hindrances_option("--hindered", "--foe-hindered")] = ()
    harm: Annotated[Names, abilities_option("What worsens the wound, on a win.", "--harm", "--foe-harm")] = ()
    protect: Annotated[Names, abilities_option("What lessens it, on a loss.", "--protect", "--foe-protect")] = ()
    mod: commands.ResponseMod = 0
    wound_mod: Annotated[int, Option("A modifier on their wound roll.", flags=("--wound-mod", "--foe-wound-mod"))] = 0
    out_of_reach: OutOfReach = False
    noted: Noted = False

    def settled(self, scene: Scene) -> Self:
        return super().settled(scene).but(noted=self.out_of_reach)

    def decide(self, scene: Scene) -> None:
        exchange = self.answer(scene)
        posted = Side.model_validate(exchange.held)
        prefix = "foe_" if posted.die == "attack" else ""
        brought = {
            name if name in ("deal", "out_of_reach", "noted") else prefix + name: value
            for name, value in self.brought().items()
        }
        whole = Attack.model_validate(exchange.options | brought)
        sides = (posted, whole.defender(scene)) if prefix else (whole.attacker(scene), posted)
        whole.finish(scene, *sides, exchange.weapon, exchange.action)
