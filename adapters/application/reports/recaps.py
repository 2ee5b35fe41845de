"""A recap of an action, a round, a fight or a session, fit to post where the players will read it."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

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
from projections.secrecy.player import Player
from projections.views import ActionView, CharacterView, EventView, NoteView

ONLOOKER = Player()
"""Plays nobody, and so knows only what the whole party does."""

_HEADLINES = ("AttackResolved", "FightStarted", "FightEnded")
_WORKING = ("RollMade", "RollTotalled", "RollPreviewed", "FightJoined", "ExchangeAnswered")
_ROUTINE = ("RoundStarted", "TurnStarted", "TurnPassedOver", "PhaseChanged", "SheetChanged")


class _Contents(NamedTuple):
    """What a recap tells. `rows` are the takes in sight; `first` and `last` are its ends in the story, seen or not."""

    title: str
    rows: list[Placed]
    first: int
    last: int
    one_action: bool = False
    who: str | None = None
    notes: Sequence[NoteView] = ()
    corrections: Sequence[CorrectionView] = ()


class RecapSubject(NamedTuple):
    """One action, a fight or a round of it, a session, or all `since` something. `for_` narrows it to a character."""

    action: str | None = None
    fight: str | None = None
    round: int | None = None
    session: str | None = None
    for_: str | None = None
    since: str | None = None


def recap(reading: Reading, subject: RecapSubject, format: str = "markdown") -> str:
    return MARKUPS[markup_named(format)].write(outline_of(reading, subject))


def outline_of(reading: Reading, subject: RecapSubject, brief: bool = False) -> Outline:
    """With nothing named: the fight that the story ends in, or else its latest session or evening.

    A `brief` one leaves out the dice behind each result, and what newcomers carry.
    """
    fight = subject.fight if subject.round is None else subject.round
    if sum(each is not None for each in (subject.action, fight, subject.session, subject.since)) > 1:
        message = "A recap is of one thing: an action, --fight and --round, --session, or --since."
        raise Refusal("bad-options", message)
    asker = reading
    asked = None if subject.action is None else reading.in_story(subject.action)
    reading = replace(reading, viewer=ONLOOKER) if reading.viewer.sees_all else reading
    contents = _one_action(reading, asked) if asked else _stretch(reading, subject, asker)
    if not (contents.rows or contents.notes or contents.who):
        message = "{subject} has nothing that players may read; `log` shows it all."
        raise Refusal("nothing-to-recap", message, subject=contents.title)

    outline: list[Heading | list[Point]] = [] if contents.one_action else [Heading(2, contents.title)]
    outline += _told(reading, contents, staged=not contents.one_action and subject.round is None, brief=brief)
    if contents.corrections:
        outline += [Heading(3, "Corrected"), [*map(_correction, contents.corrections)]]
    if standing := list(_standing(reading, contents)):
        outline += [Heading(3, "Afterwards"), standing]
    return outline


def _told(reading: Reading, contents: _Contents, staged: bool, brief: bool) -> Iterator[Heading | list[Point]]:
    """The actions, with each note after the action that it followed."""
    views, called, notes = action_views(reading, contents.rows), fights(reading), deque(contents.notes)
    views = _with_each_die_once(views, contents.rows)
    last_halves = set({row.take.opener: row.take.action for row in contents.rows}.values())
    staged = staged and any(view.fight in called for view in views)
    positions = {row.take.action: row.position for row in contents.rows}

    def notes_before(position: int) -> Iterator[Point]:
        while notes and notes[0].after < position:
            yield Point(f"“{notes.popleft().text}”")

    for (started, number), group in groupby(views, key=lambda view: (view.fight, view.round)):
        points: list[Point] = []
        for view in group:
            points += notes_before(positions[view.action])
            points += filter(None, [_point(view, view.action in last_halves, contents.one_action, brief)])
        if points and staged:
            yield Heading(3, _stage(called.get(started or 0), number, contents.title))
        yield points
    yield list(notes_before(reading.journal.length + 1))


def _with_each_die_once(views: Sequence[ActionView], rows: Sequence[Placed]) -> list[ActionView]:
    """A response totals the dice that its attack posted, so where both are told, the attack leaves those out."""
    totalled = {
        (row.take.opener, dict(event)["die"])
        for row, view in zip(rows, views, strict=True)
        for event in view.events
        if event.type == "RollTotalled"
    }

    def is_told_later(view: ActionView, event: EventView) -> bool:
        return event.type in ("RollMade", "RollPreviewed") and (view.action, dict(event)["die"]) in totalled

    return [
        view.model_copy(update={"events": [each for each in view.events if not is_told_later(view, each)]})
        for view in views
    ]


def _correction(view: CorrectionView) -> Point:
    details = []
    for each in view.differences:
        was, now = ([event.text for event in side.events] if side else [] for side in (each.was, each.now))
        details += [f"#{each.action} was: {line}" for line in was if line not in now]
        details += [f"#{each.action} now: {line}" for line in now if line not in was]
    return Point(view.summary, details=details, quote=view.reason)


def _one_action(reading: Reading, row: Placed) -> _Contents:
    """A response comes with the attack that it answers."""
    action = row.take.action
    if row.take.status != "applied":
        message = "{action} is {status}, so it did nothing; `action {number}` shows it."
        raise Refusal("nothing-to-recap", message, action=action_number(action), status=row.take.status, number=action)
    halves = map(reading.standing, dict.fromkeys((row.take.opener, action)))
    rows = [half for half in halves if half] if reading.standing(action) else []
    return _Contents(f"#{action}", rows, row.position, row.position, one_action=True)


def _stretch(reading: Reading, subject: RecapSubject, asker: Reading) -> _Contents:
    """The `asker` may say where it begins by an action that its readers are not shown."""
    if subject.since is not None or (subject.for_ is not None and subject._replace(for_=None) == RecapSubject()):
        return _since(reading, subject, asker)
    session = subject.session
    if subject == RecapSubject() and finding.latest_fight(reading) not in fights(reading):
        session = "last" if reading.journal.length else "1"
    if session is not None:
        span = find_session(asker, session)
        title = span.title if span.number or subject.session else reading.name
        return _between(reading, title, Scope(span.first, span.last, session=span.key), subject.for_)
    fight = find_fight(reading, subject.fight)
    if subject.round is None:
        return _between(reading, fight.name, Scope(fight.first, fight.last, fight.name), subject.for_)
    first = round_start(reading, fight, subject.round)
    last = finding.round_end(reading, subject.round, first, fight.last)
    return _between(reading, f"{fight.name}, round {subject.round}", Scope(first, last, fight.name), subject.for_)


def _between(reading: Reading, title: str, scope: Scope, character: str | None) -> _Contents:
    rows = finding.applied_between(reading, scope.first, scope.last)
    if character is None:
        first = scope.first - 1 if scope.is_whole else 0
        written = [note for note in notes(reading, LogFilter(), scope, first) if note.text]
        return _Contents(title, rows, scope.first, scope.last, notes=written)
    who = named(reading, character, scope).character
    rows = [row for row, seen in zip(rows, reading.sight.seen(rows), strict=True) if who.id in seen.take.involved]
    return _Contents(f"{who.name}: {title}", rows, scope.first, scope.last, who=who.id)


def _since(reading: Reading, subject: RecapSubject, asker: Reading) -> _Contents:
    """After an action, from a day on or, with neither, after the character's own last action."""
    who, began = None if subject.for_ is None else reading.character(subject.for_), ""
    if subject.since is None:
        before = finding.latest_played(reading, actor=who.id if who else None)
    elif re.fullmatch(r"[0-9]{4}-[0-9-]+", subject.since):
        began = day("--since", subject.since)[0]
        before = finding.latest_played(reading, before_time=began)
    else:
        before = [asker.in_story(subject.since)]
    title = f"Since {subject.since}" if began else f"Since #{before[0].take.action}" if before else reading.name
    scope = Scope(before[0].position + 1 if before else 1, reading.journal.length)
    after = asker.all_takes(before[0].take.action)[0].revision if before else 0
    made = [each for each in corrections(reading, 0, after=after).corrections[::-1] if each.at >= began]
    theirs = [each for each in made if who is None or _concerns(each, who.name)]
    return _between(reading, title, scope, subject.for_)._replace(corrections=theirs)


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


