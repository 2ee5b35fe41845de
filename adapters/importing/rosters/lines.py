"""What each line of a page is: a heading, or facts about someone, or neither."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from adapters.files.grids import Grid, squeezed
from adapters.importing.rosters.fields import RATED
from adapters.importing.rosters.labels import hits_meaning, is_figure, meaning
from adapters.importing.rosters.markup import Line
from adapters.importing.rosters.records import Field
from adapters.importing.stat_blocks.prose import KIND, SIZE
from domain import limits
from domain.engine.game import Game

STRONG, PLAIN = 7, 8
"""The levels of a line all in bold, and of one with no markup at all, where either serves as a heading."""
SIZE_AND_TYPE = re.compile(rf"(?i)(?:{SIZE})(?: or \w+)? (?:{KIND})\b")

_SECTIONS = {
    "temporary": "temporary",
    "wound": "wounds?|injuries",
    "flaw": "flaws?|weaknesses",
    "skill": "skills",
    "item": "items",
    "ability": "abilit(?:y|ies)|equipment|gear|traits|relationships?|personality|goals?|stats|archetypes?|attributes",
    "prose": "background|description|history|notes|appearance|biography|concept",
}
_PART = re.compile(
    rf"(?i)\W*+(?:(?:{'|'.join(_SECTIONS.values())}|and|at|a|combat|statistics|stat|block|statblock|core|basics?|info"
    "|details|overview|summary|quick|reference|glance|vitals?|defen[cs]es?|scores?|saves|saving|throws?|(?:re)?actions"
    r"|bonus|legendary|attacks|features|spells|inventory|weapons|armou?r|class|character|sheet|hit|points|hp"
    r"|session|log|about|source|text)\b[\W\d]*+)++"
)
"""A heading made only of these words is over a part of someone's sheet."""
_FACT = re.compile(r"(?P<label>[^:=]{1,40}?) ?[:=]+ ?(?P<text>.*)")
_FIGURE = re.compile(r"(?P<label>[^0-9]{1,40}?)(?:[.] | [-–—] | )(?P<text>[-+−]?[0-9].*)")
_FIGURE_FIRST = re.compile(r"(?P<text>[0-9]+) ?(?P<label>(?i:hp|hit points|ac))\.?")
_NEXT_FACT = re.compile(r"(?: ?[|•·] ?|[,;.] | [-–—] | / (?![0-9])|(?<=[0-9)]) (?=[A-Z]))(?![^()]{0,80}\))")
_ONE_LINE = re.compile(r"(?P<name>[^:(]{1,60}?)(?: \([^():]*\))?(?:: | [-–—] | \((?=.*\)\.?$))(?P<rest>.*)")


class PageLine(NamedTuple):
    """A line with its `facts`. If it is a heading, `section` is what it says comes next, if that is a known thing."""

    line: Line
    level: int
    section: str | None
    facts: list[Field]

    @property
    def title(self) -> str:
        return self.line.text if self.line.level else self.line.text.removesuffix(":").strip()

    @property
    def is_part(self) -> bool:
        return bool(_PART.fullmatch(self.title[: limits.NAME_LENGTH].partition("(")[0]))


def page_lines(game: Game, lines: Sequence[Line]) -> Iterator[PageLine]:
    for place, line in enumerate(lines):
        title, level = line.text.removesuffix(":").strip(), line.level or 0
        facts = [] if level else _facts(game, line.text, line.number)
        sections = (kind for kind, words in _SECTIONS.items() if re.search(rf"(?i)\b(?:{words})\b", title))
        section = next(sections, None) if len(title.split()) < 5 else None
        could_head = not (level or line.listed) and len(title) <= limits.NAME_LENGTH and not SIZE_AND_TYPE.match(title)
        is_bare = could_head and not re.search(r"\+ ?[0-9]|[:=|]|[.!?]$", title) and not RATED.fullmatch(title)
        if is_bare and not any(fact.text for fact in facts):
            is_set_off = section or line.opens or line.text.endswith(":") or title.casefold().endswith("actions")
            is_over_a_size = any(SIZE_AND_TYPE.match(each.text) for each in lines[place + 1 : place + 2])
            level = STRONG if line.strong else PLAIN if is_set_off or is_over_a_size else 0
        yield PageLine(line, level, section, [] if level else facts)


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
        if not (found and meant):
            continue
        # On a sheet, a faction is part of a story, weapons may be proficiencies, and a level may be that of spells.
        if meant == "weapons" or squeezed(found["label"]) == "faction" or re.match(r"(?i)level.*\bslots?\b", text):
            return None
        if pattern is _FACT or ":" in meant:
            is_rating = pattern is _FIGURE and found["text"][0] in "+-−" and meant != "value:initiative"
            return None if is_rating else Field(meant, found["text"], f"line {number}", found["label"])
    skills = re.fullmatch(r"Skills (\w.*\+[0-9].*)", text[: limits.PHRASE_LENGTH])
    return Field("skill", skills[1], f"line {number}", "Skills") if skills else None


def in_one_line(game: Game, entry: PageLine) -> list[Field]:
    """The fields of a line such as `- Goblin: AC 15, HP 7`, which is a whole character."""
    line = entry.line
    found = _ONE_LINE.fullmatch(line.text) if len(line.text) <= limits.PHRASE_LENGTH and not entry.level else None
    if not found or meaning(game, found["name"]) or _PART.fullmatch(found["name"]):
        return []
    rest = found["rest"].removesuffix(".")
    facts = _facts(game, rest.removesuffix(")") if rest.count(")") > rest.count("(") else rest, line.number)
    figures = {fact.meaning for fact in facts if is_figure(fact.meaning)}
    is_whole = hits_meaning(game) in figures and (line.listed or len(figures) > 1)
    return [Field("name", found["name"], f"line {line.number}"), *facts] if is_whole else []


def lines_of(game: Game, grid: Grid) -> Iterator[Line]:
    """A table of one character's figures, with its labels above them or beside them, as `label: value` lines."""
    top, *rest = grid.rows
    is_headed = bool(rest) and not any(cell[:1].isdigit() for cell in top.cells)
    if is_headed and len(rest) <= 2 and sum(is_figure(meaning(game, cell)) for cell in top.cells) >= len(rest):
        pairs = zip(top.cells, rest[0].cells, strict=False)
        yield from (Line(rest[0].number, f"{label}: {text}", listed=True) for label, text in pairs)
        return
    maximum = next((n for n, cell in enumerate(top.cells) if squeezed(cell) in ("max", "maximum")), 0)
    for row in grid.rows:
        labels = [n for n, cell in enumerate(row.cells[:-1]) if meaning(game, cell) and not (is_headed and row is top)]
        for n in labels:
            value = row.cell(maximum if maximum and row.cell(maximum) else n + 1)
            # A score may have its modifier and its save after it.
            signed = " ".join(takewhile(lambda cell: re.fullmatch("[-+−–][0-9]+", cell), row.cells[n + 2 : n + 4]))
            yield Line(row.number, f"{row.cells[n]}: {value} ({signed})".removesuffix(" ()"), listed=True)
        if not labels:
            yield Line(row.number, " | ".join(row.cells), listed=True)
