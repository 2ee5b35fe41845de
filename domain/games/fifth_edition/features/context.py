"""What a feature works with while it fires: who is using it, on whom, and the roll or the blow that is in play."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from domain.engine import (
    DAY,
    MINUTE,
    Aim,
    Character,
    Entry,
    Expression,
    Item,
    Number,
    Part,
    Pool,
    Result,
    Rolled,
    Scene,
    Status,
    total,
)
from domain.games.fifth_edition.features.data import ByLevel
from domain.games.fifth_edition.features.durations import Duration
from domain.games.fifth_edition.features.heading import Heading
from domain.games.fifth_edition.shelf import without_qualifier
from domain.games.fifth_edition.terms import ABILITIES, SIZES, Values, modifier, proficiency, slug
from domain.games.fifth_edition.typed_dice import Typed


class Options(NamedTuple):
    """What the command that uses a move says about it. A feature that fires by itself has none of these."""

    advantage: bool = False
    disadvantage: bool = False
    mod: int = 0
    cover: int = 0
    near: bool = False
    far: bool = False
    ally_near: bool = False
    two_handed: bool = False
    off_hand: bool = False
    knock_out: bool = False
    accept: bool = False
    extra: tuple[Typed, ...] = ()
    amount: int = 0
    result: Result | None = None
    deal: int | None = None
    form: Entry | None = None


NO_OPTIONS, NO_AIM = Options(), Aim()


@dataclass(slots=True)
class D20:
    """A d20 test. Features change it before its die falls, and again before its verdict.

    `bonuses` are the dice still to be rolled for it, each with its die and its name. `forced` is a verdict that needs
    no roll, and `critical_by` whatever makes a hit critical; each has the name of its cause.
    """

    who: str
    die: str
    title: str
    modifiers: tuple[Part, ...] = ()
    goal: int | None = None
    advantages: tuple[str, ...] = ()
    disadvantages: tuple[str, ...] = ()
    bonuses: tuple[tuple[str, str, Expression], ...] = ()
    added_damage: tuple["DamageRoll", ...] = ()
    ac_bonuses: tuple[Part, ...] = ()
    forced: tuple[bool, str] | None = None
    critical_by: str = ""
    barred: tuple[str, ...] = ()
    """`advantage` or `critical`, if a feature rules it out."""
    crit: int | None = None
    """For an attack, the lowest face that is a critical hit."""
    faces: tuple[int, ...] = ()
    natural: int = 0
    rolled: Rolled | None = None
    aim: Aim = NO_AIM

    @property
    def edge(self) -> int:
        """1 for advantage, -1 for disadvantage, and 0 for neither or both."""
        return bool(self.advantages and "advantage" not in self.barred) - bool(self.disadvantages)

    @property
    def total(self) -> int:
        return total(self.modifiers, self.natural)

    @property
    def succeeds(self) -> bool:
        if self.forced:
            return self.forced[0]
        if self.crit and (self.natural == 1 or self.natural >= self.crit):
            return self.natural != 1
        return self.goal is not None and self.total >= self.goal


class DamageRoll(NamedTuple):
    """Damage dice that are yet to be rolled. `name` is that of a feature which adds them to another's blow.

    Targets that are given rolls with the same `key` share one result. A roll that `is_critical` is a critical hit's
    second set of dice, and one that `is_critical_only` comes only with a critical hit, and so has no second set.
    """

    die: str
    dice: tuple[Typed, ...]
    roller: str
    name: str = ""
    key: int = 0
    is_critical: bool = False
    is_critical_only: bool = False
    subdues: bool = False


class Rerolling(NamedTuple):
    """A feature that rolls again the damage dice that show its `highest` face or less, or the `most` lowest of them.

    With no `die`, it counts those faces as the `highest`. With `if_better`, the new faces stand only if they add more.
    """

    die: str
    name: str
    highest: int
    most: int | None = None
    if_better: bool = False


@dataclass(slots=True)
class Blow:
    """All the damage that one hit or one save sends at a victim. It gathers while it is `open`, and lands as one.

    `parts` has the arithmetic for each type. `riders` are the saves that may add to it, and `later` the steps that
    wait until it has landed.
    """

    victim: str
    by: str | None = None
    cause: str | None = None
    open: bool = True
    final: bool = False
    rolls: list[DamageRoll] = field(default_factory=list)
    rerolls: list[Rerolling] = field(default_factory=list)
    parts: dict[str, list[Part]] = field(default_factory=dict)
    riders: list[tuple[Any, "Context"]] = field(default_factory=list)
    later: list[tuple[Any, "Context"]] = field(default_factory=list)
    dealt: dict[str, int] = field(default_factory=dict)

    @property
    def amount(self) -> int:
        """What it has dealt or, until it lands, what it has come to."""
        return sum(self.dealt.values()) if self.dealt else sum(map(total, self.parts.values()))


@dataclass(slots=True)
class Occasion:
    """What is in play at a moment. `tags` are the tests that are true of it, such as `melee` or `against:poisoned`.

    `amount` is the rounds that have passed, and `bonuses` are added to healing. `save` is the ability and DC of the
    save in play.
    """

    tags: set[str]
    move: "Use | None" = None
    roll: D20 | None = None
    blow: Blow | None = None
    save: tuple[str, int] | None = None
    amount: int = 0
    bonuses: tuple[tuple[str, str, Expression], ...] = ()
    maximized: bool = False
    cancelled: str = ""


@dataclass(slots=True)
class Use:
    """One use of a feature by its `owner`: as the move of a command or, with a `trigger`, in answer to a moment.

    `label` is what the log calls it. `status` or `item` is what has the feature, and `level` is that of its class or
    its owner. `slot` is the level of the slot that it spends, and `paid` that slot's counter.
    """

    scene: Scene
    feature: Heading
    owner: str
    label: str
    level: int = 0
    slot: int = 0
    status: Status | None = None
    item: Item | None = None
    choice: str = ""
    options: Options = NO_OPTIONS
    trigger: Occasion | None = None
    other: str | None = None
    paid: str = ""
    is_at_will: bool = False
    """Whether a feature lets the spell be cast with nothing spent."""
    tags: set[str] = field(default_factory=set)
    ability: str = ""
    """The one that its attack uses."""
    weapon_die: Pool | None = None
    """The die that its weapon rolls, or that a feature lets it roll instead."""
    weapon_type: str = ""
    """The type of damage that a feature has its weapon deal in place of its own."""
    damage_type: str = ""
    """That of its weapon, for damage that is dealt without a hit."""
    dice_of: str = ""
    """What its dice are called, if it is used by another feature."""
    is_extra: bool = False
    """Whether `--extra` named it, so that it rolls that die."""
    shared: dict[int, Any] = field(default_factory=dict)
    """What has been rolled once for all its targets."""

    @property
    def origin(self) -> Values:
        """What the status that has the feature knows of the move that gave it."""
        return Values(self.status.values if self.status else {})

    @property
    def giver(self) -> str:
        """Whose doing it is: for a feature of a status, whoever gave the status."""
        return str(self.status.values.get("giver", self.owner)) if self.status else self.owner

    @property
    def dc(self) -> int:
        """Of its saves. A status has the DC of the move that gave it."""
        context = self.on(self.owner)
        if self.feature.dc:
            return self.feature.dc.number(context)
        return self.origin.number("dc") if "dc" in self.origin else self.casting_figure("spell-dc")

    @property
    def caster(self) -> str:
        """The ability that it is cast with."""
        return self.feature.caster or str(self.scene.anyone(self.owner).sheet.stats.get("caster", "int"))

    def casting_figure(self, name: str) -> int:
        """The owner's `spell-mod`, `spell-attack` or `spell-dc`, with the feature's own ability if it has one."""
        owner = self.scene.anyone(self.owner)
        if not self.feature.caster:
            return owner.stat(name)
        mod = modifier(owner.stat(self.feature.caster))
        if "caster" in owner.sheet.stats:
            return owner.stat(name) - owner.stat("spell-mod") + mod
        attack = mod + proficiency(owner.stat("level"))
        return {"spell-mod": mod, "spell-attack": attack, "spell-dc": 8 + attack}[name]

    @property
    def cause(self) -> str:
        """What its damage is said to be from."""
        return f"being {self.label}" if self.status else self.label

    @property
    def upcasts(self) -> int:
        """How many levels its slot is above the least that would do."""
        if self.status and not self.paid:
            return self.origin.number("upcasts")
        least = self.feature.cost.get("slot")
        return max(self.slot - (least.number(self.on(self.owner)) if least else self.feature.level or 0), 0)

    @property
    def move(self) -> str:
        """The name of the move that it is, or that gave the status which has it."""
        return self.origin.text("move") or self.label

    @property
    def concentrates(self) -> bool:
        return self.feature.concentration and self.slot < self.feature.concentration_below

    def counted(self) -> tuple[str, Status] | None:
        """The status whose counts the feature reads, as it now is, and its bearer."""
        if self.status and "count" in self.status.values:
            return self.owner, next(filter(self.status.same_cause, self.scene.anyone(self.owner).statuses), self.status)
        borne = (each for each in self.scene.anyone(self.giver).statuses if "count" in each.values)
        return next(((self.giver, each) for each in borne if each.values.get("move") == self.move), None)

    def duration(self, lasts: ByLevel[Duration]) -> Duration:
        """An `extended` spell that lasts a minute or more lasts twice as long, up to a day."""
        duration = lasts.at(self.slot or self.level)
        if "extended" in self.tags and MINUTE <= (duration.rounds or 0) < DAY:
            return Duration(rounds=min(2 * (duration.rounds or 0), DAY))
        return duration

    def on(self, target: str, occasion: Occasion | None = None) -> "Context":
        return Context(self, target, occasion or self.trigger or Occasion(self.tags, self))

    def die(self, kind: str, owner: str | None = None) -> str:
        """A move's dice are named for what they do, and any other feature's for the feature."""
        if self.is_extra:
            return "extra"
        return kind if self.trigger is None else self.scene.die(self.die_kind, owner or self.owner)

    @property
    def die_kind(self) -> str:
        return self.dice_of or die_kind(self.feature, self.label, self.status)


def die_kind(feature: Heading, label: str, status: Status | None) -> str:
    """What a feature's dice are called: `divine-smite`, or `blessed` for one of a status."""
    if status is None or feature.name:
        return slug(without_qualifier(feature.name or label))
    return slug(str(status.values["move"])) if "area" in status.values else status.name.lower()


