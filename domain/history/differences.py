"""How one tail of the story differs from another: what a preview, an undo and a redo all report."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from domain import names
from domain.aggregates.character.state import Character
from domain.aggregates.fight import FIGHT, TurnStarted
from domain.aggregates.settings import SETTINGS
from domain.aggregates.streams import Overlay, World, is_character
from domain.history.facts import same_effects, same_result
from domain.history.take import Played, Take
from domain.notices import Mention, Notice, action_number, notice, phrase

_CHAIN = 5


class Difference(NamedTuple):
    """An action whose result differs between two tails.

    `chain` leads from the root cause to the action that was this one's direct cause.
    """

    action: int
    was: Played | None
    now: Played | None
    chain: tuple[int, ...] = ()


class Comparison:
    """Walks an old and a new tail together, and collects the actions whose results differ.

    Both start from the world `base`, unless `new_base` is given. The `edited` actions count as root causes.
    """

    def __init__(self, base: World, edited: Sequence[int] = (), new_base: World | None = None) -> None:
        self.differences: list[Difference] = []
        self.before, self.after = Overlay(base), Overlay(new_base or base)
        self.edited = set(edited)
        self._chains: dict[int, tuple[int, ...]] = {}
        self._disturbed: dict[str, tuple[int, int]] = {}
        """For each stream whose state differs, the position and the action of the first difference that caused it."""
        self._acted_since_falling: set[str] = set()
        self._hidden_corrections: list[Notice] = []

    def extend(self, old: Sequence[Played], new: Sequence[Played]) -> None:
        for take, was, now in _paired(old, new):
            written = {event.stream for played in (was, now) if played for event in played.events}
            self._evolve(take, was, now)
            self._acted_since_falling = {
                who for who in self._acted_since_falling | _acting_in(now) if self.before(who).fallen
            }
            if not (was and now and (same_result if take.action in self.edited else same_effects)(was, now)):
                self._differs(take, was, now, written)

    @property
    def characters(self) -> list[tuple[Character, Character]]:
        """Everyone who ends differently, before and after, the removed included."""
        written = filter(is_character, self.before.written | self.after.written)
        pairs = ((self.before(who), self.after(who)) for who in written)
        return [(first, second) for first, second in pairs if first.but(timing=second.timing) != second]

    @property
    def warnings(self) -> list[Notice]:
        warnings = list(self._hidden_corrections)
        for first, second in self.characters:
            if first.fallen and second.fighting and second.id not in self._acted_since_falling:
                template = "{who} was {status} and now {state}, with no turns recorded since."
                state = "lives" if first.fallen.name == "dead" else "stands"
                warnings.append(notice("no-turns", template, who=second, status=first.fallen.name, state=state))
        was_order, order = self.before(FIGHT).initiative_order, self.after(FIGHT).initiative_order
        if order != was_order and set(order) == set(was_order):
            called = ", ".join(self.after(who).name for who in order)
            warnings.append(notice("new-order", "Rounds not yet begun go: {order}.", order=Mention(called, order)))
        return warnings

    def _evolve(self, take: Take, was: Played | None, now: Played | None) -> None:
        """Folds the action into both worlds, and warns if it is a `set` or a `rule` that overwrites a correction."""
        watched = [s for s in take.read if s in self._disturbed] if take.intent.verb in ("set", "rule") else []
        gaps = {stream: self._gap(stream) for stream in watched}
        self.before.evolve(was.events if was else ())
        self.after.evolve(now.events if now else ())
        for stream, gap in gaps.items():
            if hidden := sorted(gap - self._gap(stream)):
                whose = "" if stream == SETTINGS else phrase("{who}'s ", who=self.after(stream))
                template = "{action} sets {whose}{keys} again, which hides the correction."
                action, keys = action_number(take.action), names.listed(hidden)
                self._hidden_corrections.append(notice("overwritten", template, action=action, whose=whose, keys=keys))

    def _gap(self, stream: str) -> set[str]:
        """The values in which two sheets, or two sets of house rules, differ."""
        first, second = (
            state.sheet.facets() if isinstance(state, Character) else getattr(state, "values", {})
            for state in (self.before(stream), self.after(stream))
        )
        return {name for name in first | second if first.get(name) != second.get(name)}

    def _differs(self, take: Take, was: Played | None, now: Played | None, written: set[str]) -> None:
        latest = max((self._disturbed[s] for s in take.read if s in self._disturbed), default=(0, None))
        tied = was and now and was.take.status != now.take.status and take.intent.because
        blamed = take.blame or (tied.action if tied else None)
        cause = blamed if blamed in self._chains else latest[1]
        chain = () if cause is None or take.action in self.edited else (*self._chains[cause], cause)
        self._chains[take.action] = chain if len(chain) <= _CHAIN else (chain[0], *chain[1 - _CHAIN :])
        self.differences.append(Difference(take.action, was, now, self._chains[take.action]))
        for stream in written:
            if self.before(stream) != self.after(stream):
                self._disturbed.setdefault(stream, (len(self.differences), take.action))
            else:
                self._disturbed.pop(stream, None)


def compare(base: World, old: Sequence[Played], new: Sequence[Played], edited: Sequence[int] = ()) -> Comparison:
    comparison = Comparison(base, edited)
    comparison.extend(old, new)
    return comparison


def _paired(old: Sequence[Played], new: Sequence[Played]) -> Iterator[tuple[Take, Played | None, Played | None]]:
    """Each action's latest take, with its result in either tail. Those that both have are in the same order in both."""
    shared = {played.take.action for played in old} & {played.take.action for played in new}
    remaining = iter(old)
    for now in new:
        was = next(remaining) if now.take.action in shared else None
        while was and was.take.action != now.take.action:
            yield was.take, was, None
            was = next(remaining)
        yield now.take, was, now
    yield from ((was.take, was, None) for was in remaining)


def _acting_in(played: Played | None) -> set[str]:
    if not (played and played.events):
        return set()
    turns = {event.character for event in played.events if isinstance(event, TurnStarted)}
    return turns | {actor} if (actor := played.take.intent.actor) else turns
