"""The view of a change to the past, whether it is previewed or stored."""

from collections.abc import Iterator, Sequence
from typing import Literal, cast

from domain.aggregates.streams import World
from domain.history import spelling, ties
from domain.history.differences import Comparison, Difference, compare
from domain.history.digest import preview_digest
from domain.history.journal import Edit, JournalEntry, Rewound, Step, StoryEntry, UndoableEntry, Undone
from domain.history.take import Played
from domain.notices import Notice, notice
from projections.forecast_views import StakesView
from projections.placed import Placed
from projections.queries.actions import command_line
from projections.queries.differences import ActionDifference, StoryDifference, action_difference, character_differences
from projections.reading import Described, Reading
from projections.views import View

Kind = Literal["change", "undo", "redo"]


class NewDieView(View):
    action: int
    die: str
    sides: int
    faces: list[int]


class EditView(View):
    how: str
    action: int
    was: str | None
    now: str | None


class ChangeView(StoryDifference):
    """A change to the past, an undo or a redo: what it would do or, if `applied`, did.

    `revision` is the campaign's afterwards, so a preview's is its `base`. `unconfirmed` says that nothing was
    stored because nobody agreed to it. `digest` confirms a preview while others play. `review` has the rulings that
    may have hung on an outcome that changes, and `review_commands` their lines. `forecast` is there only if it was
    asked for.
    """

    kind: Kind
    applied: bool
    unconfirmed: bool = False
    base: int
    digest: str | None
    revision: int
    reason: str | None
    edits: list[EditView]
    replayed: int
    review: list[int]
    review_commands: list[str]
    new_dice: list[NewDieView]
    warnings: list[str]
    forecast: StakesView | None = None

    def failed(self) -> bool:
        return self.unconfirmed

    def as_applied(self, revision: int) -> "ChangeView":
        return self.model_copy(update={"applied": True, "revision": revision})


def stored_change(reading: Reading) -> ChangeView:
    """What the operation just after the reading's revision did to the story."""
    revision = reading.journal.revision + 1
    entry = cast(StoryEntry, reading.entry(revision))
    new = [row.played for row in reading.between(entry.keep, revision=revision)]
    view = compared(reading, entry, reading.world(entry.keep), list(reading.between(entry.keep)), new)
    return view.as_applied(revision)


def compared(
    reading: Reading, entry: StoryEntry, base: World, old: Sequence[Placed], new: Sequence[Played]
) -> ChangeView:
    """Compares two tails of the story, which both begin in the world `base`, and makes the view."""
    edits = edits_of(reading, entry)
    comparison = compare(base, [row.played for row in old], new, [edit.action for edit in edits])
    digest = preview_digest(edits, new, comparison.differences) if isinstance(entry, Rewound) else None
    texts = reading.texts([each.digest for each in entry.writings]) if entry.writings else {}
    reworded = {each.number: (texts[each.digest], each.severity) for each in entry.writings if each.digest in texts}
    return change_view(reading, entry, old, new, comparison, digest, reworded)


def change_view(
    reading: Reading,
    entry: StoryEntry,
    old: Sequence[Placed],
    new: Sequence[Played],
    comparison: Comparison,
    digest: str | None,
    reworded: Described,
) -> ChangeView:
    """What the entry would do. `reading` is from just before it, and `reworded` has the descriptions it writes."""
    edits = edits_of(reading, entry)
    was = {row.take.action: row for row in old}
    now = {played.take.action: played for played in new}
    differences = comparison.differences
    described_before = reading.described(
        [played.take.opener for each in differences for played in (each.was, each.now) if played]
    )
    described = described_before | reworded
    revision = reading.journal.revision
    how = {edit.action: edit.how for edit in edits}

    def view(difference: Difference) -> ActionDifference:
        before, after = was.get(difference.action), difference.now
        place = after and (before or Placed(after, 0, 0, None, None))._replace(played=after, revision=revision + 1)
        first, second = (row and reading.sight.seen([row])[0] for row in (before, place))
        texts = _text(described_before, difference.was), _text(described, after)
        return action_difference(reading, first, second, how.get(difference.action), difference.chain, texts)

    warnings = [*_own_warnings(edits, was, now), *comparison.warnings, *_stale_descriptions(differences, described)]
    if isinstance(entry, Step):
        warnings = list(_lasting_descriptions(reading, entry))
    review = ties.to_review(reading.game, [row.played for row in old], new, how) if isinstance(entry, Rewound) else []
    return ChangeView(
        differences=[view(each) for each in differences],
        characters=character_differences(reading, comparison.characters, reworded),
        kind=kind_of(entry),
        applied=False,
        digest=digest,
        base=revision,
        revision=revision,
        reason=entry.reason,
        edits=[_edit_view(reading, edit, was.get(edit.action), now.get(edit.action)) for edit in edits],
        replayed=len(new),
        review=review,
        review_commands=[command_line(reading, now[action].take) for action in review],
        new_dice=_new_dice(new) if isinstance(entry, UndoableEntry) else [],
        warnings=[each.worded(reading.option_name) for each in warnings],
    )


