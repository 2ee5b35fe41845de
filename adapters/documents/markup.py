"""Writing an outline as Markdown, BBCode or MediaWiki, so that people's text stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from adapters.documents.blocks import Heading, Outline, Point
from domain.engine.keys import choice

DERIVED = "(derived)"
"""Follows a sheet's value that the game worked out, so that reading the sheet back leaves it to the game again."""
ITEM_DASH = " — "
"""Stands between an item's name and its values."""

_GAP = "\u200b"
"""A space of no width. Chat servers find mentions and links before they look at any escape."""
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Markup:
    name: str
    bold: str
    italic: str
    bullets: tuple[str, str]

    def write(self, outline: Outline) -> str:
        blocks = (
            self.heading(part.level, self.text(part.text)) if isinstance(part, Heading) else self._list(part)
            for part in outline
            if part
        )
        return "\n\n".join(blocks)

    def text(self, words: str) -> str:
        """Escapes the words and puts them on one line, since each markup gives meaning to how a line begins."""
        flat = " ".join(_UNPRINTABLE.sub("", words).split())
        return self.escaped(re.sub(r"@|:(?=//)", rf"\g<0>{_GAP}", flat))

    def _list(self, points: Sequence[Point]) -> str:
        return "\n".join(self.listing(0, map(self._point, points)))

    def _point(self, point: Point) -> str:
        lead = point.lead and self.bold.format(self.text(point.lead))
        beneath = [*map(self.text, point.details)]
        beneath += [self.italic.format(f"“{self.text(point.quote)}”")] if point.quote else []
        first = " ".join(filter(None, (lead, self.text(point.text))))
        return "\n".join([first, *(self.listing(1, beneath) if beneath else ())])

    def listing(self, depth: int, items: Iterable[str]) -> Iterator[str]:
        return (self.bullets[depth] + item for item in items)

    def heading(self, level: int, text: str) -> str:
        raise NotImplementedError

    def escaped(self, text: str) -> str:
        raise NotImplementedError


class Markdown(Markup):
    name = "markdown"
    bold, italic, bullets = "**{}**", "*{}*", ("- ", "  - ")

    def heading(self, level: int, text: str) -> str:
        return f"{'#' * level} {text}"

    def escaped(self, text: str) -> str:
        text = re.sub(r"[\\`*_\[\]<>|~&$]|#(?![0-9])|:(?=\w)|^[-+=]", r"\\\g<0>", text)
        return re.sub(r"^([0-9]+)([.)])", r"\1\\\2", text)


class BBCode(Markup):
    """Forums agree on no escape, so square brackets become full-width ones, which no forum takes for a tag."""

    name = "bbcode"
    bold, italic, bullets = "[b]{}[/b]", "[i]{}[/i]", ("[*]", "[*]")

    def heading(self, level: int, text: str) -> str:
        return f"[b][u]{text}[/u][/b]" if level <= 2 else f"[b]{text}[/b]"

    def listing(self, depth: int, items: Iterable[str]) -> Iterator[str]:
        yield from ("[list]", *super().listing(depth, items), "[/list]")

    def escaped(self, text: str) -> str:
        return text.replace("[", "［").replace("]", "］")


class MediaWiki(Markup):
    name = "mediawiki"
    bold, italic, bullets = "'''{}'''", "''{}''", ("* ", "** ")

    def heading(self, level: int, text: str) -> str:
        return f"{'=' * level} {text} {'=' * level}"

    def escaped(self, text: str) -> str:
        live = r"[&<>\[\]{}|]|(['~_])(?=\1)|(?<=')'|^[;=']|['=]$"
        return re.sub(live, lambda found: f"&#{ord(found[0])};", text)


_MARKUPS = {each.name: each for each in (Markdown(), BBCode(), MediaWiki())}


def markup_named(typed: str) -> Markup:
    usual = {"wiki": "mediawiki", "md": "markdown"}.get(typed.casefold(), typed)
    return _MARKUPS[choice("--format", usual, tuple(_MARKUPS))]
