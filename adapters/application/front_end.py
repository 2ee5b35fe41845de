"""What a request may ask of the front end that sent it, while it is being carried out."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from adapters.store.sealed import Progress, quietly
from domain.notices import OptionNamer
from domain.refusal import MissingDie
from projections.views import View


@dataclass
class FrontEnd:
    """The base of every front end. It shows nothing and answers nothing, which is all that a server needs.

    `option_name` puts refusals and warnings in its readers' terms. `address` is where its links should lead.
    """

    option_name: OptionNamer = str
    address: str | None = None

    def show(self, view: View) -> None:
        """Shows an answer that comes before the command's own, as each line's does in `run`."""

    def write(self, lines: Iterable[str]) -> None:
        """Writes output that is a file, such as an export."""

    def agrees(self, preview: View, question: str) -> bool:
        """Shows what would be done, and asks whether to go on. If there is nobody to ask, the answer is no."""
        return False

    def faces(self, missing: MissingDie) -> str | None:
        return None

    def launch(self, program: object) -> None:
        """Hands over to the shell, the server or the demo."""
        raise NotImplementedError

    @contextmanager
    def progress(self, title: str) -> Iterator[Progress]:
        yield quietly

    @contextmanager
    def holding_back(self) -> Iterator[None]:
        """Holds back whatever is shown inside the block, and passes it on only if the block succeeds."""
        yield


@dataclass
class Collector(FrontEnd):
    """Keeps what a request shows and writes."""

    shown: list[View] = field(default_factory=list)
    written: str = ""

    def show(self, view: View) -> None:
        self.shown.append(view)

    def write(self, lines: Iterable[str]) -> None:
        self.written = "".join(f"{line}\n" for line in lines)
