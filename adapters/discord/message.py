"""A message as plain text, and the one place where that becomes Discord's Markdown, within its limits."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any, NamedTuple

from discord import ButtonStyle

from adapters.documents.blocks import Document, Heading
from adapters.documents.safety import safe, unmentioned
from adapters.documents.terminal import plain_text
from adapters.documents.text import Text

LENGTH = 2000
TABLE_WIDTH = 72
_TITLE_LENGTH = 200
_MARKUP = re.compile(r"[\\*_~|`<\[\]]|:(?=\S)|^[>+-]|^#(?![0-9])|(?<=[0-9])\.(?= )", re.MULTILINE)


def shortened(text: str, most: int) -> str:
    """Discord may count an emoji as two characters, so this does."""
    if len(units := text.encode("utf-16-le")) <= 2 * most:
        return text
    return units[: 2 * most - 2].decode("utf-16-le", "ignore") + "…"


def escaped(text: str) -> str:
    unindented = "\n".join(line.strip() for line in safe(text).split("\n"))
    return unmentioned(_MARKUP.sub(r"\\\g<0>", unindented))


def text_of(content: str) -> str:
    """The line of `text` that follows a message's title, as it was before it was escaped."""
    return re.sub(r"\\(.)|(@)\u200b", r"\1\2", content.split("\n")[1])


class Button(NamedTuple):
    """`meaning` says what it does, in which campaign, and to what. That is its id, so it works after a restart."""

    label: str
    meaning: tuple[int | str, ...]
    style: ButtonStyle = ButtonStyle.secondary


@dataclass(frozen=True)
class Message:
    """A message that is too long loses its end or, with `keeps_end`, its start. `rest` then says where to find it."""

    title: str = ""
    text: str = ""
    table: str = ""
    buttons: tuple[Button, ...] = ()
    rest: str = "The whole of it is attached."
    struck: bool = False
    keeps_end: bool = False

    @classmethod
    def of(cls, document: Document, **details: Any) -> "Message":
        """A heading is the title, and the opening lines are prose that wraps on a phone. The rest is fixed-width."""
        blocks, title = [block for block in document if block], ""
        if blocks and isinstance(heading := blocks[0], Heading):
            blocks, title = blocks[1:], " · ".join(filter(None, (heading.text, heading.note)))
        prose = [str(line) for line in takewhile(lambda block: isinstance(block, Text), blocks)]
        table = plain_text(blocks[len(prose) :], TABLE_WIDTH).strip("\n")
        return cls(title, "\n".join(prose), table, **details)

    @cached_property
    def content(self) -> str:
        cuts = (self._laid_out(room) for room in range(LENGTH, 0, -50))
        return next(content for content in cuts if shortened(content, LENGTH) == content)

    @property
    def whole(self) -> str | None:
        """The whole message as plain text if `content` had to be cut, and otherwise None."""
        is_cut = self.content.endswith(f"\n-# {self.rest}")
        return "\n".join(filter(None, (self.title, self.text, self.table))) if is_cut else None

    def _laid_out(self, room: int) -> str:
        text = _lines_within(self.text, room)
        way = -1 if self.keeps_end else 1
        table = _lines_within(self.table[::way], room - len(text))[::way] if text == self.text else ""
        title = escaped(shortened(safe(self.title), _TITLE_LENGTH))
        parts = (
            title and (f"~~{title}~~" if self.struck else f"**{title}**"),
            escaped(text),
            table and "```\n" + unmentioned(re.sub("`(?=`)", "`\u200b", safe(table))) + "\n```",
            (text, table) != (self.text, self.table) and f"-# {self.rest}",
        )
        return "\n".join(part for part in parts if part)


def _lines_within(text: str, room: int) -> str:
    return text if len(text) <= room else text[:room].rpartition("\n")[0] or text[:room]
