"""The statuses that moves give, and all that ends them."""

from typing import Annotated, Any, Literal, Self

from domain.engine import Figure, Option, Scene, Status, commands, statuses
from domain.games.fifth_edition import concentration, d20, dying
from domain.games.fifth_edition.concentration import SUSTAINED_BY
from domain.games.fifth_edition.conditions import incapacitates
from domain.games.fifth_edition.d20 import BONUSES
from domain.games.fifth_edition.damage import Blow, DamageType, damage_type, hurt
from domain.games.fifth_edition.moves import EFFECT_KEYS, Move
from domain.games.fifth_edition.saves import SavingThrow
from domain.games.fifth_edition.state import Noted, Own
from domain.games.fifth_edition.terms import Written, spelt
from domain.games.fifth_edition.typed_dice import read_typed, roll_typed

_HELD_BY, _WITH = "held-by", "with"
"""Among a status's values: the id of whoever grapples its bearer, and the status that it lasts as long as."""


def inflict(scene: Scene, move: Move, who: str, badly: bool = False) -> bool:
    """Gives a move's statuses, unless the target is immune to the first. `badly` is a save failed by its margin."""
    first, *others = map(spelt, move.words("inflicts"))
    user, sustained = move.user.id, move.says("concentration")
    if first == "dead":
        dying.kill(scene, who, move.name)
        return True
    if first == "prone" and (move.is_spell or not (move.text("until") or "rounds" in move)):
        return statuses.give(scene, who, first) or bool(scene.character(who).status(first))
    if sustained and not concentration.spell_of(scene, user):
        return False
    values = _values(move) | ({_HELD_BY: user} if first == "grappled" else {})
    if sustained:
        concentration.extend(scene, user, who)
    if not statuses.give(scene, who, first, values=values, damage=move.text("bite") or 0, **_clock(move)):
        return bool(scene.character(who).status(first))
    if first == "grappled" and who not in (holding := Own.of(scene.character(user)).holding):
        Noted(character=user).emit(scene, holding=(*holding, who))
    if scene.character(who).status(first):
        for name in others:
            statuses.give(scene, who, name, values={} if name == "prone" else {_WITH: first})
        if badly and (worse := move.text("worse")):
            statuses.give(
                scene, who, worse, values={_WITH: first} | ({"ends": "damage"} if worse == "unconscious" else {})
            )
    return True


def _values(move: Move) -> dict[str, Figure]:
    values = {key.name: move.values[key.name] for key in EFFECT_KEYS if key.name in move}
    values |= {"move": move.name} | ({"giver": move.user.id} if "quarry" in move else {})
    if move.text("until") == "used":
        values["ends"] = ",".join((*move.words("ends"), "used"))
    if move.says("repeat") and "save" in move:
        values |= {"save": move.text("save"), "dc": move.dc, "magical": "yes" if move.is_magical else "no"}
    if move.says("concentration"):
        values[SUSTAINED_BY] = move.user.id
    return values | ({"spell": "yes"} if move.is_spell else {})


def _clock(move: Move) -> dict[str, Any]:
    whose, _, edge = move.text("until").rpartition("-")
    if edge in ("start", "end"):
        return {"until": edge, "turn_of": move.user.id if whose else None}
    return {"days": move.number("days")} if "days" in move else {"rounds": move.number("rounds") or None}


def held_by(scene: Scene, who: str, move: str | None = None) -> list[str]:
    """Those whom a character grapples now, with one move or with any."""

    def holds(status: Status) -> bool:
        return status.values.get(_HELD_BY) == who and move in (None, status.values.get("move"))

    held = map(scene.anyone, Own.of(scene.anyone(who)).holding)
    return [each.id for each in held if each.present and any(map(holds, each.statuses))]


def proof_against(move: str) -> str:
    return f"proof against {move}"


def end_on(scene: Scene, who: str, trigger: str) -> None:
    statuses.lift(scene, who, lambda status: trigger in Written(status.values).words("ends"))


