"""A change to the past as people read it, before it is made or after."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, cast

from domain.aggregates.character.items import ItemEquipped
from domain.aggregates.character.sheets import CharacterAdded
from domain.aggregates.character.state import Character
from domain.aggregates.streams import World
from domain.history import spelling, ties
from domain.history.differences import Comparison, Difference, compare
from domain.history.digest import preview_digest
from domain.history.journal import Edit, Entry, Move, Rewound, Step, StoryEntry, Undone
from domain.history.take import Played
from domain.notices import Notice, notice
from projections.forecast_views import StakesView
from projections.placed import Placed
from projections.queries.actions import action_view, command_line
from projections.queries.board import characters
from projections.reading import Described, Reading
from projections.views import ActionView, CharacterView, View

Kind = Literal["change", "undo", "redo"]


class ValueChange(View):
    name: str
    was: str | None
    now: str | None


class DifferenceView(View):
    """`because` leads from the root cause to the direct one, and is empty for a root cause itself.

    `values` has what differs in a sheet or an item that the action wrote, which no line of the log spells out.
    """

    action: int
    was: ActionView | None
    now: ActionView | None
    because: list[int]
    values: list[ValueChange]


class ConflictView(View):
    """A `waivable` conflict is one that `--keep-later` would let stand."""

    action: int
    code: str | None
    reason: str
    root_cause: int | None
    waivable: bool


class NewDieView(View):
    action: int
    die: str
    sides: int
    faces: list[int]


class BeforeAndAfter(View):
    """Someone `removed` has left the story either way."""

    name: str
    removed: bool
    before: CharacterView | None
    after: CharacterView | None


class EditView(View):
    how: str
    action: int
    was: str | None
    now: str | None


class ChangeView(View):
    """A change to the past, an undo or a redo: what it would do or, if `applied`, did.

    `revision` is the campaign's afterwards, so a preview's is its `base`. `changed` lists every action whose
    result differs. `unconfirmed` says that nothing was stored because nobody agreed to it. `digest` confirms
    a preview while others play. `review` has the rulings that may have hung on an outcome that changes, and
    `review_commands` their lines. `forecast` is there only if it was asked for.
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
    changed: list[int]
    differences: list[DifferenceView]
    conflicts: list[ConflictView]
    revived: list[int]
    review: list[int]
    review_commands: list[str]
    new_dice: list[NewDieView]
    characters: list[BeforeAndAfter]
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
    """`base` is the world in which both tails begin."""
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
    """What the entry would do, read just before it. `reworded` has the descriptions that it writes."""
    edits = edits_of(reading, entry)
    was = {row.take.action: row for row in old}
    now = {played.take.action: played for played in new}
    differences = comparison.differences
    described_before = reading.described(
        [played.take.opener for each in differences for played in (each.was, each.now) if played]
    )
    described = described_before | reworded
    revision = reading.journal.revision

    def view(played: Played | None, made_at: int, descriptions: Described) -> ActionView | None:
        if played is None:
            return None
        place = was.get(played.take.action) or Placed(played, 0, 0, None, None)
        text, _ = descriptions.get(played.take.opener, (None, None))
        return action_view(reading, place._replace(played=played, revision=made_at), text)

    warnings = [*_own_warnings(edits, was, now), *comparison.warnings, *_stale_descriptions(differences, described)]
    if isinstance(entry, Step):
        warnings = list(_lasting_descriptions(reading, entry))
    views = [
        DifferenceView(
            action=each.action,
            was=view(each.was, was[each.action].revision if each.was else 0, described_before),
            now=view(each.now, revision + 1, described),
            because=list(each.chain),
            values=_changed_values(each),
        )
        for each in differences
    ]
    edited = [edit.action for edit in edits]
    review = (
        ties.to_review(reading.game, [row.played for row in old], new, edited) if isinstance(entry, Rewound) else []
    )
    reasons = {each.action: each.now.conflict.text for each in views if each.now and each.now.conflict}
    return ChangeView(
        kind=kind_of(entry),
        applied=False,
        digest=digest,
        base=revision,
        revision=revision,
        reason=entry.reason,
        edits=[_edit_view(reading, edit, was.get(edit.action), now.get(edit.action)) for edit in edits],
        replayed=len(new),
        changed=[each.action for each in differences],
        differences=views,
        conflicts=[
            ConflictView(
                action=each.action,
                code=each.now.take.conflict.code if each.now.take.conflict else None,
                reason=reasons.get(each.action, ""),
                root_cause=each.chain[0] if each.chain else None,
                waivable=each.now.take.waivable,
            )
            for each in differences
            if each.now and _status(each.now) == "conflicted"
        ],
        revived=[e.action for e in differences if (_status(e.was), _status(e.now)) == ("conflicted", "applied")],
        review=review,
        review_commands=[command_line(reading, now[action].take) for action in review],
        new_dice=_new_dice(new) if isinstance(entry, Move) else [],
        characters=_before_and_after(reading, replace(reading, reworded=reworded), comparison.characters),
        warnings=[each.worded(reading.option_name) for each in warnings],
    )


