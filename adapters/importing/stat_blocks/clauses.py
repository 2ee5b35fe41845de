"""The regular clauses of an action's prose, and the figures that each gives.

A value is a template over the pattern's groups. A clause with no figures says nothing that others have not, or
nothing that touches a creature. The first pattern that fits is taken, so the longer of two alike comes first.
"""

from adapters.importing.stat_blocks.prose import ABILITY, CONDITION, DICE, KIND, MONSTER, NUMBER, SIZE, TYPE

_DAMAGE = rf"(?P<dice>{DICE}) (?P<type>{TYPE}) damage"
_TYPED = "{dice}[{type}]"
_IF = "if (?:the target|it) is"
_TARGET = "(?:the target|the creature|it)"
SAVE = rf"(?:must (?:then )?(?:succeed on|make on|make)|makes) a dc (?P<dc>\d\d?) (?P<ability>{ABILITY}) saving throw"
_DRAINED = "(?:'s|its|have its) hit point maximum (?:is )?reduced by an amount equal to the"
_SHAKES = "(?:someone|another creature) (?:uses|takes|can use) an action to (?:wake it|shake (?:it|the target) awake)"

BETWEEN = (
    r"(?:[ ,.;]|(?:and|then|also|plus|in addition|it|(?:the|a|that) (?:\w+ed )?(?:target|creature))\b)*"
    r"(?:(?:be|becomes?|is|falls?|takes?|taking) )?(?:(?:also|magically) )?"
)
"""The punctuation, subject and verb that come before a clause."""


