"""A blow: its dice, what features make of it, and its victim's immunities, resistances and vulnerabilities."""

from collections.abc import Iterable
from dataclasses import dataclass

from domain.engine import Harm, JointJudge, Part, Pool, Scene, health, parts, total
from domain.games.fifth_edition.features.context import Blow, Context, DamageRoll, Occasion, Rerolling
from domain.games.fifth_edition.features.firing import fire, run, take
from domain.games.fifth_edition.features.formulas import value_of
from domain.games.fifth_edition.features.held import held
from domain.games.fifth_edition.features.model import Step
from domain.games.fifth_edition.features.testing import defences, forbidding
from domain.games.fifth_edition.state import Unaffected
from domain.games.fifth_edition.terms import PHYSICAL, Values
from domain.games.fifth_edition.typed_dice import dice_alone

KNOCK_OUT, SPARING = "knock-out", "sparing"
LANDING = "landing"
"""In the scene's notes, the occasion of the blow that the engine is dealing."""
_RECKONED = "reckoned"

Shares = list[tuple[str, str, int]]
"""Rolled damage: each amount with its type, and the name of the feature that added it, if one did."""


def open_blow(context: Context) -> Blow:
    context.occasion.blow = blow = Blow(context.target, context.use.giver, context.use.cause)
    return blow


def strike(steps: Iterable[Step], context: Context, halved_by: str = "") -> None:
    """Takes steps on one target. Their damage lands as one blow, and all else that they do follows it."""
    open_blow(context)
    run(steps, context)
    roll_damage(context, halved_by)
    close_blow(context)


def close_blow(context: Context) -> None:
    occasion = context.occasion
    if blow := occasion.blow:
        for step, own in blow.riders:
            take(step, own)
        land(context.scene, occasion)
        for step, own in blow.later:
            take(step, own)


def roll_damage(context: Context, halved_by: str = "", critical_dice: int = 0) -> None:
    """Rolls the dice that the open blow has gathered. A critical hit rolls each of them so many more times."""
    use, occasion, blow = context.use, context.occasion, context.occasion.blow
    if not (blow and blow.rolls):
        return
    gathered = list(blow.rolls)
    fresh = [roll for roll in gathered if roll.key not in use.shared]
    shares: Shares = []
    if fresh:
        occasion.tags.update(each.type for roll in fresh for each in roll.dice)
        fire(use.scene, "damage", use.giver, occasion, blow.victim)
        added = [roll._replace(key=fresh[0].key) for roll in blow.rolls[len(gathered) :]]
        rolls = [*fresh, *added]
        rolls += _critical(rolls, critical_dice, use.die("critical")) if critical_dice else ()
        if len(rolls) > 1 and not (occasion.maximized or blow.rerolls):
            sums = tuple(f"{roll.key} {each.type}" for roll in rolls for each in roll.dice)
            use.scene.dice.foresee([(roll.die, each.dice) for roll in rolls for each in roll.dice], JointJudge(sums))
        fallen = []
        for roll in rolls:
            fallen += _roll(use.scene, roll, occasion, use.shared.setdefault(roll.key, []) if roll.key else shares)
        if fallen:
            _reroll(use.scene, fallen, blow.rerolls)
    for key in dict.fromkeys(roll.key for roll in gathered if roll.key):
        shares += use.shared[key]
    if any(roll.subdues for roll in gathered) and blow.amount < use.scene.character(blow.victim).hits:
        occasion.tags.add("subdues")
    blow.rolls, blow.rerolls, occasion.maximized = [], [], False
    add_shares(blow, shares, halved_by)


def _critical(rolls: list[DamageRoll], times: int, die: str) -> list[DamageRoll]:
    again = (roll._replace(die=die, dice=tuple(dice_alone(roll.dice)), is_critical=True) for roll in rolls)
    return [roll for roll in again if roll.dice and not roll.is_critical_only] * times


