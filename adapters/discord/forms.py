"""The forms that the Dispute, Respond and Enter buttons open, and the words that a filled one stands for."""

from collections.abc import Callable
from typing import NamedTuple

from adapters.application.access.player_actions import may_choose
from adapters.application.context import Context
from adapters.application.corrections.past import AmendAction
from adapters.application.disputes.disputing import usually_disputed
from adapters.application.disputes.requests import Dispute
from adapters.application.execute import authorise, authorise_action, execute
from adapters.application.play.supplying import SupplyDie, waiting_rolls
from adapters.application.play.table_state import moment_of, table_state
from adapters.application.reports.story import Board
from adapters.discord import commands
from adapters.discord.commands import SHORT_TEXT, Values
from adapters.language import words
from adapters.language.actions import action_grammar
from adapters.presenting.options import label
from adapters.presenting.phrases import dice_asked, how_to_enter, roll_asked
from domain.history import spelling
from domain.refusal import Forbidden, NotUnderstood, Refusal
from projections.queries.asks import ask_key

MOST_BOXES = 5
_ANYTHING = "anything"


class Box(NamedTuple):
    name: str
    label: str
    hint: str


class ModalForm(NamedTuple):
    title: str
    boxes: list[Box]


def _dispute(context: Context, action: int) -> ModalForm:
    """Each box is named after the option that it fills, such as `--die=attack=`. For the GM, the form amends."""
    authorise(context, Dispute)
    view, amending = execute(context, moment_of(ref=str(action))).action, context.may(AmendAction.needs)
    faces: dict[str, list[int]] = {}
    flag: dict[str, str] = {}
    for roll in (event.model_extra or {} for event in view.events if event.type == "RollMade"):
        faces.setdefault(roll["die"], []).extend(roll["faces"])
        is_a_sum = roll["source"] == "total" or (len(roll["faces"]) > 1 and roll["sides"] != 20)
        flag[roll["die"]] = "--total" if is_a_sum and roll["die"] not in flag else "--die"
    fields = action_grammar(context.game, view.verb, amending=True).options
    dice = [
        Box(f"{flag[die]}={die}=", f"The {die} roll should be", f"The dice showed {', '.join(map(str, faces[die]))}")
        for die in faces
        if len(die) < SHORT_TEXT // 2
    ]
    usual = [
        Box(f"{f.flags[0]}=", label(f.name), f.option.help) for f in fields if f.name in usually_disputed(context.game)
    ]
    flags = [field.flags[0] for field in fields if field.shape == "flag"][:2] + ["--strike"] * (not amending)
    last = [
        Box(_ANYTHING, "Or anything else, as it is typed", f"Such as {', '.join(flags)}"),
        Box("--reason=", "Why", "Players may read this." if amending else "Only the GM reads this."),
    ]
    title = f"{'Amend' if amending else 'Dispute'} #{action}"
    return ModalForm(title, [*dice, *usual][: MOST_BOXES - len(last)] + last)


def _awaited(context: Context, action: int) -> str:
    for each in execute(context, Board()).waiting:
        if each.action == action:
            authorise_action(context, "respond", each.character)
            return each.character
    raise Refusal("nothing-to-answer", "#{action} waits for no response now.", action=action)


def _response(context: Context, action: int) -> ModalForm:
    who, game = _awaited(context, action), context.game
    offered = {
        name: field
        for name, field in commands.fields_by_name(action_grammar(game, "respond")).items()
        if may_choose(game, "respond", field) and field.shape != "flag"
    }
    boxes = [Box(name, label(field.name), field.option.help) for name, field in offered.items()]
    choices = [box for box in boxes if box.name not in ("actor", "to", "die", "dice", "describe")]
    dice = [box for box in boxes if box.name == "dice" and execute(context, table_state()).may_enter_dice]
    last = dice or [box for box in boxes if box.name == "describe"]
    return ModalForm(f"{who} responds to #{action}", choices[: MOST_BOXES - 1] + last)


def _roll(context: Context, action: int, ref: str) -> ModalForm:
    """Its one box is named after the roll, so that a form which is sent late cannot answer the next one."""
    authorise(context, SupplyDie)
    asked = [ask for ask in execute(context, waiting_rolls()) if ask.action == action and ref in ("", ask_key(ask))]
    if not asked:
        raise Refusal("not-waiting", "That roll is not asked for now.")
    if not (ask := next((each for each in asked if each.yours), None)):
        raise Forbidden("That die is for someone else to roll.")
    return ModalForm(f"#{action}: {roll_asked(ask)}", [Box(ask_key(ask), dice_asked(ask), how_to_enter(ask))])


OPENED_BY: dict[str, Callable[..., ModalForm]] = {"dispute": _dispute, "respond": _response, "enter": _roll}


def typed(context: Context, does: str, action: int, values: Values) -> list[str]:
    given = {name: text for name, value in values.items() if (text := str(value).strip())}
    if does == "enter":
        if not given:
            raise NotUnderstood("Type what you rolled, or press Roll.")
        ((ref, faces),) = given.items()
        return [SupplyDie.verb, str(action), f"--only={ref}", f"--dice={faces}"]
    if does == "respond":
        given |= {"actor": _awaited(context, action), "to": str(action)}
        return commands.typed(action_grammar(context.game, "respond"), given)
    anything = words.split(given.pop(_ANYTHING, ""))
    # A box for a total takes each face too.
    named = ((name if text.isdigit() else name.replace("--total=", "--die="), text) for name, text in given.items())
    pairs = ((*name.partition("="), text) for name, text in named)
    options = [word for flag, _, key, text in pairs for word in spelling.flagged(flag, [key + text])]
    return [AmendAction.verb if context.may(AmendAction.needs) else Dispute.verb, str(action), *options, *anything]
