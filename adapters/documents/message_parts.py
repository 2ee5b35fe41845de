"""Cutting a long post into messages that a chat will take."""

import re
import textwrap
from collections.abc import Iterator

_OPEN, _CLOSE = "[list]\n", "\n[/list]"
_BEFORE_A_POINT = re.compile(r"\n(?=\n|- |\* |\[\*\]\[b\])")


def in_parts(text: str, most: int) -> list[str]:
    """A cut falls between two points if it can, and else between lines or words. Each part closes its BBCode lists."""
    room = most - 2 * len(_OPEN + _CLOSE) if _OPEN in text else most  # Lists nest two deep.
    parts: list[str] = []
    for piece in _pieces(text, room):
        if parts and len(parts[-1]) + 1 + len(piece) <= room:
            parts[-1] += f"\n{piece}"
        else:
            parts.append(piece)
    closed, depth = [], 0
    for part in filter(None, (part.strip("\n") for part in parts)):
        opening, depth = _OPEN * depth, depth + part.count("[list]") - part.count("[/list]")
        closed.append(opening + part + _CLOSE * depth)
    return closed


def _pieces(text: str, room: int) -> Iterator[str]:
    for point in _BEFORE_A_POINT.split(text):
        for line in [point] if len(point) <= room else point.split("\n"):
            yield from [line] if len(line) <= room else textwrap.wrap(line, room, break_on_hyphens=False)
