"""The regular clauses of an action's prose, and the figures that each gives.

A value is a template over the pattern's groups. A clause with no figures says nothing that others have not, or
nothing that touches a creature. The first pattern that fits is taken, so the longer of two alike comes first.
"""

from adapters.importing.stat_blocks.prose import ABILITY, CONDITION, DICE, KIND, MONSTER, NUMBER, SIZE, TYPE

DAMAGE = rf"(?P<dice>{DICE}) (?P<type>{TYPE}) damage"
_TYPED = "{dice}[{type}]"
_IF = "if (?:the target|it) is"
_TARGET = "(?:the target|the creature|it)"
SAVE = rf"(?:must (?:then )?(?:succeed on|make on|make)|makes) a dc (?P<dc>\d\d?) (?P<ability>{ABILITY}) saving throw"
RUN_UP = rf"{MONSTER} moved \d+\+ feet straight toward {_TARGET} immediately before the hit"
_DRAINED = "(?:'s|its|have its) hit point maximum (?:is )?reduced by an amount equal to the"
_NEXT_ATTACK = "the next attack roll it makes before"
_SHAKES = "(?:someone|another creature) (?:uses|takes|can use) an action to (?:wake it|shake (?:it|the target) awake)"

BETWEEN = (
    r"(?:[ ,.;]|(?:and|then|also|plus|in addition|it|(?:the|a|that) (?:\w+ed )?(?:target|creature))\b)*"
    r"(?:(?:be|becomes?|is|falls?|takes?|taking) )?(?:(?:also|magically|an extra) )?"
)
"""The punctuation, subject and verb that come before a clause."""


CLAUSES: tuple[tuple[str, dict[str, str]], ...] = (
    # Damage, and its variants, each of which becomes a move of its own.
    (rf"{DAMAGE} at the start of each of its turns", {"bite": "{dice}", "bite-type": "{type}"}),
    (rf"{DAMAGE} at the end of each of its turns", {"late-bite": _TYPED}),
    (rf"or {DAMAGE} if the swarm has half of its hit points or fewer", {"bloodied-damage": _TYPED}),
    (rf"(?:or )?{DAMAGE} if (?:used|wielded) with two hands(?: to make a melee attack)?", {"two hands": _TYPED}),
    (rf"or {DAMAGE} with shillelagh", {"shillelagh": _TYPED}),
    (rf"or {DAMAGE} while enlarged", {"enlarged": _TYPED}),
    (rf"or {DAMAGE} at range", {"at range": _TYPED}),
    (rf"or {DAMAGE} if {RUN_UP}", {"charging": _TYPED}),
    (
        rf"{DAMAGE} if the attack roll had advantage",
        {"then": '{{"damage":"{dice}[{type}]","when":"advantage"}}'},
    ),
    (rf"or {DAMAGE} in small or medium form", {"small form": _TYPED}),
    (
        rf"(?P<dice>{DICE}) (?P<type>{TYPE}) or (?P<other>{TYPE}) damage \(\w+'s choice\)",
        {"damage": _TYPED, "other type": "{other}"},
    ),
    (rf"instead of dealing damage, {MONSTER} can grapple the target \(escape dc (?P<dc>\d\d?)\)", {"grapple": "{dc}"}),
    (rf"{DAMAGE}(?: in melee)?(?=$|[,.]| (?:plus|and|or|on a failed save)\b)", {"damage": _TYPED}),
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
    (rf"{_IF} a creature(?: or a flammable object(?: that isn't being worn or carried)?)?(?=[,.])", {}),
    (rf"{_IF} a flammable object that isn't being worn or carried, it (?:also catches fire|starts burning)", {}),
    # The save.
    (rf"{SAVE} against this magic(?: or\b)?", {"save": "{ability:.3}", "dc": "{dc}", "magical": "yes"}),
    (rf"{SAVE} or be magically", {"save": "{ability:.3}", "dc": "{dc}", "magical": "yes"}),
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
    (
        r"(?:if a \w+'s saving throw is successful|on a successful save), the \w+ is immune to [^.]{1,60} for "
        "(?:the next )?24 hours",
        {"once": "save"},
    ),
    # Statuses, and their clocks.
    ("knocked prone", {"inflicts": "prone"}),
    (
        r"restrained[ .]+(?:the target )?can repeat the saving throw at the end of its next turn if it is still "
        r"restrained, [a-z ]{1,50}\. second failure: the target is petrified,? instead of the restrained condition",
        {"inflicts": "restrained", "repeat": "yes", "worsens": "petrified"},
    ),
    (rf"(?P<status>{CONDITION})\b(?: by (?:webbing|{MONSTER}(?=[,.])))?", {"inflicts": "{status}"}),
    (r"cursed(?: with \w+ lycanthropy)?", {"inflicts": "cursed"}),
    ("ignites\\. until a \\w+ takes an action to douse the fire", {"inflicts": "burning"}),
    ("starts burning", {"inflicts": "burning", "bite": "1d4", "bite-type": "fire"}),
    (r"'s speed (?:decreases by \d+ feet|is halved)|its speed decreases by \d+ feet", {"inflicts": "slowed"}),
    (r"die(?=\.)", {"inflicts": "dead"}),
    (
        r"begins to turn to stone and is restrained\. (?:it|the restrained target) must repeat the saving throw at the "
        r"end of its next turn\. on a success, the effect ends(?: on the target)?\. on a failure, the \w+ is petrified",
        {"inflicts": "restrained", "repeat": "yes", "worsens": "petrified"},
    ),
    (r"for (?P<count>\d{1,3}) (?P<unit>round|minute|hour|day)s?", {"lasts": "{count} {unit}"}),
    ("(?:until )?the (?P<edge>start|end) of (?:its|the target's|the creature's) next turn", {"until": "{edge}"}),
    (rf"(?:until )?the (?P<edge>start|end) of {MONSTER}'s next turn", {"until": "giver-{edge}"}),
    ("until (?:this|the) (?:grapple|poison|curse) ends|while poisoned in this way", {}),
    ("while (?:poisoned|grappled|deafened)(?=,)", {}),
    (r"until the web is destroyed \([^)]{1,200}\)", {}),
    ("(?:the poison lasts until it is removed|until freed) by the \\w+ restoration spell or \\w+ magic", {}),
    (rf"this effect ends for a creature if the creature takes damage or {_SHAKES}", {"ends": "damage"}),
    (rf"(?:(?:or until|wakes up if) it takes damage or (?:if )?)?{_SHAKES}", {}),
    ("can't regain hit points(?=[,.]| and)", {"heals": "no"}),
    ("can't take reactions", {"cannot": "react"}),
    (rf"has disadvantage on {_NEXT_ATTACK}", {"disadvantage": "attack", "ends": "used"}),
    ("has disadvantage on ability checks and attack rolls", {"disadvantage": "attack,check"}),
    (r"a -(?P<penalty>\d) penalty to ac", {"ac-bonus": "-{penalty}"}),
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
    (rf"pushed (?:up to )?(?P<feet>\d{{1,3}}) feet(?: away(?: from {MONSTER}(?=[,.]| and))?)?", {"pushes": "{feet}"}),
    (rf"pulled (?:up to )?(?P<feet>\d{{1,3}}) feet(?: toward {MONSTER}(?=\.))?", {"pulls": "{feet}"}),
    # Grapples and webs.
    (r"\(escape dc (?P<dc>\d\d?)\)", {"escape": "{dc}"}),
    (rf"from one of (?P<count>{NUMBER}) \w+", {"holds": "{count}"}),
    (r"from (?:both|all) [a-z' ]{1,40}(?=[,.])", {"holds": "one"}),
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
    (rf"if {MONSTER} isn't already \w+ing a creature", {"grapples": "one"}),
    (rf"{MONSTER} doesn't have (?P<count>{NUMBER}) other creatures grappled", {"grapples": "{count}"}),
    (
        rf"{MONSTER} has (?P<count>{NUMBER}) \w+, each of which can grapple (?:only )?one target",
        {"grapples": "{count}"},
    ),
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
    (rf"{MONSTER} (?:can then fly up to half its flying|then moves up to its) speed", {}),
    # An attack that follows, which is a command of its own; and what no table without a map would notice.
    (rf"(?:if the target is prone, )?{MONSTER} can make (?:one|another) [a-z ]{{1,30}} against it[a-z ]{{0,20}}", {}),
    (r"(?:failure or success: )?being underwater doesn't grant resistance [a-z ]{1,30}", {}),
    (r"(?:explosion ignites )?flammable objects [^.]{1,150}", {}),
)