def _text(described: Described, played: Played | None) -> str | None:
    return described[played.take.opener][0] if played and played.take.opener in described else None


def kind_of(entry: StoryEntry) -> Kind:
    return "change" if isinstance(entry, UndoableEntry) else "undo" if isinstance(entry, Undone) else "redo"


def edits_of(reading: Reading, entry: JournalEntry) -> list[Edit]:
    """A rewind's edits, a `play` for each new action, or the edits of the moves that an undo or a redo goes over."""
    if isinstance(entry, Step):
        return [edit for revision in entry.moves for edit in edits_of(reading, reading.entry(revision))]
    if isinstance(entry, Rewound):
        return list(entry.edits)
    return [Edit(how="play", action=take.action) for take in entry.takes] if isinstance(entry, UndoableEntry) else []


def _edit_view(reading: Reading, edit: Edit, was: Placed | None, now: Played | None) -> EditView:
    """The command before and after. Dice and labels, which a command's line leaves out, are added if they changed."""
    old, new = (played.typed_dice() if played else {} for played in (was and was.played, now))
    changed = [die for die in old if new.get(die, old[die]) != old[die]]

    def line(played: Played, faces: dict[str, tuple[str, str]]) -> str:
        extras = [word for flag, value in map(faces.__getitem__, changed) for word in spelling.flagged(flag, [value])]
        if was and now and was.take.intent.label != now.take.intent.label:
            extras += spelling.flagged("--label", filter(None, [played.take.intent.label]))
        return f"{command_line(reading, played.take)} {spelling.line(extras)}".rstrip()

    return EditView(
        how=edit.how,
        action=edit.action,
        was=line(was.played, old) if was else None,
        now=line(now, new) if now else None,
    )


def _own_warnings(edits: Sequence[Edit], was: dict[int, Placed], now: dict[int, Played]) -> Iterator[Notice]:
    """The new warnings of each amended or inserted action."""
    for take in (now[edit.action].take for edit in edits if edit.how in ("amend", "insert") and edit.action in now):
        said = was[take.action].take.notices if take.action in was else ()
        for each in take.notices:
            if any((each.code, each.values) == (old.code, old.values) for old in said):
                continue
            yield notice(each.code, "#{action}: {warning}", action=take.action, warning=each)
        if take.status == "struck":
            yield notice(
                "struck", "#{action} is struck, so this counts only once it is reinstated.", action=take.action
            )


def _lasting_descriptions(reading: Reading, step: Step) -> Iterator[Notice]:
    """Descriptions stand outside the story, so undoing an amendment leaves the one that it wrote."""
    for move in map(reading.entry, step.moves if isinstance(step, Undone) else ()):
        amended = {edit.action for edit in edits_of(reading, move) if edit.how == "amend"}
        for writing in move.writings if amended else ():
            template = "The description of #{action} stays as it was reworded: undo does not reach descriptions."
            yield notice("description-stays", template, action=writing.number)


def _new_dice(tail: Sequence[Played]) -> list[NewDieView]:
    faces: dict[tuple[int, str, int], list[int]] = {}
    for take in (played.take for played in tail):
        for face in (take.dice[place] for place in take.drawn):
            if face.source == "rolled":
                faces.setdefault((take.action, take.name(face.die), face.sides), []).append(face.face)
    return [
        NewDieView(action=action, die=die, sides=sides, faces=shown) for (action, die, sides), shown in faces.items()
    ]


def _stale_descriptions(differences: Sequence[Difference], described: Described) -> Iterator[Notice]:
    template = '"{text}" was written for a {was} wound, and #{action} now deals a {now} one; '
    template += "`describe {action} TEXT` rewords it."
    for each in differences:
        text, written_for = described.get(each.now.take.opener if each.now else 0, ("", None))
        was, now = (played.severity() if played else None for played in (each.was, each.now))
        if text and was and now and now not in (was, written_for):
            yield notice("stale-description", template, text=text, was=written_for or was, action=each.action, now=now)
