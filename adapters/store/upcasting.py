"""Turning what earlier releases stored into today's shapes, as it is read. Nothing past this knows an older format.

The record itself is never rewritten: hashes and exports are made of the bytes as they were stored. A field that has
merely been added to an event needs nothing here, since it reads as its default.
"""

from typing import Any

from pydantic_core import from_json, to_json

from domain.aggregates.settings import SETTINGS
from domain.aggregates.streams import is_character
from domain.history.journal import Acted, Rewound

_WITH_TAKES = (Acted.topic, Rewound.topic)
_UNKNOWN_ACTION = 0
"""No player can see it, so none is shown a notice that is about it."""


def upcast(topic: str, state: bytes) -> bytes:
    """An event's JSON as this release would have written it. What cannot be read is left for validation to refuse."""
    if topic not in _WITH_TAKES or not (b'"warnings":' in state or b'"reason":' in state):
        return state
    try:
        entry = from_json(state)
        for take in entry.get("takes", ()):
            _sentences_to_notices(take)
    except (AttributeError, TypeError, ValueError):
        return state
    return to_json(entry)


def _sentences_to_notices(take: dict[str, Any]) -> None:
    """Format 0001 has a take's `warnings`, and the `reason` for its conflict, only as sentences. Format 0002 has both.

    A sentence does not say whom it names, so its notice is taken to be about everything that it could have named.
    """
    warnings, reason = take.pop("warnings", ()), take.pop("reason", None)
    read, veiled = take.get("read", ()), take.get("veiled", False)
    people = [stream for stream in (*read, *take.get("involved", ())) if is_character(stream)]
    if warnings and "notices" not in take:
        about_others = veiled or take.get("origin", {}).get("retry_of")
        take["notices"] = [_uncoded(warning, people, about_others) for warning in warnings]
    if reason and "conflict" not in take:
        about_others = veiled or any(stream != SETTINGS and not is_character(stream) for stream in read)
        take["conflict"] = _uncoded(reason, people, about_others)


def _uncoded(sentence: str, people: list[str], about_others: object) -> dict[str, Any]:
    actions = [_UNKNOWN_ACTION] if about_others else []
    return {"code": "uncoded", "template": "{text}", "values": {"text": sentence}, "people": people, "actions": actions}
