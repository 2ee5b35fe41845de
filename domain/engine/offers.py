"""What a character is offered as buttons. An offer only fills in a command, and the rules still decide it."""

from collections.abc import Iterator
from typing import Literal

from domain import names
from domain.aggregates.character.state import Character
from domain.values import Value


class Menu(Value):
    """The values that one option can take, each with its text. The first is the default, and "" leaves it out."""

    option: str
    title: str
    choices: tuple[tuple[str, str], ...]


class Toggle(Value):
    """Something to switch on beside a move. It gives `option` this `value`, and then shows its `menu`.

    One that is for `out_of_turn` is shown only during someone else's turn.
    """

    title: str
    option: str
    value: str
    menu: Menu | None = None
    out_of_turn: bool = False


class Offer(Value):
    """A command with the `options` that make it one move, by name as they would be typed. Its `actor` is added.

    `targets` is how many are then chosen on the board, as its `target`: `any` is like `many`, but may be nobody.
    One that `spreads` is for `many` once a toggle or a menu is changed, as a spell may be at a higher level.
    Those who have the status `aimed_at` are chosen to begin with. A move with darts or rays to share out has their
    number in `shots`, for each value of its first menu. `asks` are the options to show beside it, if not the usual
    ones. A `spent` move looks it, and a `minor` one is small.
    """

    title: str
    verb: str
    options: dict[str, str | bool | dict[str, str]] = {}
    detail: str = ""
    targets: Literal["none", "one", "many", "any"] = "one"
    spreads: bool = False
    aimed_at: str = ""
    shots: dict[str, int] = {}
    asks: tuple[str, ...] | None = None
    menus: tuple[Menu, ...] = ()
    toggles: tuple[Toggle, ...] = ()
    spent: bool = False
    minor: bool = False


def attacks(character: Character) -> Iterator[Offer]:
    """One for each weapon, the usual first, and one with none. A weapon that is not in hand is to be taken up."""
    usual = names.key(character.sheet.usual.weapon or "")
    weapons = [item for item in character.items if "damage" in item.values or names.key(item.name) == usual]
    for item in sorted(weapons, key=lambda item: names.key(item.name) != usual):
        if item.state == "ready":
            detail = str(item.values.get("damage", ""))
            yield Offer(title=item.name, verb="attack", options={"weapon": item.name}, detail=detail)
        elif item.state in ("stowed", "dropped"):
            ready = Offer(title=f"Ready {item.name}", verb="ready", options={"item": item.name}, targets="none")
            yield ready.but(detail=item.state)
    yield Offer(title="Bare hands" if weapons else "Attack", verb="attack", options={"weapon": "none"} if usual else {})
