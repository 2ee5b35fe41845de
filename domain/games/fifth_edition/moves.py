"""A move: a weapon, a spell, a breath or a potion. They differ only in their figures."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from domain.engine import Character, Figure, Key, Part, parts, with_pools
from domain.games.fifth_edition.conditions import CONDITIONS
from domain.games.fifth_edition.sheet import modifier, proficiency
from domain.games.fifth_edition.terms import (
    ABILITIES,
    DAMAGE_SOURCES,
    DAMAGE_TYPES,
    KINDS,
    ROLLS,
    SIZES,
    Names,
    NumberOrWord,
    Word,
    Words,
    Written,
    yes_or_no,
)
from domain.games.fifth_edition.typed_dice import Typed, TypedDice, joined, plus, read_typed

UNTIL = ("start", "end", "giver-start", "giver-end", "used")
CANTRIP_GROWS_AT = (5, 11, 17)
_MAIN_DICE = ("damage", "heal", "temp", "overcomes", "save-damage")
"""The first of these that a move has gains its caster's modifier and its upcast dice."""

EFFECT_KEYS = (
    Key("ac-bonus", dice=True),
    Key("attack-bonus", dice=True),
    Key("save-bonus", dice=True),
    Key("check-bonus", dice=True),
    TypedDice("damage-bonus", dice=True),
    TypedDice("quarry", help="The damage that its giver's weapons add against its bearer.", dice=True),
    yes_or_no("weapons-only", "Its damage bonus is not for spell attacks."),
    Key("base-ac", help="An AC, before Dexterity, that its bearer may use instead.", high=100),
    Key("least-ac", high=100),
    Words("advantage", places=ROLLS),
    Words("disadvantage", places=ROLLS),
    Words("resist", places=DAMAGE_SOURCES),
    Words("immune", places=(*DAMAGE_SOURCES, *CONDITIONS)),
    yes_or_no("heals", "With no, its bearer regains no hit points."),
    Key("blocks", help="A move that cannot touch its bearer.", text=True),
    Words("ends", help="What its bearer suffers or does that ends it.", places=("damage", "attack", "cast", "used")),
    Key("escape", help="The DC for `escape`.", high=100),
    Key("worsens", help="What it turns into when the repeated save fails.", choices=tuple(CONDITIONS)),
    yes_or_no("once", "Whoever saves or recovers is proof against the move for a day."),
    TypedDice("late-bite", help="Damage at the end of each of its bearer's turns.", dice=True),
    Key("bite-type", choices=DAMAGE_TYPES),
)
"""The figures that a move's status takes with it."""

MOVE_KEYS = (
    # The attack roll.
    NumberOrWord("attack", low=-100, high=100, choices=("str", "dex", "finesse", "spell")),
    Key("bonus", help="A magic weapon's, to attack and damage.", low=-10, high=10),
    yes_or_no("ranged", "It is made from afar."),
    yes_or_no("magical", "Every spell is."),
    Key("material", choices=("silvered", "adamantine")),
    Key("shots", help="Rays or darts, shared in turn among the targets.", low=1, high=20),
    # Damage and healing.
    TypedDice("damage", dice=True),
    TypedDice("two-handed-damage", help="Its damage with --two-handed.", dice=True),
    TypedDice("bloodied-damage", help="Its damage at half hit points or fewer.", dice=True),
    Key("critical-dice", help="How many more times a critical hit rolls the dice.", low=1, high=5),
    Key("heal", dice=True),
    Key("temp", dice=True),
    yes_or_no("adds-mod", "The caster's spell-mod adds to its healing or damage."),
    Key("drains", help="The damage that also comes off the hit point maximum.", choices=("all", *DAMAGE_TYPES)),
    Key("leeches", help="Its user regains what it drains, or half of what it deals.", choices=("drained", "half")),
    yes_or_no("subdues", "Whoever it fells is stable, but poisoned and paralyzed for an hour."),
    Words("cures", places=(*CONDITIONS, "dying")),
    # The save.
    Word("save", choices=tuple(ABILITIES)),
    Key("dc", help="The user's spell-dc, unless given.", high=100),
    yes_or_no("half", "A save halves the damage."),
    TypedDice("save-damage", dice=True),
    # Whom its save and statuses can touch.
    Key("up-to", help="The largest size.", choices=SIZES),
    Words("only", places=KINDS),
    Words("spares", places=KINDS),
    Key("threshold", help="The most hit points.", low=1),
    Key("overcomes", help="The hit points that it can overcome, the weakest target first.", dice=True),
    yes_or_no("self", "Only its user."),
    # Its statuses.
    Names("inflicts", help="The first has the clock, and the others last as long as it does.", places=(*CONDITIONS,)),
    Key("rounds", low=1),
    Key("days", low=1, high=3650),
    Key("until", choices=UNTIL),
    yes_or_no("repeat", "The save comes again at the end of each of its bearer's turns."),
    Key("margin", help="A save that fails by so much brings `worse` too.", low=1, high=100),
    Key("worse", choices=tuple(CONDITIONS)),
    Key("bite", help="Damage at the start of each of its bearer's turns.", dice=True),
    Key("holds", help="How many it can grapple, after which it can attack only them.", low=1, high=20),
    Key("on-held", help="What it has against those whom it grapples.", choices=("advantage", "hit")),
    Key("pushes", help="Feet.", low=1),
    Key("pulls", help="Feet.", low=1),
    *EFFECT_KEYS,
    # What it costs.
    yes_or_no("concentration", "It needs concentration."),
    yes_or_no("again", "While it lasts, `cast --again` uses it once more."),
    Key("level", help="It is a spell, and spends a slot of this level. 0 is a cantrip.", high=9),
    yes_or_no("slot", "With no, it is innate."),
    TypedDice("upcast", help="More dice, or more shots, for each level above its own.", dice=True),
    Key("upcast-every", help="The levels that each `upcast` takes.", low=1, high=9),
    Key("grows", help="What a cantrip gains at levels 5, 11 and 17.", choices=("dice", "shots")),
    Key("uses", low=1, high=1000),
    Key("per", choices=("short", "long")),
    Key("recharge", help="The least face of a d6 that recharges it.", low=2, high=6),
    Key("counter", help="The counter that it shares with other moves.", text=True),
    Names("unplayed", help="What is left to the GM, named whenever it is used.", text=True),
)


