"""A game's books of ready-made figures, such as a bestiary.

A book is read only when a command is entered. What the command uses is copied into it, so that a corrected book never
changes a recorded fight.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from domain.values import Value


class Book(NamedTuple):
    """`file` lies in the game's package. `columns` are the values that a search lists beside each name."""

    name: str
    file: str
    columns: tuple[str, ...] = ()


class Entry(Value):
    """Something in a book, with values as they would be typed: a monster, whose `parts` are its attacks."""

    name: str
    values: dict[str, str] = {}
    parts: tuple["Entry", ...] = ()


Books = Callable[[Book], Mapping[str, Entry]]
"""Gives a book's entries, by name."""
