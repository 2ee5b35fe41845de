"""Blades that stick, and bullets that fly on."""

from domain.engine import Character, GameEvent, Item, Namer, Part, Scene, health, kit, total
from domain.games.ydin import armour, wounds


class Pierced(GameEvent, game="ydin"):
    item: str

    def told(self, name: Namer) -> str:
        return f"{self.item} pierces {name(self.character)}"


def pierce(
    scene: Scene,
    attacker: str,
    weapon: Item,
    victim: str,
    damage: int,
    location: str | None,
    behind: tuple[str, ...],
) -> None:
    if not _pierces(scene, weapon, victim, damage):
        return
    if weapon.kind == "sharp" and any(held.id == weapon.id for held in scene.character(attacker).ready("sharp")):
        kit.lodge(scene, attacker, weapon, victim)
    if weapon.kind != "bullet":
        return
    for bystander in map(scene.anyone, behind):
        if not bystander.present or bystander.status("dead"):
            continue
        left = _flying_on(scene.character(victim), damage, location)
        if total(left) <= 0:
            return
        victim, location = bystander.id, None
        damage = health.deal(scene, victim, left + scene.game.armour(bystander, None), by=attacker)
        wounds.suffer(scene, victim, damage)
        if not _pierces(scene, weapon, victim, damage):
            return


def _pierces(scene: Scene, weapon: Item, victim: str, damage: int) -> bool:
    """Whether it does, which is then recorded."""
    points = scene.character(victim).stat("wound-points")
    early = weapon.kind == "bullet" and scene.setting("bullet-pierce") == "once"
    if weapon.kind in ("hands", "blunt") or damage < (points + 1 if early else points * 2):
        return False
    scene.emit(Pierced(character=victim, item=weapon.name))
    return True


def _flying_on(victim: Character, damage: int, location: str | None) -> tuple[Part, ...]:
    backs = (item for item in armour.in_the_way(victim, location) if item.values.get("back") == "yes")
    body = Part(name="for the body", value=-victim.stat("wound-points"))
    return (Part(name="bullet", value=damage), body, *armour.stopping(backs))
