"""Everything that a character holds under a name of its own, with the action that gave it.

That is their statuses, items, counters, abilities and flaws, and whatever has a `name` and a `since` within the
game's own state, such as a spell that they concentrate on. What a secret action gave is itself a secret.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from domain.aggregates.character.state import Character, Usual


class Holding(NamedTuple):
    """`since` is 0 for something of a game's own that does not say which action gave it."""

    name: str
    since: int


def holdings(character: Character) -> list[Holding]:
    """A status that follows from health is left out, since it was given by nobody."""
    sheet = character.sheet
    statuses = (status for status in character.statuses if status.lasts != "health")
    held: tuple[Any, ...]
    held = (*statuses, *character.items, *character.counters, *sheet.abilities, *sheet.temporary, *sheet.flaws)
    found = [tuple.__new__(Holding, (each.name, each.since)) for each in held]
    return [*found, *_holdings_in(list(character.own.values()))] if character.own else found


def same_holdings(one: Character, other: Character) -> bool:
    """A quick test, which is true after a blow or a healing that changed nothing but health."""
    has_same_kit = one.items is other.items and one.counters is other.counters and one.own is other.own
    return has_same_kit and one.statuses is other.statuses and one.sheet is other.sheet


def without_holdings(character: Character, unwanted: Callable[[Holding], bool]) -> Character:
    gone = set(filter(unwanted, holdings(character)))
    if not gone:
        return character

    def kept(held: Iterable[Any]) -> tuple[Any, ...]:
        return tuple(each for each in held if (each.name, each.since) not in gone)

    sheet, names = character.sheet, {each.name for each in gone} - {each.name for each in kept(holdings(character))}
    usual = {what: tuple(n for n in named if n not in names) for what, named in sheet.usual if what != "weapon"}
    return character.but(
        statuses=tuple(s for s in character.statuses if s.lasts == "health" or (s.name, s.since) not in gone),
        items=kept(character.items),
        counters=kept(character.counters),
        sheet=sheet.but(
            abilities=kept(sheet.abilities),
            temporary=kept(sheet.temporary),
            flaws=kept(sheet.flaws),
            usual=Usual(weapon=None if sheet.usual.weapon in names else sheet.usual.weapon, **usual),
        ),
        own=_without(character.own, gone),
    )


def _as_holding(value: Any) -> Holding | None:
    if isinstance(value, dict) and isinstance(value.get("name"), str):
        return Holding(value["name"], value["since"] if isinstance(value.get("since"), int) else 0)
    return None


def _without(value: Any, gone: set[Holding]) -> Any:
    if isinstance(value, dict):
        return {key: _without(each, gone) for key, each in value.items() if _as_holding(each) not in gone}
    if isinstance(value, list):
        return [_without(each, gone) for each in value if _as_holding(each) not in gone]
    return value


def _holdings_in(value: Any) -> Iterator[Holding]:
    if held := _as_holding(value):
        yield held
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _holdings_in(each)
