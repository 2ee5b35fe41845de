"""Interpreting one field of a record: a number with a remark, an ability, a skill, a tick."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any

from adapters.files.grids import FAILED_FORMULA, Formula, as_whole, is_blank
from adapters.importing.library import Library, words_of
from adapters.importing.rosters.labels import hits_meaning
from adapters.importing.rosters.records import Field
from adapters.importing.stat_blocks.printed import rating
from domain import limits, names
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
RATINGS = ("ability", "flaw", "temporary", "wound")
_FROM_THE_BOOKS = ("value:class", "value:subclass", "value:species", "value:spells")
_TICKS = {"x": "yes", "y": "yes", "1": "yes", "✓": "yes", "✔": "yes", "n": "no", "0": "no"}
_SKILL = re.compile(r"(?P<name>.*?[^\s:=(])[\s:=(]+(?P<level>[-+−]?[0-9][0-9.]*)\)?")
_SEPARATORS = {
    **dict.fromkeys(("skill", "value:spells"), "[,;|]"),
    "weapons": r"(?:[,;|/&]|\band\b|\bor\b)(?![^()]{0,80}\))",
    **dict.fromkeys(RATINGS, r"(?<=[0-9\])])\s?[,;|](?![^\[]{0,99}\])(?=[^,;|]{0,499}(?:\+ ?|\s[-−–])[0-9])"),
}
_REMARKED = re.compile(
    r"[~≈]?([-+−]?[0-9]+)(?: ?[-–] ?[0-9]{1,2} ?\(.*| ?[(\[*†].*|[,;] .*| (?!d[0-9]|[xk×] ?[0-9])[^\W\d].*|(?i:hp)|\.|)"
)
_AVERAGE_LAST = re.compile(r"(?:[0-9]*d[0-9][-+ 0-9d]*|[-+−][0-9]+ ?)\(\+?([0-9]+)\)")
_OUT_OF = re.compile(r"(-?[0-9]{1,9}) ?(?:/|of) ?([0-9]{1,9})(?: ?[^\d/.,].*)?")


@dataclass
class Figures:
    """What the fields of one record have come to. `options` are those of its `add`."""

    game: Game
    books: Library
    options: dict[str, Any] = field(default_factory=dict)
    afterwards: list[Draft] = field(default_factory=list)
    weapons: list[Entry] = field(default_factory=list)

    def take_in(self, field: Field) -> list[Refusal | None]:
        """Gives what was wrong with each thing in the field, since each in a list stands or falls by itself."""
        pieces, outcomes = [field.text], list[Refusal | None]()
        is_list = len(field.text) <= limits.TEXT_LENGTH and not isinstance(field.text, Formula)
        if is_list and field.meaning in _SEPARATORS and not self.books.entry("weapons", field.text):
            pieces = [piece.strip() for piece in re.split(_SEPARATORS[field.meaning], field.text)]
        for piece in (piece for piece in pieces if piece and (field.meaning == "name" or not is_blank(piece))):
            try:
                self._take_in_one(field.meaning, piece)
                outcomes.append(None)
            except Refusal as refusal:
                outcomes.append(refusal)
        return outcomes

    def _take_in_one(self, meaning: str, text: str) -> None:
        if FAILED_FORMULA.fullmatch(text):
            raise Refusal("bad-value", "{text} is a formula that failed; put it right in the spreadsheet.", text=text)
        if isinstance(text, Formula):
            message = "{text} is a formula that was never calculated; open the workbook in a spreadsheet and save it."
            raise Refusal("bad-value", message, text=text[:60])
        limits.check_length("a name" if meaning == "name" else "a value", len(text), limits.PHRASE_LENGTH)
        options, (kind, _, name) = self.options, meaning.partition(":")
        if meaning in _FROM_THE_BOOKS and "classes" in self.books.books:
            self._look_up(name, text)
        elif kind == "value":
            key = sheet_key(self.game, name)
            if meaning == hits_meaning(self.game) and (out_of := _OUT_OF.fullmatch(text)):
                left, most = sorted(map(int, out_of.groups()))
                text, wound = str(most), Draft("damage", {"amount": str(most - max(left, 0))})
                self.afterwards += [wound] if left < most and name not in options.get("values", {}) else []
            _agree(options.setdefault("values", {}), name, str(key.read(_figure(key, text))))
        elif kind == "skill":
            skill, level = (name, text) if name else _skill(text)
            number = whole_number(f"The skill {skill}", as_whole(_first_number(level)), *self.game.skill_range)
            _agree(options.setdefault("skill", {}), skill.casefold(), str(number))
        elif kind in RATINGS:
            self._learn(kind, text)
        elif kind == "weapons":
            self._arm(text)
        elif kind == "count":
            count = whole_number("The count", as_whole(_first_number(text.strip("x× "))), 1, limits.COUNT)
            _agree(options, kind, count if count > 1 else None)
        elif kind == "hidden":
            _agree(options, kind, choice("hidden", _ticked(text), ("no", "yes")) == "yes")
        elif kind == "side":
            side = unicodedata.normalize("NFKC", text).casefold().removesuffix(".")
            _agree(options, kind, limits.checked_name("a side", side))
        else:
            _agree(options, kind, limits.checked_name("a name", text) if kind == "name" else text)

    def _look_up(self, key: str, text: str) -> None:
        """A class may have its level, and there may be several: `Fighter 3 / Rogue 2`."""
        values, found = self.options.setdefault("values", {}), [self.books.bundle(key, text)]
        if key == "spells":
            found = [*filter(None, [values.get(key)]), spell.name if (spell := self.books.spell(text)) else ""]
        elif key == "subclass":
            found = [self.books.bundle(key, text, of=values.get("class", ""))]
        elif key == "class" and (levels := re.findall(r"([^\W\d]++)[ :(]*+([0-9]{1,2})\b", text)):
            found = [(known := self.books.bundle(key, name)) and f"{known}:{level}" for name, level in levels]
        if not all(found):
            raise Refusal("bad-value", 'The books have no "{text}", which `homebrew` can add.', text=text[:60])
        if ":" in found[0] and key == "class":
            _agree(values, "level", str(sum(int(each.partition(":")[2]) for each in found)))
        values[key] = ",".join(found)

    def _learn(self, kind: str, text: str) -> None:
        """A remark may say what kind it is: `Proud +2 (flaw)`."""
        rated = RATED.fullmatch(text)
        if not rated:
            message = 'Write "{text}" as a name and a signed number, like "Crack Shot +7".'
            raise Refusal("bad-ability", message, text=text[:60])
        remark = names.term(rated["remark"] or "")
        tags = rated["tags"] + " [evasion]" * (remark == "evasion")
        ability = read_ability(f"{rated['name']} {rated['value'].replace('–', '-')}{tags}", 0)
        if kind == "wound":
            return self.afterwards.append(
                Draft("damage", {"amount": str(abs(ability.value)), "describe": ability.name})
            )
        held: list[str] = self.options.setdefault(remark if remark in ("flaw", "temporary") else kind, [])
        limits.check("The number of a character's abilities", len(held) + 1, limits.LIST_LENGTH)
        for earlier in (read_ability(each, 0) for each in held):
            if names.key(earlier.name) == names.key(ability.name):
                return _agree({earlier.name: earlier.value}, earlier.name, ability.value)
        return held.append(str(ability))

    def _arm(self, text: str) -> None:
        """A stat block's own attack of that name has the better figures."""
        if any(words_of(draft.options.get("item", "")) == words_of(text) for draft in self.afterwards):
            return
        if not (weapon := self.books.entry("weapons", text)):
            message = '"{text}" is not the name of one of the game\'s weapons; give it with `equip`.'
            raise Refusal("bad-value", message, text=text[:60])
        self.weapons.append(weapon)
        self.afterwards.append(Draft("equip", {"item": weapon.name}))


