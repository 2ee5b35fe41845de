"""An action in the wording of 2024, or in a GM's shorthand, put into the wording of 2014, which `actions` reads.

Only what has the same meaning is changed. Whatever else is new stays as it is, and so is named as not played.
"""

import re

from adapters.importing.stat_blocks.prose import ABILITY, CONDITION, NUMBERS, ROLL, TYPE, closed_up

_AMOUNT = rf"(?:\d+ ?\([^()]{{1,30}}\)|{ROLL})"
_REWORDINGS = (
    (r"^(?:(melee|ranged):? )?([+-]\d+) to hit", lambda found: f"{found[1] or 'Melee'} Attack: {found[2]}"),
    (
        r"(melee or ranged|melee|ranged) (?:(weapon|spell) )?attack(?: roll| (weapon|spell))?:? ([+-]\d+)(?: to hit)?",
        lambda found: f"{found[1]} {found[2] or found[3] or 'Weapon'} Attack: {found[4]} to hit",
    ),
    (r" ?Hit or Miss: [^.]{1,40} returns to [^.]{1,150}\.", ""),
    (r"(?<=\. )hit (?=\(?\d)", "Hit: "),
    (rf"(?<=hit: )\(({ROLL})\)", r"\1"),
    (rf"(?<=hit: )({_AMOUNT}|\d+)(?=$|[.,])", r"\1 damage"),
    (rf"({_AMOUNT} (?:{TYPE}) or (?:{TYPE}) damage)(?! \()", r"\1 (attacker's choice)"),
    (rf"(?s)(?<=hit: )({_AMOUNT} (?:{TYPE})) and ({TYPE}) damage(.*)", r"\1 damage\3 It counts as \2 too."),
    (
        rf"({TYPE}) damage \((\d+d\d+(?:[+-]\d+)?) (?:versatile|two-handed)\)",
        r"\1 damage, or \2 \1 damage if used with two hands",
    ),
    (rf"must (?:succeed(?: on)?|make)(?: a)? (dc \d+ (?:{ABILITY})) save\b", r"must make a \1 saving throw"),
    (r"(?<=, )target(?= must)", "the target"),
    (rf"(weapon attack: [+-]\d+ to hit(?!.{{0,200}}hit:)[^:]{{0,120}}?) ((?:{_AMOUNT}|\d+) (?:{TYPE}))", r"\1 Hit: \2"),
    (rf"({_AMOUNT} (?:{TYPE}))(?=$|[.,]| and \d| plus)", r"\1 damage"),
    (rf"(?<!\()\b{ROLL}(?= (?:{TYPE}|damage))", lambda found: closed_up(found[0])),
    (r"(?<=makes )[1-9](?= [a-z ]{0,30}attacks?\b)", lambda found: list(NUMBERS)[int(found[0]) - 1]),
    (r"ha(?:s|ve) to (?=make|succeed)", "must "),
    (r"that isn't an? (\w+ or \w+|\w+), it is subjected to the following effect\.", r"other than a \1,"),
    (r"is a non-(\w+) creature", r"is a creature other than a \1"),
    (
        r"(?:it|and the target|and it) (?:is subjected to the following effect|must make the following saving throw)\.",
        "",
    ),
    (
        rf"({ABILITY}) saving throw: dc (\d+)(?:, ([^:]{{0,300}}))?\.\s+(?:first )?failure: (?:the target )?",
        lambda found: f"{found[3] or 'the target'} must make a DC {found[2]} {found[1]} saving throw or ",
    ),
    (r"success: half damage(?: only)?\.", "On a successful save, the target takes half the damage."),
    (
        r"on a success(?:ful save)?, (?:it|(?:the|a) \w+) takes half (?:as much )?damage"
        r"(?: and isn't (?:knocked )?\w+)?\.",
        "On a successful save, the target takes half the damage.",
    ),
    (rf"has the ({CONDITION}) and ({CONDITION}) conditions", r"is \1 and \2"),
    (rf"has the ({CONDITION}) condition", r"is \1"),
    (r"(?:and )?repeats the save at the end of", "can repeat the saving throw at the end of"),
    (
        r"at the end of each of its turns, the target repeats the save",
        "It can repeat the saving throw at the end of each of its turns",
    ),
    (r"after (\d+ minutes?), it succeeds automatically", r"for \1"),
    (r"success: the target is immune", "If a target's saving throw is successful, the target is immune"),
    (
        r"failure by (\d) or more: while poisoned, the target also is (\w+), which ends early [^.]{1,100}",
        r"If the saving throw fails by \1 or more, it is also \2 while poisoned in this way",
    ),
    (r"if the swarm is bloodied", "if the swarm has half of its hit points or fewer"),
    (r"hit point maximum decreases by an amount", "hit point maximum is reduced by an amount"),
    (r"the [a-z ]{1,30} (pull|push)e?s the target (?:up to )?(\d+ feet) [a-z ]{1,20} itself", r"it is \1ed \2"),
    (r"(?<=feet) straight(?= away from)", ""),
    (rf"using ({ABILITY}) as (?:(?:the|its|his|her) )?spellcasting ability", r"and its spellcasting ability is \1"),
    (r"is a level (\d\d?) [a-z]+(?=,? .{0,40}spell)", r"is a \1th-level spellcaster"),
    (r"spell attack (\+\d\d?)\b(?! to hit)", r"\1 to hit with spell attacks"),
    (r"(?<=\n)level ([1-9]) (\(\d slots?\))(?::| -)", r"\1th level \2:"),
)


def in_2014_wording(text: str) -> str:
    text = text.replace("’", "'").replace("−", "-")
    text = re.sub("[*_$]", "", text)
    for pattern, replacement in _REWORDINGS:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return text