class Context(NamedTuple):
    """A use, with the `target` of the step in hand. It gives formulas their figures."""

    use: Use
    target: str
    occasion: Occasion

    @property
    def scene(self) -> Scene:
        return self.use.scene

    @property
    def table_level(self) -> int:
        return self.use.slot or self.use.level

    @property
    def choice(self) -> str:
        return self.use.choice

    def who(self, role: str) -> str | None:
        """The id of the character who is `self`, `target`, `other` or `giver`, if there is one."""
        use = self.use
        other = use.other if use.trigger else self.target
        return {"self": use.owner, "target": self.target, "other": other, "giver": use.giver}[role]

    def number(self, name: str) -> int:
        """A figure that is no die."""
        value = self.figure(name)
        return value if isinstance(value, int) else 0

    def figure(self, name: str) -> int | Expression:
        use, roll = self.use, self.occasion.roll
        in_play = use.trigger or self.occasion
        move = in_play.move
        match name:
            case "level":
                return use.level
            case "slot":
                return use.slot
            case "amount":
                return use.options.amount
            case "spell-mod" | "spell-attack" | "spell-dc":
                return use.origin.number(name) if name in use.origin else use.casting_figure(name)
            case "choice":
                return int(use.choice) if use.choice.isdecimal() else 0
            case "left" | "spent":
                counter = use.scene.anyone(use.owner).counter(use.feature.counter or use.label)
                return int(getattr(counter, name)) if counter else 0
            case "move-slot":
                return move.slot if move else 0
            case "move-level":
                return move.feature.level or 0 if move else 0
            case "count" | "successes" | "failures":
                return int(counted[1].values.get(name, 0)) if (counted := use.counted()) else 0
            case "total":
                return roll.total if roll else 0
            case "ability":
                return modifier(use.scene.anyone(move.owner).stat(move.ability)) if move and move.ability else 0
            case "weapon-die":
                return move.weapon_die if move and move.weapon_die else Number(0)
            case "natural":
                return roll.natural if roll else 0
            case "lowest":
                return min(roll.faces) if roll and roll.faces else 0
            case "margin":
                return roll.total - roll.goal if roll and roll.natural and roll.goal is not None else 0
            case "damage":
                return in_play.blow.amount if in_play.blow else 0
            case "this-damage":
                named = {clause.word for test in use.feature.when for clause in test}
                shares = in_play.blow.parts.items() if in_play.blow else ()
                return sum(total(steps) for kind, steps in shares if kind in named)
            case "tally":
                turn, _, amount = use.scene.anyone(use.owner).own.get("tally", "").partition("=")
                return int(amount) if turn == turn_in_hand(use.scene) else 0
            case "dealt":
                return sum(self.occasion.blow.dealt.values()) if self.occasion.blow else 0
            case "holding":
                return len(held_by(use.scene, use.owner, None if use.trigger else use.label))
            case "rounds":
                return in_play.amount
        role, _, figure = name.partition("-")
        who, figure = (self.who(role), figure) if role in ("target", "other", "giver") else (use.owner, name)
        character = use.scene.anyone(who) if who else None
        return _figure_of(character, figure) if character and character.present else 0