def _standing(reading: Reading, contents: _Contents) -> Iterator[Point]:
    """How everyone stood at the subject's very end, even if its last actions may not be seen."""
    world, sight = reading.world(contents.last), reading.sight
    amounts = unseen(reading, contents.first, contents.last, partly_seen(reading, contents.first, contents.last))
    involved = [who for row in sight.seen(contents.rows) for who in row.take.involved]
    involved += sorted(who for who, amount in amounts.items() if amount and sight.knows_health(world(who)))
    involved = [contents.who] if contents.who else involved
    cast: list[Character] = [each for each in map(world, dict.fromkeys(involved)) if each.present and sight.sees(each)]
    for character, view in zip(cast, board.characters(reading, cast), strict=True):
        health = f"{view.hits.current}/{view.hits.max} {reading.game.hits_title}" if view.hits.max else view.health
        if view.hits.max and (amount := amounts[character.id]):
            health += f" ({unseen_harm(amount)})"
        yield Point(health, f"{view.name}:", list(_changes(reading, contents, character, view)) if contents.who else [])


def _changes(reading: Reading, contents: _Contents, character: Character, now: CharacterView) -> Iterator[str]:
    """What a returning player must know: their statuses, and what has changed of their maximum and their sheet."""
    yield from (f"{name} ({now.clocks[name]})" if name in now.clocks else name for name in now.statuses)
    if (before := reading.world(contents.first - 1)(character.id)).present:
        (was,) = board.characters(reading, [before])
        if was.hits.max != now.hits.max:
            yield f"the maximum is {now.hits.max}, and was {was.hits.max}"
        for key in (key for key in character.sheet.given if was.stats.get(key) != now.stats.get(key)):
            yield f"{key} is {now.stats.get(key)}, and was {was.stats.get(key, 'none')}"
