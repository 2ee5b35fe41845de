"""A reaction: one more choice on the action that it answers, which is then decided again with its own dice.

A player may react, so no refusal may depend on a die that has not yet fallen. To find whether a feature's moment came,
the action is therefore tried with only the dice that it has already had.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from adapters.application.access.player_actions import check_may_enter_dice, secret_refusals_replaced
from adapters.application.context import Context
from adapters.application.play.answering import answer_action
from adapters.application.principal import Permission
from adapters.application.request import Request, Topic
from adapters.store.lookups import RecordIndex
from adapters.store.operation import WriteOperation
from domain import names
from domain.aggregates.character.rolls import TimePassed
from domain.aggregates.fight import FIGHT, FightEnded, FightStarted, TurnStarted
from domain.engine.choices import Choice, Choices
from domain.engine.offers import Menu
from domain.engine.options import Option
from domain.engine.scene import Scene
from domain.history.changes import React
from domain.history.entering import reactions_of
from domain.history.resolving import Referee
from domain.history.trials import recorded_dice, try_action
from domain.refusal import Forbidden, Refusal, ignoring_refusals
from projections.placed import Placed
from projections.reading import Reading
from projections.viewer import GM
from projections.views import ReactionView, View

_LONGEST_TURN = 200
RECENT_ACTIONS = 6
"""How many of the latest actions are searched for reactions to offer."""
_MOVING_ON = (TurnStarted, FightStarted, FightEnded, TimePassed)


class ReactToAction(Request):
    """Answer an action of this turn with a feature: Shield, Counterspell, a smite, an inspiration die.

    It answers the latest action in which the feature's moment came. That action is decided again with its own dice,
    and one `undo` takes it back. If a correction later takes the moment away, the feature costs nothing.
    """

    verb = "react"
    topic = Topic.PAST
    needs = Permission.PLAY

    actor: Annotated[str, Option("Who reacts.", "NAME", positional=True)]
    move: Annotated[str, Option("One of their features, or a spell.", "FEATURE", positional=True, book="spells")]
    to: Annotated[str | None, Option("An earlier action of this turn.", "REF")] = None
    level: Annotated[int | None, Option("The level of the slot to spend.", low=1, high=9)] = None
    die: Annotated[dict[str, str], Option("A die that the action comes to need: inspired=4.", "NAME=FACES")] = {}

    def handle(self, context: Context) -> ReactionView:
        fingerprint = [self.actor, self.move, self.to, self.level, self.die]
        take, view = answer_action(context.campaign, self._checked_change, "react", fingerprint)
        used = take.intent.reactions[-1]
        return ReactionView(character=take.name(used.who), feature=used.name, **dict(view))

    def _checked_change(self, reading: Reading, operation: WriteOperation) -> React:
        with secret_refusals_replaced(reading):
            change = self._change(reading, operation.reading)
            if self.die and not reading.viewer.sees_all:
                _check_own_dice(operation, change)
        return change

    def _change(self, reading: Reading, whole: Reading) -> React:
        """`reading` is the asker's, and `whole` is the GM's."""
        reactions, actor, viewer = reactions_of(reading.game), reading.character(self.actor), reading.viewer
        if not viewer.sees_all and actor.id not in viewer.plays:
            raise Forbidden("You do not play {who}, so you cannot react for them.", who=actor)
        if self.die:
            check_may_enter_dice(reading)
        scene = _present_scene(reading)
        choice = reactions.named(scene, actor.id, self.move, RecordIndex(reading).book).but(level=self.level)
        choice = reactions.afforded(scene, choice, not viewer.sees_all)
        turn = _this_turn(reading, _LONGEST_TURN)
        if self.to is not None:
            turn = [row for row in turn if row.take.action == reading.action(self.to)]
        ways = [choice, *reactions.variants(scene, choice)]
        for action, choices in _tried_with(whole, turn, ways):
            if taken := next(filter(choices.was_taken, ways), None):
                return React(action, taken, dict(self.die), viewer.plays)
            if obstacle := choices.obstacle_to(choice):
                message = "{obstacle} at that moment, and cannot use {move}."
                raise Refusal("cannot-react", message, obstacle=obstacle, move=choice.name)
        where = "that action" if self.to else "this turn"
        message = "Nothing in {where} calls for {who}'s {move}."
        raise Refusal("nothing-to-answer", message, where=where, who=actor, move=choice.name)


class ReactionOffer(View):
    """A character can now answer `action` with a feature. It takes a slot of `level`, or of one of `levels`.

    `ref` goes on meaning the character if they are renamed.
    """

    character: str
    ref: str
    action: int
    feature: str
    level: int | None
    levels: Menu | None


def open_reactions(reading: Reading, characters: Sequence[str]) -> list[ReactionOffer]:
    """What these characters could now react with, each with the latest action that it would answer."""
    reactions = reading.game.reactions
    turn = _this_turn(reading, RECENT_ACTIONS) if reactions else []
    if not (reactions and turn):
        return []
    scene, books = _present_scene(reading), RecordIndex(reading).book
    nearby = {*scene.state(FIGHT).members, *(who for row in turn for who in row.take.involved)}
    waiting = []
    for choice in (each for who in characters if who in nearby for each in reactions.open_to(scene, who, books)):
        with ignoring_refusals():
            waiting.append(reactions.afforded(scene, choice, not reading.viewer.sees_all))
    tried = _tried_with(replace(reading, viewer=GM), turn, waiting) if waiting else ()
    found = [(action, choice) for action, choices in tried for choice in waiting if choices.was_taken(choice)]
    latest = {(choice.who, choice.name): (action, choice) for action, choice in reversed(found)}
    return [
        ReactionOffer(
            character=scene.anyone(choice.who).name,
            ref=names.reference(choice.who),
            action=action,
            feature=choice.name,
            level=choice.level,
            levels=reactions.levels(scene, choice),
        )
        for action, choice in latest.values()
    ]


def _present_scene(reading: Reading) -> Scene:
    return Scene(reading.game, reading.sight.known_world(reading.world()), reading.journal.actions + 1, {})


def _this_turn(reading: Reading, most: int) -> list[Placed]:
    """The actions in sight since the turn last passed, including the one that passed it."""
    rows: list[Placed] = []
    for row in reading.between(max(reading.journal.length - most, 0)):
        moves_on = any(isinstance(event, _MOVING_ON) for event in row.played.events)
        rows = [row] if moves_on else [*rows, row]
    return [row for row in rows if row.take.status in ("applied", "waiting")]


def _tried_with(whole: Reading, turn: Sequence[Placed], probes: Sequence[Choice]) -> Iterator[tuple[int, Choices]]:
    """Tries each action with these reactions added, the latest first, and yields what became of them."""
    for row in (whole.in_story(seen.take.action) for seen in reversed(turn)):
        take, world = row.take, whole.world(row.position - 1)
        dice = recorded_dice(whole.game, take, whole.ledger(take.action))
        yield take.action, try_action(whole.game, world, take.action, take.intent, dice, probes).scene.choices


def _check_own_dice(operation: WriteOperation, change: React) -> None:
    """A player enters only the dice that their reaction brings them. No die is rolled to find that out."""
    whole = operation.reading
    row, referee = whole.in_story(change.action), Referee(whole.game, operation.seed, whole.ledger)
    before = row.position - 1
    intent = change.edited(row.take, referee, whole.world(before), RecordIndex(whole, through=before)).intent
    new = intent.faces[len(row.take.intent.faces) :]
    if intent.corrections or any(face.die.partition(":")[2] != change.reaction.who for face in new):
        raise Forbidden("Enter only the dice that your own reaction rolls.")
