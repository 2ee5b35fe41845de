"""At 0 hit points: falling, death saves, and death."""

from typing import ClassVar

from domain.engine import Aim, Character, Command, DamageDealt, Harm, Refusal, Scene, Target, health, statuses
from domain.games.fifth_edition import d20, traits
from domain.games.fifth_edition.conditions import EXHAUSTION_KILLS
from domain.games.fifth_edition.d20 import Test
from domain.games.fifth_edition.damage import CRITICAL, KNOCK_OUT
from domain.games.fifth_edition.sheet import figures_of, has_trait, makes_death_saves, rewrite
from domain.games.fifth_edition.state import DeathSavesCounted, Killed, Noted, Own, Setback

DC, ENOUGH = 10, 3


def conditions(character: Character) -> tuple[str, ...]:
    own, figures = Own.of(character), figures_of(character)
    spent = figures.number("exhaustion") >= EXHAUSTION_KILLS or figures.number("drained") >= figures.number("hp")
    if own.dead or spent:
        return ("dead",)
    if character.hits:
        return ()
    return ("unconscious", "stable" if own.stable else "regrowing" if has_trait(character, "regrowth") else "dying")


def after_damage(scene: Scene, harm: Harm, dealt: DamageDealt) -> None:
    who, character = harm.victim, scene.character(harm.victim)
    if character.hits or dealt.amount == dealt.absorbed:
        return
    fell = dealt.lost > 0
    if fell and KNOCK_OUT in harm.tags:
        Noted(character=who).emit(scene, stable=True)
    elif has_trait(character, "regrowth"):
        Noted(character=who).emit(scene, stable=False)
    elif fell and traits.undead_fortitude(scene, harm, dealt):
        return
    elif not makes_death_saves(character):
        Noted(character=who).emit(scene, dead=True)
    elif dealt.excess >= character.sheet.vitality.hits:
        kill(scene, who, "the damage past 0 reached their hit point maximum")
    elif fell:
        Noted(character=who).emit(scene, decline=(Setback(what="fell to 0 hit points", since=scene.action),))
    elif CRITICAL in harm.tags:
        _count(scene, who, failures=2, cause="two death saves failed by a critical hit")
    else:
        _count(scene, who, failures=1, cause="a death save failed by damage")


def kill(scene: Scene, who: str, reason: str) -> None:
    Killed(character=who, reason=reason).emit(scene, dead=True)
    statuses.follow_health(scene, who)


def death_save(scene: Scene, who: str) -> None:
    aim = Aim(f"against DC {DC}", DC)
    test = Test(who, scene.die("death", who), "save", "death save", aim=aim, also=("death-save",), faces=(2, 20))
    face, reached = d20.take(scene, test)
    if face == 20:
        health.heal(scene, who, 1)
    elif face == 1:
        _count(scene, who, failures=2, cause="two death saves failed by a 1")
    elif reached < DC:
        _count(scene, who, failures=1, cause="a death save failed")
    else:
        _count(scene, who, successes=1)
    statuses.follow_health(scene, who)


def _count(scene: Scene, who: str, successes: int = 0, failures: int = 0, cause: str = "") -> None:
    own = Own.of(scene.character(who))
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
    own, down = Own.of(character), not character.hits
    steadied = own.but(successes=0, failures=0, dead=False, stable=down, decline=own.decline[:1] if down else ())
    if steadied != own:
        scene.emit(Noted(character=who).leaving(steadied))


def spare(scene: Scene, who: str) -> None:
    figures = figures_of(scene.character(who))
    if figures.number("exhaustion") >= EXHAUSTION_KILLS:
        rewrite(scene, who, {"exhaustion": EXHAUSTION_KILLS - 1})
    if figures.number("drained") >= figures.number("hp"):
        rewrite(scene, who, {"drained": figures.number("hp") - 1})
    steady(scene, who)


class Stabilize(Command):
    """Make someone who is dying stable."""

    verb: ClassVar[str] = "stabilize"

    target: Target

    def decide(self, scene: Scene) -> None:
        character = scene.living(self.target)
        if character.hits or not character.status("dying"):
            raise Refusal("not-dying", "{who} is not dying at 0 hit points.", who=character)
        steady(scene, self.target)
