"""The log: the story's actions and the notes among them, filtered and a page at a time."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Annotated, NamedTuple

from sqlalchemy import Column, ColumnElement, and_, bindparam, or_

from domain import names
from domain.aggregates.event import EVENT_TYPES
from domain.engine.options import Option
from domain.refusal import Refusal
from domain.values import Value
from projections.placed import TAKE_COLUMNS, Placed
from projections.queries.actions import action_views
from projections.queries.dates import day
from projections.queries.scope import Scope, named, scope_of
from projections.queries.sessions import SESSION
from projections.reading import Query, Reading
from projections.search import terms, words_of
from projections.tables import character_effects, story, takes, writings
from projections.views import LogView, NoteView

KINDS = {
    "attack": ("AttackResolved",),
    "check": ("CheckResolved",),
    "roll": ("RollMade",),
    "damage": ("DamageDealt",),
    "healing": ("WoundHealed",),
    "status": ("StatusGained", "StatusLost"),
    "breakage": ("ShieldBroken", "ItemBroken"),
    "arrival": ("CharacterAdded",),
    "fight": ("FightStarted", "FightEnded"),
    "ruling": ("RulingMade",),
}
"""Plain words for the types of event that people ask about."""


class LogFilter(Value):
    all: Annotated[bool, Option("Include struck and conflicted actions.")] = False
    limit: Annotated[int, Option("The latest so many, or 0 for all.", low=0, flags=("--limit", "-n"))] = 50
    before: Annotated[str | None, Option("The page before this action.", "REF")] = None
    character: Annotated[
        tuple[str, ...],
        Option("Only what involves them or, if repeated, them all.", "NAME", flags=("--character", "-c")),
    ] = ()
    fight: Annotated[str | None, Option("Only this fight.", "FIGHT")] = None
    round: Annotated[int | None, Option("Only this round, of that fight or the latest.", low=0)] = None
    session: Annotated[str | None, SESSION] = None
    type: Annotated[
        tuple[str, ...], Option(f"Only actions with such an event: {', '.join(KINDS)}, or a type from --json.", "EVENT")
    ] = ()
    since: Annotated[str | None, Option("Only from this day on.", "DATE")] = None
    until: Annotated[str | None, Option("Only up to and including this day.", "DATE")] = None
    search: Annotated[
        str | None,
        Option(
            "Only actions and notes with all these words, in names, labels, descriptions or what happened.", "WORDS"
        ),
    ] = None


class _Wanted(NamedTuple):
    """A filter with its names looked up. `terms` has each search word, with the actions whose descriptions hold it."""

    people: set[str]
    types: list[str]
    terms: dict[str, set[int]]

    def fits(self, row: Placed) -> bool:
        words = words_of(row.played) if self.terms else ""
        return (
            self.people.issubset(row.take.involved)
            and (not self.types or any(type(event).__name__ in self.types for event in row.played.events))
            and all(term in words or row.take.action in described for term, described in self.terms.items())
        )


def log(reading: Reading, wanted: LogFilter) -> LogView:
    scope = scope_of(reading, wanted.fight, wanted.session, latest_fight=wanted.round is not None)
    found = [named(reading, name, scope) for name in wanted.character]
    looked_up = _Wanted({each.character.id for each in found}, _types(wanted.type), _terms(reading, wanted.search))
    end = reading.in_story(wanted.before).position - 1 if wanted.before else reading.journal.length
    query = _filtered(reading, wanted, scope, looked_up)
    most = wanted.limit + 1 if wanted.limit else None
    rows = list(islice(_newest_first(reading, query, looked_up, end, most), most))[::-1]
    more = 0 < wanted.limit < len(rows)
    rows = rows[1:] if more else rows
    return LogView(
        revision=reading.journal.revision,
        actions=action_views(reading, rows),
        positions=[row.position for row in rows],
        notes=notes(reading, wanted, scope, rows[0].position if more else 0, end if wanted.before else None),
        earlier=rows[0].take.action if more else None,
        namesakes=sum(each.namesakes for each in found),
    )


def _types(typed: Sequence[str]) -> list[str]:
    known = {event.__name__: event.__name__ for event in EVENT_TYPES.values()} if typed else {}
    types: list[str] = []
    for word in names.split(typed, ()):
        if names.term(word) not in KINDS and "*" not in word and not names.matches(word, known):
            message = 'There is no event type called "{word}"; choose from {kinds}, or {types}.'
            raise Refusal("unknown-name", message, word=word, kinds=", ".join(KINDS), types=", ".join(sorted(known)))
        types += KINDS.get(names.term(word)) or names.find_group([word], known, "There is no event type")
    return types


def _terms(reading: Reading, search: str | None) -> dict[str, set[int]]:
    if search is None:
        return {}
    texts = reading.descriptions(reading.connection.scalars(reading.writings("description", writings.c.number)).all())
    keyed = {action: names.key(text) for action, text in texts.items()}
    return {term: {action for action, text in keyed.items() if written in text} for written, term in terms(search)}


def _newest_first(reading: Reading, query: Query, wanted: _Wanted, end: int, size: int | None) -> Iterator[Placed]:
    """The takes that fit. The database searches whole takes, so a player's are checked again once filtered."""
    query = query.order_by(story.c.position.desc()).limit(size)
    while rows := reading.fetch(query.where(story.c.position <= end)):
        if reading.viewer.sees_all or not any(wanted):
            yield from rows
        else:
            yield from (row for row, seen in zip(rows, reading.sight.seen(rows), strict=True) if wanted.fits(seen))
        if size is None or len(rows) < size:
            return
        end = rows[-1].position - 1


