"""An account of an action, a round, a fight or a session, fit to post where the players will read it."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from adapters.application.access.player_view import Player
from adapters.documents.blocks import Heading, Outline, Point
from adapters.documents.markup import MARKUPS, markup_named
from domain.aggregates.character.state import Character
from domain.notices import action_number
from domain.refusal import Refusal
from projections.placed import Placed
from projections.queries import board, finding
from projections.queries.actions import action_views
from projections.queries.corrections import CorrectionView, corrections
from projections.queries.dates import day
from projections.queries.fights import fights, find_fight, round_start
from projections.queries.log import LogFilter, notes
from projections.queries.scope import Scope, named
from projections.queries.sessions import find_session
from projections.queries.unseen import partly_seen, unseen, unseen_harm
from projections.reading import Reading
from projections.views import ActionView, NoteView

ONLOOKER = Player()
"""Plays nobody, and so knows only what the whole party does."""

_HEADLINES = ("AttackResolved", "FightStarted", "FightEnded")
_WORKING = ("RollMade", "RollTotalled", "RollPreviewed", "FightJoined", "ExchangeAnswered")
_ROUTINE = ("RoundStarted", "TurnStarted", "TurnPassedOver", "PhaseChanged", "SheetChanged")


class _Subject(NamedTuple):
    """`rows` are the takes in sight, and `first` and `last` the positions that the subject spans, seen or not."""

    title: str
    rows: list[Placed]
    first: int
    last: int
    one_action: bool = False
    who: str | None = None
    notes: Sequence[NoteView] = ()
    corrections: Sequence[CorrectionView] = ()


class Wanted(NamedTuple):
    """One action, a fight or a round of it, a session, or all `since` something; and perhaps only `for_` someone."""

    action: str | None = None
    fight: str | None = None
    round: int | None = None
    session: str | None = None
    for_: str | None = None
    since: str | None = None


def recap(reading: Reading, wanted: Wanted, format: str = "markdown") -> str:
    return MARKUPS[markup_named(format)].write(outline_of(reading, wanted))


def outline_of(reading: Reading, wanted: Wanted, brief: bool = False) -> Outline:
    """With no subject: the fight that the story ends in, or else its latest session or evening.

    A `brief` one leaves out the dice behind each result, and what newcomers carry.
    """
    fight = wanted.fight if wanted.round is None else wanted.round
    if sum(each is not None for each in (wanted.action, fight, wanted.session, wanted.since)) > 1:
        message = "A recap is of one thing: an action, --fight and --round, --session, or --since."
        raise Refusal("bad-options", message)
    asked = None if wanted.action is None else reading.in_story(wanted.action)
    reading = replace(reading, viewer=ONLOOKER) if reading.viewer.sees_all else reading
    subject = _one_action(reading, asked) if asked else _stretch(reading, wanted)
    if not (subject.rows or subject.notes or subject.who):
        message = "{subject} has nothing that players may read; `log` shows it all."
        raise Refusal("nothing-to-recap", message, subject=subject.title)

    outline: list[Heading | list[Point]] = [] if subject.one_action else [Heading(2, subject.title)]
    outline += _told(reading, subject, staged=not subject.one_action and wanted.round is None, brief=brief)
    if subject.corrections:
        outline += [Heading(3, "Corrected"), [*map(_correction, subject.corrections)]]
    if standing := list(_standing(reading, subject)):
        outline += [Heading(3, "Afterwards"), standing]
    return outline


def _told(reading: Reading, subject: _Subject, staged: bool, brief: bool) -> Iterator[Heading | list[Point]]:
    """The actions, with each note after the action that it followed."""
    views, called, notes = action_views(reading, subject.rows), fights(reading), deque(subject.notes)
    last_halves = set({row.take.opener: row.take.action for row in subject.rows}.values())
    staged = staged and any(view.fight in called for view in views)
    positions = {row.take.action: row.position for row in subject.rows}

    def notes_before(position: int) -> Iterator[Point]:
        while notes and notes[0].after < position:
            yield Point(f"“{notes.popleft().text}”")

    for (started, number), group in groupby(views, key=lambda view: (view.fight, view.round)):
        points: list[Point] = []
        for view in group:
            points += notes_before(positions[view.action])
            points += filter(None, [_point(view, view.action in last_halves, subject.one_action, brief)])
        if points and staged:
            yield Heading(3, _stage(called.get(started or 0), number, subject.title))
        yield points
    yield list(notes_before(reading.journal.length + 1))


def _correction(view: CorrectionView) -> Point:
    details = []
    for each in view.differences:
        was, now = ([event.text for event in side.events] if side else [] for side in (each.was, each.now))
        details += [f"#{each.action} was: {line}" for line in was if line not in now]
        details += [f"#{each.action} now: {line}" for line in now if line not in was]
    return Point(view.summary, details=details, quote=view.reason)


def _one_action(reading: Reading, row: Placed) -> _Subject:
    """A response comes with the attack that it answers."""
    action = row.take.action
    if row.take.status != "applied":
        message = "{action} is {status}, so it did nothing; `action {number}` shows it."
        raise Refusal("nothing-to-recap", message, action=action_number(action), status=row.take.status, number=action)
    halves = map(reading.standing, dict.fromkeys((row.take.opener, action)))
    rows = [half for half in halves if half] if reading.standing(action) else []
    return _Subject(f"#{action}", rows, row.position, row.position, one_action=True)


def _stretch(reading: Reading, wanted: Wanted) -> _Subject:
    if wanted.since is not None or (wanted.for_ is not None and wanted._replace(for_=None) == Wanted()):
        return _since(reading, wanted)
    session = wanted.session
    if wanted == Wanted() and finding.latest_fight(reading) not in fights(reading):
        session = "last" if reading.journal.length else "1"
    if session is not None:
        span = find_session(reading, session)
        title = span.title if span.number or wanted.session else reading.name
        return _between(reading, title, Scope(span.first, span.last, session=span.key), wanted.for_)
    fight = find_fight(reading, wanted.fight)
    if wanted.round is None:
        return _between(reading, fight.name, Scope(fight.first, fight.last, fight.name), wanted.for_)
    first = round_start(reading, fight, wanted.round)
    last = finding.round_end(reading, wanted.round, first, fight.last)
    return _between(reading, f"{fight.name}, round {wanted.round}", Scope(first, last, fight.name), wanted.for_)


def _between(reading: Reading, title: str, scope: Scope, character: str | None) -> _Subject:
    rows = finding.applied_between(reading, scope.first, scope.last)
    if character is None:
        first = scope.first - 1 if scope.is_whole else 0
        written = [note for note in notes(reading, LogFilter(), scope, first) if note.text]
        return _Subject(title, rows, scope.first, scope.last, notes=written)
    who = named(reading, character, scope).character
    rows = [row for row, seen in zip(rows, reading.sight.seen(rows), strict=True) if who.id in seen.take.involved]
    return _Subject(f"{who.name}: {title}", rows, scope.first, scope.last, who=who.id)


def _since(reading: Reading, wanted: Wanted) -> _Subject:
    """After an action, from a day on or, with neither, after the character's own last action."""
    who, began = None if wanted.for_ is None else reading.character(wanted.for_), ""
    if wanted.since is None:
        before = finding.latest_played(reading, actor=who.id if who else None)
    elif re.fullmatch(r"[0-9]{4}-[0-9-]+", wanted.since):
        began = day("--since", wanted.since)[0]
        before = finding.latest_played(reading, before_time=began)
    else:
        before = [reading.in_story(wanted.since)]
    title = f"Since {wanted.since}" if began else f"Since #{before[0].take.action}" if before else reading.name
    scope = Scope(before[0].position + 1 if before else 1, reading.journal.length)
    after = reading.all_takes(before[0].take.action)[0].revision if before else 0
    made = [each for each in corrections(reading, 0, after=after).corrections[::-1] if each.at >= began]
    theirs = [each for each in made if who is None or _concerns(each, who.name)]
    return _between(reading, title, scope, wanted.for_)._replace(corrections=theirs)


