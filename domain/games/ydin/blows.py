"""The force of a blow, before it meets anything."""

from dataclasses import replace

from domain.engine import Expression, Item, Part, Pool, Scene, bounded, parse, parts, with_pools

BARE_HANDS = Item(id="", name="bare hands", kind="hands", values={"damage": "1d4", "critical": 2, "skill": "unarmed"})
WEAPONS = ("sharp", "blunt", "arrow", "bullet")
STRENGTH_BONUS = {1: 0, 2: 0, 3: 2, 4: 2, 5: 3, 6: 4}
MOST_EXPLOSIONS = 20


def exploding(damage: str) -> Expression:
    """The dice with every top face rolling again. It refuses, on `equip`, any that could then go out of bounds."""

    def explode(pool: Pool) -> Pool:
        return replace(pool, explosions=MOST_EXPLOSIONS if pool.sides > 1 else 0)

    return bounded(with_pools(parse(damage), explode), f"{damage}, with its top faces exploding")


def weapon_dice(scene: Scene, wielder: str, weapon: Item) -> Part:
    written = str(weapon.values["damage"])
    dice = exploding(written) if scene.setting("explode") == "on" else parse(written)
    return Part(name=weapon.name, value=scene.record(scene.dice.roll("damage", dice, wielder)))


def blow(scene: Scene, attacker: str, weapon: Item, critical: bool) -> tuple[Part, ...]:
    force: tuple[Part, ...] = (weapon_dice(scene, attacker, weapon),)
    if weapon.kind != "bullet" and scene.setting("strength-bonus") == "on":
        force += parts(("Strength", STRENGTH_BONUS[scene.character(attacker).stat("strength")]))
    if critical:
        force += (Part(name="critical", value=weapon.number("critical"), times=True),)
    return force
