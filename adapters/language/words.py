"""Splitting lines into words, the way people and their editors write them."""

import re
from collections.abc import Iterator, Sequence

from domain import limits
from domain.refusal import NotUnderstood

GLOBAL_OPTIONS = {"--db": True, "--campaign": True, "--author": True, "--request-id": True, "--json": False}
"""The options of every command, each with whether it takes a value. They may stand anywhere before a `--`."""
FENCE = re.compile(r"\s*(?:```\w*|\[/?code\])\s*", re.IGNORECASE)
"""Matches a line that opens or closes a code block in a chat or a forum."""

_PIECE = re.compile(r'"((?:[^"]|"")*)"|[“”„]([^“”"]*)[“”"]|"([^"“”]*)[“”]|([^\s"“”„]+)|(\s+)')
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060"
_SMART_DASHES = re.compile(r"^(?:—|–(?=[A-Za-z]{2})|[-−–]{2})(?=[A-Za-z])")
_MINUS = re.compile(r"(?:^|(?<=[=,]))[−–]")


def split(line: str) -> list[str]:
    """Double quotes group words, and are doubled to stand for themselves. A lone `#` starts a comment."""
    limits.check("The length of a line", len(line), limits.LINE_LENGTH)
    words: list[str] = []
    position, in_word = 0, False
    line = line.strip().strip(_INVISIBLE)
    while position < len(line):
        piece = _PIECE.match(line, position)
        if piece is None:
            raise NotUnderstood("A double quote is never closed.")
        position = piece.end()
        straight, curly, mixed, bare, space = piece.groups()
        if space:
            in_word = False
            continue
        if bare == "#" and not in_word and not line[position : position + 1].strip():
            break
        text = _without_autocorrect(bare) if bare else straight.replace('""', '"') if straight else curly or mixed or ""
        words.append(words.pop() + text if in_word else text)
        in_word = True
    words = words[1:] if words[:2] == ["$", "mulligan"] else words
    return words[1:] if words and words[0].lower() == "mulligan" else words


def _without_autocorrect(bare: str) -> str:
    """Undoes what autocorrect does to `--` and to a minus sign."""
    return _MINUS.sub("-", _SMART_DASHES.sub("--", bare))


def commands(text: str) -> Iterator[tuple[int, str]]:
    """A fight file's commands, each with the number of its first line."""
    lines = re.split(r"\r\n|\r|\n", text)
    limits.check("The number of lines in a file", len(lines), limits.FILE_LINES)
    held: list[str] = []
    first = 0
    for number, raw in enumerate(lines, start=1):
        line = raw.strip().strip(_INVISIBLE + "\x1a").strip()
        if line.startswith("#") or not line or FENCE.fullmatch(line):
            continue
        first = first if held else number
        held.append(line.removesuffix("\\"))
        if not line.endswith("\\"):
            yield first, " ".join(held)
            held = []
    if held:
        yield first, " ".join(held)


def take_globals(words: Sequence[str]) -> tuple[dict[str, str], list[str]]:
    given: dict[str, str] = {}
    rest: list[str] = []
    remaining = iter(words)
    for word in remaining:
        flag, equals, value = word.partition("=")
        if word == "--":
            rest += [word, *remaining]
        elif flag not in GLOBAL_OPTIONS:
            rest.append(word)
        elif GLOBAL_OPTIONS[flag] and not (value := value if equals else next(remaining, "")):
            raise NotUnderstood("{flag} needs a value.", flag=flag)
        else:
            given[flag] = value
    return given, rest
