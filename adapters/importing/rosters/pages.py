"""A record for each character sheet or stat block on a page."""

import re
from collections import Counter
from collections.abc import Sequence

from adapters.documents.markup import DERIVED, ITEM_DASH
from adapters.files.grids import is_blank, squeezed
from adapters.importing.rosters.fields import RATED, lives_by_abilities
from adapters.importing.rosters.labels import hits_meaning, is_figure, rank, reads_stat_blocks
from adapters.importing.rosters.lines import PLAIN, SIZE_AND_TYPE, STRONG, PageLine, in_one_line, page_lines
from adapters.importing.rosters.markup import Line
from adapters.importing.rosters.records import Field, Hints, Record, Remarks
from adapters.importing.stat_blocks import printed
from domain import limits
from domain.engine.command import Draft
from domain.engine.game import Game

_GROUP = re.compile(r"(?i)\b(?:party|characters|pcs|npcs|monsters|enemies|foes|creatures|bestiary|encounters?)\b")
_WOUND = re.compile(r"(?P<cause>.*) \+(?P<value>[0-9]{1,7}) \((?:\w+ )?wound\)")
_AROUND_A_NAME = re.compile(
    r"(?i)^[^\w\"'“(\[]*(?:[0-9][0-9.]*[.)0-9](?<!\d\d) )?| [-—–|] (?!the ).*| \((?:cr|level)\b.*"
)
_OF_A_STAT_BLOCK = re.compile(r"(?i)\b(?:sav(?:es?|ing)|proficiency|attack|hit|damage|passive|spell|cr|pb|str|dex)\b")


