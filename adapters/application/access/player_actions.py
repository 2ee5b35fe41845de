"""What a player may do: act for their own characters, with their own dice, and make no rulings.

A refusal is not recorded, so one that depended on a die would tell a player the next roll, or an enemy's armour. Every
check is therefore made in a rehearsal that stops at the action's first roll. After that, a face that is not needed is
kept, and a die that is missing or mistyped is waited for.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from adapters.application import playing
from adapters.store.campaign import Campaign
from adapters.store.lookups import RecordIndex
from adapters.store.operation import WriteOperation
from domain import names
from domain.aggregates.cast import CAST
from domain.aggregates.character.state import Character
from domain.aggregates.fight import FIGHT
from domain.dice.cup import Cup
from domain.dice.expression import Expression
from domain.dice.rolling import Judge, Rolled
from domain.engine.command import CommonOptions, Draft
from domain.engine.commands import commands_of
from domain.engine.game import Game
from domain.engine.options import OptionField, fields_of
from domain.history.entering import command_type, enter
from domain.history.journal import Acted
from domain.history.resolving import command_of, scene_for
from domain.history.take import Intent
from domain.history.trials import try_action
from domain.refusal import Forbidden, NotUnderstood, Refusal, StoreFailure
from domain.values import as_list
from projections.queries.asks import may_enter_dice
from projections.reading import Reading
from projections.viewer import Viewer
from projections.views import ActionView

OWN_DICE = ("die", "dice", "total", "source")

_ASK_THE_GM = "That cannot be done just now; ask the GM."
_GM_ONLY_VERBS = ("loot", "repair")
_PLAYER_OPTIONS = {
    "actor",
    "target",
    "weapon",
    "item",
    "mod",
    "wait",
    "after",
    "expression",
    "describe",
    "ask_later",
    *OWN_DICE,
}
"""The options that a player may give, beside the game's own `player_options`. Any other option is the GM's."""
_PLAYER_OPTIONS_BY_VERB = {"respond": {"to"}, "check": {"against", "difficulty"}}


def player_verbs(game: Game) -> list[str]:
    """The commands that have an actor, and `next` for passing one's own turn."""
    doing = (verb for verb, model in commands_of(game).items() if "actor" in fields_of(model))
    return [*(verb for verb in doing if verb not in _GM_ONLY_VERBS), "next"]


def may_choose(game: Game, verb: str, field: OptionField) -> bool:
    allowed = _PLAYER_OPTIONS.union(game.player_options, _PLAYER_OPTIONS_BY_VERB.get(verb, ()))
    return field.option.of == "actor" and field.name in allowed


def check_may_enter_dice(reading: Reading) -> None:
    if not may_enter_dice(reading):
        raise Forbidden("Mulligan rolls the players' dice at this table; the GM can allow yours with player-dice=on.")


def act_as_player(campaign: Campaign, draft: Draft) -> ActionView:
    """Checks a player's action, and then plays it. Their attack waits for the other side, where the game lets it."""
    options = fields_of(command_type(campaign.game, draft.verb))
    _check_options(campaign.game, draft)
    draft = draft._replace(options=draft.options | ({"wait": True} if "wait" in options else {}))
    with campaign.database.writing():
        with campaign.writing() as operation:
            retried = _first_attempt(operation)
            draft = _completed(draft, _rehearsed(operation, draft) if retried is None else retried)
        with rule_refusals_replaced(campaign.viewer):
            return playing.act(campaign, draft)


def check_odds(reading: Reading, draft: Draft, position: int | None = None) -> None:
    """A player may ask only about an action that they could make, or could have made at that position."""
    if not reading.viewer.sees_all:
        _check_options(reading.game, draft)
        with secret_refusals_replaced(reading):
            _entered(reading, draft, position)


def check_past_odds(reading: Reading, ref: str) -> None:
    """A player may ask only about an action of their own."""
    if not reading.viewer.sees_all:
        intent = reading.in_story(reading.in_story(ref).take.opener).take.intent
        if not (actors := set(as_list(intent.options.get("actor")))) or not actors <= set(reading.viewer.plays):
            raise Forbidden("Only the GM has the odds of another's action; ask them.")


def check_action(campaign: Campaign, verb: str, actor: str | None) -> None:
    """Refuses a verb that is the GM's, or an actor whom the player does not play."""
    if campaign.viewer.sees_all:
        return
    _check_verb(campaign.game, verb)
    if actor:
        with campaign.reading() as reading:
            if (character := reading.character(actor)).id not in campaign.viewer.plays:
                raise Forbidden("That is for whoever plays {who}, or for the GM.", who=character)


def _check_verb(game: Game, verb: str) -> None:
    if verb not in player_verbs(game):
        raise Forbidden("A player cannot use `{verb}` here; ask the GM, or dispute an action.", verb=verb)


def _check_options(game: Game, draft: Draft) -> None:
    """Refuses what no player may ask for, whatever the story."""
    _check_verb(game, draft.verb)
    fields = fields_of(commands_of(game)[draft.verb]) | fields_of(CommonOptions)
    for field in (fields[name] for name in draft.options if name in fields):
        value = draft.options[field.name]
        if not may_choose(game, draft.verb, field) and value is not None and value is not False:
            raise Forbidden("{option} is for the GM or the other side to say; leave it out.", option=field.named)


