"""A reaction: one more choice on the action that it answers, which is then decided again with its own dice.

It is a correction with no preview. A player may make one, so no refusal may depend on a die that has not yet fallen.
Whether the feature's moment came is therefore found by playing the action with only the dice that it has had.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext, suppress
from typing import NamedTuple

from adapters.application.access.player_actions import (
    check_may_enter_dice,
    rule_refusals_replaced,
    secret_refusals_replaced,
)
from adapters.application.corrections.rewinding import Correction, Plan
from adapters.store.campaign import Campaign
from adapters.store.lookups import RecordIndex
from domain.aggregates.character.rolls import TimePassed
from domain.aggregates.fight import FIGHT, FightEnded, FightStarted, TurnStarted
from domain.engine.choices import Choice, Choices
from domain.engine.scene import Scene
from domain.history.changes import React
from domain.history.entering import reactions_of
from domain.history.journal import Rewound
from domain.history.resolving import Referee
from domain.history.rewind import Terms
from domain.history.trials import recorded_dice, try_action
from domain.refusal import Forbidden, Refusal
from projections.placed import Placed
from projections.queries.answers import answer_view
from projections.reading import Reading
from projections.secrecy.player import Player
from projections.viewer import GM
from projections.views import ReactionView

_LOOK_BACK = 200
LATELY = 6
"""The actions that are looked through for one to offer a reaction to."""
_MOVING_ON = (TurnStarted, FightStarted, FightEnded, TimePassed)


class Reaction(NamedTuple):
    """As it was typed. `die` has faces for the dice that it brings."""

    actor: str
    feature: str
    to: str | None
    level: int | None
    die: Mapping[str, str]


def react(campaign: Campaign, reaction: Reaction) -> ReactionView:
    with campaign.but(viewer=GM).writing() as operation:
        revision = operation.repeats("react", reaction)
        if revision is None:
            with campaign.reading() as reading, secret_refusals_replaced(reading):
                change = _change(reading, operation.reading, reaction)
                if isinstance(reading.viewer, Player) and reaction.die:
                    _check_own_dice(operation.reading, Referee(reading.game, operation.seed, reading.ledger), change)
            with nullcontext() if campaign.viewer.sees_all else rule_refusals_replaced():
                revision = Plan(operation, Correction([change], Terms())).commit(operation, None)
        entry = operation.reading.entry(revision)
        if not isinstance(entry, Rewound):
            raise operation.reused()
    with campaign.reading(revision) as reading:
        take, view = entry.takes[0], answer_view(reading, entry)
        used = take.intent.reactions[-1]
        return ReactionView(character=take.name(used.who), feature=used.name, **dict(view))


def open_reactions(campaign: Campaign, reading: Reading, characters: Sequence[str]) -> list[tuple[int, Choice]]:
    """What these characters could now react with, each with the latest action that it would answer."""
    reactions = reading.game.reactions
    turn = _this_turn(reading, LATELY) if reactions else []
    if not (reactions and turn):
        return []
    scene, books = _now(reading), RecordIndex(reading).book
    nearby = {*scene.state(FIGHT).members, *(who for row in turn for who in row.take.involved)}
    waiting = []
    for choice in (each for who in characters if who in nearby for each in reactions.open_to(scene, who, books)):
        with suppress(Refusal):
            waiting.append(reactions.afforded(scene, choice, not reading.viewer.sees_all))
    found: list[tuple[int, Choice]] = []
    with campaign.but(viewer=GM).reading() if waiting else nullcontext(reading) as whole:
        for action, choices in _probed(whole, turn, waiting) if waiting else ():
            found += [(action, choice) for choice in waiting if choices.was_taken(choice)]
    return list({(choice.who, choice.name): (action, choice) for action, choice in reversed(found)}.values())


def _change(reading: Reading, whole: Reading, reaction: Reaction) -> React:
    """`reading` is that of whoever reacts, and `whole` the GM's."""
    reactions, actor, viewer = reactions_of(reading.game), reading.character(reaction.actor), reading.viewer
    if isinstance(viewer, Player) and actor.id not in viewer.plays:
        raise Forbidden("You do not play {who}, so you cannot react for them.", who=actor)
    if reaction.die:
        check_may_enter_dice(reading)
    scene = _now(reading)
    choice = reactions.named(scene, actor.id, reaction.feature, RecordIndex(reading).book).but(level=reaction.level)
    choice = reactions.afforded(scene, choice, isinstance(viewer, Player))
    turn = _this_turn(reading, _LOOK_BACK)
    if reaction.to is not None:
        turn = [row for row in turn if row.take.action == reading.action(reaction.to)]
    for action, choices in _probed(whole, turn, [choice]):
        if choices.was_taken(choice):
            return React(action, choice, dict(reaction.die), viewer.plays)
        if obstacle := choices.obstacle_to(choice):
            raise Refusal(
                "cannot-react", "{obstacle} at that moment, and cannot use {move}.", obstacle=obstacle, move=choice.name
            )
    where = "that action" if reaction.to else "this turn"
    raise Refusal(
        "nothing-to-answer", "Nothing in {where} calls for {who}'s {move}.", where=where, who=actor, move=choice.name
    )


def _now(reading: Reading) -> Scene:
    return Scene(reading.game, reading.sight.known_world(reading.world()), reading.journal.actions + 1, {})


def _this_turn(reading: Reading, most: int) -> list[Placed]:
    """The actions in sight that stand since the turn last passed, from the one that passed it."""
    rows: list[Placed] = []
    for row in reading.between(max(reading.journal.length - most, 0)):
        moves_on = any(isinstance(event, _MOVING_ON) for event in row.played.events)
        rows = [row] if moves_on else [*rows, row]
    return [row for row in rows if row.take.status in ("applied", "waiting")]


def _probed(whole: Reading, turn: Sequence[Placed], probes: Sequence[Choice]) -> Iterator[tuple[int, Choices]]:
    """For each action, the latest first, what would have become of these reactions."""
    for row in (whole.in_story(seen.take.action) for seen in reversed(turn)):
        take, world = row.take, whole.world(row.position - 1)
        dice = recorded_dice(whole.game, take, whole.ledger(take.action))
        yield take.action, try_action(whole.game, world, take.action, take.intent, dice, probes).scene.choices


def _check_own_dice(whole: Reading, referee: Referee, change: React) -> None:
    """A player enters only the dice that their reaction brings them. No die is rolled to find that out."""
    row = whole.in_story(change.action)
    before = row.position - 1
    intent = change.edited(row.take, referee, whole.world(before), RecordIndex(whole, through=before)).intent
    new = intent.faces[len(row.take.intent.faces) :]
    if intent.corrections or any(face.die.partition(":")[2] != change.reaction.who for face in new):
        raise Forbidden("Enter only the dice that your own reaction rolls.")
