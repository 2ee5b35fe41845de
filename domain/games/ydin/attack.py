"""An attack, step by step: combat task, defence, location, blow, armour, health, wounds, piercing."""

from typing import Annotated, ClassVar

from domain.engine import (
    Exchange,
    Expression,
    GameEvent,
    Item,
    Namer,
    Option,
    Pool,
    Refusal,
    Scene,
    commands,
    health,
    parse,
    statuses,
    total,
    turns,
)
from domain.games.ydin import armour, blows, cover, defence, locations, piercing, tasks, wounds
from domain.games.ydin.defence import CRITICAL, HIT, ON_HANDS, PARRIED

FUMBLE_CHART = {1: None, 2: None, 3: "prone", 4: "prone", 5: "drops", 6: "drops"}
RULED_GRADES: dict[str, tasks.Grade] = {"miss": "failure", "hit": "success", "critical": "critical"}


def _defend_option(of: str, *flags: str) -> Option:
    purpose = "dodge, unarmed, a weapon or shield to parry with, or none."
    ways, kinds = ("dodge", "unarmed", "none"), ("sharp", "blunt", "shield")
    return Option(purpose, "HOW", refers="item", of=of, keywords=ways, flags=flags, kinds=kinds)


class Fumbled(GameEvent, game="ydin"):
    def told(self, name: Namer) -> str:
        return f"{name(self.character)} fumbles"


class Attack(commands.Attack):
    """A combat task and, if it hits, the defence and the blow."""

    dice: ClassVar[tuple[str, ...]] = ("attack", "fumble", "defence", "location", "damage")
    others_dice: ClassVar[tuple[str, ...]] = ("defence",)

    mod: tasks.Steps = 0
    attribute: Annotated[tasks.Attribute, Option("The attribute, in place of dexterity.", "ATTRIBUTE")] = "dexterity"
    over: tasks.Over = False
    aim: Annotated[locations.Location | None, Option("Where it lands.", "LOCATION")] = None
    defend: Annotated[str | None, _defend_option("target")] = None
    foe_mod: Annotated[int, Option("Modifiers, in steps, in the defender's favour.")] = 0
    foe_over: Annotated[bool, Option("The defender rolls over.")] = False
    through: Annotated[
        tuple[str, ...],
        Option("The target's cover that is in the way.", refers="item", of="target", kinds=("cover", "shield")),
    ] = ()
    cover: Annotated[tuple[str, ...], Option("Cover in the way that belongs to nobody.", refers="scenery")] = ()
    behind: Annotated[tuple[str, ...], Option("Who a bullet would hit next, in order.", refers="character")] = ()
    wait: commands.Wait = False

    def possible_dice(self, scene: Scene) -> dict[str, Expression]:
        return {"fumble": Pool(1, 6), **self.dice_after_a_hit(scene, self.wielded(scene))}

    def dice_to_come(self, scene: Scene) -> dict[str, Expression]:
        held = self.wielded(scene)
        dice = self.dice_after_a_hit(scene, held)
        if not defence.choose(scene, self.target, self.defend, held or blows.BARE_HANDS):
            del dice["defence"]
        if self.aim or scene.setting("hit-location") == "off":
            del dice["location"]
        return dice

    def dice_after_a_hit(self, scene: Scene, held: Item | None) -> dict[str, Expression]:
        weapon = held or blows.BARE_HANDS
        chosen = defence.choose(scene, self.target, self.defend, weapon)
        largest = Pool(1, tasks.SKILL_LEVELS[-1].sides)
        return {
            "defence": tasks.die_of(scene.character(self.target), chosen.skill) if chosen else largest,
            "location": Pool(1, len(locations.CHART)),
            "damage": parse(str(weapon.values.get("damage", 0))),
        }

    def take_turn(self, scene: Scene) -> None:
        if not turns.act(scene, self.actor) and scene.fight.turn == self.actor and not scene.fight.turn_spent:
            turns.spend_turn(scene, self.actor)

    def decide(self, scene: Scene) -> None:
        held = self.begin(scene)
        weapon = held or blows.BARE_HANDS
        self._check_line_of_fire(scene, weapon)
        chosen = defence.choose(scene, self.target, self.defend, weapon)
        grade = RULED_GRADES[self.result] if self.result else self._combat_task(scene, weapon)
        if grade in ("failure", "catastrophe"):
            self.resolved(scene, "miss", held)
            if grade == "catastrophe":
                self._fumble(scene, weapon)
        elif self.wait:
            self.wait_for(scene, self.target, {"critical": grade == "critical"}, held)
        else:
            self.finish(scene, held, chosen, grade == "critical")

    def _check_line_of_fire(self, scene: Scene, weapon: Item) -> None:
        if weapon.kind not in ("hands", *blows.WEAPONS):
            message = "{item} is {kind}, not a weapon; name another with --with."
            raise Refusal("not-a-weapon", message, item=weapon.name, kind=weapon.kind)
        if {self.actor, self.target} & set(self.behind):
            raise Refusal("bad-options", "Neither the attacker nor the target can be --behind the target.")
        if self.behind and weapon.kind != "bullet":
            scene.warn("behind-unused", "Only a bullet flies on, so nobody --behind can be hit.")
        for item in (scene.ready_item(self.target, each) for each in self.through):
            if item.durability is None:
                message = "{item} is {kind}; --through takes cover or a shield."
                raise Refusal("not-cover", message, item=item.name, kind=item.kind)

    def _combat_task(self, scene: Scene, weapon: Item) -> tasks.Grade:
        skill = str(weapon.values["skill"])
        return tasks.attempt(scene, "attack", self.actor, self.attribute, skill, {"modifier": self.mod}, self.over)

    def _fumble(self, scene: Scene, weapon: Item) -> None:
        scene.emit(Fumbled(character=self.actor))
        if scene.setting("fumbles") == "chart":
            mishap = FUMBLE_CHART[scene.record(scene.dice.roll("fumble", Pool(1, 6), self.actor))]
            if mishap == "prone":
                statuses.give(scene, self.actor, "prone")
            elif mishap == "drops":
                defence.disarm(scene, self.actor, weapon)

    def finish(self, scene: Scene, held: Item | None, chosen: defence.Defence | None, critical: bool) -> None:
        """Everything after a combat task that hit."""
        weapon = held or blows.BARE_HANDS
        effect = defence.roll(scene, self.target, chosen, self.foe_mod, self.foe_over) if chosen else HIT
        critical = critical or CRITICAL in effect
        if HIT in effect:
            self.resolved(scene, "critical" if critical else "hit", held)
        else:
            self.resolved(scene, "miss", held, "parried" if PARRIED in effect else "avoided")
        if chosen:
            defence.side_effects(scene, effect, self.actor, weapon, self.target, chosen)
        if HIT in effect:
            location = locations.HANDS if ON_HANDS in effect else self.aim or self._roll_location(scene)
            self._land(scene, weapon, critical, location)
        elif PARRIED in effect and chosen and chosen.item and chosen.way == "shield":
            armour.batter(scene, self.target, [chosen.item], total(blows.blow(scene, self.actor, weapon, critical)))

    def _roll_location(self, scene: Scene) -> str | None:
        target = scene.character(self.target)
        return locations.roll(
            scene, self.actor, lambda place: tuple(item.id for item in armour.in_the_way(target, place))
        )

    def _land(self, scene: Scene, weapon: Item, critical: bool, location: str | None) -> None:
        target = scene.character(self.target)
        barriers = armour.in_the_way(target, location)
        barriers += [item for item in target.items if item.id in self.through and item not in barriers]
        nobodys = cover.standing(scene, self.cover)
        force, sum_ = 0, self.ruled_damage(scene)
        if sum_ is None:
            blow = blows.blow(scene, self.actor, weapon, critical)
            force, sum_ = total(blow), blow + locations.doubling(scene, location) + armour.stopping(barriers + nobodys)
        split = locations.between_hands(total(sum_)) if location == locations.HANDS else None
        damage = health.deal(scene, self.target, sum_, by=self.actor, location=location, split=split)
        armour.batter(scene, self.target, barriers, force)
        armour.batter(scene, None, nobodys, force)
        if weapon.kind != "hands":
            wounds.suffer(scene, self.target, damage)
        if location != locations.HANDS:
            piercing.pierce(scene, self.actor, weapon, self.target, damage, location, self.behind)


