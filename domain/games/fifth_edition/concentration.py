"""Concentration: one spell at a time, a save for each blow, and everything that ends with it."""

from typing import ClassVar

from domain.engine import Actor, Command, Refusal, Scene, Status, statuses
from domain.games.fifth_edition.saves import SavingThrow
from domain.games.fifth_edition.state import ConcentrationBegun, ConcentrationEnded, Noted, Own, Setback, Spell

LEAST_DC = 10
SUSTAINED_BY = "sustained-by"
"""Among a status's values, the id of the caster whose concentration keeps it."""


def spell_of(scene: Scene, who: str) -> Spell | None:
    return Own.of(scene.anyone(who)).spell


def begin(scene: Scene, who: str, spell: Spell) -> None:
    end(scene, who, f"{spell.name} takes its place")
    ConcentrationBegun(character=who, spell=spell.name).emit(scene, spell=spell, lost_spell=None)


def extend(scene: Scene, who: str, bearer: str) -> None:
    """Notes one more who bears a status of the spell."""
    if (spell := spell_of(scene, who)) and bearer not in spell.bearers:
        Noted(character=who).emit(scene, spell=spell.but(bearers=(*spell.bearers, bearer)))


def end(scene: Scene, who: str, reason: str, *, lost: bool = False) -> None:
    """A spell that is `lost`, rather than let go, is a trouble for `why`."""
    if (spell := spell_of(scene, who)) is None:
        return
    setback = Setback(what=f"lost {spell.name}: {reason}", since=scene.action) if lost else None
    ConcentrationEnded(character=who, spell=spell.name, reason=reason).emit(scene, spell=None, lost_spell=setback)
    for bearer in spell.bearers:
        if scene.anyone(bearer).present:
            statuses.lift(scene, bearer, lambda status: _is_kept_by(who, status))


def _is_kept_by(who: str, status: Status) -> bool:
    return status.values.get(SUSTAINED_BY) == who


def end_if_idle(scene: Scene, who: str) -> None:
    """A spell that gives statuses ends when none of them is left, unless it lingers to be used again."""
    if (spell := spell_of(scene, who)) and not spell.lingers:
        bearers = (each for each in map(scene.anyone, spell.bearers) if each.present)
        if not any(_is_kept_by(who, status) for each in bearers for status in each.statuses):
            end(scene, who, "nobody is under it")


def after_damage(scene: Scene, who: str, amount: int) -> None:
    if spell := spell_of(scene, who):
        throw = SavingThrow("con", max(LEAST_DC, amount // 2))
        if not throw.rolled(scene, who, "concentration", f"concentration on {spell.name}").success:
            end(scene, who, "concentration broken", lost=True)


def pass_rounds(scene: Scene, who: str, rounds: int = 1) -> None:
    """Counts down a spell that has no statuses to keep its time."""
    if (spell := spell_of(scene, who)) and spell.rounds:
        if spell.rounds <= rounds:
            end(scene, who, "its time is up")
        else:
            Noted(character=who).emit(scene, spell=spell.but(rounds=spell.rounds - rounds))


class Release(Command):
    """Stop concentrating."""

    verb: ClassVar[str] = "release"

    actor: Actor

    def decide(self, scene: Scene) -> None:
        character = scene.character(self.actor)
        if not spell_of(scene, self.actor):
            raise Refusal("not-concentrating", "{who} is not concentrating on anything.", who=character)
        end(scene, self.actor, "released")
