"""Giving the status of a feature, and what follows when any status comes or goes."""

from typing import Any

from domain.engine import Figure, Scene, Status, statuses
from domain.games.fifth_edition.features.context import Occasion, Use, held_by
from domain.games.fifth_edition.features.durations import Duration
from domain.games.fifth_edition.features.firing import fire, fire_for_status
from domain.games.fifth_edition.features.held import status_sources
from domain.games.fifth_edition.features.model import status_values
from domain.games.fifth_edition.features.testing import defences
from domain.games.fifth_edition.rules import dying, forms, lasting, sheet
from domain.games.fifth_edition.rules.lasting import SUSTAINED_BY
from domain.games.fifth_edition.terms import DAMAGE_SOURCES, Values, slug

HELD_BY, DURING = "held-by", "with"
"""Among a status's values: the id of whoever holds its bearer, and the status that it lasts as long as."""


def origin_of(use: Use, does_something: bool, dc: int | None = None) -> dict[str, Figure]:
    """What a status keeps of the use that gave it. One that is given by another status has the same origin."""
    context = use.on(use.owner)
    values: dict[str, Figure] = {"move": use.move, "giver": use.giver}
    values |= {tag: "yes" for tag in ("spell", "magical") if tag in use.tags}
    if not use.feature.dispellable or "dispellable" in use.origin:
        values["dispellable"] = "no"
    figures: dict[str, Any] = {"slot": use.slot, "choice": use.choice}
    if does_something:
        figures |= {"level": use.level, "upcasts": use.upcasts, "dc": use.dc if dc is None else dc}
        values |= {name: context.number(name) for name in ("spell-mod", "spell-attack", "spell-dc")}
    return values | {name: value for name, value in figures.items() if value}


def sustainer(use: Use) -> str | None:
    """Whose concentration keeps the statuses that this use gives."""
    return use.owner if use.concentrates else use.origin.text(SUSTAINED_BY) or None


def clock(use: Use, duration: Duration) -> dict[str, Any]:
    """The duration, as `statuses.give` takes it."""
    if duration.until == "this-turn":
        return {"until": "end", "turn_of": use.scene.fight.turn or use.giver, "due": True}
    whose, _, edge = duration.until.rpartition("-")
    if edge in ("start", "end"):
        return {"until": edge, "turn_of": use.giver if whose else None}
    return {"days": duration.days, "rounds": duration.rounds}


def put_inside(use: Use, inside: dict[str, Any], targets: list[str]) -> list[str]:
    """Gives these the status of being inside the use's area, and says who were not there before."""
    scene = use.scene
    there = set()
    if use.feature.aura is not None and use.feature.is_spell:
        targets = [use.owner, *targets]
    elif use.feature.aura is not None:
        there.add(use.owner)
    there.update(lasting.those_inside(scene, use.owner, use.label))
    entering = [who for who in dict.fromkeys(targets) if who not in there]
    lasting.extend(scene, use.owner, use.label, entering)
    values = status_values(inside) | origin_of(use, does_something=True) | {"area": "yes"}
    for who in entering:
        statuses.give(scene, who, f"in {use.label}", values=values)
    return entering


def proof_against(move: str) -> str:
    return f"proof against {move}"


def is_proof_against(scene: Scene, who: str, move: str, giver: str) -> bool:
    borne = (status for status in scene.character(who).statuses if status.name == proof_against(move))
    return any(status.values.get("giver", giver) == giver for status in borne)


def make_proof_against(scene: Scene, who: str, move: str, giver: str | None) -> None:
    statuses.give(scene, who, proof_against(move), days=1, values={"giver": giver} if giver else {})


def is_immune(scene: Scene, who: str, names: set[str]) -> bool:
    """To any of these conditions. A status that is named like a type of damage is none."""
    return not defences(scene, who, "immune").difference(DAMAGE_SOURCES).isdisjoint(names)


def admits(scene: Scene, who: str, status: Status) -> bool:
    if status.lasts != "removed":
        return True
    if is_immune(scene, who, {status.name, *Values(status.values).words("counts-as")}):
        return False
    occasion = _about(status)
    fire(scene, "gaining", who, occasion, Values(status.values).text("giver") or None)
    return not occasion.cancelled


def _about(status: Status) -> Occasion:
    values = Values(status.values)
    tags = {
        f"status:{slug(name)}" for name in (status.name, *values.words("counts-as"), *{"form"} & values.values.keys())
    }
    return Occasion(tags | {tag for tag in ("spell", "magical") if values.is_yes(tag)})


def on_gained(scene: Scene, who: str, status: Status) -> None:
    features = [source.feature for source in status_sources(scene.game, status)]
    if status.name == "unconscious" and not scene.character(who).status("prone"):
        statuses.give(scene, who, "prone")
    if dies := status.name == "dead":
        fire(scene, "died", who, Occasion(set()))
    incapacitates = dies or any("act" in each.cannot for each in features)
    if incapacitates or any("concentrate" in each.cannot for each in features):
        lasting.end_concentration(scene, who, status.name, lost=True)
    for victim in held_by(scene, who) if incapacitates else ():
        statuses.lift(scene, victim, lambda each: each.values.get(HELD_BY) == who and (dies or each.name == "grappled"))
    if dies:
        lasting.end_all(scene, who, "dead")
        statuses.lift(scene, who, lambda each: not {"spell", SUSTAINED_BY, HELD_BY, "form"}.isdisjoint(each.values))
    if any(map(sheet.is_changed_by, features)):
        sheet.refresh(scene, who)
    fire(scene, "gained", who, _about(status))


def _lasts_as_long_as(status: Status, other: Status) -> bool:
    """An area or a status may give it on a later turn, so the same giver's move is enough."""
    is_of_one_move = all(
        key in other.values and status.values.get(key) == other.values[key] for key in ("giver", "move")
    )
    return status.values.get(DURING) == other.name.casefold() and (status.since == other.since or is_of_one_move)


def on_lost(scene: Scene, who: str, status: Status) -> None:
    values, character = Values(status.values), scene.character(who)
    if status.name == "unconscious" and status.lasts == "health" and character.hits:
        dying.steady(scene, who)
    if not values.values:
        return
    if "form" in values:
        forms.leave_form(scene, who, status)
    if any(sheet.is_changed_by(source.feature) for source in status_sources(scene.game, status)):
        sheet.refresh(scene, who)
    statuses.lift(scene, who, lambda each: _lasts_as_long_as(each, status))
    if values.is_yes("once"):
        make_proof_against(scene, who, values.text("move"), values.text("giver"))
    fire_for_status(scene, "ended", who, status)
    if caster := values.text(SUSTAINED_BY):
        lasting.end_if_idle(scene, caster)