class Respond(commands.Respond):
    """Defend against an attack that has hit and is waiting."""

    dice: ClassVar[tuple[str, ...]] = ("defence", "location", "damage")
    others_dice: ClassVar[tuple[str, ...]] = ("location", "damage")

    defend: Annotated[str | None, _defend_option("actor", "--defend", "--foe-defend")] = None
    mod: commands.ResponseMod = 0
    over: Annotated[bool, Option("Roll over.", flags=("--over", "--foe-over"))] = False

    def possible_dice(self, scene: Scene) -> dict[str, Expression]:
        exchange = self.exchange(scene)
        return self._whole(scene, exchange).dice_after_a_hit(scene, exchange.weapon)

    def dice_to_come(self, scene: Scene) -> dict[str, Expression]:
        return self._whole(scene, self.exchange(scene)).dice_to_come(scene)

    def _whole(self, scene: Scene, exchange: Exchange) -> Attack:
        """Both halves as one attack. Cover that has gone since the first is no longer in the way."""
        brought = {f"foe_{name}" if name in ("mod", "over") else name: value for name, value in self.brought().items()}
        whole = Attack.model_validate(exchange.options | brought)
        standing = [item.id for item in scene.character(self.actor).ready("cover", "shield")]
        return whole.but(through=tuple(cover for cover in whole.through if cover in standing))

    def decide(self, scene: Scene) -> None:
        exchange = self.answer(scene)
        whole = self._whole(scene, exchange)
        chosen = defence.choose(scene, self.actor, whole.defend, exchange.weapon or blows.BARE_HANDS)
        whole.finish(scene, exchange.weapon, chosen, exchange.held["critical"])
