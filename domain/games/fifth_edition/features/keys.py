"""The keys of `equip` and `status`, which are the short way to write a simple feature. `short_form` makes the steps."""

from domain.engine import Figure, Key, Refusal
from domain.games.fifth_edition.features.formulas import Formula
from domain.games.fifth_edition.terms import (
    ABILITIES,
    CONDITIONS,
    DAMAGE_SOURCES,
    DAMAGE_TYPES,
    IMMUNITIES,
    KINDS,
    ROLLS,
    SIZES,
    Names,
    NumberOrWord,
    Word,
    Words,
    yes_or_no,
)


class FormulaKey(Key):
    """Dice, which may have types of damage and figures."""

    def read(self, typed: str) -> Figure:
        try:
            Formula.read(typed)
        except ValueError as error:
            raise Refusal("bad-value", "In {key}, {why}", key=self.name, why=str(error)) from None
        return typed.strip()


def _dice(name: str, help: str) -> Key:
    return FormulaKey(name, help=help, dice=True)


PASSIVE_KEYS = (
    _dice("ac-bonus", "What it adds to AC."),
    _dice("attack-bonus", "What it adds to attack rolls."),
    _dice("save-bonus", "What it adds to saves."),
    _dice("check-bonus", "What it adds to ability checks."),
    _dice("damage-bonus", "What it adds to the damage of a hit."),
    yes_or_no("weapons-only", "Its damage bonus is not for spell attacks."),
    Key("base-ac", help="An AC, before Dexterity, that may be used in place of any other.", high=100),
    Key("least-ac", help="The least that AC can be.", high=100),
    Words("advantage", help="The rolls that have advantage.", places=ROLLS),
    Words("disadvantage", help="The rolls that have disadvantage.", places=ROLLS),
    Words("resist", help="The damage that is halved.", places=DAMAGE_SOURCES),
    Words("immune", help="The damage and the conditions that do nothing.", places=IMMUNITIES),
    yes_or_no("heals", "With no, no hit points are regained."),
    Key("blocks", help="A move that deals no damage.", text=True),
)
"""They go with the status of a move that `inflicts` one. Otherwise they count for whoever has the item ready."""

STATUS_KEYS = (
    _dice("quarry", "The damage that its giver's weapons add against its bearer."),
    Words(
        "ends",
        help="What ends it: its bearer takes damage, is harmed by the giver's side, attacks, casts, or uses it.",
        places=("damage", "harm", "attack", "cast", "used"),
    ),
    NumberOrWord(
        "escape",
        help="The DC for `escape`; or `dc`, for the move's; or a `contest`.",
        high=100,
        choices=("dc", "contest"),
    ),
    Words(
        "escape-by",
        help="The checks, or the save, that `escape` may use in place of the usual.",
        places=(*ABILITIES, "athletics", "acrobatics", "investigation", *(f"{each}-save" for each in ABILITIES)),
    ),
    Key("worsens", help="What it turns into when the repeated save fails.", choices=CONDITIONS),
    Key(
        "once",
        help="Whoever saves or recovers is proof against this user's move for a day. With `save`, only whoever saves.",
        choices=("yes", "no", "save"),
    ),
    _dice("late-bite", "Damage at the end of each of its bearer's turns."),
    Key("bite-type", help="The type of the damage of `bite`.", choices=DAMAGE_TYPES),
)
"""They mean something only on a status."""