CLAUSES: tuple[tuple[str, dict[str, str]], ...] = (
    # Damage, and its variants, each of which becomes a move of its own.
    (rf"{_DAMAGE} at the start of each of its turns", {"bite": "{dice}", "bite-type": "{type}"}),
    (rf"{_DAMAGE} at the end of each of its turns", {"late-bite": _TYPED}),
    (rf"or {_DAMAGE} if the swarm has half of its hit points or fewer", {"bloodied-damage": _TYPED}),
    (rf"(?:or )?{_DAMAGE} if (?:used|wielded) with two hands(?: to make a melee attack)?", {"two hands": _TYPED}),
    (rf"or {_DAMAGE} with shillelagh", {"shillelagh": _TYPED}),
    (rf"or {_DAMAGE} while enlarged", {"enlarged": _TYPED}),
    (rf"or {_DAMAGE} at range", {"at range": _TYPED}),
    (rf"or {_DAMAGE} in small or medium form", {"small form": _TYPED}),
    (
        rf"(?P<dice>{DICE}) (?P<type>{TYPE}) or (?P<other>{TYPE}) damage \(\w+'s choice\)",
        {"damage": _TYPED, "other type": "{other}"},
    ),
    (rf"instead of dealing damage, {MONSTER} can grapple the target \(escape dc (?P<dc>\d\d?)\)", {"grapple": "{dc}"}),
    (rf"{_DAMAGE}(?: in melee)?(?=$|[,.]| (?:plus|and|or|on a failed save)\b)", {"damage": _TYPED}),
    (rf"(?P<dice>{DICE}) damage(?=$|[,.])", {"damage": "{dice}"}),
    (
        rf"if {MONSTER} scores a critical hit, it rolls damage dice three times, instead of twice",
        {"critical-dice": "2"},
    ),
    # Whom the rest applies to.
    (
        rf"{_IF} a creature other than an? (?P<one>{KIND}) or (?:an? )?(?P<other>{KIND})",
        {"spares": "{one},{other}"},
    ),
    (rf"{_IF} a creature other than an? (?P<kind>{KIND})", {"spares": "{kind}"}),
    (rf"{_IF} a creature that has (?P<hp>\d{{1,4}}) hit points or fewer", {"threshold": "{hp}"}),
    (rf"{_IF} (?:a )?(?P<size>{SIZE}) or smaller(?: creature)?(?=[,.]| and)", {"up-to": "{size}"}),
    (rf"{_IF} an? (?P<kind>{KIND})(?=,)", {"only": "{kind}"}),
    (rf"{_IF} a creature(?: or a flammable object)?(?=[,.])", {}),
    (rf"{_IF} a flammable object that isn't being worn or carried, it also catches fire", {}),
    # The save.
    (rf"{SAVE} against this magic(?: or\b)?", {"save": "{ability:.3}", "dc": "{dc}", "magical": "yes"}),
    (rf"{SAVE}(?: against (?:disease|being magically \w+))?(?: or\b)?", {"save": "{ability:.3}", "dc": "{dc}"}),
    ("on a failed save, or half as much damage on a successful one", {"half": "yes"}),
    (r"on a successful save, the \w+ takes (?:only )?half the (?:\w+ )?damage(?: and isn't \w+)?", {"half": "yes"}),
    ("on a (?:failed save|failure)", {}),
    (
        rf"if (?:the saving throw fails|the target fails the saving throw) by (?P<margin>\d) or more, {_TARGET} "
        rf"(?:is also|falls) (?P<worse>{CONDITION})(?: while poisoned in this way| for the same duration)",
        {"margin": "{margin}", "worse": "{worse}"},
    ),
    (
        rf"if its saving throw result is (?P<most>\d) or lower, the \w+ target falls (?P<worse>{CONDITION}) for the "
        "same duration",
        {"at most": "{most}", "worse": "{worse}"},
    ),
    (
        "can repeat the saving throw at the end of each of its turns, ending the (?:effect|\\w+ condition) on itself "
        "on a success",
        {"repeat": "yes"},
    ),
    (
        r"if a \w+'s saving throw is successful or the effect ends for it, the \w+ is immune to [^.]{1,60} for the "
        "next 24 hours",
        {"once": "yes"},
    ),
    # Statuses, and their clocks.
    ("knocked prone", {"inflicts": "prone"}),
    (rf"(?P<status>{CONDITION})\b(?: by (?:webbing|{MONSTER}(?=[,.])))?", {"inflicts": "{status}"}),
    (r"cursed(?: with \w+ lycanthropy)?", {"inflicts": "cursed"}),
    ("ignites\\. until a \\w+ takes an action to douse the fire", {"inflicts": "burning"}),
    (r"die(?=\.)", {"inflicts": "dead"}),
    (
        r"begins to turn to stone and is restrained\. (?:it|the restrained target) must repeat the saving throw at the "
        r"end of its next turn\. on a success, the effect ends(?: on the target)?\. on a failure, the \w+ is petrified",
        {"inflicts": "restrained", "repeat": "yes", "worsens": "petrified"},
    ),
    (r"for (?P<count>\d{1,3}) (?P<unit>round|minute|hour|day)s?", {"lasts": "{count} {unit}"}),
    ("until the (?P<edge>start|end) of (?:its|the target's|the creature's) next turn", {"until": "{edge}"}),
    (rf"until the (?P<edge>start|end) of {MONSTER}'s next turn", {"until": "giver-{edge}"}),
    ("until (?:this|the) (?:grapple|poison|curse) ends|while poisoned in this way", {}),
    ("(?:the poison lasts until it is removed|until freed) by the \\w+ restoration spell or \\w+ magic", {}),
    (rf"this effect ends for a creature if the creature takes damage or {_SHAKES}", {"ends": "damage"}),
    (rf"(?:(?:or until|wakes up if) it takes damage or (?:if )?)?{_SHAKES}", {}),
    ("can't regain hit points(?=[,.])", {"heals": "no"}),
    (
        rf"has disadvantage on (?P<ability>{ABILITY}) saving throws and all ability checks",
        {"disadvantage": "{ability:.3}-save,check"},
    ),
    (
        rf"has disadvantage on (?P<ability>{ABILITY}) checks and (?P=ability) saving throws",
        {"disadvantage": "{ability:.3}-check,{ability:.3}-save"},
    ),
    (
        "(?:if the poison damage reduces the target to 0 hit points, the target|"
        "reduced to 0 hit points by [a-z ]{1,30}) "
        "is stable but poisoned for 1 hour, even after regaining hit points, and (?:is )?paralyzed while poisoned in "
        "this way",
        {"subdues": "yes"},
    ),
    (rf"pushed (?:up to )?(?P<feet>\d{{1,3}}) feet away(?: from {MONSTER}(?=[,.]| and))?", {"pushes": "{feet}"}),
    (rf"pulled up to (?P<feet>\d{{1,3}}) feet toward {MONSTER}(?=\.)", {"pulls": "{feet}"}),
    # Grapples and webs.
    (r"\(escape dc (?P<dc>\d\d?)\)", {"escape": "{dc}"}),
    (
        r"as an action, the restrained \w+ can make a dc (?P<dc>\d\d?) strength check, [a-z ]{1,30} on a success",
        {"escape": "{dc}"},
    ),
    (r"the effect ends if the webbing is destroyed\. the webbing has ac [^.]{1,200}", {}),
    (r"the webbing can also be attacked and destroyed \([^)]{1,200}\)", {}),
    (r"the \w+ can't use the same \w+ on another target", {}),
    (
        rf"{MONSTER} can't (?:\w+ another target|use its \w+ on another target|make \w+ attacks against other targets)",
        {"holds": "one"},
    ),
    (rf"if {MONSTER} isn't already \w+ing a creature", {"holds": "one"}),
    (rf"{MONSTER} doesn't have (?P<count>{NUMBER}) other creatures grappled", {"holds": "{count}"}),
    (rf"{MONSTER} has (?P<count>{NUMBER}) \w+, each of which can grapple (?:only )?one target", {"holds": "{count}"}),
    (
        rf"{MONSTER} can \w+ only the grappled creature and has advantage on attack rolls to do so",
        {"holds": "one", "on-held": "advantage"},
    ),
    (rf"{MONSTER} can automatically hit the target with its \w+", {"on-held": "hit"}),
    # The hit point maximum.
    (rf"{_DRAINED} (?P<type>{TYPE}) damage taken", {"drains": "{type}"}),
    (rf"{_DRAINED} damage taken", {"drains": "all"}),
    (rf"{MONSTER} regains hit points equal to that amount", {"leeches": "drained"}),
    (r"th(?:e|is) reduction lasts until the \w+ finishes a long rest", {}),
    (r"dies if this \w+ reduces its hit point maximum to 0", {}),
    # Where the monster goes, on a table with no map.
    (rf"{MONSTER} can then fly up to half its flying speed", {}),
)

DEEDS: tuple[tuple[str, dict[str, str]], ...] = (
    (
        rf"{MONSTER} adds (?P<bonus>\d) to its ac against one melee attack that would hit it\. to do so, [^.]{{1,100}}",
        {"inflicts": "parrying", "ac-bonus": "{bonus}", "until": "used", "self": "yes"},
    ),
    (
        rf"{MONSTER} (?:and its light )?magically (?:turns|become) invisible until (?:it|she) attacks[^.]{{0,200}}"
        r"concentration[^.]{1,100}(?:\. [^.]{0,100}(?:equipment|while invisible)[^.]{1,150}){0,2}",
        {"inflicts": "invisible", "concentration": "yes", "ends": "attack,cast", "self": "yes"},
    ),
    (rf"[^.]{{1,80}}\. the target magically regains (?P<dice>{DICE}) hit points", {"heal": "{dice}"}),
    (rf"{MONSTER} magically regains (?P<dice>{DICE}) hit points", {"heal": "{dice}", "self": "yes"}),
)
"""The beginnings of actions that call for neither an attack roll nor a save."""
