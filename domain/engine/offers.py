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
    """A switch beside a move. When it is on, it gives `option` this `value` and shows its `menu`."""

    title: str
    option: str
    value: str
    menu: Menu | None = None
    out_of_turn: bool = False  # Whether it is shown only during someone else's turn.


class Offer(Value):
    """A button for one move: a command with some of its options filled in. The page adds `actor` and `target`."""

    title: str
    verb: str
    options: dict[str, str | bool | dict[str, str]] = {}  # By field name, with values as they would be typed.
    detail: str = ""
    targets: Literal["none", "one", "many", "any"] = "one"  # How many are chosen on the board. `any` allows nobody.
    spreads: bool = False  # Whether it takes many once a toggle or a menu is changed, as a spell may at a higher level.
    aimed_at: str = ""  # A status. Those who have it are chosen to begin with.
    shots: dict[str, int] = {}  # How many darts or rays there are to share out, for each value of its first menu.
    asks: tuple[str, ...] | None = None  # The options to show beside it, if not the usual ones.
    menus: tuple[Menu, ...] = ()
    toggles: tuple[Toggle, ...] = ()
    spent: bool = False  # Whether the button is shown as used up.
    minor: bool = False  # Whether the button is small.


def attacks(character: Character) -> Iterator[Offer]:
    """An attack for each weapon, the usual first, and one with bare hands. A weapon not in hand gets `ready`."""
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
