"""New play: entering commands, deciding them, and adding them to the story's end."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

from adapters.store.campaign import Campaign
from adapters.store.lookups import RecordIndex, withdrawn_twin
from adapters.store.operation import WriteOperation
from domain import limits, names
from domain.aggregates.fight import FIGHT
from domain.aggregates.streams import Overlay, World
from domain.engine.command import Draft
from domain.history.entering import enter
from domain.history.journal import Acted
from domain.history.resolving import Referee
from domain.history.take import Intent, Played, Take
from domain.history.waiting import require_gms_die
from domain.notices import action_number, notice
from domain.refusal import Refusal
from projections.placed import Placed
from projections.queries import finding
from projections.queries.actions import action_view, action_views
from projections.queries.asks import waiting_rows
from projections.reading import Reading
from projections.viewer import GM
from projections.views import ActionView

_MOVING_THE_TURN = ("start", "next", "delay")


def act(campaign: Campaign, draft: Draft) -> ActionView:
    return act_together(campaign, [draft])[0]


def act_together(campaign: Campaign, drafts: Sequence[Draft]) -> list[ActionView]:
    """Plays several actions as one operation, so that one `undo` takes them all back."""
    with campaign.writing() as operation:
        if earlier := operation.repeats("act", [(draft.verb, without_text(draft.options)) for draft in drafts]):
            return _as_first_answered(operation.as_of(earlier))
        reading, journal = operation.reading, operation.journal
        earlier_take = RecordIndex(replace(reading, viewer=GM)).earlier
        referee = Referee(campaign.game, operation.seed, ledger=lambda _: {}, earlier=earlier_take)
        world, rows, texts = Overlay(operation.writer.state), list[Placed](), []
        for number, draft in enumerate(drafts, start=1):
            played = _play(operation, referee, world, journal.actions + number, draft)
            before = world(FIGHT)
            world.evolve(played.events)
            fight, round_ = world(FIGHT).fight_and_round(before)
            rows.append(Placed(played, journal.length + number, journal.revision + 1, fight, round_))
            texts.append(text := description_in(draft.options))
            if text is not None:
                operation.write_down("description", played.take.opener, text, severity=played.severity())
        check_labels(reading, [row.take for row in rows])
        operation.commit(Acted(keep=journal.length), played=[row.played for row in rows])
        return [action_view(reading, row, text) for row, text in zip(rows, texts, strict=True)]


def _play(operation: WriteOperation, referee: Referee, world: World, action: int, draft: Draft) -> Played:
    intent, warnings = enter(referee.game, world, RecordIndex(operation.reading), action, draft)
    viewer = operation.reading.viewer
    refuse_to_overtake(operation.reading, intent)
    intent = intent.but(faces=tuple(face._replace(owners=viewer.plays) for face in intent.faces))
    take, events = referee.play(Take(action=action, intent=intent, origin=operation.origin), world)
    if viewer.sees_all and not draft.options.get("ask_later"):
        require_gms_die(take)
    if take.dice and (twin := withdrawn_twin(operation.reading, intent)):
        message = "This repeats {twin}, which was taken back; its dice stay on record."
        warnings += (notice("repeats-undone", message, twin=action_number(twin)),)
        take = take.but(origin=take.origin.but(retry_of=twin))
    return Played(take.warned(warnings), events)


def refuse_to_overtake(reading: Reading, intent: Intent) -> None:
    """Refuses to move the turn while a `next` waits for a die, since the turn would then pass twice."""
    if intent.verb in _MOVING_THE_TURN:
        for take in (row.take for row in waiting_rows(reading) if row.take.intent.verb in _MOVING_THE_TURN):
            message = "The turn cannot move while {action} waits for a die; `supply` gives it, or has it rolled."
            refusal = Refusal("still-waiting", message, action=action_number(take.action))
            refusal.notice = refusal.notice.but(untyped="The turn cannot move while {action} waits for a die.")
            raise refusal


def _as_first_answered(reading: Reading) -> list[ActionView]:
    """The actions of the reading's last entry, even if they have since been put out of the asker's sight."""
    keep = cast(Acted, reading.entry(reading.journal.revision)).keep
    return action_views(reading, list(replace(reading, viewer=GM).between(keep)))


def without_text(options: dict[str, Any]) -> dict[str, Any]:
    """The options for a request's fingerprint, which must hold no text that `redact` may have to erase."""
    return {name: bool(value) if name == "describe" else value for name, value in sorted(options.items())}


def description_in(options: dict[str, Any]) -> str | None:
    """The text of a `--describe`, if one was given."""
    return None if options.get("describe") is None else str(options["describe"]).strip()


def check_labels(reading: Reading, labelled: Sequence[Take]) -> None:
    """A label must not look like another kind of REF, nor be one that the story already has."""
    seen: dict[str, int] = {}
    for take in labelled:
        if take.intent.label is None:
            continue
        label = limits.checked_name("a label", take.intent.label)
        if re.fullmatch(r"#.*|n?[0-9]+", names.key(label)):
            message = 'The label "{label}" looks like an action or note number; use a word.'
            raise Refusal("bad-label", message, label=label)
        if holder := seen.get(names.key(label)) or finding.label_holder(reading, label, take.action):
            message = '#{holder} already has the label "{label}"; choose another.'
            raise Refusal("name-taken", message, holder=holder, label=label)
        seen[names.key(label)] = take.action