def _concerns(correction: CorrectionView, name: str) -> bool:
    sides = (side for each in correction.differences for side in (each.was, each.now) if side)
    return name in (*(each.name for each in correction.characters), *(e.character for s in sides for e in s.events))


def _stage(fight: str | None, number: int | None, title: str) -> str:
    if fight is None:
        return "Outside a fight"
    stage = f"round {number}" if number else "opening"
    return stage.capitalize() if fight == title else f"{fight}, {stage}"


def _point(view: ActionView, described: bool, alone: bool, brief: bool) -> Point | None:
    events = [event for event in view.events if alone or event.type not in _ROUTINE]
    if brief:
        arrivals = [event for event in events if event.type == "CharacterAdded"]
        events = arrivals or [event for event in events if event.type not in _WORKING] or events
    quote = view.description if described else None
    if not events:
        return Point(lead=f"#{view.action}", quote=quote) if quote or alone else None
    opening = next((event for event in events if event.type not in _WORKING), events[0])
    headline = next((event for event in events if event.type in _HEADLINES), opening)
    return Point(headline.text, f"#{view.action}", [event.text for event in events if event is not headline], quote)


def _standing(reading: Reading, subject: _Subject) -> Iterator[Point]:
    """How everyone stood at the subject's very end, even if its last actions may not be seen."""
    world, sight = reading.world(subject.last), reading.sight
    amounts = unseen(reading, subject.first, subject.last, partly_seen(reading, subject.first, subject.last))
    involved = [who for row in sight.seen(subject.rows) for who in row.take.involved]
    involved += sorted(who for who, amount in amounts.items() if amount and sight.knows_health(world(who)))
    involved = [subject.who] if subject.who else involved
    cast: list[Character] = [each for each in map(world, dict.fromkeys(involved)) if each.present and sight.sees(each)]
    for character, view in zip(cast, board.characters(reading, cast), strict=True):
        health = f"{view.hits.current}/{view.hits.max} {reading.game.hits_title}" if view.hits.max else view.health
        if view.hits.max and (amount := amounts[character.id]):
            health += f" ({unseen_harm(amount)})"
        yield Point(health, f"{view.name}:")
