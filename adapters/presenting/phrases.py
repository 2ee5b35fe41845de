"""How a wound, a chance and the like are written, in every medium."""

import re
from datetime import datetime
from itertools import groupby

from adapters.documents.text import StyledText, accent, hint, quiet, strong, text
from projections.views import ActionView, AskView, CharacterView, ItemView, WoundView

NOBODY = text("Nobody is here yet", hint("; `add NAME` brings someone in"), ".")
NO_FIGHT = text("There has been no such fight", hint("; `start NAME` begins one"), ".")
_ROLL_NAMES = {
    "death": "death save",
    "concentration": "concentration save",
    "critical": "critical damage",
    "roll": "dice",
}


def percent(chance: float, decimals: int = 0) -> str:
    """Only what is certain or impossible is written as 100% or 0%."""
    step = 10**-decimals / 100
    if 0 < chance < step / 2:
        return f"<{step:.{decimals}%}"
    if 1 - step / 2 <= chance < 1:
        return f">{1 - step:.{decimals}%}"
    return f"{chance:.{decimals}%}"


def local_time(stamp: str) -> str:
    return f"{datetime.fromisoformat(stamp).astimezone():%Y-%m-%d %H:%M}"


def numbered(action: int) -> StyledText:
    """The number that begins an action's line."""
    return strong(accent(f"#{action} "))


def left_out(count: int) -> StyledText:
    """The line that ends a list from which `count` items were cut. It is empty if none were."""
    return quiet(f"…and {count:,} more", hint(", all of which --json lists"), ".") if count > 0 else text()


def wound(view: WoundView) -> str:
    place = (view.location or "").replace("-", " ")
    kind = f"{view.severity} wound" if view.severity else "wound"
    return (view.description or place or kind) + ("" if view.value is None else f" +{view.value}")


def statuses(character: CharacterView) -> list[str]:
    return [f"{name} ({character.clocks[name]})" if name in character.clocks else name for name in character.statuses]


def is_dented(view: ItemView) -> bool:
    return view.durability not in (None, view.values.get("durability", view.durability))


def item(view: ItemView) -> str:
    """`Buckler 3/6`, `Sword (stuck)`."""
    left = f" {view.durability}/{view.values['durability']}" if is_dented(view) else ""
    return f"{view.name}{left}" + ("" if view.state == "ready" else f" ({view.state})")


def roll_asked(ask: AskView) -> str:
    """Who has to roll what, such as "Ana's death save"."""
    if not ask.dice:
        return "a roll of the GM's"
    die = _ROLL_NAMES.get(ask.die, ask.die.replace("-", " "))
    return f"{ask.character}'s {die}" if ask.character else f"the {die} roll"


def awaited(ask: AskView) -> str:
    return f"{roll_asked(ask)} ({dice_asked(ask)})" if ask.dice else roll_asked(ask)


def dice_asked(ask: AskView) -> str:
    return {"2d20kh1": "2d20, with advantage", "2d20kl1": "2d20, with disadvantage"}.get(ask.dice, ask.dice)


def how_to_enter(ask: AskView) -> str:
    """The label of the field in which a roll is entered."""
    if ask.dice.startswith("1d") and "+" not in ask.dice:
        return "The face"
    return "Faces or total" if re.fullmatch(r"[0-9d+ ]+", ask.dice) else "Each face"


def dice_so_far(view: ActionView) -> str:
    """The faces that a waiting action has."""
    by_die = groupby(view.so_far, lambda each: each.die)
    listed = "; ".join(f"{die} {', '.join(str(each.face) for each in faces)}" for die, faces in by_die)
    return listed and f"Rolled so far: {listed}"
