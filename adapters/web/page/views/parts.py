"""The sessions and fights that a view can be narrowed to."""

from typing import NamedTuple

from adapters.application.reports.overviews import Fights
from adapters.application.reports.session_list import SessionView, sessions_played
from adapters.web.dependencies import Caller
from projections.queries.fight_list import FightSummary


class Parts(NamedTuple):
    """Newest first, by the value that chooses each in a URL. `chosen` is empty if that one has left the story."""

    sessions: dict[str, SessionView]
    fights: dict[str, FightSummary]
    chosen: str

    @classmethod
    def of(cls, caller: Caller, chosen: str | None) -> "Parts":
        sessions = {f"session-{each.key}": each for each in caller.ask(sessions_played())[::-1]}
        fights = {f"fight-{each.fight}": each for each in caller.ask(Fights()).fights[::-1]}
        return cls(sessions, fights, chosen if chosen and chosen in (*sessions, *fights) else "")

    @property
    def session(self) -> str | None:
        return self.sessions[self.chosen].key if self.chosen in self.sessions else None

    @property
    def fight(self) -> str | None:
        return f"#{self.fights[self.chosen].fight}" if self.chosen in self.fights else None
