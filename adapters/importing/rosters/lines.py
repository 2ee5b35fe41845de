"""What each line of a page is: a heading, or facts about someone, or neither."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from adapters.files.grids import Grid, GridRow, squeezed
from adapters.importing.rosters.documents import Line
from adapters.importing.rosters.fields import RATED
from adapters.importing.rosters.headings import hits_meaning, is_figure, meaning
from adapters.importing.rosters.records import Field
from domain import limits
from domain.engine.game import Game

_SECTIONS = {
    "temporary": "temporary",
    "wound": "wounds?|injuries",
    "flaw": "flaws?|weaknesses",
    "skill": "skills",
    "item": "items",
    "ability": "abilit(?:y|ies)|equipment|gear|traits|relationships?|personality|goals?|stats|archetypes?|attributes",
    "prose": "background|description|history|notes|appearance|biography|concept",
}
_PARTS = re.compile(
    r"(?i)(?!(?:(?:the|a|key|core|base|general|[0-9]++) ?)++$)"
    rf"(?:(?:{'|'.join(_SECTIONS.values())}|and|at|a|the|of|combat|statistics|stat|block|statblock|core|basics?|base"
    "|info(?:rmation)?|details|overview|summary|quick|reference|glance|vitals?|defen[cs]es?|offen[cs]e|scores?|saves"
    "|saving|throws|(?:re)?actions|bonus|legendary|attacks|features|spells|spellcasting|inventory|weapons|armou?r|class"
    "|character|sheet|hit|points|health|derived|current|status|game|mechanics|key|numbers|profile|identity|resources"
    r"|general|5e|d&d|dnd|level|hp|ac|session|log|about|lore|source|text|[0-9]++)\b\W*+)++"
)
"""A heading made only of these words is over a part of someone's sheet."""
SIZE_AND_TYPE = re.compile(
    r"(?i)(?:tiny|small|medium|large|huge|gargantuan)(?: or \w+)? (?:aberration|beast|celestial|construct|dragon"
    r"|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|swarm|undead)\b"
)
STRONG, PLAIN = 7, 8
"""The levels of a line all in bold, and of one with no markup at all, where either serves as a heading."""

_FACT = re.compile(r"(?P<label>[^:=]{1,40}?) ?[:=]+ ?(?P<text>.*)")
_FIGURE = re.compile(r"(?P<label>[^0-9]{1,40}?)(?:[.] | [-–—] | )(?P<text>[-+−]?[0-9].*)")
_FIGURE_FIRST = re.compile(r"(?P<text>[0-9]+) ?(?P<label>(?i:hp|hit points|ac))\.?")
_NEXT_FACT = re.compile(r"(?: ?[|•·] ?|[,;.] | [-–—] | / (?![0-9])|(?<=[0-9)]) (?=[A-Z]))(?![^()]{0,80}\))")
_ONE_LINE = re.compile(r"(?P<name>[^:(]{1,60}?)(?: \([^():]*\))?(?:: | [-–—] | \((?=.*\)\.?$))(?P<rest>.*)")
_SIDES = re.compile(r"(?i)(?:party|pcs?|players?|heroes|all(?:y|ies)|foes?|enem(?:y|ies)|monsters?|hostile|neutral)\.?")


class PageLine(NamedTuple):
    """A line with its `facts`. If it is a heading, `section` is what it says comes next, if that is a known thing."""

    line: Line
    level: int | None
    section: str | None
    facts: list[Field]

    @property
    def title(self) -> str:
        return self.line.text if self.line.level else self.line.text.removesuffix(":").strip()

    @property
    def is_part(self) -> bool:
        return bool(_PARTS.fullmatch(re.sub(r"^\W+| ?\(.*", "", self.title[: limits.NAME_LENGTH])))


def page_lines(game: Game, lines: Sequence[Line]) -> Iterator[PageLine]:
    for place, line in enumerate(lines):
        title, level = line.text.removesuffix(":").strip(), line.level
        facts = [] if level else _facts(game, line.text, line.number)
        sections = (kind for kind, words in _SECTIONS.items() if re.search(rf"(?i)\b(?:{words})\b", title))
        section = next(sections, None) if len(title.split()) < 5 else None
        could_head = not line.listed and len(title) <= limits.NAME_LENGTH and not SIZE_AND_TYPE.match(title)
        is_bare = could_head and not re.search(r"\+ ?[0-9]|[:=|]|[.!?]$", title) and not RATED.fullmatch(title)
        if level is None and is_bare and not any(fact.text for fact in facts):
            is_set_off = section or line.opens or line.text.endswith(":") or title.casefold().endswith("actions")
            is_set_off = is_set_off or _is_over_a_size(lines[place + 1 : place + 4])
            level = STRONG if line.strong else PLAIN if is_set_off else None
        yield PageLine(line, level, section, [] if level else facts)


