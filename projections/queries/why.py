"""Where each of a character's troubles came from: the action, the attacker and the roll."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import Literal, NamedTuple

from sqlalchemy import Column, select

from domain.aggregates.character.harm import Blow, DamageDealt, TrackChanged
from domain.aggregates.character.rolls import AttackResolved
from domain.aggregates.character.state import Character
from domain.aggregates.character.statuses import StatusGained
from domain.aggregates.event import Event
from domain.history.ties import is_waiting
from projections.effects import health_missing
from projections.placed import TAKE_COLUMNS, Placed
from projections.queries import board
from projections.queries.actions import action_views, with_each_die_once
from projections.queries.scope import named
from projections.queries.sessions import session_of
from projections.reading import Reading
from projections.rows import Rows, in_one_cell
from projections.tables import character_effects, story, takes
from projections.views import ActionView, CharacterView, Gauge, View

Kind = Literal["wound", "lost", "track", "flaw", "status", "item", "unseen"]

_OUT_OF_ACTION = ("broken", "stuck", "dropped")
_PAGE = 20


class CauseView(View):
    """One trouble, of which `amount` is left. `action` caused it, and is null if it may not be seen.

    `origins` are the actions behind it, oldest first: both halves of an exchange, a flaw after its wound, and a ruling
    after what it is tied to. All that was lost by unseen means is one cause, of the kind `unseen`.
    """

    kind: Kind
    what: str
    amount: int | None
    action: int | None
    by: str | None
    fight: str | None
    round: int | None
    session: int | None
    rolls: list[str]
    origins: list[ActionView]


class WhyView(View):
    name: str
    namesakes: int
    hits: Gauge
    health: str
    causes: list[CauseView]

    def to_rows(self) -> Rows:
        columns = ("kind", "what", "amount", "action", "by", "fight", "round", "session")
        yield ("character", *columns, "rolls")
        for cause in self.causes:
            yield (self.name, *(getattr(cause, name) for name in columns), in_one_cell(cause.rolls))


class _Trouble(NamedTuple):
    kind: Kind
    what: str
    amount: int | None
    since: int | None
    granted: int | None = None


def why(reading: Reading, name: str) -> WhyView:
    found, namesakes = named(reading, name)
    character = reading.sight.known([found])[0]
    view = board.characters(reading, [character])[0]
    causes = [_traced(reading, character.id, trouble) for trouble in _troubles(reading, character, view)]
    return WhyView(name=view.name, namesakes=namesakes, hits=view.hits, health=view.health, causes=causes)


def _troubles(reading: Reading, character: Character, view: CharacterView) -> Iterator[_Trouble]:
    """The character's troubles, as far as the viewer's `view` of them shows."""
    dealt_in = {wound.id: wound.since for wound in character.wounds}
    for wound in view.wounds:
        place = (wound.location or "").replace("-", " ")
        kind = " ".join(filter(None, (wound.severity, place, "wound")))
        yield _Trouble("wound", wound.description or kind, wound.value, dealt_in.get(wound.id, wound.action))
    if reading.sight.knows_health(character):
        yield from _losses(reading, character)
    for flaw in character.sheet.flaws:
        if any(each.name == flaw.name for each in view.flaws):
            blow = flaw.wound and _second_half(reading, character.id, flaw.wound)
            yield _Trouble("flaw", flaw.name, flaw.value, blow or flaw.since, flaw.since if blow else None)
    for status in character.statuses:
        if status.name in view.statuses:
            yield _Trouble("status", status.name, None, status.since)
    if reading.sight.knows_health(character):
        yield from (_Trouble("status", each.what, None, each.since) for each in reading.game.troubles(character))
    for item in character.items:
        if item.state in _OUT_OF_ACTION and any(each.name == item.name for each in view.items):
            yield _Trouble("item", f"{item.name} is {item.state}", None, item.since)


def _losses(reading: Reading, character: Character) -> Iterator[_Trouble]:
    def points(event: Event) -> int:
        return event.lost if isinstance(event, DamageDealt) else 0

    title = reading.game.hits_title
    if not reading.game.named_wounds:
        for action, share in _shares(reading, character.id, character.lost, character_effects.c.damaged, points):
            yield _Trouble("lost" if action else "unseen", title, share, action)
    elif (rest := health_missing(character) - sum(wound.value for wound in character.wounds)) > 0:
        yield _Trouble("unseen", title, rest, None)
    for track, lost in character.tracks_lost.items():

        def steps(event: Event, track: str = track) -> int:
            return max(-event.amount, 0) if isinstance(event, TrackChanged) and event.track == track else 0

        for action, share in _shares(reading, character.id, lost, character_effects.c.track_lost, steps):
            yield _Trouble("track" if action else "unseen", track.replace("-", " "), share, action)


def _shares(
    reading: Reading, who: str, lost: int, column: Column[bool], cost: Callable[[Event], int]
) -> list[tuple[int | None, int]]:
    """How much of the `lost` amount each action caused, oldest first. The unseen part comes last, with no action.

    Healing mends the oldest loss first, so what is still lost is put down to the latest actions.
    """

    def cost_of(row: Placed | None) -> int:
        return sum(cost(event) for event in row.played.events if event.stream == who) if row else 0

    shares: list[tuple[int | None, int]] = []
    unseen = 0
    rows = _takes_that_hurt(reading, who, column, reading.journal.length + 1, backwards=True)
    while lost > 0 and (row := next(rows, None)):
        whole = min(cost_of(row), lost)
        if share := min(cost_of(_seen(reading, row, who)), whole):
            shares.append((row.take.action, share))
        unseen += whole - share
        lost -= whole
    return shares[::-1] + [(None, unseen)] * bool(unseen)


def _seen(reading: Reading, row: Placed | None, who: str) -> Placed | None:
    """A take as the viewer has it, unless they may not see it or this character's part in it."""
    if row is None or not reading.sight.in_sight([row.take.action]):
        return None
    seen = reading.sight.seen([row])[0]
    return None if who in row.take.involved and who not in seen.take.involved else seen


