"""The part of a character that is a game's own, and the events that a game declares.

Such an event holds that whole part as it is afterwards, in JSON, so a record can be read without the game installed.
"""

import re
from functools import cache, lru_cache
from types import new_class
from typing import Any, ClassVar, Self

from pydantic import ConfigDict

from domain.aggregates.character.state import Character, CharacterEvent
from domain.aggregates.event import Namer
from domain.values import Value

GAME_NAME = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")
_TOPIC = re.compile(rf"{GAME_NAME.pattern}\.(\w+)\.v[0-9]+")
_STORED_WITHOUT_THEIR_GAME = frozenset(
    ("dear-darkness.AdvantageGained", "rainwall.WeaponStruck", "ydin.Fumbled", "ydin.Pierced")
)
"""Format 0001 has these under their bare names."""


class GameState(Value):
    """What a game keeps on each character. Subclass it, and give every field a default."""

    @classmethod
    def of(cls, character: Character) -> Self:
        return cls.model_validate(character.own) if character.own else cls._untouched()

    @classmethod
    @cache
    def _untouched(cls) -> Self:
        return cls()


class GameEvent(CharacterEvent, abstract=True):
    """An event of a game's own: `class Panicked(GameEvent, game="pips")` is stored as `pips.Panicked.v1`.

    It is a line in the log and, through `leaving`, a change to its character's `GameState`. It can change nothing else.
    """

    game: ClassVar[str]

    own: dict[str, Any] | None = None

    def __init_subclass__(cls, game: str = "", abstract: bool = False, **kwargs: Any) -> None:
        cls.game = game or getattr(cls, "game", "")
        if not (abstract or GAME_NAME.fullmatch(cls.game)):
            raise TypeError(f'Name the game of {cls.__name__}: class {cls.__name__}(GameEvent, game="...").')
        if {"apply", "stream"} & vars(cls).keys():
            raise TypeError(f"{cls.__name__} cannot fold itself, because a record is read without it; use `leaving`.")
        name = f"{cls.game}.{cls.__name__}"
        super().__init_subclass__(abstract, stored_as="" if name in _STORED_WITHOUT_THEIR_GAME else name, **kwargs)

    def leaving(self, state: GameState) -> Self:
        """The same event, after which its character has this state."""
        return self.but(own=state.stored())

    def apply(self, state: Character) -> Character:
        return state if self.own is None else state.but(own=self.own)


class Unread(GameEvent, abstract=True):
    """An event of a game that is not installed. It keeps its fields without knowing them, and is logged by name."""

    model_config = ConfigDict(extra="allow")

    def told(self, name: Namer) -> str:
        return f"{name(self.character)}: {type(self).__name__}"


@lru_cache(maxsize=1024)
def unread_type(topic: str) -> type[Unread] | None:
    """A stand-in with the name and topic of a game's event, if the topic is one."""
    written = _TOPIC.fullmatch(topic)
    if not written:
        return None
    model: type[Unread] = new_class(
        written[1], (Unread,), {"abstract": True}, lambda body: body.update(__module__=__name__)
    )
    model.topic = topic
    return model