def lives_by_abilities(game: Game) -> bool:
    """A game whose wounds can leave flaws rolls abilities for everything. To any other they are extras."""
    return game.scarring is not None


def sheet_key(game: Game, name: str) -> Key:
    return next(key for key in game.sheet_keys if key.name == name)


def _agree(held: dict[str, Any], name: str, value: object) -> None:
    """Saying a thing twice is harmless, and saying it two ways is refused."""
    if held.setdefault(name, value) != value:
        message = "{name} is given twice, as {first} and as {second}; keep one."
        raise Refusal("bad-value", message, name=name, first=str(held[name]), second=str(value))


def _ticked(text: str) -> str:
    return _TICKS.get(as_whole(text).casefold(), text)


def _first_number(text: str) -> str:
    """`45 (6d10+12)`, `7d8 (31)` and `16-18 (shield)` without their remarks."""
    found = _OUT_OF.fullmatch(text) or _AVERAGE_LAST.fullmatch(text) or _REMARKED.fullmatch(text)
    return found[1] if found else text


def _figure(key: Key, text: str) -> str:
    if key.choices:
        return _ticked(text) if "yes" in key.choices else text
    if key.name == "challenge":
        return rating(text) or text
    if key.text or key.places:
        return text
    is_bonus = key.name == "initiative" and text.startswith(("+", "-", "−"))  # As in `+2 (12)`.
    number = as_whole(_first_number(text.partition("(")[0].strip() if is_bonus else text))
    return f"+{number}" if key.bonus_to and text.startswith("+") and number.isdigit() else number


def _skill(text: str) -> tuple[str, str]:
    written = _SKILL.fullmatch(text) if len(text) <= limits.NAME_LENGTH else None
    if not written:
        raise Refusal("bad-value", 'Write "{text}" as a skill and its level, like "Athletics: 3".', text=text[:60])
    return written["name"], written["level"]
