"""The KEY=VALUE pairs of sheets, items and settings."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from domain import limits
from domain.aggregates.character.state import Ability, Figure
from domain.dice.expression import pools
from domain.dice.notation import parse
from domain.engine.constraints import number_between, validated
from domain.names import listed, suggestion, term
from domain.notices import Fact
from domain.refusal import Refusal

Mark = Literal["core", "game", "house"]

_YES_AND_NO = {
    "true": ("yes", "on"),
    "yes": ("on",),
    "on": ("yes",),
    "false": ("no", "off"),
    "no": ("off",),
    "off": ("no",),
}
_PAIRED = {"arms": "arm", "legs": "leg", "hands": "hand", "feet": "foot"}
_WHOLE = re.compile(r"[+-]?[0-9]{1,18}")
_DIE = re.compile(r"(?<![a-z])d *[0-9%f]", re.IGNORECASE)
_ABILITY = re.compile(r"(?P<name>.*\S)\s*(?P<value>[+-] ?[0-9]{1,7})(?P<tags>(?:\s*\[[^\[\]]+\])*)")


@dataclass(frozen=True)
class Key:
    """Declares one KEY=VALUE. The value is a whole number, unless `choices`, `dice`, `places` or `text` is set."""

    name: str
    default: Figure | None = None  # With None, a key that is not given is left out, or refused if it is `required`.
    help: str = ""
    low: int = 0
    high: int = limits.AMOUNT
    choices: tuple[str, ...] = ()
    dice: bool = False
    places: tuple[str, ...] = ()  # The value lists some of these parts of the body, between commas.
    text: bool = False
    required: bool = False
    aliases: tuple[str, ...] = ()
    mark: Mark = "house"  # Where a setting's rule comes from, for `rules` to show.
    rolled: bool = False  # Whether a sheet's number may be given as dice, which are rolled for each character.
    bonus_to: str = ""  # The dice that a signed number is added to: with "1d20", `+5` means `1d20+5`.
    book: tuple[str, ...] = ()  # A book's name, and any words to search it for. A form suggests what is found.
    placeholder: str = ""  # What its empty field in a form says, if not the default.

    def read(self, typed: str) -> Figure:
        if self.choices:
            return choice(self.name, typed, self.choices)
        if self.dice:
            parse(typed)
            return typed.strip()
        if self.places:
            return ",".join(dict.fromkeys(place for word in typed.split(",") for place in self._places(word)))
        if self.text:
            return limits.checked_name(self.name, typed)
        if self.rolled and are_dice(typed):
            return typed.strip()
        return whole_number(self.name, typed, self.low, self.high)

    def _places(self, word: str) -> list[str]:
        pair = [place for place in self.places if place.endswith(f"-{_PAIRED.get(term(word))}")]
        return pair or [choice(self.name, word, (*self.places, "everywhere"))]


def are_dice(typed: str) -> bool:
    """Whether text that may be a number is dice instead. Dice that are miswritten are refused as dice."""
    return bool(_DIE.search(typed)) and any(pools(parse(typed)))


def choice(what: Fact, typed: str, choices: tuple[str, ...]) -> str:
    for spelling in (term(typed), *_YES_AND_NO.get(term(typed), ())):
        if spelling in choices:
            return spelling
    options = ", ".join(choices) if len(choices) > 2 else listed(choices, "or")
    message = '{what} cannot be "{typed}"; it takes {options}.'
    raise Refusal("bad-value", message, what=what, typed=typed, options=options)


def number_if_written(typed: str | int) -> int | str:
    """Stricter than pydantic, which would read the European `1.000` as 1."""
    text = str(typed).strip().replace("−", "-")
    return int(text) if _WHOLE.fullmatch(text) else typed


def whole_number(what: Fact, typed: str | int, low: int = -limits.AMOUNT, high: int = limits.AMOUNT) -> int:
    number: int = validated(what, number_between(low, high), number_if_written(typed))
    return number


def key_named(typed: str, keys: Iterable[Key], lacking: Fact) -> Key:
    known = {name: each for each in keys for name in (each.name, *each.aliases)}
    if term(typed) not in known:
        hint = suggestion(typed, known)
        raise Refusal("unknown-key", '{lacking} "{typed}"{hint}', lacking=lacking, typed=typed, hint=hint)
    return known[term(typed)]


def read_values(typed: Mapping[str, str], keys: Iterable[Key], lacking: Fact) -> dict[str, Figure]:
    """The typed pairs, checked and under their usual names. `lacking` opens a refusal: "A shield has no"."""
    found = ((key_named(name, keys, lacking), value) for name, value in typed.items())
    return {each.name: each.read(value) for each, value in found}


def with_bonuses(typed: Mapping[str, str], keys: Iterable[Key]) -> dict[str, str]:
    """`+5` as `1d20+5`, for the keys that take a bonus. It is done on entry, so a `+5` that is on record stays 5."""
    dice = {name: each.bonus_to for each in keys for name in (each.name, *each.aliases) if each.bonus_to}
    signed = {name: _tidy(value) for name, value in typed.items() if re.fullmatch(r"[+-] ?[0-9]+", _tidy(value))}
    return {**typed, **{name: dice[term(name)] + bonus for name, bonus in signed.items() if term(name) in dice}}


def defaults(keys: Iterable[Key]) -> dict[str, Figure]:
    return {each.name: each.default for each in keys if each.default is not None}


def read_abilities(typed: str, since: int) -> list[Ability]:
    """One ability, or several between commas: `Crack Shot +7, Patient +6`."""
    pieces = typed.split(",")
    several = all(_ABILITY.fullmatch(_tidy(piece)) for piece in pieces)
    return [read_ability(piece, since) for piece in (pieces if several else [typed])]


def _tidy(typed: str) -> str:
    return " ".join(typed.replace("−", "-").split())


def read_ability(typed: str, since: int) -> Ability:
    """`Dive for Cover +6 [evasion]`."""
    written = _ABILITY.fullmatch(_tidy(typed))
    if not written:
        message = 'Write "{typed}" as a name and a signed number, like "Crack Shot +7".'
        raise Refusal("bad-ability", message, typed=typed)
    return Ability(
        name=limits.checked_name("an ability's name", written["name"]),
        value=whole_number(written["name"], written["value"].replace(" ", "")),
        tags=tuple(term(tag) for tag in re.findall(r"[^\[\],]+", written["tags"]) if tag.strip()),
        since=since,
    )
