"""The front end at a terminal, or at the end of a pipe."""

import json
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import IO, TYPE_CHECKING, Any

from adapters.application.front_end import FrontEnd
from adapters.documents.blocks import Document
from adapters.documents.safety import safe
from adapters.presenting.layouts import document_of
from adapters.presenting.refusals import fresh_preview, refusal_json
from adapters.store.sealed import Progress, quietly
from domain.refusal import MissingDie, Refusal
from projections.views import Receipt, View

if TYPE_CHECKING:
    from rich.console import Console

_PIPE_WIDTH = 200
_QUICK = 0.5
"""Seconds within which work needs no progress bar."""


class Screen(FrontEnd):
    """The terminal's front end. Answers go to standard output; refusals, questions and progress to standard error."""

    def __init__(self, json: bool = False) -> None:
        super().__init__()
        self.json = json
        self.launcher: Callable[[Any], None] = super().launch
        self._out: IO[str] = sys.stdout
        self._previewed = False
        """Whether the current command has shown its preview, which its answer then need not repeat."""

    @property
    def attended(self) -> bool:
        return sys.stdin.isatty() and sys.stderr.isatty()

    @property
    def can_pause(self) -> bool:
        """Whether someone is watching, so that an answer can be shown a part at a time."""
        return self.attended and sys.stdout.isatty() and not self.json and self._out is sys.stdout

    @cached_property
    def console(self) -> "Console":
        return self._console(sys.stdout)

    @cached_property
    def error_console(self) -> "Console":
        return self._console(sys.stderr)

    def _console(self, file: IO[str]) -> "Console":
        from adapters.documents.terminal import console_on  # An answer in JSON does without rich.

        return console_on(file, width=None if file.isatty() else _PIPE_WIDTH)

    def show(self, view: View) -> None:
        previewed, self._previewed = self._previewed, False
        if self.json:
            self.write([json.dumps(view.model_dump(mode="json"))])
        elif isinstance(view, Receipt):
            self.say(view.message)
        elif previewed and (outcome := _outcome(view)):
            self.say(outcome)
        else:
            self.print(document_of(view))

    def say(self, message: str, file: IO[str] | None = None) -> None:
        print(safe(message), file=file or self._out)

    def print(self, document: Document, to_stderr: bool = False) -> None:
        from adapters.documents.terminal import write

        lines = write(document, self.error_console if to_stderr else self.console)
        (sys.stderr if to_stderr else self._out).writelines(f"{line}\n" for line in lines)

    def write(self, lines: Iterable[str]) -> None:
        for line in lines:
            if self._out.isatty():
                self.say(line)
            else:
                self._out.write(f"{line}\n")

    def refuse(self, refusal: Refusal) -> None:
        self._previewed = False
        if self.json:
            self.write([json.dumps(refusal_json(refusal))])
            return
        if preview := fresh_preview(refusal):
            self.print(document_of(preview))
        self.say(refusal.message, sys.stderr)

    def agrees(self, preview: View, question: str) -> bool:
        if not self.attended:
            return False
        blocks = list(document_of(preview))
        # A change's last line says that nothing is stored, which is what is about to be settled.
        blocks = blocks[:-1] if _outcome(preview) else blocks
        if self.json or not sys.stdout.isatty():
            self.print(blocks, to_stderr=True)
        else:
            self.print(blocks)
            self._previewed = True
        return (self.ask(f"\n{question} [y/N] ") or "").lower() in ("y", "yes")

    def launch(self, program: object) -> None:
        self.launcher(program)

    def faces(self, missing: MissingDie) -> str | None:
        return self.ask(f"Roll {missing.wanted} for {missing.die}: ") or None if self.attended else None

    def wants_more(self) -> bool:
        import click

        sys.stdout.flush()
        print("Any key goes on, and q stops.", end="", file=sys.stderr, flush=True)
        key = click.getchar()
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)
        return key.lower() not in ("q", "\x1b")

    def ask(self, question: str) -> str | None:
        sys.stdout.flush()
        print(safe(question), end="", file=sys.stderr, flush=True)
        return sys.stdin.readline().strip() or None

    @contextmanager
    def progress(self, title: str) -> Iterator[Progress]:
        if not sys.stderr.isatty():
            yield quietly
            return
        from rich.progress import Progress as Bar

        bar, started = Bar(console=self.error_console, transient=True, redirect_stdout=False), time.monotonic()
        task = bar.add_task(title)

        def advance(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total or None)
            if not bar.live.is_started and time.monotonic() - started > _QUICK:
                bar.start()

        try:
            yield advance
        finally:
            if bar.live.is_started:
                bar.stop()

    @contextmanager
    def holding_back(self) -> Iterator[None]:
        with tempfile.SpooledTemporaryFile(10_000_000, "w+", encoding="utf-8") as held:
            self._out = held
            try:
                yield
            finally:
                self._out = sys.stdout
            held.seek(0)
            shutil.copyfileobj(held, sys.stdout)


def _outcome(view: View) -> str | None:
    """The one line that follows a preview, once the change is stored or declined. Any other view has none."""
    from projections.queries.changes import ChangeView  # It brings the rewind, which most commands can start without.

    if not isinstance(view, ChangeView):
        return None
    if view.failed():
        return "Nothing is stored."
    return f"Done, at revision {view.revision}; `undo` reverses it."