class PageReader:
    """Finds the sheets among a page's lines. In plain text, a line such as `# from the forum` may be a `comment`."""

    def __init__(self, game: Game, hints: Hints, remarks: Remarks, comments: bool) -> None:
        self._game, self._hints, self._remarks, self._comments = game, hints, remarks, comments

    def sheets(self, lines: Sequence[Line], fallback: str, beside_others: bool) -> list[Record]:
        """Given a name, the page is one character's. `fallback` is the name of someone whom the page does not name."""
        records, entries = list[Record](), list[PageLine]()
        for entry in page_lines(self._game, lines):
            if not self._hints.name and (fields := in_one_line(self._game, entry)):
                records.append(Record(fields[0].place, self._wanted(fields), line=entry.line.number, is_sheet=True))
            else:
                entries.append(entry)
        has_figures = beside_others or bool(records) or any(is_figure(f.meaning) for e in entries for f in e.facts)
        starts = set() if self._hints.name else self._starts(entries)
        parts: list[list[PageLine]] = [[]]
        name_label = None
        for place, entry in enumerate(entries):
            label = next((fact.label for fact in entry.facts if fact.meaning == "name" and fact.text), None)
            if place in starts or (label and label == name_label and not self._hints.name):
                parts.append([])
                name_label = None
            parts[-1].append(entry)
            name_label = name_label or label
        headed = {id(entries[place]) for place in starts}
        sheets = (self._sheet(part, id(part[0]) in headed, fallback, has_figures) for part in parts if part)
        return [*records, *filter(None, sheets)]

    def _starts(self, entries: list[PageLine]) -> set[int]:
        """The places of the headings that name a character, and of their equals, which end a character's sheet."""
        owners = self._owners(entries)
        if not any(entry.facts for entry in entries):
            return owners
        levels = {entries[place].level for place in owners}
        deepest = max((level for level in levels if level < STRONG), default=0)
        # Inside a printed stat block, a short line is only the end of a sentence.
        is_plain = levels == {PLAIN} and not any(SIZE_AND_TYPE.match(entry.line.text) for entry in entries)
        others = ((place, entry) for place, entry in enumerate(entries) if not (entry.section or entry.is_part))
        return owners | {n for n, entry in others if 0 < entry.level <= deepest or (is_plain and entry.level == PLAIN)}

    def _owners(self, entries: list[PageLine]) -> set[int]:
        """The headings over hit points or a side; failing those, over any figure; failing those, over abilities."""
        meant = {fact.meaning for entry in entries for fact in entry.facts}
        wanted = meant & {hits_meaning(self._game), "side"} or set(filter(is_figure, meant))
        trails, above = list[list[int]](), list[int]()
        for place, entry in enumerate(entries):
            follows = entries[place + 1].facts if place + 1 < len(entries) else []
            if entry.level:
                outer = [each for each in above if entries[each].level < entry.level]
                is_part = entry.is_part or (entry.section and (entry.level >= STRONG or not follows))
                if not is_part or (follows and follows[0].meaning == "side"):
                    above = [*outer, place]
                elif outer and entry.level < STRONG:
                    above = outer
            elif any(fact.meaning in wanted for fact in entry.facts) if wanted else self._is_rating(entry.line.text):
                if not (above or wanted):
                    return set()  # A list that begins with no name is all one character's.
                if not trails or trails[-1] != above:
                    trails.append(above)
        section_levels = {entry.level for entry in entries if entry.section} - {0, PLAIN}
        first = next((place for place, entry in enumerate(entries) if entry.level and not entry.section), 0)
        trails = [
            trail if wanted else _without_parts(entries, trail, section_levels, first) for trail in trails if trail
        ]
        beneath = Counter(place for trail in trails for place in trail)
        return {self._owner(entries, trail, beneath) for trail in trails}

    def _owner(self, entries: list[PageLine], trail: list[int], beneath: Counter[int]) -> int:
        """The nearest heading. But a line such as `A sly thief` is no name if the heading above it is only theirs."""
        while len(trail) > 1 and entries[trail[-1]].level >= STRONG and beneath[trail[-2]] == 1:
            outer, is_over_a_size = entries[trail[-2]], SIZE_AND_TYPE.match(entries[trail[-1] + 1].line.text)
            if is_over_a_size or _GROUP.search(outer.title) or (self._comments and outer.level == 1):
                break
            trail = trail[:-1]
        return trail[-1]

    def _sheet(self, entries: list[PageLine], headed: bool, fallback: str, others_have_figures: bool) -> Record | None:
        first, body = entries[0], entries[headed:]
        record, section = Record(f"line {first.line.number}", line=first.line.number, is_sheet=True), "ability"
        unread: list[Line] = []
        figures = _best_figures(body)
        for entry in body:
            if entry.level:
                section = entry.section or "ability"
            elif not self._take_in(record, section, entry, figures):
                unread.append(entry.line)
        is_plain_list = headed and first.level == PLAIN and not unread
        needs_figures = others_have_figures and not (lives_by_abilities(self._game) or is_plain_list)
        is_someone = bool(record.fields or record.afterwards) and bool(
            figures or record.text("side") or not needs_figures
        )
        texts, headings = [each.line.text for each in body], {n for n, each in enumerate(body) if each.line.level}
        if not is_someone:
            unread = [entry.line for entry in entries if not entry.level or (headed and entry is first)]
        elif reads_stat_blocks(self._game) and (block := printed.stat_block("", texts, headings)):
            record.block, left_out = block, printed.left_out(texts, headings)
            unread = [line for line in unread if line.text in left_out]
        for line in unread:
            self._remarks.pass_over(f"line {line.number}", line.text)
        # `sheet` writes the side first, and a name exactly as it is.
        is_exact = any(fact.meaning == "side" for entry in body[:1] for fact in entry.facts)
        title = first.title if is_exact else _AROUND_A_NAME.sub("", first.title[: limits.PHRASE_LENGTH]) or first.title
        labelled = [each for each in record.fields if each.meaning == "name"]
        named = [each.text for each in labelled if not headed or "name" in squeezed(each.label)]
        name = self._hints.name or next(iter(named), title if headed else fallback)
        record.fields = [Field("name", name, record.place), *(each for each in record.fields if each.meaning != "name")]
        return record if is_someone else None

    def _wanted(self, facts: list[Field]) -> list[Field]:
        unwanted = {squeezed(each) for each in self._hints.ignore}
        return [fact for fact in facts if squeezed(fact.label) not in unwanted]

    def _take_in(self, record: Record, section: str, entry: PageLine, figures: set[Field]) -> bool:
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
            facts = self._wanted([fact for fact in entry.facts if not is_figure(fact.meaning) or fact in figures])
            record.fields += [fact for fact in facts if not (is_blank(fact.text) or fact.text.endswith(DERIVED))]
            return bool(facts)
        elif section != "prose" and self._is_rating(text):
            kind = section if section in ("flaw", "temporary", "wound") else "ability"
            record.fields.append(Field("skill" if section == "skill" and self._game.skills else kind, text, place))
        else:
            return False
        return True

    def _is_rating(self, text: str) -> bool:
        """Whether a line is `Crack Shot +7`, or, in a game that lives by those, was surely meant to be."""
        if len(text) > limits.PHRASE_LENGTH or text.startswith("Condition:"):
            return False
        rated = RATED.fullmatch(text)
        if lives_by_abilities(self._game):
            return bool(rated or re.search(r"\+ ?[0-9]|\+\S*$|^[^:]* [0-9]+$", text))
        is_name = rated and not re.search(r"[0-9]d[0-9]|[|.:(]|^[\W\d]*$", rated["name"])
        return bool(is_name and not _OF_A_STAT_BLOCK.search(text))


def _without_parts(entries: list[PageLine], trail: list[int], section_levels: set[int], first: int) -> list[int]:
    """With no figures to go by, a heading such as Noble is over a part of a sheet if one such as Flaws is its equal."""
    for depth, place in enumerate(trail):
        if entries[place].level in section_levels:
            return trail[:depth] or [first]
    return trail[:1] if entries[trail[0]].level > 1 else trail


def _best_figures(entries: list[PageLine]) -> set[Field]:
    """For each figure, its first plain statement, and any in the same words under that heading, which must agree."""
    found: list[tuple[int, Field]] = []
    heading, of_saves = 0, False
    for entry in entries:
        if entry.level:
            heading, of_saves = heading + 1, bool(re.search(r"(?i)\bsav(?:es|ing)\b", entry.title))
        found += [(heading, fact) for fact in entry.facts if is_figure(fact.meaning) and not of_saves]
    best: dict[str, tuple[int, str]] = {}
    for under, fact in sorted(found, key=lambda each: (_is_no_number(each[1]), rank(each[1].label, each[1].meaning))):
        best.setdefault(fact.meaning, (under, fact.label))
    return {fact for under, fact in found if (under, fact.label) == best[fact.meaning]}


def _is_no_number(fact: Field) -> bool:
    return not re.match(r"[-+−]?[0-9]", fact.text)