@dataclass(slots=True)
class _Fallen:
    """One of a move's own damage dice, with the `shares` to which any change in its face is added."""

    sides: int
    face: int
    type: str
    roller: str
    shares: Shares


def _roll(scene: Scene, roll: DamageRoll, occasion: Occasion, shares: Shares) -> list[_Fallen]:
    """Adds the roll to the shares, and gives those of its dice that a feature may roll again."""
    fallen = []
    for dice, kind in roll.dice:
        purpose = " ".join(filter(None, ("critical" if roll.is_critical else "", roll.name, kind, "damage")))
        if occasion.maximized:
            amount = value_of(dice)
        elif occasion.blow and occasion.blow.rerolls and not roll.name:
            rolled, faces = scene.dice.roll_one_by_one(roll.die, dice, roll.roller)
            amount = scene.record(rolled, purpose=purpose)
            fallen += [_Fallen(pool.sides, face, kind, roll.roller, shares) for pool, face in faces]
        else:
            amount = scene.record(scene.dice.roll(roll.die, dice, roll.roller), purpose=purpose)
        shares.append((kind, roll.name, amount))
    return fallen


def _reroll(scene: Scene, fallen: list[_Fallen], rerolls: list[Rerolling]) -> None:
    """The first faces stay as they fell. Each feature's part is what the new faces add to them.

    A feature that counts low faces as higher ones comes first, and goes for the new faces too.
    """
    floor = max((each.highest for each in rerolls if not each.die), default=0)
    for die, name, highest, most, if_better in sorted(rerolls, key=lambda each: bool(each.die)):
        low = [each for each in fallen if each.face <= highest]
        if most is not None:
            low = sorted((each for each in low if 2 * each.face <= each.sides), key=lambda each: each.face)[:most]
        faces = [max(_rolled_again(scene, each, die, name), floor) if die else highest for each in low]
        if sum(faces) > sum(each.face for each in low) or not if_better:
            for each, face in zip(low, faces, strict=True):
                each.shares.append((each.type, name, face - each.face))
                each.face = face


def _rolled_again(scene: Scene, fallen: _Fallen, die: str, name: str) -> int:
    rolled = scene.dice.roll(die, Pool(1, fallen.sides), fallen.roller)
    return scene.record(rolled, purpose=f"{name}, for the {fallen.face}")


