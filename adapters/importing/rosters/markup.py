"""Markdown, wiki text and BBCode as the same run of blocks: lines without their markup, tables, and embedded data."""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from markdown_it import MarkdownIt

from adapters.files import grids
from adapters.files.grids import Grid, GridRow
from adapters.importing.rosters import trees
from adapters.importing.stat_blocks.sections import SECTION
from domain import limits
from domain.refusal import Refusal


class Line(NamedTuple):
    """`level` is a heading's. `strong` says that it is all in bold, and `opens` that it begins a paragraph."""

    number: int
    text: str
    level: int | None = None
    listed: bool = False
    strong: bool = False
    opens: bool = False


class Data(NamedTuple):
    """Front matter, or a fenced block of YAML, JSON or TOML."""

    number: int
    tree: trees.Tree


class _Markup(NamedTuple):
    """The patterns of a heading, a bullet and a bold line, and what a reader sees of any text."""

    heading: str
    bullet: str
    strong: str
    seen: Callable[[str], str]


Block = Line | Grid | Data

_DATA = {"yaml": "YAML", "yml": "YAML", "statblock": "YAML", "json": "JSON", "toml": "TOML"}
_FRONT_MATTER = re.compile(r"(---|\+\+\+)\n(.*?\n)\1(?:\n|$)", re.DOTALL)
_FENCED = re.compile(rf"(?ims)^```+ ?({'|'.join(_DATA)}|csv|tsv) *\n(.*?)(?:^```|\Z)")
_LINK = re.compile(r"(?<!\\)!?\[\[(?:[^\[\]|\n]*\||[^\[\]|/\n]*/)*+([^\[\]\n]*)\]\]")
_NO_TEXT = re.compile(r"(?m)^[> \t]+|^(?:(?:```|~~~|\{\{)[`\w,:%#-]*+|\}\}|\\(?:page|column)(?:break)?) *+$|(?<!\\)\\$")
"""Quoting, indents, other fences, and the layout marks of Homebrewery."""
_DICE_BUTTON = re.compile(r"`dice:(?P<dice>[-+ 0-9d]{1,40})(?:\\?\|[^`\n]{0,80})?`(?P<beside> ?[-+][0-9])?")
_BREAK = re.compile(r"(?i)<br ?/?>")
_INLINE = MarkdownIt("commonmark", {"maxNesting": limits.NESTING}).enable("strikethrough")


def blocks(text: str, format: str, file: str) -> list[Block]:
    limits.check_length(f"a roster in {format}", len(text), limits.MARKUP_LENGTH)
    lines = text.split("\n")
    limits.check("The number of lines on a page", len(lines), limits.PAGE_LINES)
    limits.check_length("a line", max(map(len, lines)), limits.LINE_LENGTH)
    limits.check("The number of brackets on a page", sum(map(text.count, "[<{")), limits.PAGE_BRACKETS)
    limits.check("The number of table cells on a page", text.count("|"), limits.PAGE_CELLS)
    if format == "BBCode":
        return list(_lines(lines, _BBCODE))
    text = re.sub(r"(?s)<!--.*?(?:-->|\Z)", _blanked, text)
    found = _wiki(text) if format == "wiki text" else _markdown(text, file)
    return sorted((each for each in found if not isinstance(each, Grid) or each.rows), key=_first_line)


def _first_line(block: Block) -> int:
    return block.rows[0].number if isinstance(block, Grid) else block.number


def _blanked(found: re.Match[str]) -> str:
    """As many empty lines, so that later ones keep their numbers."""
    return "\n" * found[0].count("\n")


def _lines(lines: Sequence[str], markup: _Markup) -> Iterator[Line]:
    opens = True
    for number, whole in enumerate(lines, start=1):
        for line in map(str.strip, _BREAK.split(whole)):
            is_short = len(line) <= limits.PHRASE_LENGTH
            headed = re.fullmatch(markup.heading, line) if is_short else None
            listed = None if headed else re.match(markup.bullet, line)
            line = headed["text"] if headed else line[listed.end() :] if listed else line
            level = (2 if "[" in headed["mark"] else len(headed["mark"])) if headed else None
            text = " ".join(markup.seen(line).replace("\u200b", "").split())
            if text.strip("-=_*:{}| "):
                yield Line(
                    number, text, level, bool(listed), is_short and bool(re.fullmatch(markup.strong, line)), opens
                )
                opens = bool(headed)
        opens = opens or not whole.strip("-=_*: ")


def _markdown(text: str, file: str) -> Iterator[Block]:
    if front := _FRONT_MATTER.match(text):
        with suppress(Refusal):  # Two rules with ordinary lines between them look the same.
            if isinstance(tree := trees.parse(front[2], "YAML" if front[1] == "---" else "TOML", file), dict):
                yield Data(1, tree)
                text = _blanked(front) + text[front.end() :]
    for fence in _FENCED.finditer(text):
        number = text.count("\n", 0, fence.start()) + 1
        if format := _DATA.get(fence[1].lower()):
            yield Data(number, trees.parse(fence[2], format, f"The block in line {number} of {file}"))
        else:
            rows = fence[2].split("\n")
            found = grids.delimited(rows, grids.separator_of(rows), limits.PAGE_LINES).rows
            yield Grid("", [row._replace(number=row.number + number) for row in found])
    text = _DICE_BUTTON.sub(_button_text, _LINK.sub(r"\1", _NO_TEXT.sub("", _FENCED.sub(_blanked, text))))
    lines, rows_so_far = [*text.split("\n"), "", ""], list[GridRow]()
    for place, line in enumerate(lines[:-1]):
        is_over_a_rule = "|" in lines[place + 1] and "-" in lines[place + 1] and not lines[place + 1].strip("|-: ")
        if "|" in line and (rows_so_far or is_over_a_rule):
            # Homebrewery shows two hyphens as a dash, which its tables of scores use for a minus.
            cells = re.split(r"(?<!\\)\|", re.sub("--(?=[0-9])", "-", line).strip().removeprefix("|").removesuffix("|"))
            rows_so_far.append(_row(place + 1, cells, _MARKDOWN))
            lines[place] = ""
        elif rows_so_far:
            yield Grid("", [row for row in rows_so_far if any(cell.strip("-: ") for cell in row.cells)])
            rows_so_far = []
    yield from _lines(lines, _MARKDOWN)


