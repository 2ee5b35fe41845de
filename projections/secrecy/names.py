"""Blanking the names of secret holdings in a take. What comes from one keeps its amount, and loses its name.

Rules write a holding's name wherever they explain themselves: in a modifier, a cause, a verdict or a die's title.
The name is blanked in all such text, so that no rule, and no game written later, has to remember to mark it.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any

from domain.aggregates.character.rolls import RollEvent
from domain.aggregates.character.state import Sheet
from domain.aggregates.character.statuses import StatusEvent
from domain.aggregates.event import Event
from domain.arithmetic import Part
from domain.notices import Notice
from projections.secrecy.concealment import NamedHolding

UNSEEN = "something unseen"

_NEVER_A_NAME = ("die", "source", "result", "ruling", "location", "damage_type", "item_id", "wound", "track", "own")


class SecretNames:
    """The holdings that one take names, divided into secret and open. A name among the `typed` words is no secret."""

    def __init__(self, named: Iterable[NamedHolding], is_secret: Callable[[NamedHolding], bool], typed: str) -> None:
        self._secret: set[str] = set()
        self._open: dict[str, set[str]] = {}
        for held in named:
            if not is_secret(held):
                self._open.setdefault(held.holder, set()).add(held.name.casefold())
            elif not re.search(_whole_word(held.name), typed, re.IGNORECASE):
                self._secret.add(held.name)

    def __bool__(self) -> bool:
        return bool(self._secret)

    def is_secret(self, name: str, of: str | None = None) -> bool:
        """`of` is whom the name is said of. If they openly hold something of that name, it is taken to mean that."""
        return name in self._secret and name.casefold() not in self._open.get(of or "", ())

    def blanked(self, value: Any, of: str | None = None) -> Any:
        """Any text, or anything made of texts, with the secret names replaced."""
        match value:
            case str():
                secret = (name for name in self._secret if self.is_secret(name, of))
                pattern = "|".join(map(_whole_word, sorted(secret, key=len, reverse=True)))
                return re.sub(pattern, UNSEEN, value, flags=re.IGNORECASE) if pattern else value
            case Part():
                return value.but(name=self.blanked(value.name, of))
            case Sheet():
                return value.but(usual=value.usual.but(weapon=self.blanked(value.usual.weapon, of)))
            case Notice():
                return value.but(values={key: self.blanked(each, of) for key, each in value.values.items()})
            case list():
                return [self.blanked(each, of) for each in value]
            case tuple():
                return tuple(self.blanked(each, of) for each in value)
            case dict():
                return {key: self.blanked(each, of) for key, each in value.items() if not self.is_secret(key, of)}
        return value

    def in_event(self, event: Event) -> Event:
        """A status's own events are shown or dropped whole, by the action that gave it."""
        if not (self and event.involved()) or isinstance(event, StatusEvent):
            return event
        doer = getattr(event, "by", None) or event.involved()[0]
        texts = (field for field in event.__dict__ if field not in (*event.people, *_NEVER_A_NAME))
        event = event.but(**{field: self.blanked(getattr(event, field), doer) for field in texts})
        return event.but(die=self.in_id(event.die, doer)) if isinstance(event, RollEvent) else event

    def in_id(self, key: str, of: str | None = None) -> str:
        """A die that belongs to someone, such as `bless:c1`, may be named after a holding."""
        kind, colon, owner = key.rpartition(":")
        return f"{self.blanked(kind, of)}:{owner}" if colon else key


def _whole_word(name: str) -> str:
    return rf"(?<!\w){re.escape(name)}(?!\w)"
