"""The words that an action can be found by. Notes and descriptions are not among them: `redact` must reach those."""

import re
from functools import cache, lru_cache
from itertools import chain

from domain import names
from domain.aggregates.character.rolls import RollEvent
from domain.aggregates.event import Event
from domain.history.take import Played

_NAMES = ("name", "item", "weapon", "status", "cause")
_WORD = re.compile(r"[^\W\d]+(?:['’-][^\W\d]+)*")


def words_of(played: Played) -> str:
    """Each once, as `names.key` has it and with a space after it. Only a name or a label keeps its number."""
    take, name = played.take, played.take.name
    named = [take.intent.verb, take.intent.label or "", *map(name, take.involved)]
    lines, parts = [], []
    for event in played.events:
        if isinstance(event, RollEvent):
            for part in event.modifiers:
                parts.append(part.name)
        else:
            lines.append(event.told(name))
            for field in _naming_fields(type(event)):
                if isinstance(text := getattr(event, field), str):
                    named.append(text)
    found = dict.fromkeys(chain(map(names.key, named), *map(_words_in, lines + parts)))
    found.pop("", None)
    return " ".join(found) + " "


@cache
def _naming_fields(model: type[Event]) -> list[str]:
    return [field for field in _NAMES if field in model.model_fields]


@lru_cache(maxsize=4096)
def _words_in(line: str) -> tuple[str, ...]:
    return tuple(map(names.key, _WORD.findall(line.casefold())))


def terms(typed: str) -> list[tuple[str, str]]:
    """For each thing asked for, what to find in someone's text, and what to find in `words_of`.

    A number belongs to the word before it and ends there, so that Guard 1 is not Guard 12.
    """
    keys = map(names.key, re.findall(r"\S+(?:\s+[0-9]+\b)?", typed))
    return [(key, f"{key} " if key[-1:].isdigit() else key) for key in keys]
