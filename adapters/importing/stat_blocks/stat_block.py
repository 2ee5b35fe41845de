"""A stat block as a plain record, whatever it was read from. Its traits and actions are still prose."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple


class Feature(NamedTuple):
    """A trait or an action. Its `name` may end as printed: `Fire Breath (Recharge 5-6)`."""

    name: str
    text: str


@dataclass(frozen=True)
class StatBlock:
    """`scores` and `saves` are by `str`, `dex` and so on. `defences` are printed phrases, by the sheet's key.

    `sections` are traits, actions, bonus actions, reactions and legendary actions, of which any may be missing.
    `routine` has the attacks of a multiattack, where the source lists them.
    """

    name: str
    hp: int | None = None
    ac: int | None = None
    initiative: int | None = None
    size: str = ""
    kind: str = ""
    challenge: str = ""
    scores: dict[str, int] = field(default_factory=dict)
    saves: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    defences: Mapping[str, Sequence[str]] = field(default_factory=dict)
    sections: Mapping[str, Sequence[Feature]] = field(default_factory=dict)
    routine: tuple[str, ...] = ()
