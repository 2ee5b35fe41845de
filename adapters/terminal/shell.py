"""A prompt for the table. The store stays open, so a command costs no start-up."""

import sys
from collections.abc import Iterator
from functools import partial

from prompt_toolkit import PromptSession
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from adapters.language import words
from adapters.language.session import Session
from adapters.terminal.completion import LineCompleter
from adapters.terminal.main import answer, data_folder, reported
from adapters.terminal.screen import Screen
from adapters.terminal.style import safe
from domain.refusal import Refusal
from projections import board

_LEAVING = ("quit", "exit", "q")


class _History(FileHistory):
    """Keeps on disk no line with a note or a description, which `redact` could not reach there."""

    def store_string(self, string: str) -> None:
        if not any(word in string.lower() for word in ("note", "describe")):
            super().store_string(string)


def shell(session: Session) -> None:
    screen = session.host if isinstance(session.host, Screen) else Screen()
    session = session.but(request_id=None)
    for line in _typed(session) if screen.attended else sys.stdin:
        if line.strip().lower() in _LEAVING:
            return
        if line.strip() and not line.lstrip().startswith("#"):
            reported(screen, partial(_run, session, screen, line))
            sys.stdout.flush()


def _run(session: Session, screen: Screen, line: str) -> int:
    typed, standing = words.split(line), screen.json
    screen.json = standing or "--json" in typed
    try:
        return answer(session, screen, typed, session.run_words)
    finally:
        screen.json = standing


def _typed(session: Session) -> Iterator[str]:
    prompt: PromptSession[str] = PromptSession(
        history=_history(), completer=LineCompleter(session), complete_while_typing=False
    )
    print("Tab completes, `help` lists the commands, and `quit` leaves.")
    while True:
        try:
            yield prompt.prompt([("bold ansicyan", safe(_where(session))), ("", "> ")])
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _history() -> History:
    try:
        data_folder().mkdir(parents=True, exist_ok=True)
        (file := data_folder() / "shell-history").touch(mode=0o600)
    except OSError:
        return InMemoryHistory()
    return _History(file)


def _where(session: Session) -> str:
    """The campaign and, in a fight, the round and whose turn it is."""
    try:
        with session.campaign.reading() as reading:
            fight = board.board(reading).fight
    except Refusal:
        return "mulligan"
    return f"{fight.name}, round {fight.round}, {fight.turn}" if fight and fight.turn else reading.name
