"""Harm outside an attack, and putting things right."""

from typing import Annotated, ClassVar

from domain.engine import (
    Actor,
    Character,
    CheckResolved,
    Command,
    Option,
    OwnItem,
    Part,
    Refusal,
    Scene,
    Target,
    commands,
    health,
    kit,
    statuses,
    turns,
)
from domain.games.ydin import blows, tasks, wounds

_REVIVABLE = ("incapacitated", "unconscious")


class Damage(commands.Damage):
    """Take health: disease, poison, weather, a grenade."""

    wounding: Annotated[bool, Option("Let it cost wounds too.")] = False

    def hurt(self, scene: Scene, who: str, parts: tuple[Part, ...]) -> int:
        damage = super().hurt(scene, who, parts)
        if self.wounding:
            wounds.suffer(scene, who, damage)
        return damage


class Heal(commands.Heal):
    """Restore health or, with --track, the wound track."""

    track: Annotated[int | None, Option("Wounds to restore.", low=0)] = None

    def restore(self, scene: Scene, patient: Character, amount: int | None) -> int:
        if self.track is None:
            return super().restore(scene, patient, amount)
        healed = super().restore(scene, patient, amount or 0)
        mended = min(self.track, patient.tracks_lost.get(wounds.TRACK, 0))
        health.change_track(scene, patient.id, wounds.TRACK, mended)
        return healed + mended


class Aid(Command):
    """Spend a turn on first aid: a task of intelligence that brings the fallen round."""

    verb: ClassVar[str] = "aid"
    dice: ClassVar[tuple[str, ...]] = ("check",)

    actor: Actor
    target: Target
    mod: tasks.Steps = 0
    over: tasks.Over = False

    def decide(self, scene: Scene) -> None:
        scene.able(self.actor)
        patient = scene.living(self.target)
        _spend_turn(scene, self.actor)
        if not patient.fallen:
            scene.warn("not-fallen", "{who} has not fallen, and needs no first aid.", who=patient)
            return
        grade = tasks.attempt(
            scene, "check", self.actor, "intelligence", "first-aid", {"modifier": self.mod}, self.over
        )
        success = grade in ("critical", "success")
        scene.emit(CheckResolved(character=self.actor, success=success, verdict=grade))
        if success:
            wakes_with = patient.stat("wound-points") if grade == "critical" else 1
            health.heal(scene, self.target, wakes_with - patient.hits, by=self.actor, offered=False)
            statuses.lift(scene, self.target, lambda status: status.lasts != "health" and status.name in _REVIVABLE)


class Stand(Command):
    """Spend a turn getting up."""

    verb: ClassVar[str] = "stand"

    actor: Actor

    def decide(self, scene: Scene) -> None:
        if not scene.able(self.actor).status("prone"):
            raise Refusal("already-so", "{who} is not prone.", who=scene.mention(self.actor))
        statuses.lift(scene, self.actor, lambda status: status.name == "prone")
        _spend_turn(scene, self.actor)


class Pull(Command):
    """Spend the turn pulling a stuck weapon free, which hurts."""

    verb: ClassVar[str] = "pull"
    dice: ClassVar[tuple[str, ...]] = ("damage",)

    actor: Actor
    item: OwnItem

    def decide(self, scene: Scene) -> None:
        scene.able(self.actor)
        weapon = scene.item(self.actor, self.item)
        if not weapon.stuck_in:
            raise Refusal("item-state", "{who}'s {item} is not stuck.", who=scene.mention(self.actor), item=weapon.name)
        _spend_turn(scene, self.actor)
        kit.move(scene, self.actor, weapon, "ready")
        victim = scene.anyone(weapon.stuck_in)
        if victim.present and not victim.status("dead"):
            tear = (blows.weapon_dice(scene, self.actor, weapon),)
            damage = health.deal(scene, victim.id, tear, by=self.actor, cause=f"{weapon.name} being pulled out")
            wounds.suffer(scene, victim.id, damage)


def _spend_turn(scene: Scene, who: str) -> None:
    if not turns.act(scene, who):
        turns.spend_turn(scene, who)
