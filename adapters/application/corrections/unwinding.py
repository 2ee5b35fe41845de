"""Going back to a position in the story, which is the first step of every rewind, undo and fork."""

from collections.abc import Sequence
from typing import Any

from adapters.store.operation import WriteOperation
from domain.aggregates.streams import Overlay, Restored
from domain.refusal import StoreFailure
from projections.placed import Placed
from projections.reading import Reading


class Unwound:
    """The world as it stood after the position `keep`, and the `tail` of the story that follows it.

    A stream that the tail wrote is loaded at the version before its first event there. Any other is as it is now.
    """

    def __init__(self, operation: WriteOperation, keep: int) -> None:
        self.tail: list[Placed] = []
        self._versions: dict[str, int] = {}
        self._states: dict[str, Any] = {}
        self.extend(operation, whole_tail(operation.reading, keep))

    def extend(self, operation: WriteOperation, newer: Sequence[Placed]) -> None:
        """Adds takes that have been played since, and reads through a later operation from now on."""
        self._operation = operation
        self.tail += newer
        for stream, version in (spot for row in newer for spot in row.take.wrote):
            self._versions.setdefault(stream, version - 1)

    def __call__(self, stream: str) -> Any:
        if stream not in self._states:
            if stream in self._versions:
                self._states[stream] = self._operation.reading.load(stream, self._versions[stream])
            else:
                self._states[stream] = self._operation.writer.state(stream)
        return self._states[stream]

    def restorations(self, wanted: Overlay | None = None) -> list[Restored]:
        """The events that put every aggregate back to this world, or to `wanted`, which is built on it."""
        wanted, now = wanted or Overlay(self), self._operation.writer.state
        streams = dict.fromkeys([*self._versions, *wanted.written])
        return [Restored(of=s, state=wanted(s).stored()) for s in streams if wanted(s) != now(s)]


def whole_tail(reading: Reading, keep: int) -> list[Placed]:
    """The takes after `keep`, checked against the journal, since what is written from them cannot be rebuilt."""
    tail = list(reading.between(keep))
    if [row.position for row in tail] != list(range(keep + 1, reading.journal.length + 1)):
        raise StoreFailure("store-damaged", "The story's projection has actions missing; `rebuild` makes it again.")
    return tail
