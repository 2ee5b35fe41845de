"""Markdown, wiki text and BBCode as the same run of blocks: lines without their markup, tables, and embedded data."""

import html
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from adapters.files import grids
from adapters.files.grids import Grid, GridRow
from adapters.importing.rosters import trees
from adapters.importing.stat_blocks.sections import SECTION
from domain import limits
from domain.refusal import Refusal

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token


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


Block = Line | Grid | Data

_DATA = {"yaml": "YAML", "yml": "YAML", "statblock": "YAML", "json": "JSON", "toml": "TOML"}
_MARKDOWN_FENCES = ("markdown", "md", "homebrewery", "monster", "monsterwide")
_FRONT_MATTER = re.compile(r"(---|\+\+\+)\n(.*?\n)\1(?:\n|$)", re.DOTALL)
_NOTE_LINK = re.compile(r"(?<!\\)!?\[\[(?:[^\[\]|\n]*\||[^\[\]|/\n]*/)*+([^\[\]\n]*)\]\]")
_HOMEBREWERY = re.compile(r"(?m)^ {0,9}(?:\{\{[\w,:%#-]*|\}\}|\\(?:page|column)(?:break)?) *$")
_DICE_BUTTON = re.compile(r"`dice:(?P<dice>[-+ 0-9d]{1,40})(?:\\?\|[^`\n]{0,80})?`(?P<beside> ?[-+][0-9])?")
_BULLET = re.compile(r"(?:[-*+•·–]|[0-9]{1,3}[.)])\s+|[*•](?![*\s])")
_WIKI_BRACKET = re.compile(r"\{\{|\}\}|\{\||\|\}(?!\})|[\[\]]|<!--|-->|</\w+>|<(?P<tag>[A-Za-z]\w*+)[^<>]*+>?")
_WIKI_CLOSERS = {"{{": "}}", "{|": "|}", "[": "]", "<!--": "-->"}
_WIKI_MARKS = r"'{2,}|__[A-Z]+__|^;|^-{4,}"


def blocks(text: str, format: str, file: str) -> list[Block]:
    limits.check_length(f"a roster in {format}", len(text), limits.MARKUP_LENGTH)
    lines = text.split("\n")
    limits.check("The number of lines on a page", len(lines), limits.PAGE_LINES)
    for number, line in enumerate(lines, start=1):
        limits.check_length(f"line {number}", len(line), limits.LINE_LENGTH)
    limits.check("The number of brackets on a page", sum(map(text.count, "[<{")), limits.PAGE_BRACKETS)
    found = _wiki(text) if format == "wiki text" else _bbcode(lines) if format == "BBCode" else _markdown(text, file)
    return [each for each in found if not isinstance(each, Line) or each.text.strip("-=_:{} ")]


def _seen(text: str) -> str:
    return " ".join(text.replace("\u200b", "").split())


def _markdown(text: str, file: str) -> Iterator[Block]:
    from markdown_it import MarkdownIt

    if front := _FRONT_MATTER.match(text):
        # Two rules with ordinary lines between them look the same.
        with suppress(Refusal):
            if isinstance(tree := trees.parse(front[2], "YAML" if front[1] == "---" else "TOML", file), dict):
                yield Data(1, tree)
                text = "\n" * front[0].count("\n") + text[front.end() :]
    # People indent lines and rule them off without meaning code or a heading, and wrap stat blocks in a <div>.
    parser = MarkdownIt("commonmark", {"maxNesting": limits.NESTING}).enable(["table", "strikethrough"])
    parser.disable(["code", "lheading", "html_block", "reference"])
    text = re.sub(r"(?s)<!--.*?(?:-->|\Z)", lambda found: "\n" * found[0].count("\n"), _NOTE_LINK.sub(r"\1", text))
    # Homebrewery shows two hyphens as a dash, which its tables of scores use for a minus.
    text = re.sub(r"(\| {0,9})--(?=[0-9])", r"\1-", _HOMEBREWERY.sub("", text))
    text = _DICE_BUTTON.sub(_button_text, re.sub(r"(?<!\\)\\(?=\n\n|\n?\Z)", "", text))
    _check_cells(text)
    yield from _parsed(parser, text, file)


def _button_text(button: re.Match[str]) -> str:
    """A button of Obsidian's Dice Roller stands for its dice, or for the bonus to a d20 unless that is beside it."""
    dice = button["dice"].replace(" ", "")
    bonus = re.fullmatch(r"1?d20([+-][0-9]+)", dice)
    return button["beside"] or (bonus[1] if bonus else dice)


