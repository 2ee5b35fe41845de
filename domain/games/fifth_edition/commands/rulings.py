"""The commands by which the GM hurts, heals, steadies and afflicts."""

from typing import Annotated, ClassVar, Literal, Self

from domain.engine import (
    Books,
    Character,
    Command,
    Entry,
    Figure,
    Option,
    Part,
    Refusal,
    Scene,
    Target,
    commands,
    entries_with,
    split_names,
    total,
)
from domain.games.fifth_edition.commands.options import DamageType, damage_type
from domain.games.fifth_edition.features.context import Blow, Occasion
from domain.games.fifth_edition.features.keys import SHORT_KEYS
from domain.games.fifth_edition.features.model import feature_of, walk
from domain.games.fifth_edition.rules import damage, dying
from domain.games.fifth_edition.shelf import FEATURES, SPELLS
from domain.games.fifth_edition.steps.statuses import Give
from domain.games.fifth_edition.terms import spelt
from domain.games.fifth_edition.typed_dice import bracketed, read_typed

_BONUSES = ("ac-bonus", "attack-bonus", "save-bonus", "check-bonus", "damage-bonus")
_NEEDS_A_GIVER = ("giver", "spell-", "chose", "quarry", '"save":', "amount", "slot", "count")
"""A status whose steps mention any of these cannot be given without the move that gives it."""


class Damage(commands.Damage):
    """Deal damage, which resistances count against: a fall, a trap, a burning house."""

    type: DamageType = None
    magical: Annotated[bool, Option("It is magical.")] = False
    weapon: Annotated[bool, Option("It is a weapon's, so defences against nonmagical weapons count.")] = False
    half: Annotated[bool, Option("Halve it, as for a save.")] = False

    def settled(self, scene: Scene) -> Self:
        if len({each.type for each in read_typed(self.amount)}) > 1:
            raise Refusal("bad-options", "`damage` deals one type at a time; give each its own line.")
        statuses = tuple(map(spelt, split_names(self.status, ())))
        return self.but(amount=bracketed(self.amount), type=damage_type(self.type), status=statuses)

    def hurt(self, scene: Scene, who: str, parts: tuple[Part, ...]) -> int:
        kind = self.type or next((each.type for each in read_typed(self.amount)), "")
        blow = Blow(who, self.by, self.cause)
        damage.add_shares(blow, [(kind, "", total(parts))], "a save" if self.half else "")
        tags = {tag for tag, is_true in (("magical", self.magical), ("weapon", self.weapon)) if is_true}
        damage.land(scene, Occasion(tags, blow=blow))
        return sum(blow.dealt.values())


class Heal(commands.Heal):
    """Heal so much, or everything."""

    def restore(self, scene: Scene, patient: Character, amount: int | None) -> int:
        if scene.anyway:
            return super().restore(scene, patient, amount)
        return damage.restore(scene, patient.id, amount, self.by)


class Stabilize(Command):
    """Make someone who is dying stable."""

    verb: ClassVar[str] = "stabilize"

    target: Target

    def decide(self, scene: Scene) -> None:
        character = scene.living(self.target)
        if not dying.is_dying(character):
            raise Refusal("not-dying", "{who} is not dying at 0 hit points.", who=character)
        dying.steady(scene, self.target)


Until = Annotated[
    Literal["start", "end", "used"] | None,
    Option("It lasts until the start or the end of their next turn, or for one roll."),
]


def _bonus(what: str) -> Option:
    return Option(f"What it adds to {what}: a number or dice, with a sign.", "DICE")


class SetStatus(commands.SetStatus):
    """Give or lift a status, with its clock and its bonuses.

    One that a spell or a feature gives, such as blessed, does the same when it is given here with no bonus of its own.
    """

    until: Until = None  # type: ignore[assignment]
    type: DamageType = None
    ac_bonus: Annotated[str | None, _bonus("AC")] = None
    attack_bonus: Annotated[str | None, _bonus("attack rolls")] = None
    save_bonus: Annotated[str | None, _bonus("saves")] = None
    check_bonus: Annotated[str | None, _bonus("checks")] = None
    damage_bonus: Annotated[str | None, _bonus("an attack's damage")] = None
    resist: Annotated[str | None, Option("The damage that it resists.", "TYPES", examples=("fire", "all"))] = None
    once: bool = False
    known: Entry | None = None

    def looked_up(self, scene: Scene, books: Books) -> Self:
        name = spelt(self.status)
        if self.remove or name in scene.game.statuses or self._own_values().keys() & {*_BONUSES, "resist"}:
            return self.but(known=None)
        if self.known and self.known.name == name:
            return self
        return self.but(known=_known_status(name, books))

    def settled(self, scene: Scene) -> Self:
        if self.type and not self.damage:
            raise Refusal("bad-options", "--type is that of the status's --damage; give both, or neither.")
        is_known = spelt(self.status) in scene.game.statuses or self.known
        return self.but(status=spelt(self.status) if is_known else self.status)

    def decide(self, scene: Scene) -> None:
        if self.status == "stable" and not self.remove:
            for character in scene.filter_group(self.target, lambda who: _dying(scene, who), "not dying"):
                dying.steady(scene, character.id)
            return
        plain = self.but(until=None, once=True) if self.until == "used" else self
        if self.status == "dodging" and not (self.remove or self.rounds or self.days or self.until):
            plain = self.but(until="start")
        commands.SetStatus.decide(plain, scene)

    def status_values(self) -> dict[str, Figure]:
        return {**(self.known.values if self.known else {}), **self._own_values()}

    def _own_values(self) -> dict[str, Figure]:
        typed = {name: getattr(self, name.replace("-", "_")) for name in (*_BONUSES, "resist")}
        typed |= {"bite-type": damage_type(self.type), "ends": self.once and "used"}
        return {name: SHORT_KEYS[name].read(value) for name, value in typed.items() if value}


def _dying(scene: Scene, who: str) -> Character:
    character = scene.living(who)
    if not (dying.is_dying(character) or character.status("stable")):
        raise Refusal("not-dying", "{who} is not dying at 0 hit points.", who=character)
    return character


def _known_status(name: str, books: Books) -> Entry | None:
    """What the status does, if the books give it in only one way, and that needs nothing of its giver."""
    entries = (entry for book in (SPELLS, FEATURES) for entry in entries_with(books(book), name))
    features = (
        each
        for entry in entries
        if "levels" not in entry.values and entry.values.get("of") != "monster"
        for each in feature_of(entry.name, entry.values).family()
    )
    steps = (step for feature in features for step in walk(feature.do))
    ways = {tuple(step.values.items()) for step in steps if isinstance(step, Give) and step.give == name}
    if len(ways) != 1 or not (way := ways.pop()) or any(word in str(way) for word in _NEEDS_A_GIVER):
        return None
    return Entry(name=name, values={key: str(value) for key, value in way})
