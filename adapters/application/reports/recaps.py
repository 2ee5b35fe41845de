"""A recap of an action, a round, a fight or a session, fit to post where the players will read it."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Annotated

from adapters.application.context import Context
from adapters.application.options import AsOf, InSession, MarkupName
from adapters.application.principal import Permission
from adapters.application.reports.recap_contents import RecapContents, RecapSubject, contents_of
from adapters.application.request import Query, lookup
from adapters.application.tabular import Saveable, pasteable
from adapters.documents.blocks import Heading, Outline, Point
from adapters.documents.markup import markup_named
from adapters.documents.message_parts import in_parts
from domain import limits
from domain.aggregates.character.state import Character
from domain.engine.options import Option
from domain.refusal import Refusal
from projections.placed import Placed
from projections.queries import board
from projections.queries.actions import with_each_die_once, worded
from projections.queries.corrections import CorrectionView
from projections.queries.fights import fights, find_fight, is_found
from projections.queries.unseen import partly_seen, unseen, unseen_harm
from projections.reading import Reading
from projections.secrecy.player import Player
from projections.views import ActionView, CharacterView, Receipt, View

_HEADLINES = ("AttackResolved", "FightStarted", "FightEnded")
_WORKING = ("RollMade", "RollTotalled", "RollPreviewed", "FightJoined", "ExchangeAnswered")
_ROUTINE = ("RoundStarted", "TurnStarted", "TurnPassedOver", "PhaseChanged", "SheetChanged")


class Recap(Saveable, Query):
    """An account to paste into a chat, forum or wiki.

    With nothing named: the fight that the story ends in, or else its latest session or evening. With --for
    alone: all since their last action. Secret actions and hidden characters are left out.
    """

    verb = "recap"
    seconds = limits.REPORT_SECONDS
    needs = Permission.PLAY

    subject: Annotated[
        str | None, Option("An action or, failing that, a fight.", "REF", positional=True, joined=True)
    ] = None
    action: Annotated[str | None, Option("This action.", "REF")] = None
    fight: Annotated[str | None, Option("This fight.", "FIGHT")] = None
    round: Annotated[int | None, Option("This round, of that fight or the latest.", low=0)] = None
    session: InSession = None
    for_: Annotated[str | None, Option("Only what befell them, corrections included.", "NAME", flags=("--for",))] = None
    since: Annotated[str | None, Option("After this action, or from this day on.", "REF|DATE")] = None
    split: Annotated[int | None, Option("In parts of at most so many characters: 2000 for Discord.", low=100)] = None
    format: MarkupName = "markdown"
    as_of: AsOf = None

    def handle(self, context: Context) -> Receipt:
        markup = markup_named(self.format)
        with context.reading(self.as_of) as reading:
            text = markup.write(_outline(reading, self._subject(reading)))
        answer = pasteable(text, markup.name)
        if self.split is None:
            return answer
        parts = in_parts(text, self.split)
        return answer.model_copy(update={"parts": parts, "message": "\n\n✂\n\n".join(parts)})

    def _subject(self, reading: Reading) -> RecapSubject:
        subject = RecapSubject(self.action, self.fight, self.round, self.session, self.for_, self.since)
        if (name := self.subject) is None:
            return subject
        if (self.action, self.fight) != (None, None):
            raise Refusal("bad-options", 'A recap is of one thing, so leave out "{name}" or the option.', name=name)
        is_action = self.round is None and is_found(reading.action, name)
        is_fight = not is_action and is_found(partial(find_fight, reading), name)
        return subject._replace(fight=name) if is_fight else subject._replace(action=name)


class RecapOutlineView(View):
    """A recap as its `outline`, and as text to paste: in one part, unless it was to be split."""

    outline: list[Heading | list[Point]]
    parts: list[str]


@lookup(Permission.PLAY)
def recap_outline(
    reading: Reading, subject: RecapSubject, brief: bool = True, format: str = "markdown", split: int | None = None
) -> RecapOutlineView:
    """A recap, both as an outline to lay out and as text to paste."""
    outline = [block for block in _outline(reading, subject, brief) if block]
    text = markup_named(format).write(outline)
    return RecapOutlineView(outline=outline, parts=in_parts(text, split) if split else [text])


def _outline(reading: Reading, subject: RecapSubject, brief: bool = False) -> Outline:
    """The recap as headings and lists. The GM's has only what the whole party knows, since it is for posting.

    A `brief` one leaves out the dice behind each result, and what newcomers carry.
    """
    asker, reading = reading, replace(reading, viewer=Player()) if reading.viewer.sees_all else reading
    contents = contents_of(reading, subject, asker)
    seen = reading.sight.seen(contents.rows)
    outline: list[Heading | list[Point]] = [] if contents.one_action else [Heading(2, contents.title)]
    outline += _told(reading, contents, seen, staged=not contents.one_action and subject.round is None, brief=brief)
    if contents.corrections:
        outline += [Heading(3, "Corrected"), [*map(_correction, contents.corrections)]]
    if standing := list(_standing(reading, contents, seen)):
        outline += [Heading(3, "Afterwards"), standing]
    return outline


def _told(
    reading: Reading, contents: RecapContents, seen: Sequence[Placed], staged: bool, brief: bool
) -> Iterator[Heading | list[Point]]:
    """The actions, with each note after the action that it followed. If `staged`, each round has a heading."""
    openers = [row.take.opener for row in contents.rows]
    described, called, notes = reading.descriptions(openers), fights(reading), deque(contents.notes)
    views = [worded(reading, row, described.get(opener)) for row, opener in zip(seen, openers, strict=True)]
    views = with_each_die_once(views, contents.rows)
    last_halves = set({row.take.opener: row.take.action for row in contents.rows}.values())
    views = list(_without_starting_kit(views)) if brief and not contents.one_action else views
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


def _without_starting_kit(views: list[ActionView]) -> Iterator[ActionView]:
    """Leaves out each `equip` in a run of them that follows an `add`."""
    is_arriving = False
    for view in views:
        is_arriving = view.verb == "add" or (is_arriving and view.verb == "equip")
        if view.verb == "add" or view.description or not is_arriving:
            yield view


def _correction(view: CorrectionView) -> Point:
    details = []
    for each in view.differences:
        was, now = ([event.text for event in side.events] if side else [] for side in (each.was, each.now))
        details += [f"#{each.action} was: {line}" for line in was if line not in now]
        details += [f"#{each.action} now: {line}" for line in now if line not in was]
    return Point(view.summary, details=details, quote=view.reason)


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


def _standing(reading: Reading, contents: RecapContents, seen: Sequence[Placed]) -> Iterator[Point]:
    """How everyone stood at the end of the recap, even if its last actions are out of sight."""
    world, sight = reading.world(contents.last), reading.sight
    amounts = unseen(reading, contents.first, contents.last, partly_seen(reading, contents.first, contents.last))
    involved = [who for row in seen for who in row.take.involved]
    involved += sorted(who for who, amount in amounts.items() if amount and sight.knows_health(world(who)))
    involved = [contents.who] if contents.who else involved
    cast: list[Character] = [each for each in map(world, dict.fromkeys(involved)) if each.present and sight.sees(each)]
    for character, view in zip(cast, board.characters(reading, cast), strict=True):
        health = f"{view.hits.current}/{view.hits.max} {reading.game.hits_title}" if view.hits.max else view.health
        if view.hits.max and (amount := amounts[character.id]):
            health += f" ({unseen_harm(amount)})"
        yield Point(health, f"{view.name}:", list(_changes(reading, contents, character, view)) if contents.who else [])


def _changes(reading: Reading, contents: RecapContents, character: Character, now: CharacterView) -> Iterator[str]:
    """What a returning player must know: their statuses, and what has changed of their maximum and their sheet."""
    yield from (f"{name} ({now.clocks[name]})" if name in now.clocks else name for name in now.statuses)
    if (before := reading.world(contents.first - 1)(character.id)).present:
        (was,) = board.characters(reading, [before])
        if was.hits.max != now.hits.max:
            yield f"the maximum is {now.hits.max}, and was {was.hits.max}"
        for key in (key for key in character.sheet.given if was.stats.get(key) != now.stats.get(key)):
            yield f"{key} is {now.stats.get(key)}, and was {was.stats.get(key, 'none')}"
