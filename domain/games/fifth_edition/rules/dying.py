"""What follows a blow: falling at 0 hit points, death saves, and death."""

from domain.engine import HOUR, Aim, Character, DamageDealt, Scene, health, statuses
from domain.games.fifth_edition.features.context import D20, Occasion
from domain.games.fifth_edition.features.firing import fire
from domain.games.fifth_edition.features.testing import in_force
from domain.games.fifth_edition.rules import d20, forms, lasting
from domain.games.fifth_edition.rules.damage import KNOCK_OUT, LANDING
from domain.games.fifth_edition.rules.sheet import EXHAUSTION_KILLS, rewrite
from domain.games.fifth_edition.state import DeathSavesCounted, FifthState, Killed, Noted, Setback
from domain.games.fifth_edition.terms import Values, is_revised

DC, ENOUGH = 10, 3
_UNTIL_HEALED = {"has": '{"on":"healed","do":"end"}'}


def conditions(scene: Scene, character: Character) -> tuple[str, ...]:
    stats = character.sheet.stats
    spent = int(stats.get("exhaustion", 0)) >= EXHAUSTION_KILLS or int(stats.get("drained", 0)) >= int(
        stats.get("hp", 0)
    )
    if character.own.get("dead") or spent:
        return ("dead",)
    if character.hits:
        return ()
    if character.own.get("stable"):
        return ("unconscious", "stable")
    return ("unconscious", "regrowing" if _regrows(scene, character.id) else "dying")


def _regrows(scene: Scene, who: str) -> bool:
    return any(in_force(scene, who, "regrows"))


def after_damage(scene: Scene, dealt: DamageDealt) -> None:
    occasion: Occasion = scene.notes.pop(LANDING)
    who, by = dealt.character, dealt.by
    fell = False
    if not scene.character(who).hits and dealt.amount > dealt.absorbed:
        excess = forms.break_form(scene, who, dealt.excess)
        fell = excess is not None and at_zero(scene, who, occasion, dealt.lost > 0, excess)
        statuses.follow_health(scene, who)
    lasting.after_damage(scene, who, dealt.amount)
    fire(scene, "damaged", who, occasion, by)
    if by and by != who and scene.anyone(by).present:
        fire(scene, "dealt", by, occasion, who)
        if fell:
            fire(scene, "felled", by, occasion, who)


def at_zero(scene: Scene, who: str, occasion: Occasion, fell: bool, excess: int) -> bool:
    """Settles what a blow does to someone whom it leaves at 0, and says whether they `fell` by it after all."""
    character, tags = scene.character(who), occasion.tags
    if excess >= character.sheet.vitality.hits:
        tags.add("outright")
    if fell and KNOCK_OUT in tags and is_revised(scene):
        health.heal(scene, who, 1)
        statuses.give(scene, who, "unconscious", rounds=HOUR, values=_UNTIL_HEALED)
        return False
    if fell and not tags.isdisjoint((KNOCK_OUT, "subdues")):
        tags.update(["subdued"] if "subdues" in tags else [])
        Noted(character=who).emit(scene, stable=True)
        return True
    if fell:
        fire(scene, "dropping", who, occasion, occasion.blow.by if occasion.blow else None)
    if scene.character(who).hits:
        return False
    if _regrows(scene, who):
        Noted(character=who).emit(scene, stable=False)
    elif not _makes_death_saves(character):
        Noted(character=who).emit(scene, dead=True)
    elif "outright" in tags:
        kill(scene, who, "the damage past 0 reached their hit point maximum")
    elif fell:
        fall(scene, who)
    elif "critical" in tags:
        _count(scene, who, failures=2, cause="two death saves failed by a critical hit")
    else:
        _count(scene, who, failures=1, cause="a death save failed by damage")
    return fell


def _makes_death_saves(character: Character) -> bool:
    return character.sheet.stats.get("death-saves", "on" if character.sheet.side == "party" else "off") == "on"


def fall(scene: Scene, who: str) -> None:
    Noted(character=who).emit(scene, decline=(Setback(what="fell to 0 hit points", since=scene.action),))


def kill(scene: Scene, who: str, reason: str) -> None:
    Killed(character=who, reason=reason).emit(scene, dead=True)
    statuses.follow_health(scene, who)


def is_dying(character: Character) -> bool:
    return bool(
        character.statuses and not character.hits and character.status("dying") and not character.status("dead")
    )


def death_save(scene: Scene, who: str) -> None:
    roll = D20(who, scene.die("death", who), "death save", goal=DC, aim=Aim(f"against DC {DC}", DC))
    d20.make_test(scene, "save", roll, Occasion({"death"}), exact=True)
    if roll.natural == 20 or roll.critical_by:
        health.heal(scene, who, 1)
    elif roll.natural == 1:
        _count(scene, who, failures=2, cause="two death saves failed by a 1")
    elif roll.succeeds:
        _count(scene, who, successes=1)
    else:
        _count(scene, who, failures=1, cause="a death save failed")
    statuses.follow_health(scene, who)


def _count(scene: Scene, who: str, successes: int = 0, failures: int = 0, cause: str = "") -> None:
    own = FifthState.of(scene.character(who))
    decline = (*own.decline, Setback(what=cause, since=scene.action)) if failures else own.decline
    successes, failures = own.successes + successes, min(own.failures + failures, ENOUGH)
    counted = DeathSavesCounted(character=who, successes=successes, failures=failures)
    counted.emit(scene, successes=successes, failures=failures, stable=False, decline=decline)
    if failures == ENOUGH:
        kill(scene, who, "three failed death saves")
    elif successes == ENOUGH:
        steady(scene, who)


def steady(scene: Scene, who: str) -> None:
    """Clears both counts. Someone who is still at 0 is stable."""
    character = scene.character(who)
    own, down = FifthState.of(character), not character.hits
    steadied = own.but(successes=0, failures=0, dead=False, stable=down, decline=own.decline[:1] if down else ())
    if steadied != own:
        scene.emit(Noted(character=who).leaving(steadied))


def spare(scene: Scene, who: str) -> None:
    stats = Values(scene.character(who).sheet.stats)
    if stats.number("exhaustion") >= EXHAUSTION_KILLS:
        rewrite(scene, who, {"exhaustion": EXHAUSTION_KILLS - 1})
    if stats.number("drained") >= stats.number("hp"):
        rewrite(scene, who, {"drained": stats.number("hp") - 1})
    steady(scene, who)