def _first_attempt(operation: WriteOperation) -> Intent | None:
    """The intent that was stored under this request id, if any. A retry is answered or refused, but never played."""
    if (revision := operation.reading.made_by(operation.request_id)) is None:
        return None
    entry = operation.reading.entry(revision)
    if not isinstance(entry, Acted):
        raise operation.reused()
    return entry.takes[0].intent


def _completed(draft: Draft, intent: Intent) -> Draft:
    """Adds what the rehearsal worked out: who rolls, and which of the attacks that the player can see is answered."""
    if draft.verb == intent.verb == "roll" and not draft.options.get("actor"):
        return draft._replace(options=draft.options | {"actor": intent.names.get(intent.options.get("actor", ""))})
    if draft.verb == intent.verb == "respond" and not draft.options.get("to"):
        return draft._replace(options=draft.options | {"to": str(intent.options["to"])})
    return draft


def _entered(reading: Reading, draft: Draft, position: int | None = None) -> Intent:
    """Resolves names in the world as the player knows it, so that no "did you mean" can name a secret."""
    player, world = reading.viewer, reading.sight.known_world(reading.world(position))
    own: list[Character] = [each for each in map(world, player.plays) if each.present]
    if not own:
        raise Forbidden("No character of yours is in the story now, so you can read but not act; ask the GM.")
    if draft.verb == "next" and world(FIGHT).turn not in player.plays:
        raise Forbidden("It is not {who}'s turn, so only the GM can pass it.", who=names.mentioned(own, "or"))
    if draft.verb == "roll" and not draft.options.get("actor"):
        if len(own) > 1:
            raise NotUnderstood("You play {who}; say who rolls with --by.", who=names.mentioned(own))
        draft = draft._replace(options=draft.options | {"actor": own[0].name})
    not_theirs = Forbidden("You play {who}, and cannot act for anyone else.", who=names.mentioned(own))
    # Before anything else is looked up, so that no refusal lists what another character has.
    named = names.find_group(
        as_list(draft.options.get("actor")), reading.nameable(world), "There is no character", people=True
    )
    if not set(named) <= set(player.plays):
        target = fields_of(command_type(reading.game, draft.verb)).get("target")
        if target and target.required and not draft.options.get("target"):
            message = "You play {who}, and cannot act for anyone else; name who acts first, and then the target."
            raise Forbidden(message, who=names.mentioned(own))
        raise not_theirs
    intent = enter(
        reading.game, world, RecordIndex(reading, through=position), reading.journal.actions + 1, draft
    ).intent
    if not set(as_list(intent.options.get("actor"))) <= set(player.plays):
        raise not_theirs
    return intent


class _Rolled(Exception):
    """The rehearsal has made its first roll."""


class _OneRoll(Cup):
    def roll(self, die: str, expression: Expression, roller: str | None, judge: Judge | None = None) -> Rolled:
        rolled = super().roll(die, expression, roller, judge)
        if rolled.faces:
            raise _Rolled
        return rolled


def _rehearsed(operation: WriteOperation, draft: Draft) -> Intent:
    """Plays the draft in the world as the player knows it, as far as its first roll."""
    reading, player, action = operation.reading, operation.reading.viewer, operation.journal.actions + 1
    if any(draft.options.get(name) for name in OWN_DICE):
        check_may_enter_dice(reading)
    with secret_refusals_replaced(reading):
        intent = _entered(reading, draft)
        playing.refuse_to_overtake(reading, intent)
        world, command = reading.sight.known_world(reading.world()), command_of(reading.game, intent)
        command.check_for_player(scene_for(reading.game, world, action, intent))
        not_theirs = {*command.others_dice, *world(CAST).names}.difference(player.plays)
        if command.rolls_for_another() or any(not_theirs.intersection(face.die.split(":")) for face in intent.faces):
            raise Forbidden("Enter only your own dice.")
        faces = tuple(face._replace(owners=player.plays) for face in intent.faces)
        with suppress(_Rolled):
            dice = _OneRoll(lambda *_: 1, faces, reading.game.face_meant)
            try_action(reading.game, world, action, intent, dice).accepted()
    return intent


@contextmanager
def secret_refusals_replaced(reading: Reading) -> Iterator[None]:
    """Replaces a refusal that is about someone hidden, or about an action out of sight."""
    try:
        yield
    except Refusal as refusal:
        if reading.sight.allows(refusal.notice):
            raise
        raise Refusal("ask-the-gm", _ASK_THE_GM) from None


@contextmanager
def rule_refusals_replaced(viewer: Viewer) -> Iterator[None]:
    """Replaces any refusal that the rules give a player. The rehearsal allowed the action, so the cause is a secret."""
    try:
        yield
    except Refusal as refusal:
        is_plain = refusal.code.startswith(("request-", "missing-", "empty-", "over-"))
        if viewer.sees_all or is_plain or isinstance(refusal, StoreFailure):
            raise
        raise Refusal("ask-the-gm", _ASK_THE_GM) from None