MOVE_KEYS = (
    # The attack roll.
    NumberOrWord(
        "attack",
        help="The bonus to hit, or the ability that it follows.",
        low=-100,
        high=100,
        choices=("str", "dex", "finesse", "spell"),
    ),
    yes_or_no("ranged", "It is made from afar."),
    Key("shots", help="Rays or darts, shared in turn among the targets.", low=1, high=20),
    # Damage and healing.
    _dice("damage", "Its damage, with the types: 1d8+3 slashing."),
    _dice("two-handed-damage", "Its damage with --two-handed."),
    _dice("bloodied-damage", "Its damage while its user has half their hit points or fewer."),
    Key("critical-dice", help="How many more times a critical hit rolls the dice.", low=1, high=5),
    _dice("heal", "What it heals."),
    _dice("temp", "The temporary hit points that it gives."),
    yes_or_no("adds-mod", "The caster's spell-mod adds to its healing or damage."),
    Key("drains", help="The damage that also comes off the hit point maximum.", choices=("all", *DAMAGE_TYPES)),
    Key("leeches", help="Its user regains what it drains, or half of what it deals.", choices=("drained", "half")),
    yes_or_no("subdues", "Whoever it fells is stable, but poisoned and paralyzed for an hour."),
    Words("cures", help="The conditions that it ends.", places=(*CONDITIONS, "dying", "diseased", "cursed")),
    # The save.
    Word("save", help="The ability that its targets save with.", choices=tuple(ABILITIES)),
    yes_or_no("half", "A save halves the damage."),
    _dice("save-damage", "Damage that follows a hit, and that the save governs."),
    # Whom its save and statuses can touch.
    Key("up-to", help="The largest size that its save and statuses can touch.", choices=SIZES),
    Words("only", help="The only kinds of creature that they can touch.", places=KINDS),
    Words("spares", help="The kinds of creature that they cannot touch.", places=KINDS),
    Key("threshold", help="The most hit points that a target can have.", low=1),
    _dice("overcomes", "The hit points that it can overcome, the weakest target first."),
    # Its statuses.
    Names("inflicts", help="Its statuses. The others last as long as the first.", places=CONDITIONS),
    Key("rounds", help="How many rounds it lasts.", low=1),
    Key("days", help="How many days it lasts.", low=1, high=3650),
    Key(
        "until",
        help="The turn, or the roll, that ends it.",
        choices=("start", "end", "giver-start", "giver-end", "used"),
    ),
    yes_or_no("repeat", "The save comes again at the end of each of its bearer's turns."),
    Key("margin", help="A save that fails by so much brings `worse` too.", low=1, high=100),
    Key("worse", help="What a save that fails by `margin` adds.", choices=CONDITIONS),
    Key("bite", help="Damage at the start of each of its bearer's turns.", dice=True),
    Key("grapples", help="How many it can grapple. It can still hit others.", low=1, high=20),
    Key("on-held", help="What it has against those whom its user grapples.", choices=("advantage", "hit")),
    Key("pushes", help="How many feet it pushes.", low=1),
    Key("pulls", help="How many feet it pulls.", low=1),
    Key("then", help="More steps, which follow its statuses. Its save governs them too.", text=True),
    # How it grows, and what it costs.
    _dice("upcast", "More dice, or more shots, for each level of slot above its own."),
    Key("upcast-every", help="The levels that each `upcast` takes.", low=1, high=9),
    Key("grows", help="What a cantrip gains at levels 5, 11 and 17.", choices=("dice", "shots")),
    Key("legendary", help="It is a legendary action, and costs so many.", low=1, high=9),
)

SHORT_KEYS = {key.name: key for key in (*MOVE_KEYS, *PASSIVE_KEYS, *STATUS_KEYS)}

MAIN_DICE = ("damage", "heal", "temp", "overcomes", "save-damage")
"""The first of these that a move has gains its caster's modifier and its upcast dice."""

_DAMAGE = ("damage", "bloodied-damage", "save-damage")
EFFECTS = (*MAIN_DICE, "bloodied-damage", "attack", "save", "inflicts", "cures", "pushes", "pulls", "then")
"""A move that has none of these does nothing but pay its cost."""

NEEDS = {
    **dict.fromkeys(("ranged", "critical-dice", "on-held"), ("attack",)),
    **dict.fromkeys(("drains", "leeches", "subdues"), _DAMAGE),
    **dict.fromkeys(("up-to", "only", "spares", "threshold", "shots"), EFFECTS),
    **dict.fromkeys((key.name for key in STATUS_KEYS), ("inflicts",)),
    **dict.fromkeys(("until", "bite", "grapples"), ("inflicts",)),
    **dict.fromkeys(("rounds", "days"), ("inflicts", "concentration", "again", "area", "do")),
    "two-handed-damage": ("damage",),
    "adds-mod": MAIN_DICE,
    "half": ("save",),
    "repeat": ("save",),
    "worsens": ("repeat",),
    "margin": ("worse",),
    "worse": ("margin",),
    "bite-type": ("bite",),
    "weapons-only": ("damage-bonus",),
    "upcast": (*MAIN_DICE, "shots"),
    "upcast-every": ("upcast",),
    "grows": ("damage", "shots"),
}
"""A key does nothing without one of the keys that it needs."""
ALSO_NEEDS = {
    "half": _DAMAGE,
    "repeat": ("inflicts",),
    "margin": ("save",),
    "escape-by": ("escape",),
    "worse": ("inflicts",),
    "upcast": ("level", "cost"),
}
