"""Reading one field of a record into a character's options: a number with a remark, an ability, a skill, a tick."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any

from adapters.files.grids import FAILED_FORMULA, Formula, as_whole, is_blank
from adapters.games.books import entries_of
from adapters.importing.rosters.headings import hits_meaning
from adapters.importing.rosters.records import Field
from adapters.importing.rosters.roster import Recruit
from adapters.importing.stat_blocks.printed import rating
from domain import limits, names
from domain.aggregates.character.state import Ability
from domain.engine.books import Entry
from domain.engine.command import Draft
from domain.engine.game import Game
from domain.engine.keys import Key, choice, read_ability, whole_number
from domain.refusal import Refusal

RATED = re.compile(
    r"(?P<name>.*?[^\s:(])[\s:(]*(?P<value>(?:\+ ?|(?<=[\s:(])[-−–])[0-9]+)(?:\.0)?\)?(?P<tags>(?: ?\[[^\[\]]+\])*)"
    r"(?: ?\((?P<remark>[^()]*)\)| [-–—] .*|: .*)?[.,;]?"
)
"""`Crack Shot +7`, as people write it."""
_TICKS = {"x": "yes", "y": "yes", "1": "yes", "✓": "yes", "✔": "yes", "n": "no", "0": "no"}
_SKILL = re.compile(r"(?P<name>.*?[^\s:=(])[\s:=(]+(?P<level>[-+−]?[0-9][0-9.]*)\)?")
_ABILITY_ENDS = re.compile(r"(?<=[0-9\])])(?:\s?[,;|]\s?)(?![^\[]{0,99}\])(?=[^,;|]{0,499}(?:\+ ?|\s[-−–])[0-9])")
_WEAPON_ENDS = re.compile(r"(?:[,;|/&]|\band\b|\bor\b)(?![^()]{0,80}\))")
_REMARKED = re.compile(
    r"(?:[~≈] ?|(?i:about|approx\.?) )?([-+−]?[0-9]+)"
    r"(?: ?[(\[*†].*|[,;] .*| (?!d[0-9]|[xk×] ?[0-9])[^\W\d].*|(?i:hp|th|st|nd|rd)|\.|)"
)
_OUT_OF = re.compile(r"(-?[0-9]{1,9}) ?(?:/|of) ?([0-9]{1,9})(?: ?[^\d/.,].*)?")
_RANGE = re.compile(r"([0-9]{1,2}) ?[-–] ?[0-9]{1,2} ?\(.*")
_AVERAGE_LAST = re.compile(r"(?:[0-9]*d[0-9][-+ 0-9d]*|[-+−][0-9]+ ?)\(\+?([0-9]+)\)")


def take_in(game: Game, recruit: Recruit, field: Field) -> Iterator[Refusal]:
    """Takes in a field, and gives what was wrong with it. Each thing in a list stands or falls by itself."""
    meaning, text = field.meaning, field.text
    if not text or (is_blank(text) and meaning != "name"):
        return
    pieces = [text]
    if len(text) <= limits.TEXT_LENGTH and not isinstance(text, Formula):
        if meaning == "skill":
            pieces = [piece.strip() for piece in re.split("[,;|]", text) if not is_blank(piece.strip())]
        elif meaning == "weapons" and _words(text) not in _weapons(game):
            pieces = [piece.strip() for piece in _WEAPON_ENDS.split(text) if not is_blank(piece.strip())]
        elif meaning in ("ability", "flaw", "temporary", "wound"):
            pieces = _ABILITY_ENDS.split(text)
    for piece in pieces:
        try:
            _take_in_one(game, recruit, meaning, piece)
        except Refusal as refusal:
            yield refusal


def _take_in_one(game: Game, recruit: Recruit, meaning: str, text: str) -> None:
    """Saying a thing twice is harmless, and saying it two ways is refused."""
    if FAILED_FORMULA.fullmatch(text):
        raise Refusal("bad-value", "{text} is a formula that failed; put it right in the spreadsheet.", text=text)
    if isinstance(text, Formula):
        message = "{text} is a formula that was never calculated; open the workbook in a spreadsheet and save it."
        raise Refusal("bad-value", message, text=text[:60])
    limits.check_length("a name" if meaning == "name" else "a value", len(text), limits.PHRASE_LENGTH)
    options, (kind, _, name) = recruit.options, meaning.partition(":")
    if kind == "value":
        key = sheet_key(game, name)
        value = str(key.read(_figure(key, text, meaning == hits_meaning(game))))
        _agree(options.setdefault("values", {}), name, value)
    elif kind == "skill":
        skill, level = (name, text) if name else _skill(text)
        number = whole_number(f"The skill {skill}", as_whole(first_number(level)), *game.skill_range)
        _agree(options.setdefault("skill", {}), skill.casefold(), str(number))
    elif kind in ("ability", "flaw", "temporary", "wound"):
        _learn(recruit, *_ability(kind, text))
    elif kind == "weapons":
        _arm(recruit, _weapons(game).get(_words(text)), text)
    elif kind == "count":
        count = whole_number("The count", as_whole(first_number(text.strip("x× "))), 1, limits.COUNT)
        _agree(options, kind, count if count > 1 else None)
    elif kind == "hidden":
        _agree(options, kind, choice("hidden", _ticked(text), ("no", "yes")) == "yes")
    elif kind == "name":
        _agree(options, kind, limits.checked_name("a name", text))
    elif kind == "side":
        side = unicodedata.normalize("NFKC", text).casefold().removesuffix(".")
        _agree(options, kind, limits.checked_name("a side", side))
    else:
        _agree(options, kind, text)


def sheet_key(game: Game, name: str) -> Key:
    return next(key for key in game.sheet_keys if key.name == name)


def _agree(held: dict[str, Any], name: str, value: object) -> None:
    if held.setdefault(name, value) != value:
        message = "{name} is given twice, as {first} and as {second}; keep one."
        raise Refusal("bad-value", message, name=name, first=str(held[name]), second=str(value))


def _ticked(text: str) -> str:
    return _TICKS.get(as_whole(text).casefold(), text)


def first_number(text: str, is_maximum: bool = False) -> str:
    """`45 (6d10+12)` and `12 (15 with mage armor)` without their remarks. Of `20/24`, a maximum is the greater."""
    if out_of := _OUT_OF.fullmatch(text):
        return max(out_of.groups(), key=int) if is_maximum else out_of[1]
    found = _AVERAGE_LAST.fullmatch(text) or _RANGE.fullmatch(text) or _REMARKED.fullmatch(text)
    return found[1] if found else text


def _figure(key: Key, text: str, is_maximum: bool) -> str:
    if key.choices:
        return _ticked(text) if "yes" in key.choices else text
    if key.name == "challenge":
        return rating(text) or text
    if key.text or key.places:
        return text
    is_bonus = key.name == "initiative" and text.startswith(("+", "-", "−"))
    number = as_whole(text.partition("(")[0].strip() if is_bonus else first_number(text, is_maximum))
    return f"+{number}" if key.bonus_to and text.startswith("+") and number.isdigit() else number


def _skill(text: str) -> tuple[str, str]:
    written = _SKILL.fullmatch(text) if len(text) <= limits.NAME_LENGTH else None
    if not written:
        raise Refusal("bad-value", 'Write "{text}" as a skill and its level, like "Athletics: 3".', text=text[:60])
    return written["name"], written["level"]


def _ability(kind: str, text: str) -> tuple[str, Ability]:
    """A remark may say what kind it is: `Proud +2 (flaw)`."""
    rated = RATED.fullmatch(text)
    if not rated:
        message = 'Write "{text}" as a name and a signed number, like "Crack Shot +7".'
        raise Refusal("bad-ability", message, text=text[:60])
    remark = names.term(rated["remark"] or "")
    tags = rated["tags"] + " [evasion]" * (remark == "evasion")
    ability = read_ability(f"{rated['name']} {rated['value'].replace('–', '-')}{tags}", 0)
    return remark if remark in ("flaw", "temporary") and kind != "wound" else kind, ability


@cache
def _weapons(game: Game) -> dict[frozenset[str], Entry]:
    books = (entries_of(game, book) for book in game.books if book.name == "weapons")
    return {_words(name): weapon for book in books for name, weapon in book.items()}


def _words(name: str) -> frozenset[str]:
    """The same for `Light Crossbow` and `crossbows, light`."""
    return frozenset(word.removesuffix("s") for word in re.findall(r"\w+", name.casefold()))


def _arm(recruit: Recruit, weapon: Entry | None, text: str) -> None:
    """A stat block's own attack of that name has the better figures."""
    if any(_words(draft.options.get("item", "")) == _words(text) for draft in recruit.afterwards):
        return
    if weapon is None:
        message = '"{text}" is not the name of one of the game\'s weapons; give it with `equip`.'
        raise Refusal("bad-value", message, text=text[:60])
    recruit.weapons.append(weapon)
    recruit.afterwards.append(Draft("equip", {"item": weapon.name}))


def _learn(recruit: Recruit, kind: str, ability: Ability) -> None:
    if kind == "wound":
        return recruit.afterwards.append(Draft("damage", {"amount": str(abs(ability.value)), "describe": ability.name}))
    held: list[str] = recruit.options.setdefault(kind, [])
    limits.check("The number of a character's abilities", len(held) + 1, limits.LIST_LENGTH)
    for earlier in (read_ability(each, 0) for each in held):
        if names.key(earlier.name) == names.key(ability.name):
            return _agree({earlier.name: earlier.value}, earlier.name, ability.value)
    return held.append(str(ability))
