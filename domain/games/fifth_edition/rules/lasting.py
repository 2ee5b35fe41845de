"""Spells and auras that go on working: concentration, those that can be used again, and all that ends with them."""

from collections.abc import Iterable

from domain.engine import Scene, Status, statuses
from domain.games.fifth_edition.features.context import Occasion
from domain.games.fifth_edition.rules import d20
from domain.games.fifth_edition.state import ConcentrationBegun, ConcentrationEnded, FifthState, Noted, Setback, Spell
from domain.games.fifth_edition.terms import is_revised, slug

LEAST_DC, MOST_DC_IN_2024 = 10, 30
SUSTAINED_BY = "sustained-by"
"""Among a status's values, the id of the caster whose concentration keeps it."""


def concentration_of(scene: Scene, who: str) -> Spell | None:
    character = scene.anyone(who)
    return FifthState.of(character).spell if "spell" in character.own else None


def at_work(scene: Scene, who: str, name: str) -> Spell | None:
    """The character's lasting spell or aura of this name."""
    return next((spell for spell in all_at_work(scene, who) if spell.name == name), None)


def all_at_work(scene: Scene, who: str) -> list[Spell]:
    character = scene.anyone(who)
    if "spell" not in character.own and "lasting" not in character.own:
        return []
    own = FifthState.of(character)
    return [own.spell, *own.lasting] if own.spell else list(own.lasting)


def begin(scene: Scene, who: str, spell: Spell, concentrating: bool) -> None:
    if concentrating:
        ConcentrationBegun(character=who, spell=spell.name).emit(scene, spell=spell, lost_spell=None)
    else:
        end(scene, who, spell.name, "it is cast anew")
        Noted(character=who).emit(scene, lasting=(*FifthState.of(scene.anyone(who)).lasting, spell))


def _replace(scene: Scene, who: str, spell: Spell) -> None:
    own = FifthState.of(scene.anyone(who))
    if own.spell and own.spell.name == spell.name:
        Noted(character=who).emit(scene, spell=spell)
    else:
        Noted(character=who).emit(
            scene, lasting=tuple(spell if each.name == spell.name else each for each in own.lasting)
        )


def extend(scene: Scene, who: str, name: str, bearers: Iterable[str]) -> None:
    """Notes more who may bear its statuses. All of a move's targets are noted at once, in one event."""
    if spell := at_work(scene, who, name):
        everyone = tuple(dict.fromkeys((*spell.bearers, *bearers)))
        if everyone != spell.bearers:
            _replace(scene, who, spell.but(bearers=everyone))


def is_inside(status: Status, who: str, name: str) -> bool:
    """Whether it is the status of being inside that character's area of this name."""
    return "area" in status.values and (status.values["giver"], status.values["move"]) == (who, name)


def is_bound_to(status: Status, who: str, name: str) -> bool:
    """Whether it ends with that character's spell of this name, even with no concentration."""
    values = status.values
    return ("area" in values or "sole" in values) and (values["giver"], values["move"]) == (who, name)


def those_inside(scene: Scene, who: str, name: str) -> list[str]:
    spell = at_work(scene, who, name)
    bearers = (each for each in map(scene.anyone, spell.bearers if spell else ()) if each.present)
    return [each.id for each in bearers if any(is_inside(status, who, name) for status in each.statuses)]


def end(scene: Scene, who: str, name: str, reason: str, *, lost: bool = False) -> None:
    """A spell that is `lost`, rather than let go, is a trouble for `why`."""
    if (spell := at_work(scene, who, name)) is None:
        return
    own = FifthState.of(scene.anyone(who))
    ended = ConcentrationEnded(character=who, spell=name, reason=reason)
    concentrated = own.spell == spell
    if concentrated:
        setback = Setback(what=f"lost {name}: {reason}", since=scene.action) if lost else None
        ended.emit(scene, spell=None, lost_spell=setback)
    else:
        ended.emit(scene, lasting=tuple(each for each in own.lasting if each != spell))

    def is_kept(status: Status) -> bool:
        return is_bound_to(status, who, name) or (concentrated and status.values.get(SUSTAINED_BY) == who)

    for bearer in spell.bearers:
        if scene.anyone(bearer).present:
            statuses.lift(scene, bearer, is_kept)


def end_concentration(scene: Scene, who: str, reason: str, *, lost: bool = False) -> None:
    if spell := concentration_of(scene, who):
        end(scene, who, spell.name, reason, lost=lost)


def end_all(scene: Scene, who: str, reason: str) -> None:
    for spell in all_at_work(scene, who):
        end(scene, who, spell.name, reason)


def end_if_idle(scene: Scene, who: str) -> None:
    """A spell that gives statuses ends when none of them is left, unless it lingers."""
    if (spell := concentration_of(scene, who)) and not spell.lingers:
        bearers = (each for each in map(scene.anyone, reversed(spell.bearers)) if each.present)
        if not any(status.values.get(SUSTAINED_BY) == who for each in bearers for status in each.statuses):
            end(scene, who, spell.name, "nobody is under it")


def after_damage(scene: Scene, who: str, amount: int) -> None:
    if spell := concentration_of(scene, who):
        dc, title = max(LEAST_DC, amount // 2), f"concentration on {spell.name}"
        if is_revised(scene):
            dc = min(dc, MOST_DC_IN_2024)
        occasion = Occasion({"concentration", f"against:{slug(spell.name)}"})
        if not d20.saving_throw(scene, who, "con", dc, occasion, die="concentration", title=title):
            end(scene, who, spell.name, "concentration broken", lost=True)


def pass_rounds(scene: Scene, who: str, rounds: int, *, only_to_end: bool = False) -> None:
    """Counts down those that keep their own time. `only_to_end` leaves alone any that has longer than that left."""
    for spell in all_at_work(scene, who):
        if spell.rounds and spell.rounds <= rounds:
            end(scene, who, spell.name, "its time is up")
        elif spell.rounds and not only_to_end:
            _replace(scene, who, spell.but(rounds=spell.rounds - rounds))
