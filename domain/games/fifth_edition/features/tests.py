"""Reading the tests of a feature's `when`, such as `melee`, `not target undead` or `finesse or ranged`.

`testing` finds out whether one holds.
"""

import re
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator

from domain.games.fifth_edition.features.data import Listed, as_text, check_word, reading
from domain.games.fifth_edition.features.formulas import ROLES, Formula
from domain.games.fifth_edition.terms import ABILITIES, DAMAGE_TYPES, KINDS, PROPERTIES, SCHOOLS, SIZES, SKILLS, slug

FACTS = {
    "melee": "a melee attack",
    "ranged": "a ranged attack, a thrown weapon included",
    "ranged-weapon": "an attack with a weapon that is made for shooting",
    "near": "an attack from within 5 feet",
    "weapon": "a weapon attack, an unarmed one included",
    "off-hand": "an attack with --off-hand",
    "both-hands": "an attack with a weapon that is held in two hands",
    "ally-near": "an action with --ally-near",
    "reaction": "a move that takes a reaction",
    "bonus-action": "a move that takes a bonus action",
    "spell": "a spell",
    "cantrip": "a spell of level 0",
    "magical": "a spell, a magic weapon or another magical effect",
    "damaging": "a move that deals damage",
    "calls-for-save": "a move that calls for a save",
    "still": "a spell with no gestures",
    "area-effect": "a move whose `targets` is 0",
    "harmful": "a move that makes an attack, calls for a save or deals damage",
    "attack": "an attack roll",
    "save": "a save",
    "check": "an ability check",
    "death": "a death save",
    "concentration": "a save to keep concentration",
    "initiative": "a roll for initiative",
    "proficient": "a check in a skill that is on the sheet",
    "half": "a save that halves damage",
    "inflicts": "a save whose failure would give or keep a status, unless the GM has said to let it fail",
    "advantage": "a roll that has advantage and no disadvantage",
    "disadvantage": "a roll that has disadvantage and no advantage",
    "succeeding": "a roll that hits or succeeds, as things stand",
    "failing": "a roll that misses or fails, as things stand",
    "critical": "a critical hit",
    "outright": "damage that is enough to kill outright",
    "subdued": "a blow that has left its victim stable, by `subdues`",
    "expired": "at `ended`, a status that has lasted its whole time",
    "chosen": "the word given with --choice is true of what is in play, or is the name of the move",
    "this-move": "the move in play is the item that has this feature",
    "extended": "a spell whose duration is doubled, by `counts-as`",
    "mastered": "an attack with a weapon that is in its wielder's `mastery`",
    "half-on-miss": "a move whose misses deal half damage, by `counts-as`",
    "free-action": "a move that takes no part of the turn, by `counts-as`",
    "own-turn": "it is the owner's turn, or there is no fight",
    "in-fight": "a fight is going on",
}
"""What can be true of the move, the roll or the blow in play. So can the words below."""
TAGS = (*FACTS, *ABILITIES, *map(slug, SKILLS), *DAMAGE_TYPES, *PROPERTIES, *SCHOOLS, "silvered", "adamantine")

ATTACK_TAGS = ("melee", "ranged", "ranged-weapon", "weapon", "spell", "cantrip", "both-hands", *PROPERTIES)
"""Those that are settled for an attack before any feature fires."""

MOVE_TAGS = ("spell", "cantrip", "harmful", "damaging", "calls-for-save")
"""Those that are true of every use of a move, or of none."""

