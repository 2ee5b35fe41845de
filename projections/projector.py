"""Turning operations into rows of the read models, in the transaction that stores them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Protocol

from sqlalchemy import Executable, Insert, Table, Update, bindparam, insert, literal, select, tuple_, update

from domain import names
from domain.aggregates.character.state import Character
from domain.aggregates.event import Event
from domain.aggregates.fight import FIGHT, Fight, FightStarted
from domain.aggregates.streams import Overlay, World
from domain.history.journal import (
    ActionRevealed,
    DisputeRaised,
    DisputeSettled,
    Journal,
    JournalEntry,
    Rewound,
    SessionMarked,
    SessionUnmarked,
    Step,
    StoryEntry,
    UndoableEntry,
    Undone,
)
from domain.history.take import Played, Take
from domain.values import Value
from projections import rollups, tables
from projections.effects import effects_of
from projections.facts import facts_of
from projections.feature_facts import feature_facts
from projections.reading import stands
from projections.search import words_of
from projections.secrecy.concealment import hidden_part, named_holdings, open_phase, roles, was_hidden
from projections.tables import STANDING, same_take, story, takes
from projections.tables import character_effects as effects

Row = dict[str, Any]
Folded = tuple[Event, bytes, str, Value]
"""An event, the bytes that it is stored as, its stream, and that stream's state after it."""

_CLOSE = (
    update(story)
    .where(story.c.campaign == bindparam("of"), story.c.position > bindparam("keep"), story.c.until == STANDING)
    .values(until=bindparam("now"))
)
_RESUME = insert(story).from_select(
    list(story.c),
    select(
        story.c.campaign,
        story.c.position,
        literal(STANDING),
        bindparam("now", type_=story.c.since.type),
        story.c.action,
        story.c.revision,
        story.c.words,
        story.c.home,
    ).where(
        story.c.campaign == bindparam("of"),
        story.c.position > bindparam("keep"),
        story.c.since <= bindparam("to"),
        story.c.until > bindparam("to"),
    ),
)
_HOME = (
    select(story.c.home, takes.c.session)
    .join_from(takes, story, same_take(takes, story))
    .where(takes.c.campaign == bindparam("of"), takes.c.action == bindparam("action"))
    .limit(1)
)
_UNMARK = (
    update(tables.marks)
    .where(tables.marks.c.campaign == bindparam("of"), tables.marks.c.session == bindparam("number"))
    .where(tables.marks.c.unmarked.is_(None))
    .values(unmarked=bindparam("now"))
)
_SETTLE = (
    update(tables.disputes)
    .where(tables.disputes.c.campaign == bindparam("of"), tables.disputes.c.number == bindparam("dispute"))
    .values(settled=bindparam("now"))
)
_ACCEPT = _SETTLE.values(correction=bindparam("change"), undone=False)
_OF_ACTION = (takes.c.campaign == bindparam("of"), takes.c.action == bindparam("revealed"))
_REVEAL = (
    update(takes).where(*_OF_ACTION).values(secret=False),
    update(effects)
    .where(effects.c.campaign == bindparam("of"), effects.c.hidden)
    .where(
        tuple_(effects.c.position, effects.c.revision).in_(
            select(takes.c.position, takes.c.revision).where(*_OF_ACTION)
        )
    )
    .values(hidden=False),
)
_TAKE_BACK = {
    undone: update(tables.disputes)
    .where(tables.disputes.c.campaign == bindparam("of"), tables.disputes.c.correction == bindparam("move"))
    .values(undone=undone)
    for undone in (True, False)
}


class Rows(Protocol):
    """Where one campaign's rows go. A statement names the campaign as the parameter `of`."""

    def add(self, table: Table, row: Row) -> None: ...

    def rewrite(self, statement: Insert | Update, **values: int) -> None: ...

    def select(self, query: Executable, **values: int) -> rollups.Rows: ...

    def flush(self) -> None: ...


