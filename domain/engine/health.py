"""Taking and healing damage, whether a game counts named wounds or plain points."""

from typing import Any

from domain.aggregates.character.harm import DamageDealt, DamageStopped, TempSet, TrackChanged, WoundHealed
from domain.aggregates.character.state import Status, Wound
from domain.aggregates.scars import ScarLeft
from domain.arithmetic import Part, total
from domain.engine import statuses
from domain.engine.hooks import Harm
from domain.engine.scene import Scene

__all__ = ["change_track", "close", "deal", "give_temp", "heal", "lose_temp", "revive"]


def deal(
    scene: Scene,
    victim: str,
    parts: tuple[Part, ...],
    *,
    by: str | None = None,
    location: str | None = None,
    cause: str | None = None,
    damage_type: str | None = None,
    tags: tuple[str, ...] = (),
    split: dict[str, int] | None = None,
    opened_by: int | None = None,
    bite: Status | None = None,
) -> int:
    """Deals what the parts come to, between the game's two hooks, and gives what got past any temporary points.

    `split` says how it is shared between places or types. `opened_by` is the first half of the exchange, if this is
    the second, and `bite` the status that deals it.
    """
    harm = scene.game.before_damage(scene, Harm(victim, parts, by, location, cause, damage_type, tags))
    blow: dict[str, Any] = {name: getattr(harm, name) for name in ("parts", "by", "location", "cause", "damage_type")}
    blow |= {"character": harm.victim, "bite": bite and bite.name, "bite_since": bite and bite.since}
    amount = total(harm.parts)
    if amount <= 0:
        scene.emit(DamageStopped(**blow))
        return 0
    character = scene.character(harm.victim)
    absorbed = min(amount, character.temp)
    through, wound, excess = amount - absorbed, None, 0
    if scene.game.named_wounds:
        wound = _wound(scene, harm, through, opened_by or scene.action) if through else None
    elif not character.sheet.vitality.below_zero:
        excess = max(through - character.hits, 0)
    dealt = DamageDealt(amount=amount, absorbed=absorbed, excess=excess, wound=wound, split=split or {}, **blow)
    scene.emit(dealt)
    if wound and wound.severity and wound.severity == scene.game.scarring:
        scene.emit(ScarLeft(action=wound.action, victim=harm.victim))
    scene.game.after_damage(scene, harm, dealt)
    return through


def _wound(scene: Scene, harm: Harm, amount: int, action: int) -> Wound:
    earlier = scene.emitted[DamageDealt, harm.victim]
    return Wound(
        id=f"{action}:{harm.victim}" + (f":{earlier + 1}" if earlier else ""),
        action=action,
        since=scene.action,
        value=amount,
        severity=scene.game.severity(amount),
        location=harm.location,
        cause=harm.cause,
    )


def heal(
    scene: Scene,
    who: str,
    amount: int | None,
    wound_of: int | None = None,
    *,
    by: str | None = None,
    offered: bool = True,
) -> int:
    """Heals up to `amount`, or everything, the worst wound first and the oldest on a tie, and gives what it healed.

    An amount is `offered` unless it was worked out from what the character lacks.
    """
    offer = amount if offered else None
    character = scene.character(who)
    most = character.lost if amount is None else amount
    if not scene.game.named_wounds:
        healed = min(most, character.lost)
        if healed > 0:
            scene.emit(WoundHealed(character=who, amount=healed, offered=offer, by=by))
        return max(healed, 0)
    wounds = [wound for wound in character.wounds if wound_of in (None, wound.action)]
    healed = 0
    for wound in sorted(wounds, key=lambda wound: -wound.value):
        healed += close(scene, who, wound, most - healed, by=by, offered=offer)
    return healed


def close(
    scene: Scene, who: str, wound: Wound, amount: int, *, by: str | None = None, offered: int | None = None
) -> int:
    """Takes up to `amount` off one wound, and gives what it took."""
    healed = max(min(amount, wound.value), 0)
    if healed:
        severity = scene.game.severity(wound.value - healed) if healed < wound.value else None
        scene.emit(
            WoundHealed(
                character=who,
                amount=healed,
                wound=wound.id,
                severity=severity,
                offered=offered,
                wound_since=wound.since,
                by=by,
            )
        )
    return healed


def revive(scene: Scene, who: str) -> None:
    """Someone who was spared stays fallen until they are healed or have rested."""
    statuses.lift(scene, who, lambda status: status.lasts == "healed")


def give_temp(scene: Scene, who: str, amount: int) -> bool:
    """Gives temporary points, unless the character has as many already: they do not add up."""
    larger = amount > scene.character(who).temp
    if larger:
        scene.emit(TempSet(character=who, amount=amount))
    return larger


def lose_temp(scene: Scene, who: str) -> None:
    if scene.character(who).temp:
        scene.emit(TempSet(character=who, amount=0))


def change_track(scene: Scene, who: str, track: str, amount: int) -> None:
    """Raises one of the tracks of the game's `Vitality` or, with a negative amount, lowers it."""
    if amount:
        scene.emit(TrackChanged(character=who, track=track, amount=amount))
