"""Events that make, spend and refill a character's counters."""

from domain.aggregates.character.state import Character, CharacterEvent, Counter
from domain.aggregates.event import Namer


class CounterEvent(CharacterEvent, abstract=True):
    """`counter` is its name, and `since` the action that made it."""

    counter: str
    since: int


class CounterSet(CounterEvent):
    """A counter is made, or made anew, and is full."""

    max: int
    per: str | None = None

    def apply(self, state: Character) -> Character:
        made = Counter(name=self.counter, since=self.since, max=self.max, per=self.per)
        by_name = {each.name: each for each in (*state.counters, made)}
        return state.but(counters=tuple(by_name.values()))

    def told(self, name: Namer) -> str:
        counter = f"{name(self.character)} has the counter {self.counter}: {self.max}/{self.max}"
        return counter + (f" per {self.per}" if self.per else "")


class CounterChanged(CounterEvent):
    """So much is regained or, with a negative `amount`, spent."""

    amount: int

    def apply(self, state: Character) -> Character:
        changed = (
            each.but(spent=each.spent - self.amount) if each.name == self.counter else each for each in state.counters
        )
        return state.but(counters=tuple(changed))

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} {'spends' if self.amount < 0 else 'regains'} {abs(self.amount)} {self.counter}"


class CounterRemoved(CounterEvent):
    def apply(self, state: Character) -> Character:
        return state.but(counters=tuple(each for each in state.counters if each.name != self.counter))

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} no longer counts {self.counter}"
