"""`attack`: attack rolls with a weapon, or with any other move that makes one."""

from typing import Annotated, Any, ClassVar, Self

from domain.engine import AttackResolved, Item, Option, Refusal, Scene, commands, counted, phrase, turns
from domain.games.fifth_edition.commands.using import DICE, Using
from domain.games.fifth_edition.features import costs
from domain.games.fifth_edition.features.held import Source, held, item_sources, unarmed
from domain.games.fifth_edition.features.model import Feature
from domain.games.fifth_edition.rules.moves import check_move, use_move

MOST_TIMES = 20
_UNARMED = "unarmed-strike"


class Attack(Using, commands.Attack):
    """Roll to hit the target's AC, then damage and any rider."""

    dice: ClassVar[tuple[str, ...]] = DICE[:-1]

    weapon: Annotated[
        str | None,
        Option(
            "The weapon, or none for bare hands.", refers="item", keywords=("none", _UNARMED), flags=("--with", "-w")
        ),
    ] = None
    two_handed: Annotated[bool, Option("Use a versatile weapon with both hands.")] = False
    off_hand: Annotated[bool, Option("A bonus attack with a second weapon, which adds no modifier to damage.")] = False
    times: Annotated[
        str | None,
        Option("Attack so many times. With all, make their Extra Attack or multiattack.", "N|all", examples=("all",)),
    ] = None

    def settled(self, scene: Scene) -> Self:
        if self.weapon == _UNARMED:
            return self.but(weapon="none").settled(scene)
        if self.times is None:
            return self
        times = self.times.strip().lower()
        if times not in ("all", *map(str, range(1, MOST_TIMES + 1))):
            raise Refusal("bad-value", "--times takes a number from 1 to {most}, or all.", most=MOST_TIMES)
        return self.but(times=times)

    def source(self, scene: Scene) -> Source:
        return self._source_of(scene, self.wielded(scene))

    def _source_of(self, scene: Scene, item: Item | None) -> Source:
        attacker = scene.character(self.actor)
        if item is None:
            return unarmed(attacker)
        at_hand = held(scene.game, attacker)
        own = next((source for source in at_hand.sources if source.item is item), None)
        own = own or next(iter(at_hand.named(item.name)), None)  # A form's move stands for theirs of the same name.
        source = own or next(item_sources(attacker, item), None)
        if source is None or not source.feature.makes_attack or source.feature.on:
            message = "{item} makes no attack roll; `cast` uses it, or `equip` it with attack=N."
            raise Refusal("not-an-attack", message, item=item)
        if not own and item.state == "ready":
            obstacle = phrase("{who} is in another form", who=attacker)
            scene.refuse_unless_forced("item-not-ready", obstacle, f"cannot use {item.name}", None)
        if self.two_handed and "two-handed-damage" not in item.values and "two-handed" not in source.feature.properties:
            raise Refusal("bad-options", "{item} has no two-handed-damage, so leave out --two-handed.", item=item)
        return source

    def targets(self, scene: Scene, feature: Feature) -> list[str]:
        return [self.target]

    def more_options(self) -> dict[str, Any]:
        return {"two_handed": self.two_handed, "off_hand": self.off_hand, "result": self.result, "deal": self.deal}

    def routine(self, scene: Scene) -> list[Source]:
        """The move of each attack. Of a multiattack, only the moves that make an attack roll are among them."""
        if self.times != "all":
            return [self.source(scene)] * int(self.times or 1)
        attacker = scene.character(self.actor)
        routine = costs.routine_of(attacker)
        if self.weapon or not routine:
            source = self.source(scene)
            return [source] * costs.attacks_with(scene, self.actor, source.label)
        sources = []
        for name in routine:
            if (item := attacker.item_named(name)) is None:
                message = "{who}'s multiattack names {move}, which they do not have; `equip` it, or `set` another."
                raise Refusal("no-such-item", message, who=attacker, move=name)
            if next((source.feature.makes_attack for source in item_sources(attacker, item)), False):
                sources.append(self._source_of(scene, scene.ready_item(self.actor, item.id)))
            else:
                scene.warn("left-out", "{move} makes no attack roll; `cast` uses it.", move=item)
        return sources

    def take_turn(self, scene: Scene) -> None:
        if not self.reaction and self.source(scene).feature.takes not in ("legendary", "reaction"):
            turns.act(scene, self.actor)

    def decide(self, scene: Scene) -> None:
        self.begin(scene)
        attacker = costs.can_act(scene, self.actor)
        if self.reaction and (obstacle := costs.reaction_obstacle(scene, self.actor)):
            scene.refuse_unless_forced("already-reacted", obstacle, "cannot react", None)
        self.ruled_damage(scene)
        for number, source in enumerate(self.routine(scene)):
            if number and (scene.character(self.target).status("dead") or scene.character(self.actor).fallen):
                scene.warn("attacks-left", "{who} stops after {count}.", who=attacker, count=counted(number, "attack"))
                break
            if number:
                scene.dice.begin_section(number)
            use = self.use_of(scene, source)
            try:
                check_move(use, source.feature, [self.target])
                if number and not scene.anyway and (shortfall := costs.shortfall(use)):
                    raise Refusal("counter-empty", "{shortfall}.", shortfall=shortfall)
            except Refusal as refusal:
                if not number:
                    raise
                # Dice have fallen by now, and a refusal would give them away.
                scene.warn("attacks-left", "{move} is left out. {why}", move=use.label, why=refusal.notice)
                continue
            takes = "reaction" if self.reaction else "bonus" if self.off_hand else source.feature.takes or "attack"
            use_move(use, source.feature, [self.target], takes)
        if self.deal is not None:
            hits = (each.result for each in scene.events if isinstance(each, AttackResolved) and each.result != "miss")
            self.warn_of_unused_deal(scene, next(hits, "miss"))
