"""Looking up what is kept from a player: which actions, which characters in them, and which of their holdings.

An action is out of sight if any take of it, or of the attack that it answers, was secret or was about someone hidden.
A character is hidden in a take if they were hidden when it was played, or are hidden today. Nobody is hidden from
their own player.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from pydantic_core import from_json
from sqlalchemy import ColumnElement, FromClause, and_, bindparam, case, func, or_, select

from domain.aggregates.character.holdings import Holding
from domain.aggregates.fight import Phase
from projections.placed import TAKE_COLUMNS, Placed
from projections.reading import Query, pages
from projections.secrecy.concealment import NamedHolding
from projections.tables import character_effects, dice, named_holdings, same_take, states, takes, writings
from projections.viewer import Today

_own, _opened, _touch, _state = (
    takes.alias("own"),
    takes.alias("opened"),
    character_effects.alias("met"),
    states.alias("now"),
)
_named = named_holdings.c

_HIDDEN = select(states.c.stream).where(states.c.campaign == bindparam("campaign"), states.c.hidden)
_HOLDINGS = select(_named.holder, _named.names, _named.since, _named.copied).where(
    _named.campaign == bindparam("campaign")
)
_HOLDINGS_BY_ACTION = _HOLDINGS.add_columns(_named.action).where(_named.action.in_(bindparam("actions")))
_EVERY_TAKE = select(*TAKE_COLUMNS).where(
    takes.c.campaign == bindparam("campaign"), takes.c.action.in_(bindparam("actions"))
)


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
        """The GM's description may tell of anyone that the action was about, so all of them must be in sight."""
        a_players = and_(writings.c.by_player, self.in_sight(action))
        return or_(a_players, ~self._any_take(action, self._names_someone_hidden))

    def touches_someone_hidden(self) -> ColumnElement[bool]:
        return self._guarded(takes, self._hidden_in(takes).exists())

    def die_in_sight(self) -> ColumnElement[bool]:
        return and_(~dice.c.private, ~self._hidden(dice.c.roller, dice.c.hidden), self.in_sight(dice.c.action))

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
class HiddenParts:
    """What is kept of one action. `hidden` and `phases` are by the revision of each take.

    `holdings` are those that any take names, since a struck one still has the name of an item that has since gone.
    A secret action `gives_secrets`, unless it is an `add`: what someone arrives with is in the open once they are.
    """

    in_sight: bool = False
    secret: bool = False
    gives_secrets: bool = False
    hidden: dict[int, set[str]] = field(default_factory=dict)
    phases: dict[int, Phase | None] = field(default_factory=dict)
    holdings: set[NamedHolding] = field(default_factory=set)


class HiddenActions:
    """Looks up what is kept from one player, many actions at a time, and remembers it."""

    def __init__(self, today: Today, plays: tuple[str, ...]) -> None:
        self._today = today
        self._plays = plays
        self._found: dict[int, HiddenParts] = {0: HiddenParts()}
        self._copies: dict[int, dict[str, list[NamedHolding]]] = {}

    @cached_property
    def hidden_today(self) -> set[str]:
        """The ids of the characters who are hidden as the story now stands."""
        return set(self._today.connection.scalars(_HIDDEN, {"campaign": self._today.campaign})).difference(self._plays)

    @cached_property
    def conditions(self) -> Conditions:
        return Conditions(self._today.campaign, self._plays, bool(self.hidden_today))

    def __getitem__(self, action: int) -> HiddenParts:
        if action not in self._found:
            self.look_up([action])
        return self._found[action]

    def look_up(self, actions: Iterable[int]) -> None:
        for page in pages(list(set(actions).difference(self._found))):
            self._found |= {action: HiddenParts() for action in page}
            execute, asked = self._today.connection.execute, {"campaign": self._today.campaign, "actions": page}
            for action, revision, in_sight, secret, verb, phase, who in execute(_parts(self.conditions), asked):
                parts = self._found[action]
                parts.in_sight = bool(in_sight)
                parts.secret |= secret
                parts.gives_secrets |= secret and verb != "add"
                parts.phases[revision] = phase
                if who and who not in self._plays:
                    parts.hidden.setdefault(revision, set()).add(who)
            for *held, action in execute(_HOLDINGS_BY_ACTION, asked):
                self._found[action].holdings.update(_unpacked([held]))

    def every_take(self, actions: Iterable[int]) -> list[Placed]:
        """All that the actions have ever had, unfiltered."""
        found = (self._today.fetch(_EVERY_TAKE, actions=page, **self._campaign) for page in pages(list(actions)))
        return [row for page in found for row in page]

    def is_secret(self, who: str, held: Holding | NamedHolding) -> bool:
        """Whether a character's holding was given in secret, or was copied with `--like` from one that was."""
        sources = {(who, held.since)}
        while sources:
            for holder, since in sources:
                if self[since].gives_secrets or (not since and (holder, held.name) in self._undated_secrets):
                    return True
            models = (model for _, since in sources for model in self._copied_by(since).get(held.name, ()))
            sources = {(model.holder, model.since) for model in models}
        return False

    def _copied_by(self, action: int) -> dict[str, list[NamedHolding]]:
        if action not in self._copies:
            copies = self._copies.setdefault(action, {})
            for held in (each for each in self[action].holdings if each.copied):
                copies.setdefault(held.name, []).append(held)
        return self._copies[action]

    @cached_property
    def _undated_secrets(self) -> set[tuple[str, str]]:
        """Release 1.1.0 did not say which action gave a held spell. It is secret if a secret action ever gave it."""
        given = _HOLDINGS.where(_named.since == _named.action, takes.c.secret, takes.c.verb != "add")
        given = given.where(*(takes.c[key] == _named[key] for key in ("campaign", "action", "revision")))
        return {(held.holder, held.name) for held in _unpacked(self._today.connection.execute(given, self._campaign))}

    @cached_property
    def partly_seen(self) -> ColumnElement[bool]:
        """The condition that a take touches someone hidden or names a secret holding. The filter may then alter it."""
        named = _unpacked(self._today.connection.execute(_HOLDINGS.distinct(), self._campaign))
        self.look_up(held.since for held in named)
        givers = sorted({held.since for held in named if self.is_secret(held.holder, held)})
        if not givers:
            return self.conditions.touches_someone_hidden()
        is_given = _named.since.in_(bindparam(None, givers, expanding=True, literal_execute=True))
        naming = select(_named.action).where(_named.campaign == self._today.campaign, is_given)
        return or_(self.conditions.touches_someone_hidden(), takes.c.action.in_(naming))

    @property
    def _campaign(self) -> dict[str, int]:
        return {"campaign": self._today.campaign}


def _unpacked(rows: Iterable[Sequence[Any]]) -> list[NamedHolding]:
    return [NamedHolding(who, name, since, copied) for who, names, since, copied in rows for name in from_json(names)]


@lru_cache(maxsize=4096)
def _parts(conditions: Conditions) -> Query:
    in_sight = conditions.in_sight(takes.c.action)
    columns = (takes.c.action, takes.c.revision, in_sight, takes.c.secret, takes.c.verb, takes.c.open_phase)
    return (
        select(*columns, character_effects.c.stream)
        .select_from(
            takes.outerjoin(
                character_effects, and_(takes.c.veiled, same_take(character_effects, takes), character_effects.c.hidden)
            )
        )
        .where(takes.c.campaign == conditions.campaign, takes.c.action.in_(bindparam("actions")))
    )
