"""What a feature spends: a slot, the uses of a counter, and a part of its owner's turn."""

from collections.abc import Iterator

from domain.engine import Character, Notice, Scene, counters, name_key, phrase
from domain.games.fifth_edition.features.context import Use
from domain.games.fifth_edition.features.heading import Heading
from domain.games.fifth_edition.features.held import held
from domain.games.fifth_edition.features.testing import forbidding, in_force
from domain.games.fifth_edition.state import Noted
from domain.games.fifth_edition.terms import PARTS_OF_A_TURN, Values, is_revised, slug

PACT = "pact"
SLOT_LEVELS = range(1, 10)
SLOT_COUNTERS = (PACT, *(f"slot{level}" for level in SLOT_LEVELS))


def counter_of(feature: Heading, label: str) -> str:
    """The counter that each use spends from, if there is one."""
    return feature.counter or (label if feature.uses or feature.recharge else "")


def least_slot(use: Use) -> int:
    """The lowest level of slot that the feature can spend, or 0 if it spends none."""
    feature = use.feature
    if "slot" in feature.cost:
        return feature.cost["slot"].number(use.on(use.owner))
    return feature.level or 0 if feature.slot and not use.is_at_will else 0


def slots_left(character: Character, least: int = 1) -> list[tuple[int, str]]:
    """The level and the counter of each kind of slot that is left, the lowest first.

    A pact slot goes before its like.
    """
    levels = {f"slot{level}": level for level in SLOT_LEVELS} | {PACT: int(character.sheet.stats.get("pact-level", 0))}
    left = ((levels.get(counter.name, 0), counter.name) for counter in character.counters if counter.left)
    return sorted(slot for slot in left if slot[0] >= max(least, 1))


def choose_slot(use: Use, level: int | None) -> None:
    """Settles the slot: one of this `level` or, with none, the lowest that is left and high enough.

    A casting that a feature gives for no slot comes first, unless a slot of the `level` that was asked for is left.
    """
    if least := least_slot(use):
        fitting = [slot for slot in slots_left(use.scene.anyone(use.owner), least) if level in (None, slot[0])]
        for feature, counter, granted in () if level and fitting else _grants(use):
            left = use.scene.anyone(use.owner).counter(counter)
            if not feature.slot and level in (None, granted) and (left is None or left.left):
                use.slot, use.paid, use.is_at_will = granted, counter, not counter
                use.feature = use.feature.model_copy(update={"dc": feature.dc}) if feature.dc else use.feature
                return
        use.slot, use.paid = fitting[0] if fitting else (level or least, "")


def _grants(use: Use) -> Iterator[tuple[Heading, str, int]]:
    """Each feature that has this spell among its `spells`, with its counter and the level that it casts it at."""
    for source, _context in in_force(use.scene, use.owner, "spells") if use.feature.level else ():
        for name, _, written in (spell.partition("@") for spell in source.feature.spells):
            level = int(written) if written.isdecimal() else use.feature.level or 0
            if slug(name) == slug(use.label) or (name == "any" and level == use.feature.level):
                yield source.feature, counter_of(source.feature, source.label), level


def prices(use: Use) -> Iterator[tuple[str, int]]:
    """What it spends from each counter but a slot's."""
    feature = use.feature
    yield from ((counter, 1) for giver, counter, _ in _grants(use) if counter and giver.slot)
    if not (feature.cost or feature.uses or feature.recharge or feature.counter):
        return
    own, context = counter_of(feature, use.label), use.on(use.owner)
    if own and "uses" not in feature.cost:
        yield own, 1
    for counter, amount in feature.cost.items():
        if counter != "slot":
            yield own if counter == "uses" else counter, amount.number(context)


def shortfall(use: Use) -> Notice | None:
    """Why its owner cannot pay for it now, if they cannot. The slot has been chosen."""
    owner = use.scene.anyone(use.owner)
    if least_slot(use) and not use.paid:
        return phrase("{who} has no slot of level {level} left", who=owner, level=use.slot)
    for name, amount in prices(use):
        counter = owner.counter(name)
        if not counter or counter.left < amount:
            return phrase(
                "{who} has {left} {counter} left", who=owner, left=counter.left if counter else 0, counter=name
            )
    return None


def hindrance(use: Use) -> Notice | None:
    """Why its owner cannot choose to use it now, whatever they can pay."""
    scene, feature = use.scene, use.feature
    if scene.anyone(use.owner).status("dead") and "died" not in feature.on:
        return phrase("{who} is dead", who=scene.anyone(use.owner))
    if feature.is_spell and (
        obstacle := _forbidden(scene, use.owner, "act", "cast", *() if feature.silent else ["speak"])
    ):
        return obstacle
    if feature.takes == "reaction":
        return reaction_obstacle(scene, use.owner)
    return None if feature.takes in (None, "free") else _forbidden(scene, use.owner, "act")


def reaction_obstacle(scene: Scene, who: str) -> Notice | None:
    if "reaction" in scene.anyone(who).own.get("used", ()):
        return phrase("{who} has used their reaction", who=scene.anyone(who))
    return _forbidden(scene, who, "act", "react")


