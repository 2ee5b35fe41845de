"""The scar aggregate: that one wound was bad enough to leave a flaw, even after it has healed.

Each has a stream of its own, because a list of them on the character would grow with the campaign.
"""

from domain.aggregates.event import Event, Stream
from domain.values import Value

SCAR = "scar:"


def scar_stream(action: int, character: str) -> Stream["Scar"]:
    return Stream(f"{SCAR}{action}:{character}")


class Scar(Value):
    left: bool = False


class ScarLeft(Event):
    action: int
    victim: str

    @property
    def stream(self) -> str:
        return scar_stream(self.action, self.victim)

    def apply(self, state: Scar) -> Scar:
        return Scar(left=True)
