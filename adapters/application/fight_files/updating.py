"""Rewriting the unmet expectations of a fight file, and leaving every other character of it as it is."""

import re
from collections.abc import Mapping

from adapters.language import words

_LINE_BREAK = re.compile(r"(\r\n|\r|\n)")
_WORD = re.compile(r'(?:"(?:[^"]|"")*"|[“”„"][^“”"]*[“”"]|[^\s"“”„\\]|\\(?!\s*$))+')


def with_corrections(text: str, corrections: Mapping[int, Mapping[str, str]]) -> str:
    """`corrections` has, by the first line of each `expect`, what to write in place of each unmet KEY=VALUE."""
    pieces = _LINE_BREAK.split(text)
    for number, pairs in corrections.items():
        for place in range(2 * (number - 1), len(pieces), 2):
            line = pieces[place].strip()
            if not line or line.startswith("#"):
                continue
            pieces[place] = _corrected(pieces[place], pairs)
            if not line.endswith("\\"):
                break
    return "".join(pieces)


def _corrected(line: str, pairs: Mapping[str, str]) -> str:
    comment = next((word.start() for word in _WORD.finditer(line) if word[0] == "#"), len(line))
    return _WORD.sub(lambda word: pairs.get("".join(words.split(word[0])), word[0]), line[:comment]) + line[comment:]
