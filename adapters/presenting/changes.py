"""Picks out what was and what is now in a changed action, for the terminal, the page and Discord to lay out."""

from collections.abc import Callable, Hashable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from projections.queries.corrections import CorrectionView
from projections.queries.differences import ActionDifference
from projections.views import ActionView, CharacterView, EventView

MOST_SHOWN = 20
"""The most actions that are shown of one stored correction. The JSON has them all."""
_ROLLS = ("RollMade", "RollTotalled", "RollPreviewed")


class Word(NamedTuple):
    text: str
    differs: bool


Lines = tuple[list[Word], list[Word]]
"""A line as it was, and as it is now. Either may be empty."""


def title(view: CorrectionView) -> str:
    return view.summary[0].upper() + view.summary[1:]


def fate(difference: ActionDifference) -> str:
    """What becomes of the action, or nothing if it only comes out differently."""
    was, now = difference.statuses
    if difference.how == "play" and not (was and now):
        return "redone" if now else "undone"
    if now == "applied":
        return {None: "inserted", "conflicted": "revives", "waiting": "resolved", "applied": ""}.get(was, "reinstated")
    return {"conflicted": "conflicts", "waiting": "waits for a die"}.get(now or "", now or "gone")


def changed_command(difference: ActionDifference, say: Callable[[str], object] = str) -> Iterator[Lines]:
    """The old command beside the new one, if they differ. `say` words each."""
    was, now = difference.was, difference.now
    if was and now and was.command != now.command:
        yield marked(str(say(was.command)), str(say(now.command)))


def changed_lines(difference: ActionDifference) -> Iterator[Lines]:
    """Each line that an action loses beside the one that takes its place, and then the values that differ."""
    new = _events(difference.now, with_dice=True)
    old = _events(difference.was, with_dice=bool(new))
    for is_same, lost, gained in _aligned(old, new, _identity):
        for is_alike, before, after in () if is_same else _aligned(lost, gained, _subject):
            if is_alike or len(before) == len(after) == 1:
                yield from (marked(was.text, now.text) for was, now in zip(before, after, strict=True))
            else:
                yield from (marked(event.text, "") for event in before)
                yield from (marked("", event.text) for event in after)
    if values := difference.values:
        was = ", ".join(f"{each.name}={each.was}" for each in values if each.was is not None)
        yield marked(was, ", ".join(f"{each.name}={each.now}" for each in values if each.now is not None))


def _events(view: ActionView | None, with_dice: bool) -> list[EventView]:
    events = view.events if view else []
    return [event for event in events if with_dice or event.type not in _ROLLS] or events


def _aligned(
    old: list[EventView], new: list[EventView], key: Callable[[EventView], Hashable]
) -> Iterator[tuple[bool, list[EventView], list[EventView]]]:
    """Lines up two lists of events by a key. Yields each run as: whether it matches, its old part, its new part."""
    matcher = SequenceMatcher(None, [*map(key, old)], [*map(key, new)], autojunk=False)
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        yield tag == "equal", old[start:end], new[new_start:new_end]


def _subject(event: EventView) -> Hashable:
    """What a line is about, so that a roll stands beside the same roll even when another comes before it."""
    return event.type, event.character, getattr(event, "die", None)


def _identity(event: EventView) -> Hashable:
    """What makes two lines the same. A roll is compared by its facts, however its dice are written."""
    roll = event.model_extra or {}
    facts = [event.character, *map(roll.get, ("die", "faces", "modifiers", "total", "aim"))]
    return repr(facts) if event.type in _ROLLS else event.text


def marked(was: str, now: str) -> Lines:
    old, new = was.split(), now.split()
    return [Word(w, bool(new) and w not in new) for w in old], [Word(w, bool(old) and w not in old) for w in new]


def only_on_sheet(view: CharacterView | None, other: CharacterView | None) -> list[str]:
    """The facts on one version of a character's sheet and items that the other version lacks."""
    theirs = _written(other) if other else []
    return [fact for fact in _written(view) if fact not in theirs] if view and other else []


def _written(view: CharacterView) -> list[str]:
    values = {"name": view.name, "side": view.side, **view.stats, **view.skills, **view.usual}
    return [
        *(f"{key}={value}" for key, value in values.items()),
        *(f"{each.name} {each.value:+}" for each in view.flaws + view.abilities + view.temporary),
        *(" ".join([each.name, *(f"{key}={value}" for key, value in each.values.items())]) for each in view.items),
    ]