def _row(number: int, cells: Sequence[str], markup: _Markup) -> GridRow:
    return GridRow(number, [grids.tidy(markup.seen(_BREAK.sub(" ", cell).strip())) for cell in cells])


def _button_text(button: re.Match[str]) -> str:
    """A button of Obsidian's Dice Roller stands for its dice, or for the bonus to a d20 unless that is beside it."""
    dice = button["dice"].replace(" ", "")
    bonus = re.fullmatch(r"1?d20([+-][0-9]+)", dice)
    return button["beside"] or (bonus[1] if bonus else dice)


def _seen_in_markdown(text: str) -> str:
    """A word in angle brackets, such as <Unnamed>, is kept, though Markdown takes it for a tag."""
    tokens = _INLINE.parseInline(text)[0].children or () if re.search(r"[*_`~\[<&\\]", text) else None
    if tokens is None:
        return text
    shown = (each for each in tokens if each.type in ("text", "code_inline") or re.match("<[A-Z][a-z]", each.content))
    return "".join(each.content for each in shown)


def _wiki(text: str) -> Iterator[Block]:
    """A template's parameters become `name: value` lines. One such as `actions` heads a section of a stat block."""
    unseen = r"(?is)<ref\b[^<>/]*+>[^<]*+</ref>|\[\[(?:category|file|image):[^\[\]]*+\]\]|\{\{[^{}\n]*+\}\}"
    lines, rows = _LINK.sub(r"[[\1]]", re.sub(unseen, _blanked, text)).split("\n"), None
    for place, line in enumerate(map(str.strip, lines)):
        if line.startswith("{|"):
            rows = [GridRow(place + 2, [])]
        elif rows is None:
            pairs = re.sub(r"^\{\{[^|]*+|\}\}$", "", line)
            lines[place] = re.sub(r"\|([\w ]{1,40})=", _parameter, pairs) if pairs.startswith("|") else pairs
            continue
        elif line.startswith("|}"):
            yield Grid("", [row for row in rows if any(row.cells)])
            rows = None
        elif line.startswith("|-"):
            rows.append(GridRow(place + 2, []))
        elif line.startswith(("|", "!")) and not line.startswith("|+"):
            cells = [cell.rpartition("|")[2] for cell in re.split(r"\|\||!!", line[1:])]
            rows[-1].cells.extend(_row(0, cells, _WIKI).cells)
        lines[place] = ""
    if rows:
        raise Refusal("bad-file", "The table in line {line} is never closed with |}}.", line=rows[0].number - 1)
    # A link on a line of its own leads elsewhere, and is nobody's name.
    yield from (each._replace(opens=each.opens and lines[each.number - 1][:2] != "[[") for each in _lines(lines, _WIKI))


def _parameter(found: re.Match[str]) -> str:
    name = found[1].strip()
    return f"<br>{name}:{'<br>' if SECTION.fullmatch(name) else ' '}"


def _seen_in_wiki(text: str) -> str:
    marks = r"'{2,}|__[A-Z]+__|^;|\[\[|\]\]|</?[a-z]+\b[^<>]*+>|\[https?:[^\[\] ]*+ ?([^\[\]]*+)\]"
    return re.sub(r"&#?\w{1,8};", lambda found: html.unescape(found[0]), re.sub(marks, r"\1", text))


def _seen_in_bbcode(text: str) -> str:
    """`sheet` writes square brackets as their wide twins."""
    tags = r"(?i)\[/?(?:[bius*]|list|size|color|font|url|center|quote|spoiler|indent)(?:=[^\[\]]*)?\]"
    return re.sub(tags, "", text).replace("［", "[").replace("］", "]")


_MARKDOWN = _Markup(
    heading=r"(?P<mark>#{1,6}) +(?P<text>.*?)(?: #+)?",
    bullet=r"(?:[-*+–]|[0-9]{1,3}[.)])\s+|[•·]\s*|\*(?=[^*]++$)",
    strong=r"\*{2,3}[^*]+\*{2,3}:?|__[^_]+__:?",
    seen=_seen_in_markdown,
)
_WIKI = _Markup(
    heading=r"(?P<mark>={1,6})(?P<text>[^=].*?)={1,6}",
    bullet=r"[*#:]+\s*|[-•]\s+",
    strong=r"'''(?:(?!''').)+''':?|;[^:]+",
    seen=_seen_in_wiki,
)
_BBCODE = _Markup(
    heading=r"(?i)(?P<mark>(?:\[(?:b|u|size=\w+)\]){2,3})(?P<text>[^\[]*)(?:\[/\w+\]){2,3}",
    bullet=r"(?i)(?:\[list\])?\[\*\]\s*|[-*•]\s+",
    strong=r"(?i)\[b\][^\[]+\[/b\]:?",
    seen=_seen_in_bbcode,
)