def _is_over_a_size(following: Sequence[Line]) -> bool:
    """Whether a stat block's size and type come next, but for remarks such as `Family: Giants`."""
    unlabelled = (line.text for line in following if not _FACT.fullmatch(line.text) or SIZE_AND_TYPE.match(line.text))
    return bool(SIZE_AND_TYPE.match(next(unlabelled, "")))


def _facts(game: Game, text: str, number: int) -> list[Field]:
    """What a line such as `Hits: 12` or `AC 15, HP 7 (2d6), Speed 30 ft.` says that the game knows."""
    whole = _fact(game, text, number)
    if len(text) > limits.PHRASE_LENGTH or (whole and ":" not in whole.meaning and whole.meaning != "name"):
        return [whole] if whole else []
    pieces = _NEXT_FACT.split(text)
    facts = [fact for piece in pieces if (fact := _fact(game, piece, number))]
    if whole and len(facts) < 2 and not (is_figure(whole.meaning) and re.match(r"[-+]?[0-9]+[^,]*$", whole.text)):
        return [whole]
    is_list = sum(bool(re.search("[0-9:]", piece)) and len(piece.split()) < 6 for piece in pieces) * 2 > len(pieces)
    return [fact for fact in facts if fact.meaning != "name" or whole] if whole or is_list else []


def _fact(game: Game, text: str, number: int) -> Field | None:
    for pattern in (_FACT, _FIGURE, _FIGURE_FIRST):
        found = pattern.fullmatch(text)
        meant = meaning(game, found["label"]) if found else None
        if found and meant == "side" and squeezed(found["label"]) != "side" and not _SIDES.fullmatch(found["text"]):
            return None  # On a sheet, a faction is a part of someone's story.
        if meant == "weapons":
            return None  # On a sheet, these are as often the ones that someone is trained in.
        if found and meant == "value:level" and re.search(r"(?i)\bslots?\b", found["text"]):
            return None  # It is the level of a list of spells.
        if found and meant and (pattern is _FACT or ":" in meant):
            is_rating = pattern is _FIGURE and found["text"][0] in "+-−" and meant != "value:initiative"
            return None if is_rating else Field(meant, found["text"], f"line {number}", found["label"])
    skills = re.fullmatch(r"Skills (\w.*\+[0-9].*)", text)
    return Field("skill", skills[1], f"line {number}", "Skills") if skills else None


def in_one_line(game: Game, entry: PageLine) -> PageLine | None:
    """`- Goblin: AC 15, HP 7` is a whole character."""
    line = entry.line
    found = _ONE_LINE.fullmatch(line.text) if len(line.text) <= limits.PHRASE_LENGTH and not entry.level else None
    if not found or meaning(game, found["name"]) or _PARTS.fullmatch(found["name"]):
        return None
    rest = found["rest"].removesuffix(".")
    facts = _facts(game, rest.removesuffix(")") if rest.count(")") > rest.count("(") else rest, line.number)
    figures = {fact.meaning for fact in facts if is_figure(fact.meaning)}
    is_name = len(found["name"].split()) < 6 and not _fact(game, found["name"], 0) and "|" not in found["name"]
    if hits_meaning(game) not in figures or len(figures) < 2 or not is_name:
        return None
    return entry._replace(facts=[Field("name", found["name"], f"line {line.number}"), *facts])


def lines_of(game: Game, grid: Grid) -> Iterator[Line]:
    """A table of one character's figures, with its labels above them or beside them, as `label: value` lines."""
    rows = grid.rows
    across = len(rows) > 1 and not any(cell[:1].isdigit() for cell in rows[0].cells)
    if across and len(rows) <= 3 and sum(is_figure(meaning(game, cell)) for cell in rows[0].cells) > (len(rows) > 2):
        pairs = zip(rows[0].cells, rows[1].cells, strict=False)
        yield from (Line(rows[1].number, f"{label}: {text}", listed=True) for label, text in pairs)
        return
    most = next((n for n, cell in enumerate(rows[0].cells) if squeezed(cell) in ("max", "maximum")), 0) if rows else 0
    for row in rows:
        labels = [n for n, cell in enumerate(row.cells[:-1]) if meaning(game, cell) and not (across and row is rows[0])]
        texts = [f"{row.cells[n]}: {_value(row, n, most)}{_bonuses(row, n)}" for n in labels]
        yield from (Line(row.number, text, listed=True) for text in texts or [" | ".join(row.cells)])


def _value(row: GridRow, label: int, most: int) -> str:
    """The maximum, or else what follows the label. A bonus may come first: `+6 | Stealth | DEX`."""
    after = row.cell(most if most and row.cell(most) else label + 1)
    is_before = label == 1 and re.fullmatch("[-+−][0-9]+", row.cells[0]) and not re.search("[0-9]", after)
    return row.cells[0] if is_before else after


def _bonuses(row: GridRow, label: int) -> str:
    """The modifier and the save that stand after a score."""
    signed = [*takewhile(lambda cell: re.fullmatch("[-+−–][0-9]+", cell), row.cells[label + 2 : label + 4])]
    return f" ({' '.join(signed)})" if signed else ""
