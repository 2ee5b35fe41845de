"""A reaction: a move that goes into the story before the action that it answers, which is then decided again.

It is an insertion with no preview. A player may make one, so nothing about it may hang on a die that has not yet
fallen: it is rehearsed with other dice, in the world as its author knows it, and only the rehearsal refuses.
"""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext, suppress

from adapters.application.access.player_actions import rule_refusals_replaced, secret_refusals_replaced
from adapters.application.corrections.rewinding import Correction, Plan
from adapters.store.campaign import Campaign
from adapters.store.lookups import RecordIndex
from domain.aggregates.character.counters import CounterChanged
from domain.aggregates.character.rolls import AttackResolved, TimePassed
from domain.aggregates.character.state import Character
from domain.aggregates.fight import FightEnded, FightStarted, TurnStarted
from domain.aggregates.settings import SETTINGS
from domain.aggregates.streams import Overlay
from domain.dice.faces import Seed
from domain.engine.command import Draft
from domain.history.changes import Amend, Change, Insert
from domain.history.entering import enter
from domain.history.journal import Rewound
from domain.history.resolving import Referee
from domain.history.rewind import Terms
from domain.history.take import Origin, Played, Take
from domain.notices import action_number
from domain.refusal import Forbidden, MissingDie, Refusal
from domain.values import as_list
from projections.placed import Placed
from projections.queries.actions import action_views
from projections.reading import Reading
from projections.secrecy.player import Player
from projections.viewer import GM
from projections.views import ActionView, ReactionView

_LOOK_BACK = 200
_LATELY = 12
"""The actions that are looked through for one to offer a reaction to."""
_MOVING_ON = (TurnStarted, FightStarted, FightEnded, TimePassed)
_OTHER_DICE = Seed("a rehearsal")


def react(
    campaign: Campaign, draft: Draft, to: str | None, die: Mapping[str, str], supplied: Sequence[str]
) -> ReactionView:
    """`die` has faces for the answered action, and `supplied` those that a table which rolls its own was asked for."""
    with campaign.but(viewer=GM).writing() as operation:
        revision = operation.repeats("react", draft, to, die)
        if revision is None:
            with campaign.reading() as reading, secret_refusals_replaced(reading):
                changes = _rehearsed(reading, operation.origin, draft, to, die, supplied)
            viewer, correction = campaign.viewer, Correction(changes, Terms())
            with rule_refusals_replaced(viewer) if isinstance(viewer, Player) else nullcontext():
                revision = Plan(operation, correction).commit(operation, None)
    with campaign.reading(revision) as reading:
        return _view(reading, revision)


def openings(reading: Reading) -> dict[str, tuple[int, str]]:
    """By character, the action that their `react` would answer, if it has "hit" them or is their own "miss"."""
    turn, found = _this_turn(reading, _LATELY), {}
    for row in turn:
        for attack in (event for event in row.played.events if isinstance(event, AttackResolved)):
            who, how = (attack.character, "miss") if attack.result == "miss" else (attack.target, "hit")
            with suppress(Refusal):
                if _answered(reading, turn, reading.world()(who), None) is row:
                    found[who] = row.take.action, how
    return found