REACH: tuple[tuple[str, dict[str, str]], ...] = (
    (r"that is willing[^.]*|one willing [^.]*|not grappled", {}),
    (rf"(?:one|each) (?P<size>{SIZE}) or smaller", {"up-to": "{size}"}),
    (rf"(?:one|each|every|any) (?P<one>{KIND}) (?:or|and) (?P<other>{KIND})", {"only": "{one},{other}"}),
    (rf"(?:one|each|every|any) (?P<kind>{KIND})\b", {"only": "{kind}"}),
    (rf"(?:non-|isn't an? )(?P<kind>{KIND})", {"spares": "{kind}"}),
    ("is charmed or grappled by", {"when": "target is charmed or target held"}),
    ("creatures? grappled by (?:it|the)", {"when": "target held"}),
    (rf"one (?P<status>{CONDITION}) creature", {"when": "target is {status}"}),
    (r"one creature [a-z0-9 ]{0,20}?(?:that is )?(?P<status>prone|charmed)", {"when": "target is {status}"}),
    ("that has 0 hit points", {"when": "target down"}),
    (rf"with advantage if the target is grappled by {MONSTER}", {"on-held": "advantage"}),
    (
        "with advantage if the target doesn't have all its hit points",
        {"has": '{{"on":"attack","when":["this-move","target-lost > 0"],"do":"advantage"}}'},
    ),
    ("with advantage", {"unplayed": "its advantage"}),
    (r"\bmagic(?:al|ally)?\b", {"magical": "yes"}),
)
"""What may stand anywhere before the hit or the save: whom the action can touch, and whether it is magical."""

DEEDS: tuple[tuple[str, dict[str, str]], ...] = (
    (
        rf"{MONSTER} (?:and its light )?magically (?:turns|become) invisible until (?:it|she) attacks[^.]{{0,200}}"
        r"concentration[^.]{1,100}(?:\. [^.]{0,100}(?:equipment|while invisible)[^.]{1,150}){0,2}",
        {"inflicts": "invisible", "concentration": "yes", "ends": "attack,cast", "self": "yes"},
    ),
    (rf"[^.]{{1,80}}\. the target magically regains (?P<dice>{DICE}) hit points", {"heal": "{dice}"}),
    (rf"{MONSTER} magically regains (?P<dice>{DICE}) hit points", {"heal": "{dice}", "self": "yes"}),
)
"""The beginnings of actions that call for neither an attack roll nor a save."""
