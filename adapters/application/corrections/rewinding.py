"""Storing a correction. It is planned without the write lock, brought up to date under it, and committed whole."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic_core import to_json

from adapters.application.corrections.stale_preview import StalePreview
from adapters.application.corrections.unwinding import Unwound, whole_tail
from adapters.application.playing import check_labels, description_in, without_text
from adapters.store.campaign import Campaign
from adapters.store.lookups import RecordIndex, insertions_before
from adapters.store.operation import WriteOperation, checked_writing
from domain import limits, names
from domain.dice.cup import Ledger
from domain.history import seal
from domain.history.changes import Amend, Change, Insert
from domain.history.differences import compare
from domain.history.digest import preview_digest
from domain.history.journal import Rewound, StoryEntry
from domain.history.resolving import Referee
from domain.history.rewind import Insertions, Planner, Terms
from domain.history.take import Played
from domain.refusal import Refusal
from projections.placed import Placed
from projections.queries.changes import ChangeView, change_view, stored_change
from projections.reading import Reading

_SHALLOW = 200
"""A tail of up to this many actions is planned again under the lock, since that holds nobody up."""
_ATTEMPTS = 3


@dataclass(frozen=True)
class Correction:
    """Changes to the past, to be made as one."""

    changes: Sequence[Change]
    terms: Terms
    reason: str | None = None

    @property
    def fingerprint(self) -> Any:
        return [[type(change).__name__, _without_text(change)] for change in self.changes], self.terms, self.reason

    def confirmation(self, shown: str) -> str:
        """A digest of the request and its preview, by which a second sending of it is recognised."""
        return seal.digest(to_json([shown, self.fingerprint]))

    @property
    def descriptions(self) -> set[str]:
        return {text for change in self.changes if (text := description_in(_options(change))) is not None}


class Plan:
    """A correction worked out against the story, with nothing stored.

    An inserted action leaves `spare` action numbers free, for whatever is played while it is being planned.
    """

    def __init__(self, operation: WriteOperation, correction: Correction, spare: int = 0) -> None:
        reading, changes = operation.reading, correction.changes
        if not changes:
            raise Refusal("nothing-to-change", "No change was asked for.")
        keep = min(reading.in_story(action).position for action in {change.action for change in changes}) - 1
        limits.check("The number of actions rewound at once", operation.journal.length - keep, limits.REWIND_DEPTH)
        self.journal = operation.journal
        self.old = Unwound(operation, keep)
        _check_halves(reading, self.old.tail, changes)

        self._ledgers: dict[int, Ledger] = reading.ledgers([row.take.action for row in self.old.tail])
        referee = Referee(reading.game, operation.seed, lambda action: self._ledgers.get(action, {}))
        first = self.journal.actions + spare + 1
        insertions = Insertions(operation.origin, first, lambda action: insertions_before(reading, action))
        index = RecordIndex(reading, today=operation.writer.state, through=keep)
        self._planner = planner = Planner(referee, index, self.old, correction.terms, insertions)
        planner.plan([row.played for row in self.old.tail], changes)

        now = {played.take.action: played for played in planner.tail}
        self._given = [(now[action], _options(change)) for action, change in planner.subjects]
        self._reworded = {
            played.take.opener: (checked_writing("description", text), played.severity())
            for played, options in self._given
            if (text := description_in(options)) is not None
        }
        self._check_labels(reading)
        reason = correction.reason and limits.checked_text("a reason", correction.reason, limits.PHRASE_LENGTH)
        self._entry = Rewound(keep=keep, edits=tuple(planner.edits), reason=reason, open_reason=True)
        edited = [edit.action for edit in planner.edits]
        self._comparison = compare(self.old, [row.played for row in self.old.tail], planner.tail, edited)
        self.digest = preview_digest(planner.edits, planner.tail, self._comparison.differences)

    def view(self, reading: Reading) -> ChangeView:
        old, new = self.old.tail, self._planner.tail
        return change_view(reading, self._entry, old, new, self._comparison, self.digest, self._reworded)

    def through_the_changes(self) -> tuple[list[Played], list[Played]]:
        """The old tail and the new, each as far as the last action that a change is about."""
        new, edits = self._planner.tail, self._entry.edits
        if not any(edit.how == "rewind" for edit in edits):
            edited = {edit.action for edit in edits}
            new = new[: 1 + max(place for place, played in enumerate(new) if played.take.action in edited)]
        reached = {played.take.action for played in new}
        return [row.played for row in self.old.tail if row.take.action in reached], new

    def catch_up(self, operation: WriteOperation) -> bool:
        """Adds the actions played since planning. Returns False if more than that happened, which voids the plan."""
        then, now, reading = self.journal, operation.journal, operation.reading
        if now.revision == then.revision:
            return True
        last = self.old.tail[-1]
        standing = reading.standing(last.take.action)
        if (
            (standing and standing.revision) != last.revision
            or (now.seed, now.phrase, now.session) != (then.seed, then.phrase, then.session)
            or any(edit.how == "insert" and edit.action <= now.actions for edit in self._entry.edits)
            # Even one that was undone has derived dice, which this plan would derive again.
            or any(isinstance(reading.entry(each + 1), Rewound) for each in range(then.revision, now.revision))
        ):
            return False
        newer = whole_tail(reading, then.length)
        self.journal = now
        self.old.extend(operation, newer)
        self._ledgers |= reading.ledgers([row.take.action for row in newer])
        self._check_labels(reading)

        planner, planned, differing = self._planner, len(self._planner.tail), len(self._comparison.differences)
        planner.plan_newer([row.played for row in newer], RecordIndex(reading, through=self._entry.keep))
        self._comparison.extend([row.played for row in newer], planner.tail[planned:])
        if len(self._comparison.differences) > differing:
            self.digest = preview_digest(planner.edits, planner.tail, self._comparison.differences)
        return True

    def commit(self, operation: WriteOperation, confirmation: str | None) -> int:
        for action, (text, severity) in self._reworded.items():
            operation.write_down("description", action, text, severity=severity)
        return operation.commit(self._entry.but(confirmation=confirmation), self.old.restorations(), self._planner.tail)

    def _check_labels(self, reading: Reading) -> None:
        check_labels(reading, [played.take for played, options in self._given if "label" in options])


def preview(campaign: Campaign, correction: Correction) -> ChangeView:
    """What the correction would do. If the request has already been applied, this is the answer that it had then."""
    with campaign.planning() as operation:
        if earlier := operation.repeats(correction.fingerprint):
            return as_first_answered(operation, earlier)
        return Plan(operation, correction).view(operation.reading)


def apply(
    campaign: Campaign,
    correction: Correction,
    base: int | None = None,
    shown: str | None = None,
    alongside: Callable[[], object] = lambda: None,
) -> ChangeView:
    """Stores the correction. Whatever `alongside` stores is part of the same transaction.

    Given a preview's digest as `shown`, it is refused unless the same actions change in the same way. Given only a
    preview's `base`, it is refused if anything at all has been stored since.
    """
    base, spare = None if shown else base, 0
    for attempts_left in reversed(range(_ATTEMPTS)):
        with campaign.planning() as operation:
            if earlier := _already_stored(operation, correction, base, shown):
                return as_first_answered(operation, earlier)
            plan = Plan(operation, correction, spare)
        with campaign.writing() as operation:
            if earlier := _already_stored(operation, correction, base, shown):
                return as_first_answered(operation, earlier)
            if not plan.catch_up(operation):
                if attempts_left and len(plan.old.tail) > _SHALLOW:
                    spare = 2 * (operation.journal.actions - plan.journal.actions + 1)
                    continue
                plan = Plan(operation, correction)
            agreed = shown in (None, plan.digest)
            if agreed:
                revision = plan.commit(operation, shown and correction.confirmation(shown))
                alongside()
            break
    with campaign.reading() as reading:
        view = plan.view(reading.when(plan.journal))
    if not agreed:
        raise StalePreview("Play since that preview changes what would follow, so nothing is stored.", view)
    return view.as_applied(revision)


def _already_stored(
    operation: WriteOperation, correction: Correction, base: int | None, shown: str | None
) -> int | None:
    """The revision that an earlier sending of this request made. If there is none, `base` is checked."""
    if earlier := operation.repeats(correction.fingerprint):
        return earlier
    if shown and correction.changes and (row := operation.reading.standing(correction.changes[0].action)):
        entry = operation.reading.entry(row.revision)
        if isinstance(entry, Rewound) and entry.confirmation == correction.confirmation(shown):
            texts = operation.reading.texts([writing.digest for writing in entry.writings])
            return row.revision if set(texts.values()) <= correction.descriptions else None
    if base is not None:
        require_revision(base, operation.journal.revision)
    return None


def require_revision(base: int, revision: int) -> None:
    if base != revision:
        message = "The story has moved from revision {base} to {revision} since that preview; preview it again."
        raise StalePreview(message, base=base, revision=revision)


def as_first_answered(operation: WriteOperation, revision: int) -> ChangeView:
    if not isinstance(operation.reading.entry(revision), StoryEntry):
        raise operation.reused()
    return stored_change(operation.as_of(revision - 1))


def _check_halves(reading: Reading, tail: Sequence[Placed], changes: Sequence[Change]) -> None:
    """Refuses a face given to an attack for a die of its response, or the reverse, since it would do nothing."""
    for change in (each for each in changes if isinstance(each, Amend) and isinstance(each.options.get("die"), dict)):
        own = next(row.take for row in tail if row.take.action == change.action)
        halves = [row.take for row in (*tail, reading.standing(own.opener)) if row and row.take.opener == own.opener]
        for die in {names.term(each) for each in change.options["die"]} - {face.die for face in own.dice}:
            for other in (half for half in halves if any(face.die == die for face in half.dice)):
                message = "The {die} die was rolled by #{action}; amend that one instead."
                raise Refusal("other-half", message, die=die, action=other.action)


def _options(change: Change) -> dict[str, Any]:
    return change.options if isinstance(change, Amend) else change.draft.options if isinstance(change, Insert) else {}


def _without_text(change: Change) -> Change:
    if isinstance(change, Insert):
        return replace(change, draft=change.draft._replace(options=without_text(change.draft.options)))
    return replace(change, options=without_text(change.options)) if isinstance(change, Amend) else change