FACTS_WITH_A_WORD = {
    "move": "the move in play has this name",
    "against": "a save against this status or type of damage",
    "status": "the status that is coming has this name",
    "fired": "a feature of this name has fired on the move or the roll in play, or is what uses the move",
    "chose": "this was given with --choice",
    "edition": "the campaign plays this edition",
}
STATES = {
    "armored": "they wear armour",
    "heavily-armored": "they wear heavy armour",
    "shielded": "they have a shield ready",
    "bloodied": "they have half their hit points or fewer",
    "down": "they have 0 hit points",
    "dead": "they are dead",
    "incapacitated": "they cannot act",
    "transformed": "they have another creature's form",
    "concentrating": "they are concentrating",
    "prepared": "their sheet lists `spells`",
    "held": "the owner is grappling them, or holds them by another status",
    "ally": "they are on the owner's side",
    "enemy": "they are on another side",
    "self": "they are the owner",
    "giver": "they gave the status that has this feature",
    "giver-ally": "they are on the side of whoever gave the status that has this feature",
    "chosen": "they are of the kind that was given with --choice",
    "acted": "they have had a turn in this fight",
}
"""What can be true of a character, as can being of one of the `KINDS`."""
STATES_WITH_A_WORD = {
    "is": "they have this status",
    "has": "they have a feature of this name",
    "immune": "they are immune to this condition or type of damage",
    "up-to": "they are of this size or smaller",
    "remembers": "a `remember` step has noted this word on them",
    "used": "they have used this since their turn began: action, bonus, reaction or attack",
}

_COMPARISON = re.compile(r"(.+?)\s*(<=|>=|<|>|=)\s*(.+)")


class Clause(NamedTuple):
    """One thing to ask. It is about the character in a `role`, or else about what is in play.

    A comparison has its sign as its `word`, and the two `sides`.
    """

    word: str
    argument: str = ""
    role: str = ""
    negated: bool = False
    sides: tuple[Formula, ...] = ()
    text: str = ""


def read_test(written: object) -> tuple[Clause, ...]:
    """The clauses between each `or`. One of them must hold."""
    parts = re.split(r"\s+or\s+", as_text(written))
    return tuple(_clause(part.casefold())._replace(text=part) for part in parts)


def spelt_out(test: tuple[Clause, ...]) -> str:
    """A test as it was written."""
    return " or ".join(clause.text for clause in test)


Tests = Listed[Annotated[tuple[Clause, ...], reading(read_test)]]
"""All of them must hold."""

YesOrTests = Annotated[Tests | None, BeforeValidator(lambda written: _YES_OR_NO.get(str(written).lower(), written))]
"""`yes` is no tests, which always hold, and `no` is None."""
_YES_OR_NO = {"yes": (), "true": (), "no": None, "false": None}


def _clause(text: str) -> Clause:
    if text.startswith("not "):
        clause = _clause(text.removeprefix("not ").strip())
        return clause._replace(negated=not clause.negated)
    if compared := _COMPARISON.fullmatch(text):
        sides = (Formula.read(compared[1]), Formula.read(compared[3]))
        if any(side.has_dice for side in sides):
            raise ValueError("A test compares numbers and figures, and rolls no dice.")
        return Clause(compared[2], sides=sides)
    first, _, rest = text.replace("armour", "armor").partition(" ")
    if first in ("self", *ROLES) and rest:
        word, _, argument = rest.strip().partition(" ")
        check_word(word, (*STATES, *KINDS, *STATES_WITH_A_WORD), "a test of a character")
        return Clause(word, _argument(word, argument, word in STATES_WITH_A_WORD), first)
    if first in (*STATES, *KINDS, *STATES_WITH_A_WORD) and first not in TAGS:
        raise ValueError(f'Say whom "{text}" is about: "self {text}" or "target {text}".')
    check_word(first, (*TAGS, *FACTS_WITH_A_WORD, "self", *ROLES), "a test")
    return Clause(first, _argument(first, rest, first in FACTS_WITH_A_WORD))


def _argument(word: str, argument: str, needed: bool) -> str:
    if needed and not argument:
        raise ValueError(f'The test "{word}" needs a word after it.')
    if argument and not needed:
        raise ValueError(f'The test "{word}" takes no word after it; a comma goes between two tests.')
    return check_word(argument.strip(), SIZES, "a size") if word == "up-to" else slug(argument)
