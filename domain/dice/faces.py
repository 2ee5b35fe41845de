"""A die's address, and the one face that a seed gives it."""

import hashlib
import hmac
from itertools import count
from typing import Literal, NamedTuple

Spot = tuple[str, int, int]
"""A die's name, sides and place: its address, whatever its reroll number."""
Source = Literal["rolled", "entered", "amended", "total"]
"""Faces whose source is `total` never fell. They stand in for dice of which only the sum was typed."""

FURTHER = 1000
"""Added to a die's place for each explosion or `ro` reroll, so that an extra die never shifts another."""


class Address(NamedTuple):
    """One die of an action. `place` counts dice of that name and size from 0."""

    die: str
    sides: int
    place: int
    reroll: int


class Face(NamedTuple):
    """How a die fell, from 1 to its sides, and for which character."""

    die: str
    sides: int
    place: int
    reroll: int
    face: int
    source: Source
    roller: str

    @property
    def address(self) -> Address:
        return Address(self.die, self.sides, self.place, self.reroll)


class Entered(NamedTuple):
    """A face or a total that someone typed. It is loose (`sides` 0) until a die takes it; `--dice` gives no `die`.

    A loose one that a player typed has their characters as its `owners`, and nobody else's die can take it.
    """

    die: str
    face: int
    source: Source
    sides: int = 0
    place: int = 0
    owners: tuple[str, ...] = ()


class Seed(NamedTuple):
    """What dice are derived from: the campaign's secret, and the players' phrase for the session.

    The secret is revealed when the session ends. The `salt` never is, and a campaign with repeatable dice has none.
    """

    secret: str
    phrase: str = ""
    salt: str = ""

    def for_secret_dice(self) -> "Seed":
        """The seed of the dice that players may not know, which they cannot work out from the revealed secret."""
        return self._replace(secret=f"{self.secret}:{self.salt}") if self.salt else self

    def face(self, action: str, address: Address) -> int:
        """A keyed hash of the address, tried again whenever it would favour the low faces."""
        key = f"{self.secret}:{self.phrase}".encode()
        fair = 2**64 - 2**64 % address.sides
        for attempt in count():
            message = "|".join(map(str, (action, *address, attempt))).encode()
            number = int.from_bytes(hmac.digest(key, message, "sha256")[:8])
            if number < fair:
                break
        return number % address.sides + 1


def commitment(secret: str) -> str:
    """The hash that is published before a seed's first die."""
    return hashlib.sha256(secret.encode()).hexdigest()


def repeatable_secret(given: str, number: int) -> str:
    """The first, second… secret of a campaign that was made with `--seed`."""
    return hashlib.sha256(f"{given}:{number}".encode()).hexdigest()