def _before_and_after(
    then: Reading, now: Reading, pairs: Sequence[tuple[Character, Character]]
) -> list[BeforeAndAfter]:
    """Someone who has left in both lines is shown as they left."""

    def sheets(reading: Reading, side: int) -> dict[str, CharacterView]:
        shown = [pair[side] for pair in pairs if pair[side].present or (pair[side].id and not pair[1 - side].present)]
        return dict(zip((each.id for each in shown), characters(reading, shown), strict=True))

    befores, afters = sheets(then, 0), sheets(now, 1)
    return [
        BeforeAndAfter(
            name=after.name or before.name,
            before=befores.get(before.id),
            after=afters.get(after.id),
            removed=not (before.present or after.present),
        )
        for before, after in pairs
    ]


def kind_of(entry: StoryEntry) -> Kind:
    return "change" if isinstance(entry, Move) else "undo" if isinstance(entry, Undone) else "redo"


def edits_of(reading: Reading, entry: Entry) -> list[Edit]:
    """A rewind's own edits or, for an undo or redo, those of the moves it walks over."""
    if isinstance(entry, Step):
        return [edit for revision in entry.moves for edit in edits_of(reading, reading.entry(revision))]
    if isinstance(entry, Rewound):
        return list(entry.edits)
    return [Edit(how="play", action=take.action) for take in entry.takes] if isinstance(entry, Move) else []


def _edit_view(reading: Reading, edit: Edit, was: Placed | None, now: Played | None) -> EditView:
    """Each line has the dice or label that the edit changed, which a command's line otherwise leaves out."""
    old, new = (played.faces() if played else {} for played in (was and was.played, now))
    changed = [die for die in old if new.get(die, old[die]) != old[die]]

    def line(played: Played, faces: dict[str, str]) -> str:
        extras = spelling.flagged("--die", (f"{die}={faces[die]}" for die in changed))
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
    """What the rules have to say, and had not said before, of each amended or inserted action."""
    for take in (now[edit.action].take for edit in edits if edit.how in ("amend", "insert") and edit.action in now):
        said = was[take.action].take.warnings if take.action in was else ()
        for each in (each for each in take.notices if each.worded() not in said):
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


def _changed_values(difference: Difference) -> list[ValueChange]:
    was, now = _values_written(difference.was), _values_written(difference.now)
    differing = (name for name in was | now if was and now and was.get(name) != now.get(name))
    return [ValueChange(name=name, was=was.get(name), now=now.get(name)) for name in differing]


def _values_written(played: Played | None) -> dict[str, str]:
    values: dict[str, str] = {}
    for event in played.events if played else ():
        if isinstance(event, CharacterAdded):
            values |= event.sheet.facets()
        elif isinstance(event, ItemEquipped):
            item = event.details
            figures = item.values | {"durability": item.durability, "condition": item.condition}
            values |= {f"{item.name} {name}": str(value) for name, value in figures.items() if value is not None}
    return values


def _status(played: Played | None) -> str | None:
    return played.take.status if played else None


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
