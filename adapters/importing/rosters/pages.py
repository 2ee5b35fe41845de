"""A record for each character sheet or stat block on a page."""

import re
from collections.abc import Sequence

from adapters.documents.markup import DERIVED, ITEM_DASH
from adapters.files.grids import is_blank, squeezed
from adapters.importing.rosters import monsters
from adapters.importing.rosters.documents import Line
from adapters.importing.rosters.fields import RATED
from adapters.importing.rosters.headings import hits_meaning, is_figure, rank
from adapters.importing.rosters.lines import PLAIN, PageLine, in_one_line, page_lines
from adapters.importing.rosters.owners import sheet_starts
from adapters.importing.rosters.records import Field, Hints, Record, Remarks
from adapters.importing.rosters.recruits import lives_by_abilities
from domain import limits
from domain.engine.command import Draft
from domain.engine.game import Game

_WOUND = re.compile(r"(?P<cause>.*) \+(?P<value>[0-9]{1,7}) \((?:\w+ )?wound\)")
_BEFORE_A_NAME = re.compile(
    r"(?i)^[^\w\"'“(\[]*(?:[0-9]{1,2}(?:[.)]|\.[0-9]{1,2}\.?) )?(?:(?:character sheet|stat ?block|npc): )?"
)
_AFTER_A_NAME = re.compile(
    r"(?i) [-—–|] (?!the ).*| \((?:cr|level|lvl|challenge)\b.*|(?:'s)?:? \(?(?:stat ?block|stats|character sheet)\)?$"
)
_COUNTED = re.compile(r"(?P<n>[1-9][0-9]?)[x×]? (?P<several>.*s)|(?P<one>.+?) \(?[x×] ?(?P<times>[1-9][0-9]?)\)?")
_OF_A_STAT_BLOCK = re.compile(r"(?i)\b(?:sav(?:es?|ing)|proficiency|attack|hit|damage|passive|spell|cr|pb|str|dex)\b")


