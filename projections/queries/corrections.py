"""The corrections that have been made, each with as much of what it changed as the viewer may see."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from threading import Condition
from typing import NamedTuple, cast

from cachetools import LRUCache, cached
from sqlalchemy import select

from domain import names
from domain.aggregates.character.state import Character
from domain.history.differences import compare
from domain.history.journal import Rewound, StoryEntry
from projections.placed import TAKE_COLUMNS, Placed, placed
from projections.queries.actions import look_different
from projections.queries.changes import Kind, edits_of, kind_of
from projections.queries.differences import StoryDifference, action_difference, character_differences
from projections.reading import Reading
from projections.rows import Rows, in_one_cell
from projections.tables import corrections as corrected
from projections.tables import story, takes
from projections.views import View

_EDITS = {"play": "", "rewind": "rewind to", "react": "react to", "supply": "a die for"}
_PAGE = 200


class CorrectionView(StoryDifference):
    """One change to the past, undo or redo. A player has the `reason` only if they see all that was edited."""

    revision: int
    kind: Kind
    author: str
    at: str
    summary: str
    reason: str | None


class CorrectionsView(View):
    """Newest first. `earlier` is the `before` that gives the next page."""

    corrections: list[CorrectionView]
    earlier: int | None

    def to_rows(self) -> Rows:
        columns = ("revision", "kind", "author", "at", "reason")
        yield (*columns, "action", "how", "was", "was_events", "now", "now_events")
        for each in self.corrections:
            for action in each.differences:
                sides = (action.was, action.now)
                was, now = ((side.command, in_one_cell(side.events)) if side else (None, None) for side in sides)
                yield (*(getattr(each, name) for name in columns), action.action, action.how, *was, *now)


class _TailDifference(NamedTuple):
    """What a correction did, before any filter: its edits and causes by action, and what differs."""

    how: Mapping[int, str]
    causes: Mapping[int, tuple[int, ...]]
    old: dict[int, Placed]
    new: dict[int, Placed]
    characters: Sequence[tuple[Character, Character]]


def corrections(reading: Reading, limit: int = 10, before: int | None = None, after: int = 0) -> CorrectionsView:
    """The latest `limit` that were made between two revisions, or all of them for 0.

    Reactions and supplied dice are stored as changes to the past, but are ordinary play, and so are left out.
    """
    made = _revisions(reading, before, after)
    revisions = (each for each in made if not reading.entry(each).is_only("react", "supply"))
    found = filter(None, (correction(reading, revision) for revision in revisions))
    views = list(islice(found, limit + 1 if limit else None))
    more = 0 < limit < len(views)
    return CorrectionsView(corrections=views[: limit or None], earlier=views[limit - 1].revision if more else None)


def _revisions(reading: Reading, before: int | None, after: int) -> Iterator[int]:
    query = select(corrected.c.revision).where(corrected.c.campaign == reading.campaign, corrected.c.revision > after)
    query = query.order_by(corrected.c.revision.desc()).limit(_PAGE)
    end = min(reading.journal.revision + 1, before or reading.journal.revision + 1)
    while page := reading.connection.scalars(query.where(corrected.c.revision < end)).all():
        yield from page
        end = page[-1]


def correction(reading: Reading, revision: int) -> CorrectionView | None:
    """The correction that made a revision, or None if it changed no action as a player sees it."""
    entry = cast(StoryEntry, reading.entry(revision))
    how, causes, old, new, characters = _tail_difference(reading, revision, entry)
    causes = causes if reading.viewer.sees_all else {}
    in_sight = reading.sight.in_sight(old | new)
    was, now = (_seen(reading, [row for action, row in tail.items() if action in in_sight]) for tail in (old, new))
    changed = [
        action
        for action in sorted(was | now, key=lambda action: (now.get(action) or was[action]).position)
        if action not in was or action not in now or look_different(reading, was[action], now[action])
    ]
    if not (changed or reading.viewer.sees_all):
        return None
    rewound = {action for action in how if how[action] == "rewind"}
    named = {*changed, *(rewound & in_sight)}
    # A rewind names the last action that it keeps, and edits all that it strikes.
    edited = (old.keys() | new.keys() if rewound else how.keys()) - rewound
    whole = all(reading.sight.is_whole(tail[action]) for tail in (old, new) for action in edited & tail.keys())
    told_why = reading.viewer.sees_all or (
        isinstance(entry, Rewound) and entry.open_reason and edited <= named and whole
    )
    kind = kind_of(entry)
    return CorrectionView(
        revision=revision,
        kind=kind,
        summary=_summary(kind, {action: how[action] for action in how if reading.viewer.sees_all or action in named}),
        author=entry.author,
        at=entry.at,
        reason=entry.reason if told_why else None,
        differences=[
            action_difference(reading, was.get(action), now.get(action), how.get(action), causes.get(action, ()))
            for action in changed
        ],
        characters=character_differences(reading, characters),
    )


def _summary(kind: Kind, edits: Mapping[int, str]) -> str:
    """`amend #5`, `undo of #7`, or what can be said when no edit may be seen."""
    edited = names.listed(f"{_EDITS.get(how, how)} #{action}".lstrip() for action, how in edits.items())
    edited = edited or "a change to something unseen"
    return edited if kind == "change" else f"{kind} of {edited}"


@cached(LRUCache(maxsize=64), key=lambda reading, revision, entry: entry.hash, condition=Condition())
def _tail_difference(reading: Reading, revision: int, entry: StoryEntry) -> _TailDifference:
    """Compares the story's tails before and after a revision.

    Every player's page and stream asks about a new correction at once, and a deep one is slow, so it is done once.
    """
    how: dict[int, str] = {edit.action: edit.how for edit in edits_of(reading, entry)}
    tails, phases = zip(*(_tail(reading, entry.keep, each) for each in (revision - 1, revision)), strict=True)
    old, new = ([row.played for row in tail.values()] for tail in tails)
    comparison = compare(reading.as_of(revision - 1).world(entry.keep), old, new, list(how))
    # Neither is a difference: a command edited to the same result, or a phase that changes only for players.
    wanted = how.keys() | {each.action for each in comparison.differences} | dict(phases[0] ^ phases[1]).keys()
    was, now = ({action: row for action, row in tail.items() if action in wanted} for tail in tails)
    causes = {each.action: each.chain for each in comparison.differences}
    return _TailDifference(how, causes, was, now, comparison.characters)


def _tail(reading: Reading, keep: int, revision: int) -> tuple[dict[int, Placed], set[tuple[int, str]]]:
    """The takes after a position at a revision, by action and in order, and the phases that players saw with them."""
    query = reading.every_take(takes.c.action, takes.c.open_phase, *TAKE_COLUMNS, revision=revision)
    rows = reading.connection.execute(query.where(story.c.position > keep).order_by(story.c.position)).all()
    found = placed([row[2:] for row in rows], reading.events)
    return {row.take.action: row for row in found}, {(row.action, row.open_phase) for row in rows}


def _seen(reading: Reading, rows: Sequence[Placed]) -> dict[int, Placed]:
    return {row.take.action: row for row in reading.sight.seen(rows)}
