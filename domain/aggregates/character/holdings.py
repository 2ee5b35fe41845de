"""Everything that a character holds under a name of its own, with the action that gave it.

That is their statuses, items, counters, abilities and flaws, and whatever has both a `name` and a `since` in the
game's own state, such as a spell that they concentrate on. What a secret action gave is itself a secret.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from domain.aggregates.character.state import Character


class Holding(NamedTuple):
    name: str
    since: int


def holdings(character: Character) -> list[Holding]:
    """A status that follows from health is left out, since it was given by nobody."""
    sheet = character.sheet
    statuses = (status for status in character.statuses if status.lasts != "health")
    held: tuple[Any, ...]
    held = (*statuses, *character.items, *character.counters, *sheet.abilities, *sheet.temporary, *sheet.flaws)
    return [*(Holding(each.name, each.since) for each in held), *_holdings_in(character.own)]


def _holdings_in(value: Any) -> Iterator[Holding]:
    if isinstance(value, dict):
        if isinstance(value.get("name"), str) and isinstance(value.get("since"), int):
            yield Holding(value["name"], value["since"])
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _holdings_in(each)
