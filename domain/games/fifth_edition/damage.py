"""Damage, type by type: saves, immunity, resistance and vulnerability. And healing."""

from typing import Annotated, NamedTuple, Self

from domain.engine import (
    Character,
    Harm,
    Key,
    Option,
    Part,
    Refusal,
    Scene,
    commands,
    health,
    parts,
    split_names,
    total,
)
from domain.games.fifth_edition.sheet import figures_of
from domain.games.fifth_edition.terms import DAMAGE_TYPES, PHYSICAL, Written, spelt
from domain.games.fifth_edition.typed_dice import Amounts, read_typed

CRITICAL, KNOCK_OUT = "critical", "knock-out"
_RECKONED = "reckoned"


class Blow(NamedTuple):
    """What is known of damage beside its amounts. `halved_by` names a save or a trait that halves it.

    `final` is the GM's ruling, which nothing changes.
    """

    by: str | None = None
    cause: str | None = None
    magical: bool = False
    spell: bool = False
    material: str = ""
    halved_by: str = ""
    tags: tuple[str, ...] = ()
    final: bool = False

    def counts_as(self, kind: str) -> set[str]:
        """The entries of a `resist`, `immune` or `vulnerable` list that its damage of one type falls under."""
        found = {kind, "all", *["spells"] * self.spell}
        if kind in PHYSICAL and not self.magical:
            found |= {"nonmagical", "nonsilvered", "nonadamantine"} - {f"non{self.material}"}
        return found


def hurt(scene: Scene, who: str, amounts: Amounts, blow: Blow) -> Amounts:
    """Deals the amounts as one blow, and gives what was left of each."""
    steps = {kind: _steps(scene.character(who), kind, amount, blow) for kind, amount in amounts.items()}
    left = {kind: total(each) for kind, each in steps.items()}
    felt = {kind: amount for kind, amount in left.items() if amount}
    kinds = list(felt or left)
    health.deal(
        scene,
        who,
        tuple(step for each in steps.values() for step in each),
        by=blow.by,
        cause=blow.cause,
        damage_type=kinds[0] or None if len(kinds) == 1 else None,
        split={kind or "other": amount for kind, amount in felt.items()} if len(felt) > 1 else None,
        tags=(*blow.tags, _RECKONED),
    )
    return left


def _steps(victim: Character, kind: str, amount: int, blow: Blow) -> tuple[Part, ...]:
    """Never below 0; halved for a save; nothing if immune, or half if resistant; doubled if vulnerable."""
    steps = [Part(name=kind or "damage", value=max(amount, 0))]
    if blow.final:
        return tuple(steps)

    def make(left: int, reason: str) -> None:
        steps.extend(parts((reason, left - total(steps))))

    if blow.halved_by:
        make(total(steps) // 2, f"halved by {blow.halved_by}")
    if _has(victim, "immune", kind, blow):
        make(0, "for immunity")
    elif _has(victim, "resist", kind, blow):
        make(total(steps) // 2, "halved by resistance")
    if _has(victim, "vulnerable", kind, blow):
        make(total(steps) * 2, "doubled by vulnerability")
    return tuple(steps)


def _has(victim: Character, key: str, kind: str, blow: Blow) -> bool:
    lists = [figures_of(victim), *(Written(status.values) for status in victim.statuses)]
    if victim.status("petrified"):
        lists.append(Written({"resist": "all", "immune": "poison"}))
    return any(blow.counts_as(kind).intersection(each.words(key)) for each in lists)


def reckoned(scene: Scene, harm: Harm) -> Harm:
    """A status's bite, which the engine deals, goes through the same steps."""
    if _RECKONED in harm.tags or not harm.parts:
        return harm
    victim = scene.character(harm.victim)
    biting = (status for status in victim.statuses if status.bite and status.name == harm.parts[0].name)
    kind = next((Written(status.values).text("bite-type") for status in biting), "")
    return harm._replace(parts=_steps(victim, kind, total(harm.parts), Blow()), damage_type=kind or None)


def restore(scene: Scene, who: str, amount: int | None, by: str | None = None) -> int:
    """Heals, unless a status forbids it."""
    character = scene.character(who)
    if barring := next((status for status in character.statuses if status.values.get("heals") == "no"), None):
        scene.warn("cannot-heal", "{who} regains no hit points while {status}.", who=character, status=barring)
        return 0
    return health.heal(scene, who, amount, by=by)


DamageType = Annotated[str | None, Option("The type of the damage: fire, slashing.", "TYPE", examples=DAMAGE_TYPES)]


def damage_type(typed: str | None) -> str | None:
    return typed and str(Key("The type", choices=DAMAGE_TYPES).read(typed))


class Damage(commands.Damage):
    """Deal damage, which resistances count against: a fall, a trap, a burning house."""

    type: DamageType = None
    magical: Annotated[bool, Option("It is magical.")] = False
    half: Annotated[bool, Option("Halve it, as for a save.")] = False

    def settled(self, scene: Scene) -> Self:
        if len({each.type for each in read_typed(self.amount)}) > 1:
            raise Refusal("bad-options", "`damage` deals one type at a time; give each its own line.")
        statuses = tuple(map(spelt, split_names(self.status, ())))
        return self.but(type=damage_type(self.type), status=statuses)

    def hurt(self, scene: Scene, who: str, parts: tuple[Part, ...]) -> int:
        kind = self.type or next((each.type for each in read_typed(self.amount)), "")
        blow = Blow(self.by, self.cause, self.magical, halved_by="a save" * self.half)
        return sum(hurt(scene, who, {kind: total(parts)}, blow).values())


class Heal(commands.Heal):
    """Heal so much, or everything."""

    def restore(self, scene: Scene, patient: Character, amount: int | None) -> int:
        if scene.anyway:
            return super().restore(scene, patient, amount)
        return restore(scene, patient.id, amount, self.by)
