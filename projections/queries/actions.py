"""An action as people read it: its command, its events, and every take that it has had."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import bindparam, case, func, select

from domain.aggregates.character.harm import DamageDealt
from domain.aggregates.character.items import ItemEquipped
from domain.aggregates.character.rolls import AttackResolved, CheckResolved, RollEvent
from domain.aggregates.character.statuses import StatusGained
from domain.aggregates.event import Event
from domain.arithmetic import Part
from domain.engine.absent import stored_fields
from domain.history import spelling
from domain.history.facts import same_effects
from domain.history.journal import Rewound
from domain.history.take import Take
from domain.notices import Notice
from domain.values import Value, as_list
from projections.placed import TAKE_COLUMNS, Placed
from projections.queries.asks import ask_view
from projections.queries.sessions import session_of
from projections.reading import Reading, pages
from projections.tables import takes
from projections.views import ActionView, DieView, EventView, NoticeView, TakesView, TakeView, Verdict

_BOOKKEEPING = ("item_id", "since", "slots", "wound", "shown", "own", "wound_since", "bite_since")

_REPLAYED = (
    select(takes.c.action, func.min(case((takes.c.asks.is_(None), takes.c.revision))).label("revision"))
    .where(takes.c.campaign == bindparam("campaign"), takes.c.action.in_(bindparam("actions")))
    .group_by(takes.c.action)
    .having(func.count() > 1)
    .subquery()
)
_FIRST_TAKES = select(*TAKE_COLUMNS).where(
    takes.c.campaign == bindparam("campaign"),
    # Without this, SQLite 3.54 reads every take of the campaign.
    takes.c.action.in_(bindparam("actions")),
    takes.c.action == _REPLAYED.c.action,
    takes.c.revision == _REPLAYED.c.revision,
)


def _shown_fields(event: Event) -> dict[str, Any]:
    """An event's fields, without those for bookkeeping and those that hold whole states."""
    fields = event.__dict__.items()
    return {name: value for name, value in fields if name not in _BOOKKEEPING and not isinstance(value, Value)}


def event_view(event: Event, take: Take) -> EventView | None:
    """The event's fields, with names in place of ids. An event with no line in the log has no view."""
    text = event.told(take.name)
    if not text:
        return None
    fields: dict[str, Any] = {"character": None}
    for name, value in _shown_fields(event).items():
        if name in event.people:
            fields[name] = value and take.name(value)
        elif isinstance(value, tuple):
            fields[name] = [dict(each.__dict__) if isinstance(each, Part) else each for each in value]
        else:
            fields[name] = value
    if isinstance(event, RollEvent):
        fields |= {"die": take.name(event.die), "arithmetic": event.arithmetic()}
    elif isinstance(event, DamageDealt):
        fields["severity"] = event.wound and event.wound.severity
    return EventView(type=type(event).__name__, text=text, **fields)


def command_line(reading: Reading, take: Take) -> str:
    return spelling.line(spelling.spell(reading.game, take.intent, take.name))


def notice_view(reading: Reading, notice: Notice) -> NoticeView:
    """The notice, with options called as the reader's front end calls them."""
    values = {
        name: value.worded(reading.option_name) if isinstance(value, Notice) else value
        for name, value in notice.values.items()
    }
    return NoticeView(code=notice.code, values=values, text=notice.worded(reading.option_name))


def conflict_view(reading: Reading, take: Take) -> NoticeView | None:
    """Why a take is conflicted. The refusal's advice is left out, since it was for whoever typed the action."""
    conflict = take.conflict
    if conflict and "advice" in conflict.values:
        conflict = conflict.but(values=conflict.values | {"advice": ""})
    return notice_view(reading, conflict) if conflict else None


def _verdict(events: Sequence[Event]) -> Verdict | None:
    for event in events:
        if isinstance(event, AttackResolved):
            return event.result
        if isinstance(event, CheckResolved):
            return "success" if event.success else "failure"
    return None


def worded(reading: Reading, row: Placed, description: str | None = None, corrected: bool = False) -> ActionView:
    """The view of a take that has already passed through the reading's `sight`."""
    take, origin = row.take, row.take.origin
    rolls = (event.total for event in row.played.events if isinstance(event, RollEvent))
    notices = [notice_view(reading, notice) for notice in take.notices]
    return ActionView(
        action=take.action,
        revision=row.revision,
        label=take.intent.label,
        status=take.status,
        verb=take.intent.verb,
        command=command_line(reading, take),
        events=[view for event in row.played.events if (view := event_view(event, take))],
        description=description,
        notices=notices,
        conflict=conflict_view(reading, take),
        verdict=_verdict(row.played.events),
        damage=sum(event.amount for event in row.played.events if isinstance(event, DamageDealt)),
        total=next(rolls, None) if take.intent.verb in ("roll", "check") else None,
        fight=row.fight,
        round=row.round,
        session=session_of(reading, take),
        author=origin.author,
        at=origin.at,
        secret=take.intent.secret and take.action not in reading.journal.revealed,
        inserted=origin.inserted,
        corrected=corrected,
        retry_of=origin.retry_of,
        asks=[ask_view(reading, take, ask) for ask in take.asks],
        so_far=_dice(take) if take.asks else [],
    )


