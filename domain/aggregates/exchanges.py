"""The exchanges aggregate: attacks that are waiting for the other side's half."""

from typing import Any, ClassVar

from domain.aggregates.character.state import Item
from domain.aggregates.event import Event, Namer, Stream
from domain.values import Value

EXCHANGES: Stream["Exchanges"] = Stream("exchanges")


class Exchange(Value):
    """An attack with only one half played."""

    action: int
    attacker: str
    defender: str
    waiting_on: str
    options: dict[str, Any] = {}  # The attack's.
    held: dict[str, Any] = {}  # What the game must remember of the first half.
    weapon: Item | None = None

    @property
    def poster(self) -> str:
        return self.attacker if self.waiting_on == self.defender else self.defender


class Exchanges(Value):
    open: tuple[Exchange, ...] = ()


class ExchangeEvent(Event, abstract=True):
    """`character` has posted, and `other` is waited on."""

    stream: ClassVar[str] = EXCHANGES
    people: ClassVar[tuple[str, ...]] = ("character", "other")

    character: str
    other: str


class ExchangeOpened(ExchangeEvent):
    exchange: Exchange

    def apply(self, state: Exchanges) -> Exchanges:
        return state.but(open=(*state.open, self.exchange))

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} waits for {name(self.other)} to respond"


class ExchangeAnswered(ExchangeEvent):
    action: int

    def apply(self, state: Exchanges) -> Exchanges:
        return state.but(open=tuple(each for each in state.open if each.action != self.action))

    def told(self, name: Namer) -> str:
        return f"{name(self.other)} answers {name(self.character)}'s #{self.action}"


class ExchangeLapsed(ExchangeAnswered):
    def told(self, name: Namer) -> str:
        return f"#{self.action} lapses with no answer from {name(self.other)}"