def add_shares(blow: Blow, shares: Shares, halved_by: str = "") -> None:
    """For each type: its terms are added, never to below 0, and then halved for a save."""
    by_type: dict[str, dict[str, int]] = {}
    for kind, name, amount in shares:
        named = by_type.setdefault(kind, {})
        named[name] = named.get(name, 0) + amount
    for kind, named in by_type.items():
        whole = sum(named.values())
        steps = [
            Part(name=name or kind or "damage", value=amount) for name, amount in named.items() if amount or not name
        ]
        if whole <= 0:
            steps = [Part(name=kind or "damage", value=0)]
        elif halved_by:
            steps += parts((f"halved by {halved_by}", whole // 2 - whole))
        blow.parts.setdefault(kind, []).extend(steps)


def lessen(blow: Blow, amount: int, name: str) -> None:
    """Takes so much off the whole blow, from each type in turn."""
    for steps in blow.parts.values():
        taken = min(amount, total(steps))
        steps += parts((name, -taken))
        amount -= taken


def halve(blow: Blow, name: str) -> None:
    """Halves the whole blow, so that two odd amounts lose one point between them."""
    before = 0
    for steps in blow.parts.values():
        amount = total(steps)
        steps += parts((f"halved by {name}", (before + amount) // 2 - before // 2 - amount))
        before += amount


def land(scene: Scene, occasion: Occasion) -> None:
    """Deals the blow that has been gathered."""
    blow = occasion.blow
    if blow is None:
        return
    blow.open = False
    if not blow.parts or scene.character(blow.victim).status("dead"):
        return
    if not _reckon(scene, blow, occasion):
        Unaffected(character=blow.victim, move=blow.cause or "the damage").emit(scene)
        return
    felt = {kind: amount for kind, amount in blow.dealt.items() if amount}
    kinds = list(felt or blow.dealt)
    scene.notes[LANDING] = occasion
    health.deal(
        scene,
        blow.victim,
        tuple(step for steps in blow.parts.values() for step in steps),
        by=blow.by,
        cause=blow.cause,
        damage_type=kinds[0] or None if len(kinds) == 1 else None,
        split={kind or "other": amount for kind, amount in felt.items()} if len(felt) > 1 else None,
        tags=(_RECKONED,),
    )


def _reckon(scene: Scene, blow: Blow, occasion: Occasion) -> bool:
    """Works out what the blow deals, and says whether it comes at all. Nothing changes the GM's `final` ruling."""
    occasion.tags.update(blow.parts)
    if not blow.final:
        if blow.by:
            fire(scene, "dealing", blow.by, occasion, blow.victim)
        fire(scene, "taking-damage", blow.victim, occasion, blow.by)
        victim = scene.character(blow.victim)
        if held(scene.game, victim).standing or not _DEFENCES.isdisjoint(victim.sheet.stats):
            _defend(scene, blow, occasion.tags)
        if SPARING in occasion.tags:
            lessen(blow, max(blow.amount - victim.temp - max(victim.hits - 1, 0), 0), "to leave 1 hit point")
    blow.dealt = {kind: 0 if occasion.cancelled else total(steps) for kind, steps in blow.parts.items()}
    return not occasion.cancelled


_DEFENCES = frozenset(("immune", "resist", "vulnerable"))


def _defend(scene: Scene, blow: Blow, tags: set[str]) -> None:
    """Nothing if immune, or half if resistant; then double if vulnerable."""
    immune, resist, vulnerable = (defences(scene, blow.victim, field) for field in ("immune", "resist", "vulnerable"))
    for kind, steps in blow.parts.items():
        sources = sources_of(kind, tags)
        if sources & immune:
            steps += parts(("for immunity", -total(steps)))
        elif sources & resist:
            steps += parts(("halved by resistance", total(steps) // 2 - total(steps)))
        if sources & vulnerable:
            steps += parts(("doubled by vulnerability", total(steps)))


def sources_of(kind: str, tags: set[str]) -> set[str]:
    """The entries of a list of defences that damage of one type falls under."""
    found = {kind, "all", "spells"} if "spell" in tags else {kind, "all"}
    if kind in PHYSICAL and "weapon" in tags and "magical" not in tags:
        found.add("nonmagical")
        found.update(f"non{material}" for material in ("silvered", "adamantine") if material not in tags)
    return found


def reckoned(scene: Scene, harm: Harm) -> Harm:
    """A status's bite, which the engine deals, goes through the same steps."""
    if _RECKONED in harm.tags or not harm.parts:
        return harm
    biting = (each for each in scene.character(harm.victim).statuses if each.bite and each.name == harm.parts[0].name)
    kind = next((Values(status.values).text("bite-type") for status in biting), "")
    blow = Blow(harm.victim, harm.by, harm.cause, open=False)
    add_shares(blow, [(kind, "", total(harm.parts))])
    occasion = Occasion(set(), blow=blow)
    comes = _reckon(scene, blow, occasion)
    scene.notes[LANDING] = occasion
    return harm._replace(parts=tuple(blow.parts[kind]) if comes else (), damage_type=kind or None)


def restore(scene: Scene, who: str, amount: int | None, by: str | None = None) -> int:
    """Heals, unless a feature forbids it."""
    if barring := forbidding(scene, who, "heal"):
        message = "{who} regains no hit points while {status}."
        scene.warn("cannot-heal", message, who=scene.character(who), status=barring.status or barring.label)
        return 0
    if healed := health.heal(scene, who, amount, by=by):
        fire(scene, "healed", who, Occasion(set()), by)
    return healed
