"""Blanking the names of secret holdings in a take. What comes from one keeps its amount, and loses its name.

Rules write a holding's name wherever they explain themselves: in a modifier, a cause, a verdict or a die's title.
The name is blanked in all such text, so that no rule, and no game written later, has to remember to mark it. Where the
same word is plainly something else, such as a type of damage, it stays, since blanking it would give the name away.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import Any

from domain.aggregates.character.harm import Blow, DamageDealt
from domain.aggregates.character.rolls import RollEvent
from domain.aggregates.character.state import Sheet
from domain.aggregates.character.statuses import StatusEvent
from domain.aggregates.event import Event
from domain.arithmetic import Part
from domain.history.take import Played
from domain.notices import Notice
from projections.secrecy.concealment import NamedHolding

UNSEEN = "something unseen"

_IDS = ("die", "item_id", "wound", "track", "own")
_NEVER_A_NAME = (*_IDS, "source", "result", "ruling", "location", "damage_type", "split")


class SecretNames:
    """The holdings that one take names, divided into secret and open.

    A name that is one of the `typed` values, or stands in their dice notation, is no secret.
    """

    def __init__(
        self,
        named: Iterable[NamedHolding],
        is_secret: Callable[[NamedHolding], bool],
        typed: Sequence[str] = (),
        played: Played | None = None,
    ) -> None:
        self._secret: set[str] = set()
        self._open: dict[str, set[str]] = {}
        for held in named:
            if not is_secret(held):
                self._open.setdefault(held.holder, set()).add(held.name.casefold())
            elif not any(_is_typed(held.name, text) for text in typed):
                self._secret.add(held.name)
        self._damage_types: set[str] = set()
        self._open_phrases: set[str] = set()
        if self._secret and played:
            blows = (event for event in played.events if isinstance(event, DamageDealt))
            self._damage_types = {kind for blow in blows for kind in blow.by_type if kind}
            phrases = [*typed, *map(played.take.name, played.take.involved), *chain(*self._open.values())]
            phrases += [f"{kind} damage" for kind in self._damage_types]
            self._open_phrases = set(map(str.lower, filter(None, phrases))).difference(map(str.lower, self._secret))

    def __bool__(self) -> bool:
        return bool(self._secret)

    def is_secret(self, name: str, of: str | None = None) -> bool:
        """`of` is whom the name is said of. If they openly hold something of that name, it is taken to mean that."""
        return name in self._secret and name.casefold() not in self._open.get(of or "", ())

    def blanked(self, value: Any, of: str | None = None) -> Any:
        """Any text, or anything made of texts, with the secret names replaced."""
        match value:
            case str():
                secret = [name for name in self._secret if self.is_secret(name, of)]
                pattern = "|".join(map(_whole_word, sorted([*secret, *self._open_phrases], key=len, reverse=True)))
                return re.sub(pattern, self._as_shown, value, flags=re.IGNORECASE) if secret else value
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

    def _as_shown(self, found: re.Match[str]) -> str:
        """An open phrase is matched whole, so that a secret called "fire" leaves a Fire Whip alone."""
        return found[0] if found[0].lower() in self._open_phrases else UNSEEN

    def in_event(self, event: Event) -> Event:
        """A status's own events are shown or dropped whole, by the action that gave it."""
        if not (self and event.involved()) or isinstance(event, StatusEvent):
            return event
        doer = getattr(event, "by", None) or event.involved()[0]
        texts = (field for field in event.__dict__ if field not in (*event.people, *_NEVER_A_NAME))
        changes = {field: self.blanked(getattr(event, field), doer) for field in texts}
        if isinstance(event, Blow):
            pairs = zip(event.parts, changes["parts"], strict=True)
            changes["parts"] = tuple(part if part.name in self._damage_types else blank for part, blank in pairs)
        event = event.but(**changes)
        return event.but(die=self.in_id(event.die, doer)) if isinstance(event, RollEvent) else event

    def in_id(self, key: str, of: str | None = None) -> str:
        """A die that belongs to someone, such as `bless:c1`, may be named after a holding."""
        kind, colon, owner = key.rpartition(":")
        return f"{self.blanked(kind, of)}:{owner}" if colon else key


def _is_typed(name: str, text: str) -> bool:
    return bool((re.search if "[" in text else re.fullmatch)(_whole_word(name), text, re.IGNORECASE))


def _whole_word(name: str) -> str:
    return rf"(?<!\w){re.escape(name)}(?!\w)"