def _figure_of(character: Character, name: str) -> int:
    if name in ABILITIES:
        return modifier(character.stat(name))
    match name:
        case "proficiency":
            return proficiency(character.stat("level"))
        case "hits" | "lost" | "temp":
            return int(getattr(character, name))
        case "hp":
            return character.sheet.vitality.hits
        case "challenge":
            return eighths(str(character.sheet.stats.get("challenge", character.stat("level"))))
        case "size":
            return SIZES.index(str(character.sheet.stats.get("size", "medium")))
        case "spell-level":
            return max((int(each.values.get("slot", 0)) for each in character.statuses), default=0)
    return character.stat(name.removesuffix("-score"))


def turn_in_hand(scene: Scene) -> str:
    """Tells this turn from every other. Outside a fight, each action is a turn of its own."""
    fight = scene.fight
    return f"{fight.round}/{len(fight.played)}" if fight.turn else str(scene.action)


def eighths(challenge: str) -> int:
    """A challenge rating as a whole number: 2 for 1/4, and 16 for 2."""
    above, _, below = challenge.partition("/")
    return 8 * int(above) // int(below or 1) if above.isdecimal() and below in ("", "2", "4", "8") else 0


def held_by(scene: Scene, who: str, move: str | None = None) -> list[str]:
    """Those whom a character is grappling or otherwise holds, with one move or with any."""

    def holds(status: Status) -> bool:
        return status.values.get("held-by") == who and move in (None, status.values.get("move"))

    held = map(scene.anyone, scene.anyone(who).own.get("holding", ()))
    return [each.id for each in held if each.present and any(map(holds, each.statuses))]