def _filtered(reading: Reading, wanted: LogFilter, scope: Scope, looked_up: _Wanted) -> Query:
    query = reading.takes(*TAKE_COLUMNS)
    if not scope.is_whole:
        query = query.where(story.c.position.between(scope.first, scope.last))
    if not wanted.all:
        query = query.where(takes.c.status.in_(("applied", "waiting")))
    for who in looked_up.people:
        involved = reading.effects(character_effects.c.position).where(character_effects.c.stream == who)
        # A group's command can name someone who, after a rewind, had not yet been added.
        involved = involved if wanted.all else involved.where(character_effects.c.max_hits.is_not(None))
        query = query.where(story.c.position.in_(involved.correlate(None)))
    if wanted.round is not None:
        query = query.where(takes.c.round == wanted.round)
    if types := looked_up.types:
        phased = [takes.c.open_phase.is_not(None)] if "PhaseChanged" in types and not reading.viewer.sees_all else []
        query = query.where(or_(*(takes.c.types.contains(f",{name},") for name in types), *phased))
    for term, described in looked_up.terms.items():
        in_a_description = story.c.action.in_(bindparam(None, list(described), expanding=True, literal_execute=True))
        query = query.where(or_(story.c.words.contains(term, autoescape=True), in_a_description))
    return _during(query, wanted, takes.c.played_at)


def _written_within(scope: Scope) -> list[ColumnElement[bool]]:
    """A note that was written during a session is part of it, even before the session's first action."""
    spanned, session = writings.c.position.between(scope.first, scope.last), writings.c.session
    if isinstance(scope.session, int) and scope.fight is None:
        return [or_(session == scope.session, and_(session.is_(None), spanned))]
    return [] if scope.is_whole else [spanned]


def _during(query: Query, wanted: LogFilter, at: Column[str]) -> Query:
    if wanted.since is not None:
        query = query.where(at >= day("--since", wanted.since)[0])
    return query if wanted.until is None else query.where(at < day("--until", wanted.until)[1])


def _has_words(text: str, words: str) -> bool:
    return all(names.key(word) in names.key(text) for word in words.split())


def notes(reading: Reading, wanted: LogFilter, scope: Scope, first: int = 0, last: int | None = None) -> list[NoteView]:
    """The notes written among the page's actions. There are none if the filter is one that only an action can meet."""
    if wanted.character or wanted.type or wanted.round is not None:
        return []
    columns = (writings.c.number, writings.c.digest, writings.c.author, writings.c.written_at, writings.c.position)
    query = reading.writings("note", *columns, writings.c.secret).where(writings.c.position >= first)
    if last is not None:
        query = query.where(writings.c.position <= last)
    query = _during(query.where(*_written_within(scope)), wanted, writings.c.written_at)
    rows = reading.connection.execute(query.order_by(writings.c.number)).all()
    texts = reading.texts([row.digest for row in rows])
    return [
        NoteView(note=f"n{number}", text=texts.get(digest), author=author, at=at, after=position, secret=secret)
        for number, digest, author, at, position, secret in rows
        if wanted.search is None or _has_words(texts.get(digest, ""), wanted.search)
    ]
