"""The hash chain. It is computed from stored bytes, so that no change to a model can alter it.

    hash = sha256(previous hash + sha256(public part) + sha256(entry))

The public part holds what a player may see: seeds, the phrase, and the dice derived in the open. A proof
gives that part with the entry's hash in place of the entry, and still leads to the same head hash.
"""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic_core import to_json

from domain.history.take import dice_key


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def text_digest(salt: str, text: str) -> str:
    return digest(f"{salt}:{text}".encode())


def events_digest(events: Iterable[tuple[str, int, str, bytes]]) -> str:
    """Of each event's stream, version, topic and stored state."""
    lines = [
        b"%b %d %b %b\n" % (stream.encode(), version, topic.encode(), state) for stream, version, topic, state in events
    ]
    return digest(b"".join(lines)) if lines else ""


def derived_dice(entry: Mapping[str, Any], veiled: bool, salted: bool = False) -> list[list[Any]]:
    """[action, die, sides, place, reroll, face] for each die of one kind that a stored entry first derived."""
    found = []
    for take in entry.get("takes", ()):
        if take.get("veiled", False) == veiled:
            key, with_salt = dice_key(take["action"], take["origin"]), set(take.get("salted", ()))
            dice = (take["dice"][place] for place in take.get("drawn", ()) if (place in with_salt) == salted)
            found += [[key, *die[:5]] for die in dice if die[5] == "rolled"]
    return found


def public_part(topic: str, entry: Mapping[str, Any]) -> dict[str, Any]:
    shown = {field: entry[field] for field in ("seed", "phrase", "revealed") if field in entry}
    dice = derived_dice(entry, veiled=False)
    return {"type": topic, **shown, **({"dice": dice} if dice else {})}


def private_digest(entry: Mapping[str, Any]) -> str:
    unsealed = dict(entry)
    unsealed.pop("hash", None)
    return digest(to_json(unsealed))


def chained(previous: str, public: Mapping[str, Any], private: str) -> str:
    return digest(f"{previous}{digest(to_json(public))}{private}".encode())


def entry_hash(previous: str, topic: str, entry: Mapping[str, Any]) -> str:
    return chained(previous, public_part(topic, entry), private_digest(entry))