def bite_late(scene: Scene, who: str) -> None:
    for status in d20.giving(scene.character(who), "late-bite"):
        if not scene.character(who).status("dead"):
            dice = read_typed(str(status.values["late-bite"]))
            amounts = roll_typed(scene, d20.bonus_die(scene, who, status), dice, who, status.name)
            hurt(scene, who, amounts, Blow(cause=f"being {status.name}"))


def repeat_saves(scene: Scene, who: str) -> None:
    for status in scene.character(who).statuses:
        figures = Written(status.values)
        if "save" not in figures or not any(map(status.same_cause, scene.character(who).statuses)):
            continue
        throw = SavingThrow(figures.text("save"), figures.number("dc"), figures.says("magical"))
        success = throw.made_by(scene, who).success
        if success or "worsens" in figures:
            statuses.lift(scene, who, status.same_cause)
        if not success and "worsens" in figures:
            statuses.give(scene, who, figures.text("worsens"), days=status.days)


def on_gained(scene: Scene, who: str, status: Status) -> None:
    if status.name == "unconscious" and not scene.character(who).status("prone"):
        statuses.give(scene, who, "prone")
    if incapacitates(status):
        concentration.end(scene, who, status.name, lost=True)
        for held in held_by(scene, who):
            statuses.lift(scene, held, lambda each: each.values.get(_HELD_BY) == who)
    if status.name == "dead":
        statuses.lift(scene, who, lambda each: bool({"spell", SUSTAINED_BY, _HELD_BY} & each.values.keys()))


def on_lost(scene: Scene, who: str, status: Status) -> None:
    figures = Written(status.values)
    if status.name == "unconscious" and status.lasts == "health" and scene.character(who).hits:
        dying.steady(scene, who)
    if "move" in figures:
        statuses.lift(scene, who, lambda each: each.since == status.since and each.values.get(_WITH) == status.name)
    if figures.says("once"):
        statuses.give(scene, who, proof_against(figures.text("move")), days=1)
    if caster := figures.text(SUSTAINED_BY):
        concentration.end_if_idle(scene, caster)


Until = Annotated[
    Literal["start", "end", "used"] | None,
    Option("It lasts until the start or the end of their next turn, or for one roll."),
]


def _bonus(what: str) -> Option:
    return Option(f"What it adds to {what}: a number or dice, with a sign.", "DICE")


class SetStatus(commands.SetStatus):
    """Give or lift a status, with its clock and its bonuses."""

    until: Until = None  # type: ignore[assignment]
    type: DamageType = None
    ac_bonus: Annotated[str | None, _bonus("AC")] = None
    attack_bonus: Annotated[str | None, _bonus("attack rolls")] = None
    save_bonus: Annotated[str | None, _bonus("saves")] = None
    check_bonus: Annotated[str | None, _bonus("checks")] = None
    damage_bonus: Annotated[str | None, _bonus("an attack's damage")] = None
    resist: Annotated[str | None, Option("The damage that it resists.", "TYPES", examples=("fire", "all"))] = None
    once: bool = False

    def settled(self, scene: Scene) -> Self:
        self.status_values()
        name = spelt(self.status) if spelt(self.status) in scene.game.statuses else self.status
        return self.but(status=name)

    def decide(self, scene: Scene) -> None:
        plain = self.but(until=None, once=True) if self.until == "used" else self
        if self.status == "dodging" and not (self.remove or self.rounds or self.days or self.until):
            plain = self.but(until="start")
        commands.SetStatus.decide(plain, scene)

    def status_values(self) -> dict[str, Figure]:
        typed = {name: getattr(self, name.replace("-", "_")) for name in (*BONUSES, "resist")}
        typed |= {"bite-type": damage_type(self.type), "ends": self.once and "used"}
        return {key.name: key.read(typed[key.name]) for key in EFFECT_KEYS if typed.get(key.name)}
