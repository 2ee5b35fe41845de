"""What `attack` and `cast` share: their options, and what can be known of a move before any die is rolled."""

from typing import Annotated, Any, Self

from domain.engine import Choice, Expression, Option, Refusal, Scene, bounded, find_name, phrase
from domain.games.fifth_edition.commands.options import COVER, Accept, Cover, Rolling, spends_a_slot
from domain.games.fifth_edition.features import costs
from domain.games.fifth_edition.features.context import Occasion, Options, Use
from domain.games.fifth_edition.features.firing import chosen_sources
from domain.games.fifth_edition.features.held import Source, held
from domain.games.fifth_edition.features.model import Feature
from domain.games.fifth_edition.features.testing import first_failing
from domain.games.fifth_edition.features.tests import ATTACK_TAGS, MOVE_TAGS, spelt_out
from domain.games.fifth_edition.outline import Outline, outline
from domain.games.fifth_edition.rules.d20 import ONE_D20
from domain.games.fifth_edition.typed_dice import Typed, dice_alone, read_typed, summed

DICE = ("attack", "damage", "extra", "critical", "save-damage", "heal", "temp", "overcomes")
MOST_DICE = 2_000


class Using(Rolling):
    """The options of anything that uses a move."""

    cover: Cover = None
    near: Annotated[bool, Option("From within 5 feet, though the move is ranged.")] = False
    far: Annotated[bool, Option("From beyond 5 feet. A weapon that can be thrown is.")] = False
    ally_near: Annotated[bool, Option("An able enemy of the target is within 5 feet of it.")] = False
    extra: Annotated[
        str | None, Option("More damage on a hit: 2d8:radiant, or one of their moves, which is then paid for.", "DICE")
    ] = None
    knock_out: Annotated[bool, Option("A melee hit that would fell leaves its target stable.")] = False
    level: Annotated[int | None, Option("The level of the slot to spend.", low=1, high=9)] = None
    choice: Annotated[str | None, Option("For a move that offers one: a type of damage, a curse.", "WORD")] = None
    reaction: Annotated[bool, Option("It takes their reaction, and so is never out of turn.")] = False
    accept: Accept = False

    def source(self, scene: Scene) -> Source:
        """The move, or a refusal."""
        raise NotImplementedError

    def targets(self, scene: Scene, feature: Feature) -> list[str]:
        raise NotImplementedError

    def more_options(self) -> dict[str, Any]:
        return {}

    def routine(self, scene: Scene) -> list[Source]:
        """The move of each use that the command makes."""
        return [self.source(scene)]

    def use_of(self, scene: Scene, source: Source) -> Use:
        """One use of the move as this command makes it. It refuses options that the move cannot take."""
        use, feature = source.use(scene, self.actors[0]), source.feature
        if self.near and self.far:
            raise Refusal("bad-options", "An attack is --near or --far; give only one.")
        if self.extra and not feature.makes_attack:
            raise Refusal("bad-options", "--extra adds to a hit, and {move} makes no attack roll.", move=use.label)
        if least := costs.least_slot(use) or feature.level:
            if self.level and self.level < least:
                raise Refusal("bad-level", "{move} needs a slot of level {level} or more.", move=use.label, level=least)
            use.slot = self.level or use.slot
            costs.choose_slot(use, self.level)
        if self.choice:
            use.choice = find_name(
                self.choice, {each: each for each in feature.choices}, phrase("{move} has no choice", move=use.label)
            )
        use.options = Options(
            self.adv,
            self.dis,
            self.mod,
            cover=COVER[self.cover],
            near=self.near,
            far=self.far,
            ally_near=self.ally_near,
            knock_out=self.knock_out,
            accept=self.accept,
            extra=self._extra(scene) if self.extra else (),
            **self.more_options(),
        )
        return use

    def _extra(self, scene: Scene) -> tuple[Typed, ...]:
        return () if self._extra_move(scene) else read_typed(self.extra or "")

    def _extra_move(self, scene: Scene) -> Source | None:
        """The move with just the name that `--extra` gives, such as a smite."""
        named = held(scene.game, scene.character(self.actors[0])).named(self.extra) if self.extra else []
        return next((source for source in named if source.feature.deals_damage), None)

    def prepare_scene(self, scene: Scene) -> None:
        super().prepare_scene(scene)
        if self.extra and (source := self._extra_move(scene)):
            level = self.slot_for_choices(scene)
            scene.choices.add_standing(Choice(who=self.actors[0], name=source.name, level=level, as_extra=True))

    def slot_for_choices(self, scene: Scene) -> int | None:
        return None if self.level is None or self.source(scene).feature.level else self.level

    def as_typed_again(self, scene: Scene) -> Self:
        command = super().as_typed_again(scene)
        is_for_a_choice = command.use != self.use and not self.extra and self.slot_for_choices(scene)
        is_idle = is_for_a_choice and not any(spends_a_slot(scene, choice) for choice in command.chosen(scene))
        return command.but(level=None) if is_idle else command

    def check_limits(self, scene: Scene) -> None:
        """Refuses, on entry, an option that could make no difference, and a use that would roll too many dice."""
        super().check_limits(scene)
        try:
            source = self.source(scene)
            use, targets = self.use_of(scene, source), self.targets(scene, source.feature)
        except Refusal:
            return  # Deciding refuses it for the same reason.
        if self.level and not (use.slot or any(spends_a_slot(scene, choice) for choice in scene.choices)):
            raise Refusal("bad-level", "{move} spends no slot, so it takes no --level.", move=use.label)
        if not (self.knock_out or self.extra or self.use or self.level or len(targets) > 1 or source.feature.is_large):
            return
        found = self._outline(source, use, targets)
        if self.knock_out and "melee" not in found.attack_tags:
            raise Refusal("bad-options", "--knock-out is for a melee attack, and {move} is none.", move=use.label)
        if 1 < found.times < len(targets):
            message = "{move} has {count} shots, so name no more targets than that."
            raise Refusal("bad-options", message, move=use.label, count=found.times)
        self._check_choices_fit(scene, use, found)
        for dice in found.rolls.values():
            bounded(dice, use.label)
        extra = Outline(dice={"extra": [each.dice for each in use.options.extra]}, times=found.times)
        each_time = len(targets) if found.to_hit is not None and found.times == 1 else 1
        if (found.dice_count + extra.dice_count) * each_time * len(self.routine(scene)) > MOST_DICE:
            message = "One use of a move is limited to {most:,} dice; use {move} in smaller parts."
            raise Refusal("over-limit", message, most=MOST_DICE, move=use.label)

    def _check_choices_fit(self, scene: Scene, use: Use, found: Outline) -> None:
        """A smite cannot be chosen for an arrow, whatever the dice would show."""
        for choice in self.chosen(scene):
            reasons = [_unfit(source, use, found) for source in chosen_sources(scene, choice)]
            if reasons and all(reasons):
                message = "{feature} cannot go with {move}: it needs {what}."
                raise Refusal("cannot-fire", message, feature=choice.name, move=use.label, what=reasons[0])

    def owned_dice(self, scene: Scene) -> list[str]:
        try:
            source = self.source(scene)
            targets = self.targets(scene, source.feature)
            found = self._outline(source, self.use_of(scene, source), targets)
        except Refusal:
            return super().owned_dice(scene)
        saves = [scene.die("save", who) for who in targets if found.save]
        return [*(die for die in found.dice if die not in DICE), *saves, *scene.dice_of(targets)]

    def _outline(self, source: Source, use: Use, targets: list[str]) -> Outline:
        steps = source.feature.steps_again if self.__dict__.get("again") else source.feature.do
        return outline(steps, use, next(iter(targets), use.owner))

    def possible_dice(self, scene: Scene) -> dict[str, Expression]:
        """The moves of a multiattack share the names of their dice."""
        dice: dict[str, Expression] = {}
        for source in {each.label: each for each in self.routine(scene)}.values():
            for die, more in self._dice_of(scene, source).items():
                dice[die] = summed([dice[die], more]) if die in dice and die in DICE else more
        return dice

    def dice_to_come(self, scene: Scene) -> dict[str, Expression]:
        return self._dice_of(scene, self.source(scene))

    def _dice_of(self, scene: Scene, source: Source) -> dict[str, Expression]:
        use, targets = self.use_of(scene, source), self.targets(scene, source.feature)
        first = next(iter(targets), use.owner)
        found = self._outline(source, use, targets)
        dice = found.rolls
        for who in targets:
            dice |= {scene.die(kind, who): ONE_D20 for kind in ("save", "concentration", "fortitude")}
        if found.to_hit is not None:
            riders = _riders(scene, use, first, found)
            doubled = [*dice_alone([*found.damage, *use.options.extra])]
            if use.options.extra:
                dice["extra"] = summed(each.dice for each in use.options.extra)
            if again := [*(each.dice for each in doubled), *riders.values()]:
                dice["critical"] = summed(again)
        return {die: dice[die] for die in (*DICE, *dice) if die in dice}