def _parsed(parser: "MarkdownIt", text: str, file: str, above: int = 0) -> Iterator[Block]:
    """A fence of Markdown, with so many lines `above` it, is read as the page round it is."""
    tokens, rows, items = parser.parse(text), list[GridRow](), 0
    for place, token in enumerate(tokens):
        number = above + token.map[0] + 1 if token.map else 0
        if token.level >= limits.NESTING - 1:
            raise trees.too_deep()
        if token.type == "tr_open":
            rows.append(GridRow(number, []))
        elif token.type == "table_close":
            yield from _table(rows)
            rows = []
        elif token.type.startswith("list_item"):
            items += token.nesting
        elif token.type == "fence" and not above and token.info.strip().casefold() in _MARKDOWN_FENCES:
            yield from _parsed(parser, token.content, file, number)
        elif token.type == "fence":
            yield from _fenced(token, number, file)
        elif token.type == "inline" and rows:
            rows[-1].cells.append(grids.tidy(" ".join(line.text for line in _inline(token.children or (), number))))
        elif token.type == "inline":
            opener = tokens[place - 1]
            level = int(opener.tag[1]) if opener.type == "heading_open" else None
            for nth, line in enumerate(_inline(token.children or (), number)):
                listed = line.listed or (items > 0 and not nth)
                yield line._replace(level=None if nth else level, listed=listed, opens=not nth)


def _check_cells(text: str) -> None:
    """The parser fills out each short row, so a few characters can stand for a great many cells."""
    cells = width = 0
    for line in text.split("\n"):
        is_rule = not line.strip("|-:> \t")
        width = max(width, line.count("|") * is_rule) if line.strip() else 0
        cells += width
    limits.check("The number of table cells on a page", cells, limits.PAGE_CELLS)


def _table(rows: list[GridRow]) -> Iterator[Block]:
    """Markdown takes a line of prose straight after a table for one more row."""
    end = len(rows)
    while end > 1 and not any(rows[end - 1].cells[1:]) and rows[end - 1].cells[0].endswith((".", ":", "!")):
        end -= 1
    yield Grid("", [row for row in rows[:end] if any(cell.strip("-: ") for cell in row.cells)])
    yield from (Line(row.number, row.cells[0]) for row in rows[end:])


def _inline(tokens: Sequence["Token"], number: int) -> Iterator[Line]:
    text, plain, bold = "", "", 0
    for token in (*tokens, None):
        ends_line = token is not None and token.type.endswith("break")
        if token is None or ends_line or (token.type == "html_inline" and token.content.casefold().startswith("<br")):
            listed = text.startswith(("•", "·", "– "))
            yield Line(number, _seen(text[listed:]), listed=listed, strong=not plain.strip(": "))
            text, plain, number = "", "", number + ends_line
        elif token.type.startswith("strong"):
            bold += token.nesting
        elif token.type in ("text", "code_inline") or re.fullmatch(r"<[A-Z][a-z]\w*>", token.content):
            text, plain = text + token.content, plain + token.content * (not bold)


def _fenced(token: "Token", number: int, file: str) -> Iterator[Block]:
    kind, lines = token.info.strip().casefold(), [""] * number + token.content.split("\n")
    if kind in _DATA:
        with suppress(Refusal):
            yield Data(number, trees.parse(token.content, _DATA[kind], file))
            return
    if kind in ("csv", "tsv"):
        yield grids.delimited(lines, grids.separator_of(lines))
    else:
        yield from _lines(lines, _BULLET, r"(?P<mark>#{1,6}) (?P<text>.*)", r"\*\*[^*]+\*\*:?", r"\*{2,3}")


def _lines(lines: Sequence[str], bullet: re.Pattern[str], heading: str, strong: str, marks: str) -> Iterator[Line]:
    """For markup that goes line by line. Each argument is the pattern of that thing, and `marks` are dropped."""
    opens = True
    for number, line in enumerate(map(str.strip, lines), start=1):
        headed = re.fullmatch(heading, line) if len(line) <= limits.PHRASE_LENGTH else None
        listed = None if headed else bullet.match(line)
        line = headed["text"] if headed else line[listed.end() :] if listed else line
        level = (2 if "[" in headed["mark"] else len(headed["mark"])) if headed else None
        if text := _seen(re.sub(marks, "", line)):
            yield Line(number, text, level, bool(listed), bool(re.fullmatch(strong, line)), opens)
        opens = not line or (opens and not text)


def _bbcode(lines: list[str]) -> Iterator[Line]:
    """`sheet` writes square brackets as their wide twins."""
    heading = r"(?i)(?P<mark>(?:\[(?:b|u|size=\w+)\]){2,3})(?P<text>[^\[]*)(?:\[/\w+\]){2,3}"
    tags = r"(?i)\[/?(?:[bius*]|list|size|color|font|url|center|quote|spoiler|indent)(?:=[^\[\]]*)?\]"
    bullet = re.compile(r"(?i)(?:\[list\])?\[\*\]\s*|[-*•]\s+")
    for line in _lines(lines, bullet, heading, r"(?i)\[b\][^\[]+\[/b\]:?", tags):
        yield line._replace(text=line.text.replace("［", "[").replace("］", "]"))


