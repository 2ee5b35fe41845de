"""How one story differs from another. Previews, undos, stored corrections and open conflicts all use these views."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pydantic import computed_field

from domain.aggregates.character.items import ItemEquipped
from domain.aggregates.character.sheets import CharacterAdded
from domain.aggregates.character.state import Character
from domain.history.take import Played
from projections.placed import Placed
from projections.queries import board
from projections.queries.actions import worded
from projections.reading import Described, Reading
from projections.views import ActionView, CharacterView, View


class ValueChange(View):
    name: str
    was: str | None
    now: str | None


class ActionDifference(View):
    """One action in both stories. `was` is null if it entered the story, and `now` is null if it left."""

    action: int
    how: str | None
    """What was done to it (`play` if it was undone or redone whole), or null if it only follows from another."""
    was: ActionView | None
    now: ActionView | None
    because: list[int]
    """The actions that it follows from, the root cause first."""
    values: list[ValueChange]
    """What differs in a sheet or an item that it wrote, which no line of the log spells out."""
    waivable: bool
    """Whether it now conflicts in a way that the GM may overrule."""

    @property
    def statuses(self) -> tuple[str | None, str | None]:
        return self.was.status if self.was else None, self.now.status if self.now else None


class CharacterDifference(View):
    """How someone stands at the end of both stories. Someone who is `removed` has left the story in both."""

    name: str
    removed: bool
    before: CharacterView | None
    after: CharacterView | None


class ConflictView(View):
    """A difference in short, for an action that now conflicts."""

    action: int
    code: str
    reason: str
    root_cause: int | None
    waivable: bool


class StoryDifference(View):
    """Every action whose result differs, in the story's order, and everyone who ends differently."""

    differences: list[ActionDifference]
    characters: list[CharacterDifference]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def changed(self) -> list[int]:
        return [each.action for each in self.differences]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def conflicts(self) -> list[ConflictView]:
        return [
            ConflictView(
                action=each.action,
                code=each.now.conflict.code,
                reason=each.now.conflict.text,
                root_cause=next(iter(each.because), None),
                waivable=each.waivable,
            )
            for each in self.differences
            if each.now and each.now.conflict
        ]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def revived(self) -> list[int]:
        return [each.action for each in self.differences if each.statuses == ("conflicted", "applied")]


def action_difference(
    reading: Reading,
    was: Placed | None,
    now: Placed | None,
    how: str | None = None,
    because: Sequence[int] = (),
    descriptions: tuple[str | None, str | None] = (None, None),
) -> ActionDifference:
    """Compares two takes of one action, which have already passed through the reading's `sight`."""
    views = [row and worded(reading, row, text) for row, text in zip((was, now), descriptions, strict=True)]
    for_the_gm = reading.viewer.sees_all
    return ActionDifference(
        action=next(view.action for view in views if view),
        how=how,
        was=views[0],
        now=views[1],
        because=list(because),
        values=_changed_values(was.played, now.played) if was and now and for_the_gm else [],
        waivable=bool(now and now.take.waivable and for_the_gm),
    )


def character_differences(
    reading: Reading, pairs: Sequence[tuple[Character, Character]], reworded: Described | None = None
) -> list[CharacterDifference]:
    """Compares each character before and after. `reworded` has descriptions that only the second story has.

    A difference that the reader cannot see is left out. The GM also sees someone who has left both stories.
    """

    def is_shown(character: Character, other: Character) -> bool:
        has_left_both = reading.viewer.sees_all and bool(character.id) and not other.present
        return (character.present or has_left_both) and reading.sight.sees(character)

    befores = _views(reading, [before for before, after in pairs if is_shown(before, after)])
    afterwards = replace(reading, reworded=reworded) if reworded else reading
    afters = _views(afterwards, [after for before, after in pairs if is_shown(after, before)])
    found = []
    for before, after in pairs:
        was, now = befores.get(before.id), afters.get(after.id)
        if (latest := now or was) and was != now:
            removed = not (before.present or after.present)
            found.append(CharacterDifference(name=latest.name, removed=removed, before=was, after=now))
    return found


def _views(reading: Reading, characters: Sequence[Character]) -> Mapping[str, CharacterView]:
    return dict(zip((each.id for each in characters), board.characters(reading, characters), strict=True))


def _changed_values(first: Played, second: Played) -> list[ValueChange]:
    was, now = _values_written(first), _values_written(second)
    differing = (name for name in was | now if was and now and was.get(name) != now.get(name))
    return [ValueChange(name=name, was=was.get(name), now=now.get(name)) for name in differing]


def _values_written(played: Played) -> dict[str, str]:
    values: dict[str, str] = {}
    for event in played.events:
        if isinstance(event, CharacterAdded):
            values |= event.sheet.facets()
        elif isinstance(event, ItemEquipped):
            item = event.details
            figures = item.values | {"durability": item.durability, "condition": item.condition}
            values |= {f"{item.name} {name}": str(value) for name, value in figures.items() if value is not None}
    return values
