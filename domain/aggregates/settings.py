"""The settings aggregate: the house rules that the GM has changed."""

from typing import ClassVar

from domain.aggregates.character.state import Figure
from domain.aggregates.event import Event, Namer, Stream
from domain.values import Value

SETTINGS: Stream["Settings"] = Stream("settings")


class Settings(Value):
    values: dict[str, Figure] = {}


class RulesChanged(Event):
    stream: ClassVar[str] = SETTINGS

    values: dict[str, Figure]

    def apply(self, state: Settings) -> Settings:
        return state.but(values=state.values | self.values)

    def told(self, name: Namer) -> str:
        return "From here on: " + ", ".join(f"{setting}={value}" for setting, value in self.values.items())
