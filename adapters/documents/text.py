"""Styled text within a line. Every string in it is plain, and each writer escapes it."""

from collections.abc import Iterable
from functools import partial
from typing import Literal, NamedTuple

from projections.views import Gauge

Style = Literal["strong", "quiet", "italic", "struck", "accent", "good", "warn", "bad", "hint", "command"]
"""A `hint` is only for someone who typed the request, such as what to type next. A `command` is an action as typed."""
_SHARE_BY_WORD = {"unhurt": 1.0, "hurt": 0.75, "badly hurt": 0.375, "near collapse": 0.125, "fallen": 0.0}


class Health(NamedTuple):
    """A gauge of hits, or the `word` for them where the reader may not know the figures."""

    hits: Gauge
    word: str

    def __str__(self) -> str:
        return self.word if self.hits.current is None or not self.hits.max else str(self.hits)

    @property
    def share(self) -> float:
        """What is left, from 0 to 1. Where there is only a word, it is the middle of what that word covers."""
        if self.hits.current is None or not self.hits.max:
            return _SHARE_BY_WORD[self.word]
        return min(max(self.hits.current / self.hits.max, 0), 1)


class StyledText(NamedTuple):
    """A run of text in one style, which may hold runs in others. `str` gives it without the styles."""

    style: Style | None
    parts: tuple["Text", ...]

    def __str__(self) -> str:
        return "".join(map(str, self.parts))

    def __bool__(self) -> bool:
        return bool(self.parts)


Text = str | StyledText | Health


def styled(style: Style | None, *parts: object) -> StyledText:
    """Text in a style. A part that is false is left out, so that a part can be `condition and "words"`."""
    return StyledText(
        style, tuple(part if isinstance(part, StyledText | Health) else str(part) for part in parts if part)
    )


text = partial(styled, None)
strong = partial(styled, "strong")
quiet = partial(styled, "quiet")
italic = partial(styled, "italic")
struck = partial(styled, "struck")
accent = partial(styled, "accent")
good = partial(styled, "good")
warn = partial(styled, "warn")
bad = partial(styled, "bad")
hint = partial(styled, "hint")
command = partial(styled, "command")


def joined(separator: str, parts: Iterable[object]) -> StyledText:
    """The parts that are not false, with the separator between them."""
    separated = [each for part in parts if part for each in (separator, part)]
    return text(*separated[1:])


def warning(words: object) -> StyledText:
    return warn("! ", words)


def quoted(words: str | None) -> StyledText:
    """What someone wrote, if they wrote anything."""
    return italic(words and f"“{words}”")