class Projector:
    """Makes one campaign's rows, operation by operation. Only the latest state of a stream is written, on `flush`.

    Unless `searchable`, the story's `words` are left empty.
    """

    def __init__(self, rows: Rows, campaign: int, searchable: bool = True) -> None:
        self._searchable = searchable
        self._campaign = campaign
        self._rows = rows
        self._states: dict[str, Value] = {}

    def project(self, entry: JournalEntry, folded: Sequence[Folded], journal: Journal, before: World) -> None:
        """`journal` and `before` are as they stood before the operation."""
        revision, after = journal.revision + 1, Overlay(before)
        if isinstance(entry, StoryEntry):
            self._story(entry, folded, journal, after)
        if revision % rollups.SPAN == 0:
            fallen = self._rows.select(rollups.face_totals(self._campaign, revision - rollups.SPAN + 1, revision))
            self._roll_up("faces", fallen, revision, revision)
        self._states |= {stream: state for stream, state in after.written.items() if state is not before(stream)}
        self._beside_the_story(entry, journal)
        for action in _to_reveal(entry, journal):
            for statement in _REVEAL:
                self._rows.rewrite(statement, revealed=action)

    def flush(self) -> None:
        for stream, state in self._states.items():
            row = {"stream": stream, "state": state.stored_json().decode()}
            self._rows.add(tables.states, row | _plain_columns(state))
        self._rows.flush()
        self._states.clear()

    def _story(self, entry: StoryEntry, folded: Sequence[Folded], journal: Journal, world: Overlay) -> None:
        """Closes the rows of the takes that leave the story, and adds those of the takes that enter it."""
        revision = journal.revision + 1
        for _, _, stream, state in folded[: len(entry.restored)]:
            world.written[stream] = state
        if entry.keep < journal.length:
            self._rows.rewrite(_CLOSE, keep=entry.keep, now=revision)
        if isinstance(entry, Step):
            self._rows.rewrite(_RESUME, keep=entry.keep, now=revision, to=entry.to)
            for move in entry.moves:
                self._rows.rewrite(_TAKE_BACK[isinstance(entry, Undone)], move=move)
        if isinstance(entry, Rewound | Step):
            self._rows.add(tables.corrections, {"revision": revision})
        if isinstance(entry, UndoableEntry):
            start, together = len(entry.restored), {take.action: take for take in entry.takes}
            alone = folded[-1][1] if len(together) == 1 else None
            for position, take in enumerate(entry.takes, start=entry.keep + 1):
                own = folded[start : start + len(take.wrote)]
                self._take(take, together, own, revision, position, world, alone)
                start += len(take.wrote)
                if position % rollups.SPAN == 0:
                    query = rollups.fact_totals(stands(self._campaign, None))
                    totals = self._rows.select(query, first=position - rollups.SPAN + 1, last=position)
                    self._roll_up("facts", totals, position, revision)

    def _beside_the_story(self, entry: JournalEntry, journal: Journal) -> None:
        """Notes, descriptions, disputes, marked sessions and request ids."""
        revision = journal.revision + 1
        for writing in entry.writings:
            place = {"position": journal.length, "session": journal.session or None, "revision": revision}
            self._rows.add(tables.writings, dict(writing, **place, author=entry.author, written_at=entry.at))
        if isinstance(entry, DisputeRaised):
            raised = {"number": entry.number, "character": entry.character, "raised": revision, "undone": False}
            self._rows.add(tables.disputes, raised)
        if isinstance(entry, DisputeSettled) and entry.accepted:
            self._rows.rewrite(_ACCEPT, dispute=entry.number, now=revision, change=revision - 1)
        elif isinstance(entry, DisputeSettled):
            self._rows.rewrite(_SETTLE, dispute=entry.number, now=revision)
        if isinstance(entry, SessionMarked):
            actions = {"first_action": entry.first, "last_action": entry.last}
            self._rows.add(tables.marks, actions | {"revision": revision, "session": entry.number})
        if isinstance(entry, SessionUnmarked):
            self._rows.rewrite(_UNMARK, number=entry.number, now=revision)
        if entry.request:
            self._rows.add(tables.requests, dict(entry.request, revision=revision))

    def _roll_up(self, kind: str, totals: rollups.Rows, last: int, revision: int) -> None:
        row = {"kind": kind, "last": last, "revision": revision, "totals": rollups.packed(totals)}
        self._rows.add(tables.rollups, row)

    def _home(self, take: Take, together: Mapping[int, Take]) -> tuple[int, int | None]:
        """The action whose session this one belongs to, and the session that it was played in."""
        while (beside := take.origin.before) and beside in together:
            take = together[beside]
        for home, session in self._rows.select(_HOME, action=beside) if beside else ():
            return home, session
        return take.action, take.origin.session or None

    def _take(
        self,
        take: Take,
        together: Mapping[int, Take],
        folded: Sequence[Folded],
        revision: int,
        position: int,
        world: Overlay,
        alone: bytes | None,
    ) -> None:
        """`together` has all the takes of its entry, by action. If it is the only one, `alone` is that entry's JSON."""
        events = tuple([event for event, _, _, _ in folded])
        played, versions, intent, origin = Played(take, events), dict(take.wrote), take.intent, take.origin
        role, add = roles(take, events), self._rows.add
        before = {stream: world(stream) for stream in (*take.involved, *versions, *role)}
        earlier: Fight = world(FIGHT)
        for _, _, stream, state in folded:
            world.written[stream] = state
        fight, round_ = world(FIGHT).fight_and_round(earlier)
        hidden = {stream for stream, was in before.items() if was_hidden(take, was, world(stream))}
        found = Overlay(world)
        found.written |= before
        stored_take = alone or take.stored_json()
        as_stored = b"\n".join([stored_take, *[stored for _, stored, _, _ in folded]]).decode()
        place = {"position": position, "revision": revision}
        home, session = self._home(take, together)
        standing = {"action": take.action, "since": revision, "until": STANDING, "home": home}
        add(story, {**place, **standing, "words": words_of(played) if self._searchable else ""})
        add(
            tables.takes,
            {
                **place,
                "fight": fight,
                "session": session,
                "action": take.action,
                "status": take.status,
                "asks": len(take.asks) or None,
                "verb": intent.verb,
                "actor": intent.actor,
                "label_key": intent.label and names.key(intent.label),
                "fight_name": events[0].name if events and isinstance(events[0], FightStarted) else None,
                "round": round_,
                "played_at": origin.at,
                "opener": take.opener,
                "secret": intent.secret,
                "veiled": take.veiled or bool(hidden),
                "open_phase": open_phase(events, found, world),
                "inserted_before": (origin.before or 0) if origin.inserted else None,
                "types": f",{','.join({type(event).__name__: None for event in events})},",
                "take": None if alone else stored_take.decode(),
            },
        )
        for stream, row in effects_of(events, before, world).items():
            row.update(place, stream=stream, version=versions.get(stream), role=role.get(stream))
            row["hidden"] = stream in hidden
            add(tables.character_effects, row)
        for number, fact in enumerate(facts_of(played, before, world, fight, earlier)):
            fact.update(place, place=number)
            add(tables.combat_facts, fact)
        for feature in feature_facts(played, before, world):
            add(tables.feature_facts, vars(feature) | place)
        for row in named_holdings(take, as_stored, before, world):
            row["action"], row["revision"] = take.action, revision
            add(tables.named_holdings, row)
        hidden_dice = hidden_part(played, hidden).dice if hidden or take.private else set()
        for drawn in take.drawn:
            die, sides, spot, reroll, face, source, roller = take.dice[drawn]
            row = {"action": take.action, "die": die, "sides": sides, "place": spot, "reroll": reroll, "source": source}
            row |= {"face": face, "roller": roller, "revision": revision, "hidden": roller in hidden}
            row["private"] = drawn in hidden_dice and roller not in hidden
            add(tables.dice, row)


def _to_reveal(entry: JournalEntry, journal: Journal) -> Collection[int]:
    """The actions that an entry reveals, or the revealed ones that it gives new takes."""
    if isinstance(entry, Rewound):
        return {take.action for take in entry.takes}.intersection(journal.revealed)
    return entry.actions if isinstance(entry, ActionRevealed) else ()


def _plain_columns(state: Value) -> Row:
    if not isinstance(state, Character) or not state.id:
        described = ("name", "name_key", "side", "hits", "max_hits", "wounds", "flaws", "statuses")
        return dict.fromkeys(described) | {"present": False, "hidden": False}
    return {
        "name": state.name,
        "name_key": names.key(state.name),
        "present": state.present,
        "hidden": state.sheet.hidden,
        "side": state.sheet.side,
        "hits": state.hits,
        "max_hits": state.sheet.vitality.hits,
        "wounds": ",".join(str(wound.value) for wound in state.wounds),
        "flaws": ", ".join(map(str, state.sheet.flaws)),
        "statuses": ", ".join(dict.fromkeys(status.name for status in state.statuses)),
    }