class PageReader:
    """Finds the sheets among a page's lines.

    With `comments`, a first line such as `# from the forum` may be one, rather than a heading.
    """

    def __init__(self, game: Game, hints: Hints, remarks: Remarks, comments: bool) -> None:
        self._game, self._hints, self._remarks, self._comments = game, hints, remarks, comments
        self._hits = hits_meaning(game)
        self._page_has_figures = False

    def sheets(self, lines: Sequence[Line], fallback: str, beside_others: bool) -> list[Record]:
        """Given a name, the page is one character's. `fallback` is the name of someone whom the page does not name."""
        entries = list(page_lines(self._game, lines))
        self._page_has_figures = beside_others or any(is_figure(f.meaning) for entry in entries for f in entry.facts)
        starts = set() if self._hints.name else sheet_starts(self._game, entries, self._comments)
        parts: list[list[PageLine]] = [[]]
        apart: list[list[PageLine]] = []
        for place, entry in enumerate(entries):
            if not self._hints.name and (own := in_one_line(self._game, entry)):
                apart.append([own])
            elif place in starts or (not self._hints.name and self._renames(entry, parts[-1])):
                parts.append([entry])
            else:
                parts[-1].append(entry)
        limits.check("The number of characters on a page", len(parts) + len(apart), limits.CAST)
        headed = {id(entries[place]) for place in starts}
        sheets = [self._sheet(part, id(part[0]) in headed, fallback) for part in parts + apart if part]
        return sorted((sheet for sheet in sheets if sheet), key=lambda sheet: sheet.order)

    def _renames(self, entry: PageLine, part: list[PageLine]) -> bool:
        """A second `Name:` line begins someone else."""
        label = next((fact.label for fact in entry.facts if fact.meaning == "name" and fact.text), None)
        return label is not None and any(fact.label == label for each in part for fact in each.facts)

    def _sheet(self, entries: list[PageLine], headed: bool, fallback: str) -> Record | None:
        first = entries[0].line.number
        record, section = Record((0, first), f"line {first}", of_page=True), "ability"
        unread: list[Line] = []
        figures = _best_figures(entries)
        for entry in entries[headed:]:
            if entry.level is not None:
                section = entry.section or "ability"
            elif not self._take_in(record, section, entry, figures):
                unread.append(entry.line)
        has_figures = any(is_figure(each.meaning) or each.meaning == "side" for each in record.fields)
        is_plain_list = headed and entries[0].level == PLAIN and not unread
        others_have = self._page_has_figures and not (lives_by_abilities(self._game) or is_plain_list)
        if not (record.fields or record.afterwards) or (others_have and not has_figures):
            unread = [entry.line for entry in entries if entry.level is None or (headed and entry is entries[0])]
            record.fields, record.afterwards = [], []
        elif monsters.reads_stat_blocks(self._game):
            unread = monsters.read_lines(self._game, record, [entry.line for entry in entries[headed:]], unread)
        for line in unread:
            self._remarks.pass_over(f"line {line.number}", line.text)
        if not (record.fields or record.afterwards or record.entry):
            return None
        written = len(entries) > 1 and any(fact.meaning == "side" for fact in entries[1].facts)
        title = (entries[0].title if written else _name_in(entries[0].title)) if headed else fallback
        named = min((each for each in record.fields if each.meaning == "name"), key=_rank, default=None)
        name = self._hints.name or (named.text if named and (not headed or "name" in squeezed(named.label)) else title)
        called = [Field("name", name, record.place)] if written or self._hints.name else _counted(name, record.place)
        record.fields = [*called, *(each for each in record.fields if each.meaning != "name")]
        return record

    def _take_in(self, record: Record, section: str, entry: PageLine, figures: list[Field]) -> bool:
        """Whether the line meant anything."""
        text, place = entry.line.text, f"line {entry.line.number}"
        if section in ("temporary", "wound") and (wound := _WOUND.fullmatch(text)):
            cause = {} if wound["cause"] == "wound" else {"describe": wound["cause"]}
            record.afterwards.append(Draft("damage", {"amount": wound["value"], **cause}))
        elif section == "item" and f"{ITEM_DASH}type=" in text:
            item, _, details = text.rpartition(f"{ITEM_DASH}type=")
            pairs = (piece.partition("=") for piece in f"type={details}".split("; "))
            record.afterwards.append(Draft("equip", {"item": item, "values": {k: v for k, sign, v in pairs if sign}}))
        elif section == "skill" and re.fullmatch(r".*: -?[0-9]+", text):
            skill, _, level = text.rpartition(": ")
            record.fields.append(Field(f"skill:{skill}", level, place))
        elif entry.facts:
            unwanted = {squeezed(each) for each in self._hints.ignore}
            facts = [fact for fact in entry.facts if not is_figure(fact.meaning) or fact in figures]
            facts = [fact for fact in facts if squeezed(fact.label) not in unwanted]
            record.fields += [fact for fact in facts if not (is_blank(fact.text) or fact.text.endswith(DERIVED))]
            return bool(facts)
        elif section == "prose" or len(text) > limits.PHRASE_LENGTH or text.startswith("Condition:"):
            return False
        elif self._is_rating(text):
            kind = section if section in ("flaw", "temporary", "wound") else "ability"
            record.fields.append(Field("skill" if section == "skill" and self._game.skills else kind, text, place))
        else:
            return False
        return True

    def _is_rating(self, text: str) -> bool:
        """Whether a line is `Crack Shot +7`, or, in a game that lives by those, was surely meant to be."""
        if lives_by_abilities(self._game):
            seems = re.search(r"\+ ?[0-9]|\+\S*$", text) or (re.search(r" [0-9]+$", text) and ":" not in text)
            return bool(seems or RATED.fullmatch(text))
        rated = RATED.fullmatch(text)
        is_name = rated and not re.search(r"[0-9]d[0-9]|[|.:(]|^[\W\d]*$", rated["name"])
        return bool(is_name and not _OF_A_STAT_BLOCK.search(text))


def _rank(fact: Field) -> int:
    return rank(fact.label, fact.meaning)


def _best_figures(entries: list[PageLine]) -> list[Field]:
    """For each figure, its first plain statement, and any in the same words under that heading, which must agree."""
    found: list[tuple[int, Field]] = []
    heading, of_saves = 0, False
    for entry in entries:
        if entry.level is not None:
            heading, of_saves = heading + 1, bool(re.search(r"(?i)\bsav(?:es|ing)\b", entry.title))
        found += [(heading, fact) for fact in entry.facts if is_figure(fact.meaning) and not of_saves]
    best: dict[str, tuple[int, Field]] = {}
    for under, fact in sorted(found, key=lambda each: (not re.match(r"[-+−]?[0-9]", each[1].text), _rank(each[1]))):
        best.setdefault(fact.meaning, (under, fact))
    return [
        fact for under, fact in found if (under, fact.label) == (best[fact.meaning][0], best[fact.meaning][1].label)
    ]


def _name_in(title: str) -> str:
    """A heading without its number, its ornaments, or a remark such as `(CR 2)` or `— Stat Block`."""
    return _AFTER_A_NAME.sub("", _BEFORE_A_NAME.sub("", title[: limits.PHRASE_LENGTH])) or title


def _counted(name: str, place: str) -> list[Field]:
    """`4 Goblins` and `Goblin x4` are a name and a count."""
    found = _COUNTED.fullmatch(name) if len(name) <= limits.NAME_LENGTH else None
    if found is None:
        return [Field("name", name, place)]
    return [Field("name", found["several"] or found["one"], place), Field("count", found["n"] or found["times"], place)]
