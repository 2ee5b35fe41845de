"""Queries on a campaign within one transaction: on the story as it stands, or as it stood at a revision."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, and_, bindparam, func, literal_column, select

from domain import limits, names
from domain.aggregates.cast import CAST
from domain.aggregates.character.state import Character
from domain.aggregates.streams import World, blank
from domain.dice.cup import Ledger
from domain.dice.faces import Address
from domain.engine.game import Game
from domain.history.journal import JOURNAL, BookExtended, Journal, JournalEntry
from domain.notices import OptionNamer, action_number
from domain.refusal import Refusal
from projections.placed import TAKE_COLUMNS, EventReader, Placed, placed, validated
from projections.tables import (
    STANDING,
    character_effects,
    dice,
    marks,
    requests,
    same_take,
    states,
    story,
    takes,
    writings,
)
from projections.viewer import GM, Sight, Today, Viewer

Query = Select[*tuple[Any, ...]]
Described = dict[int, tuple[str, str | None]]
"""Descriptions by action, each with the severity that it was written for."""

_PAGE = 500
_NOT_SECRET = ~writings.c.secret
_STATE = select(states.c.state).where(
    states.c.campaign == bindparam("campaign"), states.c.stream == bindparam("stream")
)
_LEDGERS = select(dice.c.action, dice.c.die, dice.c.sides, dice.c.place, dice.c.reroll, dice.c.face).where(
    dice.c.campaign == bindparam("campaign"),
    dice.c.action.in_(bindparam("actions")),
    dice.c.source == "rolled",
)


def unindexed(column: ColumnElement[int]) -> ColumnElement[int]:
    """The column, for an upper bound that follows an `IN` in the same index.

    Once a tool has run ANALYZE, SQLite 3.40 skips such a bound for the first row of each value. It does not skip one
    that it cannot take from the index.
    """
    return column + literal_column("0")


_DESCRIBED = (
    select(writings.c.number, writings.c.digest, writings.c.severity)
    .where(
        writings.c.campaign == bindparam("campaign"),
        writings.c.kind == "description",
        writings.c.number.in_(bindparam("actions")),
        unindexed(writings.c.revision) <= bindparam("revision"),
    )
    .order_by(writings.c.revision)
)


# Building a query costs more than running it, so the commonest are kept. A `revision` of None is the latest.
@lru_cache(maxsize=256)
def stands(campaign: int, revision: int | None) -> ColumnElement[bool]:
    if revision is None:
        return and_(story.c.campaign == campaign, story.c.until == STANDING)
    return and_(story.c.campaign == campaign, story.c.since <= revision, story.c.until > revision)


@lru_cache(maxsize=256)
def _is_in_story(campaign: int, revision: int | None) -> ColumnElement[bool]:
    """Of a take. It is no join, because SQLite, without statistics, would then read the whole story to find one."""
    same = (takes.c.position == story.c.position, takes.c.revision == story.c.revision)
    standing = select(story.c.position).where(stands(campaign, revision), *same).correlate(takes)
    return and_(takes.c.campaign == campaign, standing.exists())


@lru_cache(maxsize=256)
def _standing_take(campaign: int, revision: int | None) -> Query:
    return select(*TAKE_COLUMNS).where(_is_in_story(campaign, revision), takes.c.action == bindparam("wanted"))


@lru_cache(maxsize=4096)
def narrowed(query: Query, condition: ColumnElement[bool]) -> Any:
    """For a constant query it is the same object each time, which SQLAlchemy then need not look through again."""
    return query.where(condition)


def pages(values: Sequence[Any]) -> Iterator[Sequence[Any]]:
    """Splits values into runs that are short enough for one `IN`."""
    return (values[start : start + _PAGE] for start in range(0, len(values), _PAGE))


@dataclass
class Reading:
    """Queries on one campaign, in one transaction, as one viewer may see it.

    `journal` is as of the revision being read, and `latest` says that there is none after it. `load` gives an aggregate
    at a version, `entry` the journal's entry for a revision, `events` any of the record's, and `texts` the words of
    notes and descriptions by digest, less any erased. `option_name` puts notices in the reader's terms. `reworded` has
    descriptions that are read as if they were already written.
    """

    connection: Connection
    campaign: int
    name: str
    game: Game
    journal: Journal
    load: Callable[[str, int], Any]
    entry: Callable[[int], JournalEntry]
    events: EventReader
    texts: Callable[[Sequence[str]], Mapping[str, str]]
    latest: bool = True
    viewer: Viewer = GM
    option_name: OptionNamer = str
    reworded: Described = field(default_factory=dict)

    @cached_property
    def sight(self) -> Sight:
        """The viewer's filters."""
        return self.viewer.sight(Today(self.connection, self.campaign, self.game, cache(self._current), self.fetch))

    def as_of(self, revision: int) -> "Reading":
        """The same campaign as it stood at an earlier revision."""
        return self.when(self.load(JOURNAL, revision))

    def when(self, journal: Journal) -> "Reading":
        """The same campaign as it stood when this was its journal."""
        return replace(self, journal=journal, latest=False)

    @cached_property
    def marked_sessions(self) -> dict[int, range]:
        """The actions of each session that was marked after the fact, oldest mark first."""
        if not self.journal.marks:
            return {}
        query = select(marks.c.session, marks.c.first_action, marks.c.last_action).where(
            marks.c.campaign == self.campaign,
            marks.c.revision <= self.journal.revision,
            func.coalesce(marks.c.unmarked, STANDING) > self.journal.revision,
        )
        return {
            session: range(first, last + 1)
            for session, first, last in self.connection.execute(query.order_by(marks.c.revision))
        }

    def session_of(self, action: int, played_in: int | None) -> int | None:
        """The session that an action was played in or, failing that, has since been marked as part of."""
        return played_in or next((number for number, marked in self.marked_sessions.items() if action in marked), None)

    def stands(self, revision: int | None = None) -> ColumnElement[bool]:
        """The condition that picks the story's rows."""
        return stands(self.campaign, self._moment if revision is None else revision)

    @property
    def _moment(self) -> int | None:
        return None if self.latest else self.journal.revision

    def takes(self, *columns: Any, revision: int | None = None) -> Query:
        """A query on the takes of the story that the viewer may see."""
        return self.sight.actions(self.every_take(*columns, revision=revision), story.c.action)

    def every_take(self, *columns: Any, revision: int | None = None) -> Query:
        """A query on all of the story's takes, whoever is looking. What it finds must pass `sight` to be shown."""
        joined = story.join(takes, and_(same_take(takes, story), takes.c.action == story.c.action))
        return select(*columns).select_from(joined).where(takes.c.campaign == self.campaign, self.stands(revision))

    def look_up(self, *columns: Any, seen: bool = False) -> Query:
        """The story's takes, to be narrowed by action, label or fight; with `seen`, those that the viewer may see."""
        query = select(*columns).where(_is_in_story(self.campaign, self._moment))
        return self.sight.actions(query, takes.c.action) if seen else query

    def effects(self, *columns: Any) -> Query:
        """A query on what the takes that the viewer may see did to each stream."""
        return self.sight.actions(self.every_effect(*columns), story.c.action)

    def every_effect(self, *columns: Any) -> Query:
        """A query on what every take of the story did to each stream, whoever is looking."""
        joined = character_effects.join(story, same_take(character_effects, story))
        return select(*columns).select_from(joined).where(character_effects.c.campaign == self.campaign, self.stands())

    def fetch(self, query: Query, **values: Any) -> list[Placed]:
        """The takes that a query for `TAKE_COLUMNS` finds."""
        return placed(self.connection.execute(query, values).all(), self.events)

    def between(self, after: int, through: int | None = None, revision: int | None = None) -> Iterator[Placed]:
        """The story's takes after one position and up to another, a page at a time."""
        query = self.takes(*TAKE_COLUMNS, revision=revision).order_by(story.c.position).limit(_PAGE)
        query = query if through is None else query.where(story.c.position <= through)
        while page := self.fetch(query.where(story.c.position > after)):
            yield from page
            if len(page) < _PAGE:
                return
            after = page[-1].position

    def standing(self, action: int) -> Placed | None:
        query = self.sight.actions(_standing_take(self.campaign, self._moment), takes.c.action)
        return next(iter(self.fetch(query, wanted=action)), None)

    def all_takes(self, action: int) -> list[Placed]:
        """Every take of an action, oldest first, whether or not it stands."""
        query = select(*TAKE_COLUMNS).where(
            takes.c.campaign == self.campaign,
            takes.c.action == action,
            takes.c.revision <= self.journal.revision,
        )
        return self.fetch(self.sight.actions(query, takes.c.action).order_by(takes.c.revision))

    def latest_take(self, action: int) -> Placed:
        """The take that stands or, of an undone action, the last it had."""
        return self.standing(action) or self.all_takes(action)[-1]

    def action(self, ref: str) -> int:
        """The number of the action, standing or undone, that a number, a label or `last` refers to."""
        text = ref.strip().removeprefix("#")
        ever = select(takes.c.action).where(
            takes.c.campaign == self.campaign, takes.c.revision <= self.journal.revision
        )
        ever = self.sight.actions(ever, takes.c.action).order_by(takes.c.revision.desc())
        if text.isascii() and text.isdigit():
            queries = [ever.where(takes.c.action == int(text))] if len(text) < 10 else []
        else:
            labelled = takes.c.label_key == names.key(text)
            queries = [self.look_up(takes.c.action, seen=True).where(labelled), ever.where(labelled)]
            if names.key(text) == "last":
                queries.append(self.takes(takes.c.action).order_by(story.c.position.desc()))
        for query in queries:
            if number := self.connection.scalar(query.limit(1)):
                return int(number)
        message = 'There is no action "{ref}"; `log --all` lists their numbers and labels.'
        raise Refusal("unknown-action", message, ref=ref)

    def in_story(self, ref: str | int) -> Placed:
        if isinstance(ref, int) and 0 < ref <= self.journal.actions and (found := self.standing(ref)):
            return found
        action = self.action(str(ref))
        if found := self.standing(action):
            return found
        message = "{action} was undone; `redo` brings it back, and `fork NAME --at {number}` copies it."
        raise Refusal("undone", message, action=action_number(action), number=action)

    def world(self, position: int | None = None) -> World:
        """Every aggregate just after a position of the story, or at its end."""
        if self.latest and position in (None, self.journal.length):
            return cache(self._current)
        return cache(lambda stream: self._at(stream, self.journal.length if position is None else position))

    def _current(self, stream: str) -> Any:
        stored = self.connection.scalar(_STATE, {"campaign": self.campaign, "stream": stream})
        return blank(stream) if stored is None else validated(type(blank(stream)), stored)

    def _at(self, stream: str, position: int) -> Any:
        query = self.every_effect(character_effects.c.version).where(
            character_effects.c.stream == stream,
            character_effects.c.position <= position,
            character_effects.c.version.is_not(None),
        )
        return self.load(
            stream, self.connection.scalar(query.order_by(character_effects.c.position.desc()).limit(1)) or 0
        )

    def cast(self, world: World) -> list[Character]:
        """The characters present whom the viewer may see, as the viewer knows them, in the order added."""
        return list(self.sight.known(self._in_view(world)))

    def _in_view(self, world: World) -> list[Character]:
        return [character for character in map(world, world(CAST).names) if self.sight.sees(character)]

    def nameable(self, world: World) -> dict[str, str]:
        if self.viewer.sees_all:
            return dict(world(CAST).names)
        return {character.id: character.name for character in self._in_view(world)}

    def character(self, typed: str, world: World | None = None) -> Character:
        """Someone present or, failing that and asked of the story's end, the last of that name to leave."""
        present = self.nameable(world or self.world())
        if world is None and not any(names.key(name) == names.key(typed) for name in present.values()):
            gone = select(states.c.stream).where(
                states.c.campaign == self.campaign, states.c.name_key == names.key(typed), ~states.c.present
            )
            named = [who] if (who := names.referred(typed)) else self.connection.scalars(gone).all()
            for who in sorted(named, key=lambda who: float(who[1:]), reverse=True):
                retired: Character = self.world()(who)
                if retired.id and self.sight.sees(retired):
                    return retired
        found: Character = (world or self.world())(names.find(typed, present, "There is no character", people=True))
        return found

    def descriptions(self, actions: Sequence[int]) -> Mapping[int, str]:
        return {action: text for action, (text, _) in self.described(actions).items()}

    def described(self, actions: Sequence[int]) -> Described:
        """Each action's latest description."""
        found: Described = {}
        for page in pages(sorted(set(actions))):
            query = self.sight.descriptions(self._less_secrets(_DESCRIBED), writings.c.number)
            asked = {"campaign": self.campaign, "revision": self.journal.revision, "actions": page}
            rows = self.connection.execute(query, asked).all()
            texts = self.texts([row.digest for row in rows])
            found |= {action: (texts[digest], severity) for action, digest, severity in rows if digest in texts}
        return found | {action: self.reworded[action] for action in actions if action in self.reworded}

    def writings(self, kind: str, *columns: Any) -> Query:
        """A query on the notes or descriptions that the viewer may see."""
        return self._less_secrets(select(*columns)).where(
            writings.c.campaign == self.campaign,
            writings.c.kind == kind,
            unindexed(writings.c.revision) <= self.journal.revision,
        )

    def _less_secrets(self, query: Query) -> Query:
        return query if self.viewer.sees_all else narrowed(query, _NOT_SECRET)

    def made_by(self, request_id: str | None) -> int | None:
        """The revision that the request with this id made, if it was stored."""
        if request_id is None:
            return None
        key = limits.checked_name("a request id", request_id)
        query = select(requests.c.revision).where(requests.c.campaign == self.campaign, requests.c.id == key)
        revision: int | None = self.connection.scalar(query)
        return revision

    def book_extensions(self) -> Iterator[BookExtended]:
        """What the campaign has added to its game's books, oldest first."""
        return (entry for entry in map(self.entry, self.journal.book_revisions) if isinstance(entry, BookExtended))

    def ledgers(self, actions: Sequence[int]) -> dict[int, Ledger]:
        ledgers: dict[int, dict[Address, int]] = {action: {} for action in actions}
        for page in pages(actions):
            rows = self.connection.execute(_LEDGERS, {"campaign": self.campaign, "actions": page})
            for action, *address, face in rows.all():
                ledgers[action][Address(*address)] = face
        return dict(ledgers)

    def ledger(self, action: int) -> Ledger:
        return self.ledgers([action])[action]
