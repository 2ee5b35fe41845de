"""The traits that answer damage: undead fortitude and regeneration."""

from domain.engine import DamageDealt, Harm, Scene, health, statuses
from domain.games.fifth_edition.damage import CRITICAL, restore
from domain.games.fifth_edition.saves import SavingThrow
from domain.games.fifth_edition.sheet import figures_of, has_trait
from domain.games.fifth_edition.state import Killed, Noted, Own, TraitShown

_FORTITUDE_DC = 5


def _types(dealt: DamageDealt) -> set[str | None]:
    return {dealt.damage_type, *dealt.split}


def undead_fortitude(scene: Scene, harm: Harm, dealt: DamageDealt) -> bool:
    """Whether it leaves the victim at 1: a save against 5 and the damage, unless that is radiant or critical."""
    who = harm.victim
    if not has_trait(scene.character(who), "undead-fortitude"):
        return False
    throw = SavingThrow("con", _FORTITUDE_DC + dealt.amount)
    barred = CRITICAL in harm.tags or "radiant" in _types(dealt)
    holds = not barred and throw.rolled(scene, who, "fortitude").success
    TraitShown(character=who, trait="undead fortitude", stopped=not holds).emit(scene)
    if holds:
        health.heal(scene, who, 1)
    return holds


def sear(scene: Scene, dealt: DamageDealt) -> None:
    """Notes damage of a type that stops regeneration."""
    character = scene.character(dealt.character)
    if _types(dealt).intersection(figures_of(character).words("stops-regeneration")):
        Noted(character=character.id).emit(scene, seared=True)


def regenerate(scene: Scene, who: str) -> None:
    """At the start of a turn. Only `regrowth` works at 0 hit points, and there its failure is death."""
    character = scene.character(who)
    amount, own = character.stat("regeneration"), Own.of(character)
    if own.seared:
        TraitShown(character=who, trait="regeneration", stopped=True).emit(scene, seared=False)
    elif amount and character.lost and (character.hits or has_trait(character, "regrowth")):
        TraitShown(character=who, trait="regeneration").emit(scene)
        restore(scene, who, amount)
    if character.status("regrowing") and not scene.character(who).hits:
        Killed(character=who, reason="at 0 hit points, and did not regenerate").emit(scene, dead=True)
    if character.statuses and not character.hits:
        statuses.follow_health(scene, who)
