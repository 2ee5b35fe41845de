"""Giving a waiting action its die. What is typed is checked against the roll asked for, before any die is rolled."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from adapters.application.context import Context
from adapters.application.play.answering import answer_action
from adapters.application.principal import Permission
from adapters.application.request import Request, Topic, lookup
from domain import names
from domain.dice import totals
from domain.dice.cup import place_of
from domain.dice.expression import Pool
from domain.dice.faces import Entered
from domain.engine.commands import commands_of
from domain.engine.game import Game
from domain.engine.options import Option
from domain.engine.typed_faces import read_typed
from domain.history import changes
from domain.notices import action_number
from domain.refusal import Forbidden, NotUnderstood, Refusal
from projections.queries.asks import OpenAsk, ask_key, open_asks
from projections.reading import Reading
from projections.views import AnswerView, AskView


class SupplyDie(Request):
    """Give a waiting action its die, or have Mulligan roll it.

    The action is then decided with the dice that it has, and all that follows is brought up to date. A player may
    supply their own dice, and the GM anyone's. One `undo` takes it back.
    """

    verb = "supply"
    topic = Topic.PAST
    needs = Permission.PLAY

    ref: Annotated[str | None, Option("The action, if not the first that waits for you.", "REF", positional=True)] = (
        None
    )
    die: Annotated[dict[str, str], Option("The faces that fell: save=13, or damage=6,2.", "NAME=FACES")] = {}
    total: Annotated[dict[str, str], Option("What the dice came to, without their bonus: damage=28.", "DIE=N")] = {}
    dice: Annotated[
        str | None,
        Option(
            "For the first roll asked for: its faces, or one number for its total.", "FACES", flags=("--dice", "-d")
        ),
    ] = None
    roll: Annotated[bool, Option("Have Mulligan roll whatever is asked for and not given.")] = False
    only: Annotated[str | None, Option("One of several rolls: a character's name, or save:Ana.", "NAME")] = None

    def handle(self, context: Context) -> AnswerView:
        if not (self.die or self.total or self.dice or self.roll):
            raise NotUnderstood("Give what you rolled as --die or --total, or have it rolled with --roll.")
        fingerprint = [self.ref, self.die, self.total, self.dice, self.roll, self.only]
        _, view = answer_action(context.campaign, lambda reading, _: self._change(reading), "supply", fingerprint)
        return view

    def _change(self, reading: Reading) -> changes.Supply:
        asked = _asked(reading, self.ref, self.only)
        (lists, lists_ahead), (sums, sums_ahead) = (_split_by_ask(each, asked) for each in (self.die, self.total))
        if self.dice:
            first = asked[0].ask
            if first.die in lists | sums:
                raise NotUnderstood("--dice is for a roll that --die or --total gives too; leave one out.")
            is_total = self.dice.strip().isdigit() and _are_added(first.dice)
            (sums if is_total else lists)[first.die] = self.dice
        faces = read_typed(lists, sums, "entered")
        for ask, _ in asked:
            _check_faces(reading.game, ask.dice, [face for face in faces if face.die == ask.die])
        _check_ahead(reading, asked[0].view, [*lists_ahead, *sums_ahead])
        return changes.Supply(
            asked[0].view.action,
            faces,
            roll=tuple(ask.die for ask, _ in asked if self.roll and ask.die not in lists | sums),
            ahead={option: typed for option, typed in (("die", lists_ahead), ("total", sums_ahead)) if typed},
            owners=reading.viewer.plays,
        )


@lookup(Permission.PLAY)
def waiting_rolls(reading: Reading) -> list[AskView]:
    """Every roll that is waited for, including those that the board leaves until an earlier one is made."""
    return [each.view for each in open_asks(reading)]


def _asked(reading: Reading, ref: str | None, only: str | None) -> list[OpenAsk]:
    """The rolls of one action that the viewer may give."""
    asks = list(open_asks(reading))
    if ref is not None:
        numbered = [each for each in asks if str(each.view.action) == ref.strip().removeprefix("#")]
        action = numbered[0].view.action if numbered else reading.in_story(ref).take.action
        if not (asks := [each for each in asks if each.view.action == action]):
            raise Refusal("not-waiting", "{action} is not waiting for a die.", action=action_number(action))
        if not any(each.view.yours for each in asks):
            raise Forbidden("That die is for someone else to roll.")
    if not (own := [each for each in asks if each.view.yours and (not only or _is_called(each.view, only))]):
        message = "That roll is not asked for now." if only else "No die is asked of you just now."
        raise Refusal("not-waiting", message)
    return [each for each in own if each.view.action == own[0].view.action]


def _split_by_ask(typed: Mapping[str, str], asked: Sequence[OpenAsk]) -> tuple[dict[str, str], dict[str, str]]:
    """Splits what was typed into faces for the rolls that are asked for, by die, and any others, by typed name."""
    found, others = dict[str, str](), dict[str, str]()
    for name, text in typed.items():
        fitting = [each.ask.die for each in asked if _is_called(each.view, name)]
        # A die whose name is kept from a player goes by any name, so that none can be confirmed by guessing.
        fitting = fitting or [each.ask.die for each in asked if each.view.command is None]
        if len(fitting) > 1:
            whose = names.listed(f"{view.die}:{view.character}" for ask, view in asked if ask.die in fitting)
            raise Refusal("ambiguous-name", "Say whose die that is: {whose}.", whose=whose)
        found |= dict.fromkeys(fitting, text)
        others |= {} if fitting else {name: text}
    return found, others


def _is_called(ask: AskView, typed: str) -> bool:
    called = (ask_key(ask), ask.die, f"{ask.die}:{ask.character}", ask.character or "")
    return names.key(typed) in map(names.key, called)


def _are_added(dice: Sequence[Pool]) -> bool:
    return sum(pool.count for pool in dice) > 1 and all(pool.is_plain and not pool.fudge for pool in dice)


def _check_faces(game: Game, dice: Sequence[Pool], typed: Sequence[Entered]) -> None:
    """Refuses faces or a total that this roll cannot have. Extra faces are kept for a later roll of the same name."""
    if typed and typed[0].source == "total":
        totals.stand_ins(typed[0].face, dice)
        return
    each_die = [pool for pool in dice for _ in range(pool.count)]
    if 0 < len(typed) < len(each_die):
        message = "{dice} has {count} faces; enter them all" + (
            ", or their sum as --total." if _are_added(dice) else "."
        )
        raise Refusal("bad-face", message, dice=totals.spelt(dice), count=len(each_die))
    for pool, face in zip(each_die, typed, strict=False):
        place_of(pool, game.face_meant(pool.sides, face.face))
        if pool.explosions or pool.reroll is not None:
            return


def _check_ahead(reading: Reading, ask: AskView, typed: Sequence[str]) -> None:
    """Checks dice given in advance. None may have fallen already, and a player may name only the command's own."""
    if not typed:
        return
    take = reading.sight.seen([reading.in_story(ask.action)])[0].take
    fallen = {names.key(name) for face in take.dice for name in (take.name(face.die), face.die.partition(":")[0])}
    for name in typed:
        is_known = reading.viewer.sees_all or names.term(name) in commands_of(reading.game)[take.intent.verb].dice
        if names.key(name) in fallen or not is_known:
            message = '{action} waits for {die}, and not for "{name}".'
            raise Refusal("unknown-name", message, action=action_number(ask.action), die=ask.die, name=name)