_BY_NAME = {key.name: key for key in MOVE_KEYS}


def read_move(typed: Mapping[str, str]) -> dict[str, Figure]:
    """A move's figures, as a book has them."""
    return {name: _BY_NAME[name].read(value) for name, value in typed.items()}


@dataclass(frozen=True)
class Move(Written):
    """A move in the hands of its `user`, at the `level` of the slot that they spend."""

    name: str
    user: Character
    level: int = 0

    @property
    def is_spell(self) -> bool:
        return "level" in self

    @property
    def is_magical(self) -> bool:
        return self.is_spell or self.says("magical") or self.number("bonus") > 0 or self.text("attack") == "spell"

    @property
    def is_hostile(self) -> bool:
        """Whether it is never meant for its user, unless they are named."""
        return any(key in self for key in ("attack", "damage", "save", "overcomes", "threshold", "quarry"))

    @property
    def dc(self) -> int:
        return self.number("dc") if "dc" in self else self.user.stat("spell-dc")

    @property
    def shots(self) -> int:
        """0 for a move that touches each target once."""
        more = self._upcasts * ("shots" in self and "upcast" in self)
        return self.number("shots") + more + self._growth * (self.text("grows") == "shots")

    def to_hit(self) -> tuple[Part, ...]:
        magic = ("magic", self.number("bonus"))
        if ability := self._ability:
            skill = ("proficiency", proficiency(self.user.stat("level")))
            return parts((ABILITIES[ability], modifier(self.user.stat(ability))), skill, magic)
        if self.text("attack") == "spell":
            return parts(("spell attack", self.user.stat("spell-attack")), magic)
        return parts(("to hit", self.number("attack")), magic)

    def dice(self, key: str) -> list[Typed]:
        """Its `damage`, `heal`, `temp` or other dice, with what its user and its level add. Upcast dice are last."""
        if key not in self.values and key != "damage":
            return []
        bloodied = key == "damage" and "bloodied-damage" in self and 2 * self.user.hits <= self.user.sheet.vitality.hits
        written = self.text("bloodied-damage" if bloodied else key)
        if not written:
            return []
        (dice, kind), *others = read_typed(written)
        if self.text("grows") == "dice":
            dice = with_pools(dice, lambda pool: replace(pool, count=pool.count * (1 + self._growth)))
        if key == "damage":
            if ability := self._ability:
                dice = plus(dice, modifier(self.user.stat(ability)), ABILITIES[ability])
            dice = plus(dice, self.number("bonus"), "magic")
        if key != next((each for each in _MAIN_DICE if each in self), key):
            return [Typed(dice, kind), *others]
        if self.says("adds-mod"):
            dice = plus(dice, self.user.stat("spell-mod"), "spellcasting")
        upcast = [] if "shots" in self else read_typed(self.text("upcast"), others[-1].type if others else kind)
        return joined([Typed(dice, kind), *others, *upcast * self._upcasts])

    @property
    def _ability(self) -> str | None:
        """The one that a hero's weapon adds to its attack and its damage."""
        written = self.text("attack")
        if written == "finesse":
            return max(("str", "dex"), key=self.user.stat)
        return written if written in ABILITIES else None

    @property
    def _upcasts(self) -> int:
        return max(self.level - self.number("level"), 0) // (self.number("upcast-every") or 1)

    @property
    def _growth(self) -> int:
        return sum(self.user.stat("level") >= level for level in CANTRIP_GROWS_AT)
