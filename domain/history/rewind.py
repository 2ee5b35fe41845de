"""Planning a rewind: from changes to the past, to the story's new tail.

A worked example. The story ends

    #4 Thug attacks Vera    #5 Vera attacks Thug    #6 Bo is healed

and the GM amends #4. The planner is given the world as it stood before #4, and plays two timelines forward
from it: the old one, by folding the recorded events, and the new one.

- #4 is decided again with its own dice. Vera now falls.
- #5 read Vera, who differs between the timelines, so it is decided again. The rules refuse it: it stays in the
  story as conflicted, and will be tried again at every later rewind.
- #6 read only Bo, who is the same in both. Its recorded result is kept, and no rule is run.

An action that is tied to #4 with `--because` is decided again whatever it read, because a verdict is in no state.
One that comes to need a die which is rolled at the table waits for it.

Before a new result replaces an old one, today's rules must reproduce the old one from its old inputs. That
control run is what keeps a change to the rules' code from passing for a consequence of the amendment.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from domain.aggregates.streams import Overlay, World
from domain.engine.books import Book, Entry
from domain.history import ties, waiting
from domain.history.changes import Alteration, Amend, Change, Insert, InsertAfter, React, Reroll, StrikeAfter
from domain.history.entering import enter
from domain.history.facts import same_outcome, same_result
from domain.history.journal import Edit
from domain.history.references import Index
from domain.history.resolving import Referee
from domain.history.take import Origin, Played, Take
from domain.refusal import Refusal, StoreFailure, Waivable


@dataclass(frozen=True)
class Terms:
    """The options of a rewind. With `keep_later`, a later action that `--anyway` would allow stays, as a ruling."""

    keep_later: bool = False
    accept_new_rules: bool = False


@dataclass(frozen=True)
class Insertions:
    """Inserted actions get this `origin`, and numbers from `first` on.

    `made_before` counts all that were ever inserted beside an action, so that each new one has dice of its own.
    """

    origin: Origin
    first: int
    made_before: Callable[[int], int]


class _Timeline(Overlay):
    """The old tail or the new, as far as it is planned: its world, and an `Index` of its takes and the `record`."""

    def __init__(self, base: World, record: Index) -> None:
        super().__init__(base)
        self.record = record
        self.takes: dict[int, Played] = {}

    def add(self, played: Played) -> None:
        self.takes[played.take.action] = played
        self.evolve(played.events)

    def earlier(self, action: int) -> Played | None:
        return self.takes.get(action) or self.record.earlier(action)

    def previous(self) -> Played | None:
        return next(reversed(self.takes.values()), None) or self.record.previous()

    def response(self, attack: int) -> Played | None:
        answers = (each for each in self.takes.values() if each.take.opener == attack != each.take.action)
        return next((each for each in answers if each.events), None) or self.record.response(attack)

    def action(self, ref: str) -> int:
        return self.record.action(ref)

    def wound(self, ref: str) -> int:
        return self.record.wound(ref)

    def descriptions(self, actions: Sequence[int]) -> Mapping[int, str]:
        return self.record.descriptions(actions)

    def book(self, book: Book) -> Mapping[str, Entry]:
        return self.record.book(book)

    def nameable(self, world: World) -> Sequence[Mapping[str, str]]:
        return self.record.nameable(world)


class Planner:
    """Works out the new `tail` from the old one and the changes.

    `base` is the world before the first take of the old tail, and `index` has the takes that lead up to it.
    """

    def __init__(self, referee: Referee, index: Index, base: World, terms: Terms, insertions: Insertions) -> None:
        self._terms = terms
        self._insertions = insertions
        self._old, self._new = _Timeline(base, index), _Timeline(base, index)
        self._referee = replace(referee, earlier=self._new.earlier)
        self._striking = False
        self.tail: list[Played] = []
        self.subjects: list[tuple[int, Change]] = []
        """Each change in the order made, with the action that it is about: for an insertion, the new one."""

    @property
    def edits(self) -> list[Edit]:
        return [Edit(how=change.how, action=action) for action, change in self.subjects]

    def plan(self, old_tail: Sequence[Played], changes: Sequence[Change] = ()) -> None:
        by_action: dict[int, list[Change]] = defaultdict(list)
        for change in changes:
            by_action[change.action].append(change)
        for recorded in old_tail:
            own = by_action[recorded.take.action]
            self._insert(change for change in own if type(change) is Insert)
            alterations = [change for change in own if not isinstance(change, Insert | StrikeAfter)]
            take = recorded.take.but(status="struck") if self._striking else recorded.take
            for alteration in alterations:
                take = alteration.edited(take, self._referee, self._new, self._new)
            self._add(self._replayed(recorded, take, alterations))
            self._old.add(recorded)
            self.subjects += [(change.action, change) for change in own if not isinstance(change, Insert)]
            self._insert(change for change in own if isinstance(change, InsertAfter))
            self._striking |= any(isinstance(change, StrikeAfter) for change in own)

    def plan_newer(self, takes: Sequence[Played], index: Index) -> None:
        """Extends the plan with takes that were played after it was made. `index` must know of them."""
        self._old.record = self._new.record = index
        self.plan(takes)

    def _add(self, played: Played) -> None:
        self.tail.append(played)
        self._new.add(played)

    def _insert(self, inserts: Iterable[Insert]) -> None:
        for insert in inserts:
            self._add(self._inserted(insert))

    def _inserted(self, insert: Insert) -> Played:
        earlier = [change.action for _, change in self.subjects if isinstance(change, Insert)]
        action = self._insertions.first + len(earlier)
        nth = self._insertions.made_before(insert.action) + earlier.count(insert.action) + 1
        self.subjects.append((action, insert))
        intent, warnings = enter(self._referee.game, self._new, self._new, action, insert.draft)
        origin = self._insertions.origin.but(inserted=True, before=insert.action, nth=nth)
        take, events = self._referee.play(Take(action=action, intent=intent, origin=origin), self._new)
        waiting.require_gms_die(take)
        return Played(take.warned(warnings), events)

    def _replayed(self, recorded: Played, take: Take, alterations: Sequence[Alteration]) -> Played:
        if take.status == "struck":
            return _without_effect(take, status="struck")
        amended = any(isinstance(alteration, Amend | React | Reroll) for alteration in alterations)
        untouched = take.intent == recorded.take.intent and recorded.take.status != "struck"
        if untouched and self._has_same_inputs(take):
            return Played(recorded.take.but(drawn=(), wrote=()), recorded.events)
        take = self._with_complete_tie(recorded, take)
        played = self._amended(take) if amended else attempt(self._referee, take, self._new)
        if recorded.take.status != "waiting" and any(isinstance(alteration, Amend) for alteration in alterations):
            waiting.require_gms_die(played.take)
        if played.take.waivable and recorded.take.status == "applied" and self._terms.keep_later:
            played = attempt(self._referee, take.but(intent=take.intent.but(anyway=True)), self._new)
        if not same_result(played, recorded) or take.rules != self._referee.game.version:
            self._check_rules_unchanged(recorded)
        return played

    def _with_complete_tie(self, recorded: Played, take: Take) -> Take:
        tie = take.intent.because
        if not tie or tie != recorded.take.intent.because or recorded.take.status != "applied":
            return take
        if cause := self._old.takes.get(tie.action):
            tie = ties.with_kind_of_miss(self._referee.game, tie, cause)
        return take.but(intent=take.intent.but(because=tie))

    def _has_same_inputs(self, take: Take) -> bool:
        tie = take.intent.because
        if tie and (cause := self._old.takes.get(tie.action)) and not same_result(cause, self._new.takes[tie.action]):
            return False
        return all(self._old(stream) == self._new(stream) for stream in take.read)

    def _amended(self, take: Take) -> Played:
        try:
            return self._referee.play(take, self._new)
        except StoreFailure:
            raise
        except Refusal as refusal:
            message = "The rules refuse #{action} as amended: {refusal}"
            raise Refusal(refusal.code, message, action=take.action, refusal=refusal.notice) from None

    def _check_rules_unchanged(self, recorded: Played) -> None:
        """The control run. A take has no result to reproduce if it is struck, its tie is broken or it lacks a die."""
        take = recorded.take
        undecided = take.conflict and take.conflict.code in (ties.CONFLICT, "missing-die")
        if take.status in ("struck", "waiting") or undecided or self._terms.accept_new_rules:
            return
        if not is_reproduced(replace(self._referee, earlier=self._old.earlier), recorded, self._old):
            raise Refusal(
                "rules-changed",
                "Today's rules (version {today}) do not give the result that #{action} has on record "
                "(version {then}), so it would change for that reason too; add --accept-new-rules to see and allow it.",
                today=self._referee.game.version,
                action=take.action,
                then=take.rules,
            )


def attempt(referee: Referee, take: Take, world: World) -> Played:
    """The take decided again, and conflicted if the rules refuse it. Any other exception is a bug, and rises."""
    scene = referee.scene(take, world)
    try:
        return referee.resolve(take, scene)
    except StoreFailure:
        raise
    except Refusal as refusal:
        return _without_effect(
            take.but(rules=referee.game.version),
            status="conflicted",
            read=tuple(scene.found),
            conflict=refusal.notice,
            blame=refusal.blame,
            waivable=isinstance(refusal, Waivable),
        )


def is_reproduced(referee: Referee, recorded: Played, world: World) -> bool:
    """Whether today's rules give the recorded result, in the world that it was recorded in."""
    agree = same_outcome if recorded.take.rules < referee.game.events_reshaped_in else same_result
    return agree(attempt(referee, recorded.take, world), recorded)


def _without_effect(take: Take, **outcome: object) -> Played:
    kept = Take(
        action=take.action,
        intent=take.intent,
        origin=take.origin,
        rules=take.rules,
        involved=take.involved,
        veiled=take.veiled or take.intent.secret,
    )
    return Played(kept.but(**outcome))