def _takes_that_hurt(reading: Reading, who: str, column: Column[bool], start: int, backwards: bool) -> Iterator[Placed]:
    """The standing takes at the positions where any take ever hurt this character, from `start` on or back.

    The positions come from `character_effects` alone, along its key, so that no database reads the whole story.
    """
    position, theirs = character_effects.c.position, character_effects.c.stream == who
    hurt = select(position).where(character_effects.c.campaign == reading.campaign, theirs, column)
    hurt = hurt.order_by(position.desc() if backwards else position).limit(_PAGE)
    while page := reading.connection.scalars(hurt.where(position < start if backwards else position > start)).all():
        rows = reading.fetch(reading.every_take(*TAKE_COLUMNS).where(story.c.position.in_(page)))
        yield from sorted(rows, key=lambda row: row.position, reverse=backwards)
        start = page[-1]


def _second_half(reading: Reading, who: str, opener: int) -> int:
    """The action that dealt a wound: the one that names it, unless that one waited for a response."""
    first = reading.standing(opener)
    if first is None or not is_waiting(first.played):
        return opener
    later = _takes_that_hurt(reading, who, character_effects.c.damaged, first.position, backwards=False)
    answers = (row.take for row in later if row.take.status == "applied" and row.take.opener == opener)
    return next((take.action for take in answers), opener)


def _traced(reading: Reading, who: str, trouble: _Trouble) -> CauseView:
    whole = reading.standing(trouble.since) if trouble.since else None
    row = _seen(reading, whole, who)
    opener = reading.standing(row.take.opener) if row and row.take.opener != row.take.action else None
    granted = reading.standing(trouble.granted) if trouble.granted else None
    causes = list(_tied_to(reading, row))
    rows = [each for each in (*causes[::-1], opener, row and whole, granted) if each]
    origins = action_views(reading, rows)
    events = (event for each in with_each_die_once(origins, rows) for event in each.events)
    attackers = (_attacker(each, who, trouble) for each in (row, *reading.sight.seen(causes)) if each)
    return CauseView(
        kind=trouble.kind,
        what=trouble.what,
        amount=trouble.amount,
        action=row.take.action if row else None,
        by=next(filter(None, attackers), None),
        fight=_fight_name(reading, row.fight) if row and row.fight else None,
        round=row.round if row else None,
        session=session_of(reading, row.take) if row else None,
        rolls=[event.text for event in events if event.type in ("RollMade", "RollTotalled")],
        origins=origins,
    )


def _tied_to(reading: Reading, row: Placed | None) -> Iterator[Placed]:
    """The actions that a ruling follows from, the nearest first, for as far as they are in sight."""
    for _ in range(_PAGE):
        tie = row and row.take.intent.because
        if not (tie and (row := reading.standing(tie.action))):
            return
        yield row
        if row.take.opener != row.take.action and (opener := reading.standing(row.take.opener)):
            yield opener


def _fight_name(reading: Reading, start: int) -> str | None:
    query = reading.look_up(takes.c.fight_name).where(takes.c.action == start)
    return None if reading.sight.is_secret(start) else reading.connection.scalar(query)


def _attacker(row: Placed, who: str, trouble: _Trouble) -> str | None:
    """Whoever dealt the blow or, if a shield took it, made the attack.

    Nothing that came after a status can have caused it, as when a reaction gives one before the attack is decided.
    """

    def is_earlier(event: Event) -> bool:
        return not (isinstance(event, StatusGained) and (event.character, event.status) == (who, trouble.what))

    events = list(takewhile(is_earlier, row.played.events))
    dealt = (event.by for event in events if isinstance(event, Blow) and event.character == who)
    aimed = (event.character for event in events if isinstance(event, AttackResolved) and event.target == who)
    return next((row.take.name(each) for each in (*dealt, *aimed) if each), None)