def _wiki(text: str) -> list[Block]:
    """Tables are taken out, and an infobox becomes a line for each of its parameters."""
    import mwparserfromhell

    _check_wiki_nesting(text)
    tables, written, number = list[Block](), [], 1
    try:
        for node in mwparserfromhell.parse(text, skip_style_tags=True).nodes:
            is_table = getattr(node, "tag", None) == "table"
            tables += [_wiki_table(node, number)] if is_table else []
            shown, breaks = "" if is_table else _wiki_text(node), str(node).count("\n")
            written.append(shown + "\n" * (breaks - shown.count("\n")))
            number += breaks
    except (RecursionError, mwparserfromhell.parser.ParserError):
        raise trees.too_deep() from None
    heading, strong = r"(?P<mark>={1,6})(?P<text>[^=].*?)={1,6}", r"'''(?:(?!''').)+''':?|;[^:]+"
    lines = _lines("".join(written).split("\n"), re.compile(r"[*#:]+\s*|[-•]\s+"), heading, strong, _WIKI_MARKS)
    # A link on a line of its own leads elsewhere, and is nobody's name.
    links = {n for n, line in enumerate(text.split("\n"), start=1) if line.startswith("[[")}
    seen = (line._replace(text=_unescaped(line.text), opens=line.opens and line.number not in links) for line in lines)
    return sorted([*tables, *seen], key=first_line)


def _unescaped(text: str) -> str:
    return _seen(re.sub(r"&#?\w{1,8};", lambda found: html.unescape(found[0]), text))


def first_line(block: Block) -> int:
    return (block.rows[0].number if block.rows else 0) if isinstance(block, Grid) else block.number


def _check_wiki_nesting(text: str) -> None:
    """The parser reads on to the end for whatever is left open, and then tries again without it."""
    awaited: list[str] = []
    for found in _WIKI_BRACKET.finditer(text):
        mark, tag = found[0].casefold(), (found["tag"] or "").casefold()
        if awaited and mark == awaited[-1]:
            awaited.pop()
        elif tag and not (tag in ("br", "hr", "li") or mark.endswith("/>")):
            awaited.append(f"</{tag}>")
        elif mark in _WIKI_CLOSERS:
            awaited.append(_WIKI_CLOSERS[mark])
        if len(awaited) > limits.NESTING:
            raise trees.too_deep()


def _wiki_text(node: Any) -> str:
    """What a reader sees of a node, but for the marks of headings, lists, bold and entities, which are read later."""
    kind = type(node).__name__
    if kind == "Wikicode":
        return "".join(map(_wiki_text, node.nodes))
    if kind == "Heading":
        return f"{'=' * node.level}{_wiki_text(node.title)}{'=' * node.level}"
    if kind == "Template":
        named = (each for each in node.params if each.showkey and "\n" in node)
        return "".join(_parameter(each.name.strip(), _wiki_text(each.value)) for each in named)
    if kind == "Wikilink":
        unseen = re.match(r"(?i)(?:category|file|image):", str(node.title))
        return "" if unseen else _wiki_text(node.text or node.title)
    if kind == "ExternalLink" and node.title:
        return _wiki_text(node.title)
    if kind == "Tag":
        return str(node.wiki_markup or " ") if node.self_closing else _wiki_text(node.contents) * (node.tag != "ref")
    return "" if kind == "Comment" else str(node)


def _parameter(name: str, text: str) -> str:
    """One such as `actions` is a section of a stat block, and keeps its lines."""
    return (
        f"\n{name}:\n{text.strip()}"
        if SECTION.fullmatch(name) and "\n" in text.rstrip()
        else f"\n{name}: {_seen(text)}"
    )


def _wiki_table(table: Any, number: int) -> Grid:
    rows = list[GridRow]()
    for node in table.contents.nodes:
        tag = str(getattr(node, "tag", ""))
        cells = node.contents.nodes if tag == "tr" else [node]
        shown = [_wiki_text(cell.contents) for cell in cells if str(getattr(cell, "tag", "")) in ("td", "th")]
        if tag == "tr" or (shown and not rows):
            rows.append(GridRow(number + 1, []))
        if shown and not (tag == "td" and shown[0].startswith("+")):
            rows[-1].cells.extend(grids.tidy(_unescaped(re.sub(_WIKI_MARKS, "", cell))) for cell in shown)
        number += str(node).count("\n")
    return Grid("", [row for row in rows if any(row.cells)])
