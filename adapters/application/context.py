"""Everything that comes with a request: who asks, from where, and about which campaign."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, TypeVar

from adapters.application.front_end import FrontEnd
from adapters.application.principal import EVERYTHING, HOST, Permission, Principal
from adapters.store.campaign import Campaign
from adapters.store.store import Store
from domain import names
from domain.engine.game import Game
from domain.notices import Fact
from domain.refusal import Forbidden, MissingDie, Refusal
from projections.reading import Reading
from projections.viewer import GM, Viewer

if TYPE_CHECKING:
    from adapters.application.workers import Workers

T = TypeVar("T")


@dataclass
class Context:
    """Who is asking, through which front end, and about which campaign.

    The store is opened, and the campaign found, only when a request needs them. `open_store` is told whether it may
    make the store. `reach` is the most that anyone may do by this way in. A server has `workers` for heavy requests,
    which stop once the asker `has_left`.
    """

    open_store: Callable[[bool], Store]
    principal: Principal = HOST
    front_end: FrontEnd = field(default_factory=FrontEnd)
    reach: Permission = EVERYTHING
    campaign_name: str | None = None
    chosen: Campaign | None = None
    request_id: str | None = None
    workers: "Workers | None" = None
    has_left: Callable[[], bool] = bool

    @classmethod
    def of(cls, store: Store, **details: Any) -> "Context":
        return cls(lambda _: store, **details)

    def but(self, **changes: Any) -> "Context":
        return replace(self, **changes)

    def may(self, permission: Permission) -> bool:
        return permission in self.principal.permissions & self.reach

    def require(self, permission: Permission, what: Fact) -> None:
        if self.may(permission):
            return
        if self.principal.is_player:
            raise Forbidden("Only the GM can use {what}; ask them, or dispute an action.", what=what)
        self.require_reach(permission, what)
        raise Forbidden("Only the host can use {what}; ask them.", what=what)

    def require_reach(self, permission: Permission, what: Fact) -> None:
        if permission not in self.reach:
            where = "a fight file" if Permission.SCRIPT in self.reach else "a line sent to one campaign"
            message = "{what} cannot be used in {where}; type it at the command line."
            raise Refusal("out-of-reach", message, what=what, where=where)

    @property
    def store(self) -> Store:
        return self.open_store(False)

    @property
    def campaign(self) -> Campaign:
        """The campaign as the principal uses it: writes are signed with their name, and reads are filtered."""
        principal = self.principal
        if self.chosen is None:
            own = principal.campaign and self.store.numbered(principal.campaign)
            self.chosen = own or self.store.campaign(self.campaign_name)
        if principal.campaign not in (None, self.chosen.id):
            raise _another_campaign()
        viewer = _viewer(principal)
        return self.chosen.but(
            author=principal.name, viewer=viewer, request_id=self.request_id, option_name=self.front_end.option_name
        )

    @property
    def game(self) -> Game:
        return self.campaign.game

    def reading(self, as_of: int | None = None) -> AbstractContextManager[Reading]:
        return self.campaign.reading(as_of)

    def at_one_moment(self) -> AbstractContextManager[object]:
        """A transaction in which several queries all see the same revision."""
        return self.store.database.reading()

    def within(self, name: str) -> "Context":
        """The context for the campaign with exactly this name. A token learns nothing of other campaigns."""
        found = self.store.named(name)
        if self.principal.campaign not in (None, found and found.id):
            raise _another_campaign()
        if found is None:
            hint = names.suggestion(name, (each.name for each in self.store.listing().campaigns))
            raise Refusal("unknown-campaign", 'There is no campaign called "{name}"{hint}', name=name, hint=hint)
        return self.but(chosen=found)

    def choose(self, campaign: Campaign, remember: bool = True) -> None:
        """Sends later requests to the campaign and, with `remember`, later commands too."""
        if remember:
            self.store.use(campaign)
        self.chosen = campaign

    def asking_for_dice(self, attempt: Callable[[list[str]], T]) -> T:
        """Retries `attempt` with each missing die that the table supplies. No lock is held while they roll."""
        faces: list[str] = []
        while True:
            try:
                return attempt(faces)
            except MissingDie as missing:
                if (supplied := self.front_end.faces(missing)) is None:
                    raise
                faces.append(supplied)


def _viewer(principal: Principal) -> Viewer:
    if not principal.is_player:
        return GM
    from projections.secrecy.player import Player  # The GM's commands start without the filter.

    return Player(principal.plays)


def _another_campaign() -> Refusal:
    return Forbidden("This token is for another campaign; ask that one's GM for a link.")
