"""Which actions, and whose parts in them, are kept from a player.

An action is out of sight if any take of it, or of the attack that it answers, was secret or was about someone hidden.
A character is hidden in a take if they were hidden when it was played, or are hidden today. Nobody is hidden from
their own player.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from sqlalchemy import ColumnElement, FromClause, and_, bindparam, case, func, or_, select

from domain.aggregates.fight import Phase
from projections.placed import TAKE_COLUMNS, Placed, placed
from projections.reading import Query, pages
from projections.tables import dice, same_take, states, takes, touches
from projections.viewer import Today

_own, _opened, _touch = takes.alias("own"), takes.alias("opened"), touches.alias("met")
_state, _given = states.alias("now"), takes.alias("given")

_HIDDEN = select(states.c.stream).where(states.c.campaign == bindparam("campaign"), states.c.hidden)


class Conditions(NamedTuple):
    """Builds the SQL conditions for one player. That takes longer than running them, so they are cached."""

    campaign: int
    plays: tuple[str, ...]
    anyone_hidden: bool

    @lru_cache(maxsize=4096)  # noqa: B019 (it keeps only three small values alive)
    def in_sight(self, action: ColumnElement[int]) -> ColumnElement[bool]:
        return ~self._any_take(action, self._about_the_hidden)

    @lru_cache(maxsize=4096)  # noqa: B019
    def describable(self, action: ColumnElement[int]) -> ColumnElement[bool]:
        """A description may tell of anyone that the action was about, so all of them must be in sight."""
        return ~self._any_take(action, self._names_someone_hidden)

    @lru_cache(maxsize=4096)  # noqa: B019
    def partly_seen(self) -> ColumnElement[bool]:
        secret_status = select(_given.c.action).where(
            _given.c.campaign == self.campaign, _given.c.secret, _given.c.types.contains(",StatusGained,")
        )
        may_bite = and_(
            takes.c.types.contains(",DamageDealt,"),
            or_(takes.c.types.contains(",StatusTicked,"), takes.c.types.contains(",StatusLost,")),
            secret_status.exists(),
        )
        return or_(self._guarded(takes, self._hidden_in(takes).exists()), may_bite)

    def die_in_sight(self) -> ColumnElement[bool]:
        return and_(~self._hidden(dice.c.roller, dice.c.hidden), self.in_sight(dice.c.action))

    def _any_take(
        self, action: ColumnElement[int], test: Callable[[FromClause], ColumnElement[bool]]
    ) -> ColumnElement[bool]:
        """Whether any take of an action, or of the attack that it answers, is secret or meets a test."""
        own, opened = (or_(take.c.secret, self._guarded(take, test(take))) for take in (_own, _opened))
        attack = select(_opened.c.action).where(_opened.c.campaign == self.campaign, _opened.c.action == _own.c.opener)
        answers = and_(_own.c.opener != _own.c.action, attack.where(opened).correlate_except(_opened).exists())
        found = select(_own.c.action).where(_own.c.campaign == self.campaign, _own.c.action == action)
        return found.where(or_(own, answers)).correlate_except(_own).exists()

    def _names_someone_hidden(self, take: FromClause) -> ColumnElement[bool]:
        return self._hidden_in(take).where(_touch.c.role.is_not(None)).exists()

    def _about_the_hidden(self, take: FromClause) -> ColumnElement[bool]:
        """Whether everyone with some role is hidden. The first test only spares most takes the second."""
        roles = self._touches_of(take).where(_touch.c.role.is_not(None)).group_by(_touch.c.role)
        all_hidden = func.min(case((self._hidden(_touch.c.stream, _touch.c.hidden), 1), else_=0)) == 1
        return and_(self._names_someone_hidden(take), roles.having(all_hidden).exists())

    def _guarded(self, take: FromClause, condition: ColumnElement[bool]) -> ColumnElement[bool]:
        """While nobody is hidden, only a veiled take need have its characters looked at."""
        return condition if self.anyone_hidden else and_(take.c.veiled, condition)

    def _touches_of(self, take: FromClause) -> Query:
        return select(_touch.c.role).where(same_take(_touch, take)).correlate_except(_touch)

    def _hidden_in(self, take: FromClause) -> Query:
        return self._touches_of(take).where(self._hidden(_touch.c.stream, _touch.c.hidden))

    def _hidden(self, who: ColumnElement[str], then: ColumnElement[bool]) -> ColumnElement[bool]:
        today = select(_state.c.stream).where(_state.c.campaign == self.campaign, _state.c.hidden)
        return and_(or_(then, who.in_(today)) if self.anyone_hidden else then, who.not_in(self.plays))


@dataclass
class Kept:
    """What is kept of one action. `hidden` and `phases` are by the revision of each take."""

    in_sight: bool = False
    secret: bool = False
    hidden: dict[int, set[str]] = field(default_factory=dict)
    phases: dict[int, Phase | None] = field(default_factory=dict)


class KeptActions:
    """Looks up what is kept from one player, many actions at a time, and remembers it."""

    def __init__(self, today: Today, plays: tuple[str, ...]) -> None:
        self._today = today
        self._plays = plays
        self._found: dict[int, Kept] = {}
        self._biting: dict[int, list[Placed]] = {}

    @cached_property
    def hidden(self) -> set[str]:
        """The ids of those who are hidden today."""
        return set(self._today.connection.scalars(_HIDDEN, {"campaign": self._today.campaign})).difference(self._plays)

    @cached_property
    def conditions(self) -> Conditions:
        return Conditions(self._today.campaign, self._plays, bool(self.hidden))

    def __getitem__(self, action: int) -> Kept:
        self.look_up([action])
        return self._found.get(action) or Kept()

    def look_up(self, actions: Iterable[int]) -> None:
        for page in pages([action for action in set(actions) if action and action not in self._found]):
            rows = self._today.connection.execute(_kept(self.conditions), {"actions": page})
            for action, revision, in_sight, secret, phase, who in rows:
                kept = self._found.setdefault(action, Kept(bool(in_sight)))
                kept.secret |= secret
                kept.phases[revision] = phase
                if who and who not in self._plays:
                    kept.hidden.setdefault(revision, set()).add(who)

    def hidden_in(self, row: Placed) -> set[str]:
        return self.hidden | self[row.take.action].hidden.get(row.revision, set())

    def with_bites(self, actions: Collection[int]) -> list[Placed]:
        """The takes of these actions in which a secret status may have dealt damage."""
        for page in pages([action for action in actions if action not in self._biting]):
            query = select(*TAKE_COLUMNS).where(takes.c.campaign == self._today.campaign, self.conditions.partly_seen())
            self._biting |= {action: [] for action in page}
            for row in map(placed, self._today.connection.execute(query.where(takes.c.action.in_(page)))):
                self._biting[row.take.action].append(row)
        return [row for action in actions for row in self._biting[action]]


@lru_cache(maxsize=4096)
def _kept(conditions: Conditions) -> Query:
    in_sight = conditions.in_sight(takes.c.action)
    return (
        select(takes.c.action, takes.c.revision, in_sight, takes.c.secret, takes.c.open_phase, touches.c.stream)
        .select_from(takes.outerjoin(touches, and_(takes.c.veiled, same_take(touches, takes), touches.c.hidden)))
        .where(takes.c.campaign == conditions.campaign, takes.c.action.in_(bindparam("actions")))
    )
