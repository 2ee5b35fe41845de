"""Old fights under other rules: what `whatif` answers, and what it looks up first."""

from collections.abc import Iterator

from domain.aggregates.character.items import ItemEquipped
from domain.aggregates.character.state import Item
from projections.placed import TAKE_COLUMNS
from projections.queries.differences import ActionDifference, CharacterDifference
from projections.reading import Reading
from projections.rows import Rows, cells_of
from projections.tables import takes
from projections.views import View


class FightReplayed(View):
    """`changed` are the actions that come out otherwise, and `conflicts` those of them that the rules would refuse.

    `rules_changed` are those of them that today's rules decide otherwise even under the settings that they had.
    """

    fight: int
    name: str
    changed: list[int]
    conflicts: list[int]
    rules_changed: list[int]
    fell_before: list[str]
    fell_after: list[str]
    differences: list[ActionDifference]
    characters: list[CharacterDifference]


class WhatIfView(View):
    settings: dict[str, int | str]
    homebrew: str | None
    fights: list[FightReplayed]

    def to_rows(self) -> Rows:
        columns = [name for name in FightReplayed.model_fields if name not in ("differences", "characters")]
        yield columns
        yield from (list(cells_of(fight, ("differences", "characters")).values()) for fight in self.fights)


def items_ever_had(reading: Reading) -> Iterator[Item]:
    for row in reading.fetch(reading.takes(*TAKE_COLUMNS).where(takes.c.types.contains(",ItemEquipped,"))):
        yield from (event.details for event in row.played.events if isinstance(event, ItemEquipped))