def _dice(take: Take) -> list[DieView]:
    """The take's dice, without the faces that only stand in for a typed total."""
    return [
        DieView(die=take.name(face.die), sides=face.sides, face=face.face, source=face.source, reroll=face.reroll)
        for face in take.dice
        if face.source != "total"
    ]


def action_view(reading: Reading, row: Placed, description: str | None = None) -> ActionView:
    """The view of a take that is new, or not yet stored."""
    return worded(reading, reading.sight.seen([row])[0], description)


def action_views(reading: Reading, rows: Sequence[Placed]) -> list[ActionView]:
    """The views of stored takes, with their descriptions. That of an exchange in two halves is shown on both."""
    described, firsts = reading.descriptions([row.take.opener for row in rows]), _first_takes(reading, rows)
    seen, seen_firsts = reading.sight.seen(rows), reading.sight.seen(list(firsts.values()))
    corrected = {at for at, first in zip(firsts, seen_firsts, strict=True) if look_different(reading, first, seen[at])}
    return [worded(reading, seen[at], described.get(row.take.opener), at in corrected) for at, row in enumerate(rows)]


def with_each_die_once(views: Sequence[ActionView], rows: Sequence[Placed]) -> list[ActionView]:
    """Where an attack and its response are both shown, drops the attack's rolls that the response totals."""
    totalled = {
        (row.take.opener, dict(event)["die"])
        for row, view in zip(rows, views, strict=True)
        for event in view.events
        if event.type == "RollTotalled"
    }

    def is_told_later(view: ActionView, event: EventView) -> bool:
        return event.type in ("RollMade", "RollPreviewed") and (view.action, dict(event)["die"]) in totalled

    answered = {action for action, _ in totalled}
    return [
        view.model_copy(update={"events": [each for each in view.events if not is_told_later(view, each)]})
        if view.action in answered
        else view
        for view in views
    ]


def _first_takes(reading: Reading, rows: Sequence[Placed]) -> dict[int, Placed]:
    """The take to compare each row with, by the row's index: the first decided one, if its action has had several.

    A reaction is ordinary play, so a row with reactions is compared with the first take to have the same ones.
    """
    actions = pages([row.take.action for row in rows if not row.take.intent.reactions])
    found = (row for page in actions for row in reading.fetch(_FIRST_TAKES, campaign=reading.campaign, actions=page))
    by_action, firsts = {row.take.action: row for row in found}, {}
    for at, take in enumerate(row.take for row in rows):
        first = by_action.get(take.action)
        if reactions := take.intent.reactions:
            decided = (each for each in reading.all_takes(take.action) if not each.take.asks)
            first = next((each for each in decided if each.take.intent.reactions == reactions), None)
        if first and first.revision <= reading.journal.revision:
            firsts[at] = first
    return firsts


def look_different(reading: Reading, was: Placed, now: Placed) -> bool:
    """Whether two takes of an action, as the viewer has them, differ in some fact that a view shows."""
    first, second = was.take.intent, now.take.intent
    is_same_command = (first.options, first.label, was.take.asks) == (second.options, second.label, now.take.asks)
    if is_same_command and same_effects(was.played, now.played):
        return False
    return _shown_facts(reading, was) != _shown_facts(reading, now)


def _shown_facts(reading: Reading, row: Placed) -> tuple[object, ...]:
    """The facts that a take's view is made from. They hold ids, so a rename or a rewording is no difference."""
    take, intent = row.take, row.take.intent
    fields = stored_fields(reading.game, intent.verb, intent.options, intent.names).values()
    typed = {field.name: as_list(intent.options.get(field.name)) for field in fields if not field.option.follows}
    tie = intent.because and (intent.because.action, intent.because.when)
    told = (event for event in row.played.events if event.told(take.name) and not event.restates)
    events = [(type(event).__name__, _shown_fields(event), _shown_details(event)) for event in told]
    return take.status, take.asks, intent.label, typed, tie, intent.anyway, intent.secret, events


def _shown_details(event: Event) -> object:
    """The parts of a status, a wound or an item that the event's line in the log shows."""
    match event:
        case StatusGained(cause=status):
            return status.rounds, status.days, status.until, status.bite
        case DamageDealt(wound=wound):
            return wound and wound.severity
        case ItemEquipped(details=item):
            return item.state
    return None


def takes_of(reading: Reading, ref: str) -> TakesView:
    action = reading.action(ref)
    standing = reading.standing(action)
    rows = reading.all_takes(action)
    views = []
    for row, result in zip(rows, action_views(reading, rows), strict=True):
        entry = reading.entry(row.revision)
        edits = entry.edits if isinstance(entry, Rewound) else ()
        own = [edit.how for edit in edits if edit.action == action]
        others = ", ".join(f"{edit.how} #{edit.action}" for edit in edits[:5])
        views.append(
            TakeView(
                revision=row.revision,
                standing=standing is not None and standing.revision == row.revision,
                how=", ".join(own) or (f"replayed after {others}" if others else "play"),
                author=entry.author,
                at=entry.at,
                reason=entry.reason,
                rules=row.take.rules,
                dice=_dice(row.take),
                result=result,
            )
        )
    return TakesView(action=action, takes=views)
