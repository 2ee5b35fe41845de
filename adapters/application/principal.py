"""Who is asking, and what they may do."""

from dataclasses import dataclass, replace
from enum import Flag, auto

from domain import limits


class Permission(Flag):
    PLAY = auto()
    """Read a campaign as a player may, act for one's own characters, and dispute."""
    GM = auto()
    """See, rule on and rewind everything in a campaign."""
    INVITE = auto()
    LIST = auto()
    """Learn the names of one's campaigns."""
    SCRIPT = auto()
    """What a fight file needs besides: make its campaign, sign lines with any name, and expect things."""
    STORE = auto()
    """Choose, copy and delete campaigns."""
    MACHINE = auto()
    """Read and write files, and start programs."""


ANYONE = Permission(0)
EVERYTHING = ~Permission(0)
ONE_CAMPAIGN = Permission.PLAY | Permission.GM
"""The most that a line may do when it comes from a chat, the page's command bar or Python's `run`."""
FIGHT_FILE = ONE_CAMPAIGN | Permission.SCRIPT


@dataclass(frozen=True)
class Principal:
    """Who is asking, and what they may do.

    It is the host, unless it has a `campaign`. A player has the ids of the characters that they play.

    Someone who `watches` reads as that player would, and changes nothing.
    """

    name: str = "GM"
    permissions: Permission = EVERYTHING
    campaign: int | None = None
    plays: tuple[str, ...] = ()
    watches: bool = False

    @classmethod
    def gm_of(cls, campaign: int) -> "Principal":
        return cls("GM", ONE_CAMPAIGN | Permission.INVITE | Permission.LIST, campaign)

    @classmethod
    def player(cls, name: str, campaign: int, plays: tuple[str, ...]) -> "Principal":
        return cls(name, Permission.PLAY | Permission.LIST, campaign, plays)

    @property
    def is_player(self) -> bool:
        return Permission.GM not in self.permissions

    def called(self, name: str) -> "Principal":
        """The same principal, signing the record with another name."""
        return replace(self, name=limits.checked_text("an author's name", name, limits.PHRASE_LENGTH))


HOST = Principal()
"""Whoever is at the machine that has the store."""
REMOTE_HOST = Principal(permissions=~Permission.MACHINE)
"""Whoever has the server's own token."""
