"""Whoever is at the other end of a session. This one is nobody: it shows nothing and answers nothing."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from domain.refusal import MissingDie
from projections.views import View


class Host:
    json = False

    @property
    def steps(self) -> bool:
        """Whether someone is watching who can be shown a part at a time, with `goes_on` between."""
        return False

    def goes_on(self) -> bool:
        return True

    def show(self, view: View) -> None:
        """For an answer that comes before the command's own, as each line's does in `run`."""

    def write(self, lines: Iterable[str]) -> None:
        """For output that is a file."""

    def agrees(self, preview: View) -> bool | None:
        """Shows a preview and asks. None means that there is nobody to ask."""
        return None

    def faces(self, missing: MissingDie) -> str | None:
        return None

    @contextmanager
    def progress(self, title: str) -> Iterator[Callable[[int, int], None]]:
        yield lambda done, total: None

    @contextmanager
    def holding_back(self) -> Iterator[None]:
        """Whatever is shown inside reaches the user only if it ends well."""
        yield