def _forbidden(scene: Scene, who: str, *deeds: str) -> Notice | None:
    source = next(filter(None, (forbidding(scene, who, deed) for deed in deeds)), None)
    return source and source.as_obstacle(scene.anyone(who))


def pay(use: Use) -> None:
    """Spends the slot that was chosen, and the rest.

    It refuses if there is too little, unless the GM overrules that.
    """
    scene, who = use.scene, use.owner
    for counter, amount in prices(use):
        counters.spend(scene, who, counter, amount)
    if use.paid:
        counters.spend(scene, who, use.paid)
        if use.feature.is_spell and use.paid in SLOT_COUNTERS and is_revised(scene):
            _note_slot_of_the_turn(scene, who)
    elif least_slot(use) and scene.character(who).counter(f"slot{use.slot}"):
        counters.spend(scene, who, f"slot{use.slot}")
    elif least_slot(use):
        obstacle = phrase("{who} has no slots of level {level}", who=scene.character(who), level=use.slot)
        scene.refuse_unless_forced(
            "counter-empty", obstacle, "cannot cast it", None, "`set NAME slots=4,3,2` gives some"
        )


def _note_slot_of_the_turn(scene: Scene, who: str) -> None:
    """Only one spell in a turn may spend a slot. A second is a warning."""
    mark, used = f"slot@{_this_turn(scene)}", scene.anyone(who).own.get("used", ())
    if mark in used:
        scene.warn("already-used", "{who} has already spent a slot on a spell in this turn.", who=scene.anyone(who))
    elif who in scene.fight.members and not scene.secret:
        note(scene, who, "used", [*used, mark])


def take_part_of_turn(scene: Scene, who: str, part: str) -> None:
    """Notes an action, a bonus action, a reaction or one attack of an action, during a fight. Too many is a warning.

    A secret action leaves no note, since the note would show that it happened.
    """
    if (
        part not in (*PARTS_OF_A_TURN, "attack")
        or who not in scene.fight.members
        or (scene.secret and part != "reaction")
    ):
        return
    character = scene.anyone(who)
    used = character.own.get("used", [])
    begins_an_action = part == "attack" and not used.count("attack") % (attacks_in_an_action(scene, who) if used else 1)
    spent = "action" if begins_an_action else part
    if spent in used and spent in PARTS_OF_A_TURN:
        more = sum(source.feature.extra_actions for source, _ in in_force(scene, who, "extra_actions"))
        if spent != "action" or used.count(spent) > more:
            scene.warn(
                "already-used", "{who} has already used their {part}.", who=character, part=PARTS_OF_A_TURN[spent]
            )
    note(scene, who, "used", [*used, "action", part] if begins_an_action else [*used, part])


def routine_of(character: Character) -> list[str]:
    """The moves that their multiattack names, if it is more than a number."""
    return [name for name in Values(character.sheet.stats).words("multiattack") if not name.isdecimal()]


def attacks_with(scene: Scene, who: str, move: str) -> int:
    """How many attacks one action makes with this move."""
    if routine := routine_of(scene.anyone(who)):
        return max([*map(name_key, routine)].count(name_key(move)), 1)
    return attacks_in_an_action(scene, who)


def attacks_in_an_action(scene: Scene, who: str) -> int:
    """By Extra Attack, or by the sheet's multiattack."""
    routine = Values(scene.anyone(who).sheet.stats).words("multiattack")
    counts = [int(routine[0]) if routine and routine[0].isdecimal() else len(routine), 1]
    for source, context in in_force(scene, who, "attacks"):
        counts.append(source.feature.attacks.number(context) if source.feature.attacks else 1)
    return max(counts)


def is_spent_for_now(use: Use) -> bool:
    """Whether a feature that fires `once` has done so."""
    mark = _mark(use)
    return mark in use.scene.notes or mark in use.scene.anyone(use.owner).own.get("used", ())


def spend_for_now(use: Use) -> None:
    scene, mark = use.scene, _mark(use)
    scene.notes[mark] = True
    if use.feature.once == "turn" and use.owner in scene.fight.members:
        note(scene, use.owner, "used", [*scene.anyone(use.owner).own.get("used", ()), mark])


def _mark(use: Use) -> str:
    """Outside a fight, each action is a turn of its own."""
    return f"{use.die_kind}@{use.owner}/{_this_turn(use.scene)}"


def _this_turn(scene: Scene) -> str:
    return f"{scene.fight.round}/{len(scene.fight.played)}"


def note(scene: Scene, who: str, field: str, words: list[str]) -> None:
    """Sets the list `used` or `memory` of a character's own state. Every attack does, so no model is built for it."""
    own = scene.anyone(who).own
    if words != own.get(field, []):
        changed = {name: value for name, value in (own | {field: words}).items() if value != []}
        scene.emit(Noted(character=who, own=changed))


def can_act(scene: Scene, who: str) -> Character:
    """Refuses whoever cannot act.

    The incapacitated have not fallen and keep their turns, but can do nothing in them.
    """
    character = scene.able(who)
    if character.statuses and not character.fallen and (source := held(scene.game, character).incapacity):
        scene.refuse_unless_forced("incapacitated", source.as_obstacle(character), "cannot act", source.since)
    return character
