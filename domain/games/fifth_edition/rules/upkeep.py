"""The counters that a character's sheet and features ask for, and the d6 that recharges one."""

from collections.abc import Iterator

from domain.engine import Aim, Character, ItemEquipped, Pool, Scene, counters, name_key
from domain.games.fifth_edition.features.costs import PACT, SLOT_LEVELS, counter_of
from domain.games.fifth_edition.features.held import Source, held, item_sources
from domain.games.fifth_edition.terms import Values

HIT_DICE = "hit-dice"
_USUAL_LEGENDARY_RESISTANCE = 3
_LEGENDARY = ("legendary-resistance", "legendary-actions")

Size = tuple[int, str | None]
"""How many a counter holds, and the rest that refills it."""


def keep_counters(scene: Scene, who: str) -> None:
    """Changes the counters that the action has changed the need for.

    What was spent stays spent, even if handed over.
    """
    character = scene.character(who)
    before, after = _wanted(scene, scene.as_found(who)), _wanted(scene, character)
    for name, (most, per) in (dict.fromkeys(before, (0, None)) | after).items():
        had = character.counter(name)
        if (most, per) == before.get(name) or (most, per) == ((had.max, had.per) if had else (0, per)):
            continue
        if not most and name in _LEGENDARY and any(item.kind == "form" for item in character.items):
            continue  # It waits, as spent as it is, for their own shape.
        if not most:
            counters.remove(scene, who, name)
        elif name in before or not had or name not in _of_items(scene, character):
            counters.make(scene, who, name, most, per)
            counters.spend(scene, who, name, min(had.spent if had else _spent_by_giver(scene, who, name), most))


def _spent_by_giver(scene: Scene, who: str, name: str) -> int:
    for event in scene.events:
        if isinstance(event, ItemEquipped) and event.character == who and event.giver and event.item == name:
            giver = scene.as_found(event.giver)
            counter = giver.counter(item.name) if (item := giver.item(event.details.id)) else None
            return counter.spent if counter else 0
    return 0


def _wanted(scene: Scene, character: Character) -> dict[str, Size]:
    """A monster's `level` is a caster's, and gives it no hit dice."""
    if not character.present:
        return {}
    stats = Values(character.sheet.stats)
    slots = zip(SLOT_LEVELS, stats.words("slots"), strict=False)
    resistance = _USUAL_LEGENDARY_RESISTANCE if "legendary-resistance" in stats.words("traits") else 0
    return {
        **{f"slot{level}": (int(count), "long") for level, count in slots},
        PACT: (stats.number("pact-slots"), "short"),
        "legendary-resistance": (int(stats.values.get("legendary-resistance", resistance)), "long"),
        "legendary-actions": (stats.number("legendary-actions"), "short"),
        HIT_DICE: (0 if "challenge" in stats else stats.number("level"), None),
        **_of_items(scene, character),
    }


def _of_items(scene: Scene, character: Character) -> dict[str, Size]:
    """A rest of either kind brings a recharge back. A counter that two classes give has the larger size."""
    found: dict[str, Size] = {}
    imagined = scene.imagining(character)
    for source in (source for item in character.items for source in item_sources(character, item)):
        feature = source.feature
        if feature.uses or feature.recharge:
            context = source.use(imagined, character.id).on(character.id)
            per = feature.per.at(source.level) if feature.per else "short" if feature.recharge else None
            name, most = counter_of(feature, source.label), feature.uses.number(context) if feature.uses else 1
            found[name] = max(most, found.get(name, (1, None))[0]), per
    return found


def recharging(scene: Scene, who: str) -> Iterator[tuple[str, Source]]:
    """The features that recharge, each with the name of its counter. Of those that share one, there is one."""
    sources = (source for source in held(scene.game, scene.anyone(who)).sources if source.feature.recharge)
    return iter({counter_of(source.feature, source.label): source for source in sources}.items())


def recharge_die(scene: Scene, who: str, counter: str) -> str:
    """People call it `recharge:Fire Breath`, and add the owner's name if theirs is not the turn that opens."""
    owner = "" if scene.fight.turn == who else f":{scene.name(who)}"
    return scene.die(f"recharge-{name_key(counter)}", who, f"recharge:{counter}{owner}")


def recharge(scene: Scene, who: str) -> None:
    character = scene.character(who)
    for name, source in recharging(scene, who) if any(counter.spent for counter in character.counters) else ():
        counter, least = character.counter(name), source.feature.recharge or 1
        if counter and counter.spent and (least == 1 or _recharge_roll(scene, who, name, least) >= least):
            counters.regain(scene, who, name)


def _recharge_roll(scene: Scene, who: str, name: str, least: int) -> int:
    rolled = scene.dice.roll(recharge_die(scene, who, name), Pool(1, 6), who)
    return scene.record(rolled, aim=Aim(f"needing {least}", least), purpose=f"{name} recharge")
