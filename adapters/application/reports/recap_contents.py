"""Choosing what a recap covers: which actions, notes and corrections."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from domain.notices import action_number
from domain.refusal import Refusal
from projections.placed import Placed
from projections.queries import finding
from projections.queries.corrections import CorrectionView, corrections
from projections.queries.dates import day
from projections.queries.fights import fights, find_fight, round_start
from projections.queries.log import LogFilter, notes
from projections.queries.scope import Scope, named
from projections.queries.sessions import find_session
from projections.reading import Reading
from projections.views import NoteView


class RecapContents(NamedTuple):
    """`rows` are the takes in sight. `first` and `last` are the recap's ends in the story, in sight or not."""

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


def contents_of(reading: Reading, subject: RecapSubject, asker: Reading) -> RecapContents:
    """`reading` is that of the recap's readers. The `asker` may name an action that they are not shown."""
    fight = subject.fight if subject.round is None else subject.round
    if sum(each is not None for each in (subject.action, fight, subject.session, subject.since)) > 1:
        message = "A recap is of one thing: an action, --fight and --round, --session, or --since."
        raise Refusal("bad-options", message)
    asked = None if subject.action is None else asker.in_story(subject.action)
    contents = _one_action(reading, asked) if asked else _stretch(reading, subject, asker)
    if not (contents.rows or contents.notes or contents.who):
        message = "{subject} has nothing that players may read; `log` shows it all."
        raise Refusal("nothing-to-recap", message, subject=contents.title)
    return contents


def _one_action(reading: Reading, row: Placed) -> RecapContents:
    """A response comes with the attack that it answers."""
    action = row.take.action
    if row.take.status != "applied":
        message = "{action} is {status}, so it did nothing; `action {number}` shows it."
        raise Refusal("nothing-to-recap", message, action=action_number(action), status=row.take.status, number=action)
    halves = map(reading.standing, dict.fromkeys((row.take.opener, action)))
    rows = [half for half in halves if half] if reading.standing(action) else []
    return RecapContents(f"#{action}", rows, row.position, row.position, one_action=True)


def _stretch(reading: Reading, subject: RecapSubject, asker: Reading) -> RecapContents:
    """With nothing named, it is the fight that the story ends in, or else the latest session or evening."""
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


def _between(reading: Reading, title: str, scope: Scope, character: str | None) -> RecapContents:
    rows = finding.applied_between(reading, scope.first, scope.last)
    if character is None:
        first = scope.first - 1 if scope.is_whole else 0
        written = [note for note in notes(reading, LogFilter(), scope, first) if note.text]
        return RecapContents(title, rows, scope.first, scope.last, notes=written)
    who = named(reading, character, scope).character
    rows = [row for row, seen in zip(rows, reading.sight.seen(rows), strict=True) if who.id in seen.take.involved]
    return RecapContents(f"{who.name}: {title}", rows, scope.first, scope.last, who=who.id)


def _since(reading: Reading, subject: RecapSubject, asker: Reading) -> RecapContents:
    """Everything after an action or from a day on. With neither, everything after the character's last action."""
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