def _rehearsed(
    reading: Reading, origin: Origin, draft: Draft, to: str | None, die: Mapping[str, str], supplied: Sequence[str]
) -> list[Change]:
    actor, viewer = reading.character(draft.options["actor"]), reading.viewer
    if isinstance(viewer, Player) and actor.id not in viewer.plays:
        raise Forbidden("You do not play {who}, so you cannot react for them.", who=actor)
    if isinstance(viewer, Player) and die:
        raise Forbidden("Mulligan rolls the dice of a player's reaction; leave out --die.")
    turn = _this_turn(reading)
    answered = _answered(reading, turn, actor, to)
    world = Overlay(reading.sight.known_world(reading.world(answered.position - 1)))
    referee = Referee(reading.game, _OTHER_DICE, reading.ledger)
    index, number = RecordIndex(reading, through=answered.position - 1), reading.journal.actions + 1
    draft, faces = draft._replace(options=draft.options | {"actor": actor.name}), list(supplied)
    while True:
        take = Take(action=number, intent=enter(reading.game, world, index, number, draft).intent, origin=origin)
        try:
            reaction = referee.resolve(take, referee.scene(take, world))
            break
        except MissingDie:
            if not faces:
                raise
            draft = draft.with_faces([faces.pop(0)])
    if isinstance(viewer, Player) and not _spends(reaction):
        raise Forbidden("A player reacts only with a move that spends a slot or a counter; ask the GM.")
    world.evolve(reaction.events)
    _check_that_all_stand(referee, world, [row for row in turn if row.position >= answered.position], actor)
    action, asks = answered.take.action, reading.world()(SETTINGS).values.get("dice") == "ask"
    amend = Amend(action, {"die": dict(die)} if die else {}, supplied=tuple(faces))
    return [Insert(action, draft), *[amend] * bool(die or asks)]


def _this_turn(reading: Reading, most: int = _LOOK_BACK) -> list[Placed]:
    """The actions in sight that stand since the turn last passed, from the one that passed it."""
    rows: list[Placed] = []
    for row in reading.between(max(reading.journal.length - most, 0)):
        moves_on = any(isinstance(event, _MOVING_ON) for event in row.played.events)
        rows = [row] if moves_on else [*rows, row]
    return [row for row in rows if row.take.status == "applied"]


def _answered(reading: Reading, turn: Sequence[Placed], actor: Character, to: str | None) -> Placed:
    answers = {row.take.action: row.take for row in turn if row.take.intent.options.get("reaction")}
    own = [row for row in turn if row.take.action not in answers and actor.id in row.take.involved]
    if to is None:
        own = [row for row in own if actor.id in _parties(row.take)]
    else:
        own = [row for row in own if row.take.action == reading.action(to)]
    if not own:
        message = "{who} has nothing to react to there: only an action of this turn that they made or were a target of."
        raise Refusal("nothing-to-answer", message, who=actor)
    action = own[-1].take.action
    if any(take.origin.before == action and actor.id in _parties(take) for take in answers.values()):
        raise Refusal(
            "already-reacted", "{who} has reacted to {action} already.", who=actor, action=action_number(action)
        )
    return own[-1]


def _parties(take: Take) -> list[str]:
    return [who for role in ("actor", "target") for who in as_list(take.intent.options.get(role))]


def _spends(played: Played) -> bool:
    return any(isinstance(event, CounterChanged) and event.amount < 0 for event in played.events)


def _check_that_all_stand(referee: Referee, world: Overlay, rows: Sequence[Placed], actor: Character) -> None:
    """A reaction that undid the answered action, or a later one of its maker's, would let them roll it again."""
    for row in rows:
        take = row.take.but(intent=row.take.intent.but(because=None))
        try:
            world.evolve(referee.resolve(take, referee.scene(take, world)).events)
        except MissingDie:
            continue
        except Refusal as refusal:
            if row is rows[0] or take.intent.options.get("actor") == actor.id:
                message = "That would undo {action}, which a reaction cannot: {refusal}"
                raise Refusal(
                    "undoes-action", message, action=action_number(take.action), refusal=refusal.notice
                ) from None


def _view(reading: Reading, revision: int) -> ReactionView:
    entry = reading.entry(revision)
    assert isinstance(entry, Rewound)
    was, now = (_in_sight(each, entry.keep) for each in (reading.as_of(revision - 1), reading))
    reaction, answered, *later = now.values()
    changed = [
        view for view in later if (view.status, view.events) != (was[view.action].status, was[view.action].events)
    ]
    return ReactionView(revision=revision, reaction=reaction, answered=answered, changed=changed)


def _in_sight(reading: Reading, after: int) -> dict[int, ActionView]:
    return {view.action: view for view in action_views(reading, list(reading.between(after)))}
