"""The step `attack`: one attack roll, and what follows a hit or a miss."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from domain.engine import AttackResolved, Expression, Part, Result, parts
from domain.games.fifth_edition.features.context import D20, Blow, Context, DamageRoll, Occasion, Use
from domain.games.fifth_edition.features.data import as_text, reading
from domain.games.fifth_edition.features.firing import fire, run, use_up
from domain.games.fifth_edition.features.keys import SHORT_KEYS
from domain.games.fifth_edition.features.model import Step, Steps
from domain.games.fifth_edition.features.testing import in_force, is_yes
from domain.games.fifth_edition.features.tests import YesOrTests
from domain.games.fifth_edition.rules import d20, damage
from domain.games.fifth_edition.state import Cancelled
from domain.games.fifth_edition.steps.damage import Damage
from domain.games.fifth_edition.terms import ABILITIES, modifier, proficiency


class Attack(Step, words="attack"):
    """Makes an attack roll. All the damage of a hit lands as one blow."""

    is_for_a_group = True

    attack: Annotated[int | str, reading(lambda written: SHORT_KEYS["attack"].read(as_text(written)))] = Field(
        description="The bonus to hit; or `str`, `dex` or `finesse`, which add proficiency; or `spell`."
    )
    ranged: bool = Field(False, description="It is made from afar.")
    critical_dice: int = Field(1, ge=1, le=5, description="How many more times a critical hit rolls the dice.")
    advantage: YesOrTests = Field(None, description="It is made with advantage: `yes`, or if these tests hold.")
    half: bool = Field(False, description="A miss deals half of the damage under `hit`.")
    first: bool = Field(False, description="It is made on only the first of the targets.")
    hit: Steps = Field((), description="The steps on a hit.")
    miss: Steps = Field((), description="The steps on a miss.")

    @property
    def inner(self) -> tuple[Step, ...]:
        return (*self.hit, *self.miss)

    @property
    def rolls_dice(self) -> bool:
        return True

    def dice(self, context: Context) -> Iterator[tuple[str, Expression]]:
        yield context.use.die("attack"), d20.ONE_D20

    def run_on_group(self, use: Use, targets: list[str]) -> None:
        for who in targets[:1] if self.first else targets:
            if self.reaches(use.scene.anyone(who)):
                self.run(use.on(who))

    def run(self, context: Context) -> None:
        use, target, scene = context.use, context.target, context.scene
        occasion = Occasion(self.prepare(use), use)
        context = Context(use, target, occasion)
        result, verdict = self._result(context)
        if occasion.cancelled:
            Cancelled(character=use.giver, move=use.label).emit(scene)
            return
        scene.emit(AttackResolved(character=use.giver, target=target, result=result, verdict=verdict, weapon=use.label))
        blow = damage.open_blow(context)
        if result == "miss":
            use.damage_type = next(
                (kind for step in self.hit if isinstance(step, Damage) for kind in step.damage.types), ""
            )
            halved = (
                [step for step in self.hit if isinstance(step, Damage)]
                if self.half or "half-on-miss" in use.tags
                else []
            )
            run((*halved, *self.miss), context)
            fire(scene, "miss", use.giver, occasion, target)
            fire(scene, "was-missed", target, occasion, use.giver)
            damage.roll_damage(context, "the miss" if halved else "")
        else:
            self._hit(context, blow, result == "critical")
        use_up(scene)
        damage.close_blow(context)

    def prepare(self, use: Use) -> set[str]:
        """Settles the ability that the attack uses, and gives the tests that are true of it."""
        options, tags = use.options, set(use.tags)
        is_weapon = self.attack != "spell" and "spell" not in tags
        is_ranged = self.ranged or (options.far and "thrown" in tags)
        if isinstance(self.attack, str) and self.attack != "spell":
            scores = use.scene.character(use.owner).sheet.stats
            abilities = ("str", "dex") if self.attack == "finesse" else (self.attack,)
            use.ability = max((*abilities, *filter(None, [use.ability])), key=lambda each: int(scores[each]))
        elif isinstance(self.attack, int):
            use.ability = ""  # Printed figures have their ability in them already, whatever `wield` offers.
        facts = {
            "weapon" if is_weapon else "magical": True,
            "ranged" if is_ranged else "melee": True,
            use.ability or ("dex" if self.ranged else "str"): is_weapon,
            "finesse": self.attack == "finesse",
            "ranged-weapon": is_weapon and self.ranged,
            "near": options.near or not (options.far or self.ranged),
            "both-hands": options.two_handed or "two-handed" in tags,
            "off-hand": options.off_hand,
            "ally-near": options.ally_near,
            damage.KNOCK_OUT: options.knock_out,
        }
        tags.update(tag for tag, is_true in facts.items() if is_true)
        return tags

    def to_hit(self, context: Context) -> tuple[Part, ...]:
        use = context.use
        magic = ("magic", use.feature.bonus)
        if isinstance(self.attack, int):
            return parts(("to hit", self.attack), magic)
        if self.attack == "spell":
            return parts(("spell attack", context.number("spell-attack")), magic)
        user = use.scene.character(use.owner)
        ability = ABILITIES[use.ability], modifier(user.stat(use.ability))
        return parts(ability, ("proficiency", proficiency(user.stat("level"))), magic)

    def _result(self, context: Context) -> tuple[Result, str]:
        """The result, and its reason where the total does not show one."""
        use, occasion, scene = context.use, context.occasion, context.scene
        roll = D20(use.giver, use.die("attack"), "attack", self.to_hit(context), crit=_lowest_critical(context))
        roll.advantages = (use.label,) if is_yes(self.advantage, context) else ()
        if ruled := use.options.result:
            roll.forced = ruled != "miss", ""
        d20.make_test(scene, "attack", d20.called(roll, use.options), occasion, context.target, cover=use.options.cover)
        if ruled:
            roll.forced, occasion.cancelled = (ruled != "miss", ""), ""
            return ruled, ""
        if not roll.succeeds:
            return "miss", f"by {roll.forced[1]}" if roll.forced else "a natural 1" if roll.natural == 1 else ""
        if "critical" not in roll.barred:
            if roll.natural >= (roll.crit or 20):
                return "critical", f"a natural {roll.natural}"
            if roll.critical_by:
                return "critical", roll.critical_by
        return "hit", f"by {roll.forced[1]}" if roll.forced else ""

    def _hit(self, context: Context, blow: Blow, is_critical: bool) -> None:
        use, occasion, scene = context.use, context.occasion, context.scene
        if is_critical:
            occasion.tags.add("critical")
        run(self.hit, context)
        usual = blow.rolls[0].dice[0].type if blow.rolls else ""
        extra = [DamageRoll("extra", use.options.extra, use.giver, "extra")] if use.options.extra else []
        for added in (*extra, *(occasion.roll.added_damage if occasion.roll else ())):
            typed = tuple(each if each.type else each._replace(type=usual) for each in added.dice)
            blow.rolls.append(added._replace(dice=typed))
        fire(scene, "hit", use.giver, occasion, context.target)
        fire(scene, "was-hit", context.target, occasion, use.giver)
        if use.options.deal is None:
            damage.roll_damage(context, critical_dice=self.critical_dice if is_critical else 0)
        else:
            blow.rolls, blow.final = [], True
            damage.add_shares(blow, [(usual, "", use.options.deal)])


def _lowest_critical(context: Context) -> int:
    scene, who = context.scene, context.use.giver
    faces = [scene.character(who).stat("crit")]
    if "weapon" in context.occasion.tags:
        faces += [
            source.feature.crit.number(own) for source, own in in_force(scene, who, "crit") if source.feature.crit
        ]
    return min(faces)