def _unfit(source: Source, use: Use, found: Outline) -> str:
    """What a chosen feature needs and this move can never give, if there is anything."""
    feature = source.feature
    is_for_attacks = {"attack", "hit", "miss"}.issuperset(feature.on)
    if not (is_for_attacks or feature.on == ("use",)) or feature.whose != "own":
        return ""
    if is_for_attacks and found.to_hit is None:
        return "an attack"
    settled = ATTACK_TAGS if is_for_attacks else MOVE_TAGS
    fixed = tuple(test for test in feature.when if all(each.word in settled and not each.role for each in test))
    occasion = Occasion(found.attack_tags if is_for_attacks else use.tags, use)
    unmet = first_failing(fixed, source.use(use.scene, use.owner, occasion).on(use.owner))
    return spelt_out(unmet or ())


def _riders(scene: Scene, use: Use, target: str, found: Outline) -> dict[str, Expression]:
    """The damage dice that features may add to a hit, and that a critical hit would then roll again."""
    sources = [
        (use.owner, each)
        for moment in ("hit", "damage")
        for each in held(scene.game, scene.anyone(use.owner)).listening.get(moment, ())
    ]
    sources += [(target, each) for each in held(scene.game, scene.anyone(target)).listening.get("was-hit", ())]
    sources += [(choice.who, each) for choice in scene.choices for each in chosen_sources(scene, choice)]
    occasion = Occasion(found.attack_tags, use)
    dice = {}
    for place, (who, source) in enumerate(sources):
        if typed := dice_alone(outline(source.feature.do, source.use(scene, who, occasion), target).damage):
            dice[str(place)] = summed(each.dice for each in typed)
    return dice
