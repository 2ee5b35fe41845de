"""A prompt for the table. The store stays open, so a command costs no start-up."""

import sys
from collections.abc import Iterator
from functools import partial

from prompt_toolkit import PromptSession
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from adapters.application.context import Context
from adapters.application.execute import execute
from adapters.application.lines import parse_line
from adapters.application.locations import data_folder
from adapters.application.programs import Shell
from adapters.application.reports.story import Board
from adapters.documents.safety import safe
from adapters.language import words
from adapters.terminal.completion import LineCompleter
from adapters.terminal.main import DONE, REFUSED, carry_out, reported
from adapters.terminal.screen import Screen
from domain.refusal import Refusal

_LEAVING = ("quit", "exit", "q")


class _History(FileHistory):
    """Keeps on disk no line with a note or a description, which `redact` could not reach there."""

    def store_string(self, string: str) -> None:
        if not any(word in string.lower() for word in ("note", "describe", "dispute")):
            super().store_string(string)


def shell(context: Context) -> None:
    screen = context.front_end if isinstance(context.front_end, Screen) else Screen()
    context.request_id, refused = None, False
    if reconfigure := getattr(sys.stdin, "reconfigure", None):
        # Bytes that are not text then refuse their own line, and not all that follow.
        reconfigure(errors="surrogateescape", **({} if sys.stdin.isatty() else {"encoding": "utf-8"}))
    for typed in _typed(context) if screen.attended else sys.stdin:
        line = typed.lstrip("\ufeff").strip()
        if line.lower() in _LEAVING:
            break
        if line and not line.startswith("#"):
            refused |= reported(screen, partial(_run, context, screen, line)) != DONE
            sys.stdout.flush()
    if refused and not screen.attended:
        raise SystemExit(REFUSED)


def _run(context: Context, screen: Screen, line: str) -> int:
    typed, standing = words.split(line), screen.json
    screen.json = standing or "--json" in typed
    try:
        own, request = parse_line(context, typed)
        if isinstance(request, Shell):
            raise Refusal("already-so", "This is the shell already; type a command, or `quit`.")
        status = carry_out(own, screen, request)
        context.chosen = own.chosen
        return status
    finally:
        screen.json = standing


def _typed(context: Context) -> Iterator[str]:
    prompt: PromptSession[str] = PromptSession(
        history=_history(), completer=LineCompleter(context), complete_while_typing=False
    )
    print("Tab completes, `help` lists the commands, and `quit` leaves.")
    while True:
        try:
            yield prompt.prompt([("bold ansicyan", safe(_where(context))), ("", "> ")])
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


def _where(context: Context) -> str:
    """The campaign or, in a fight, the round and whose turn it is."""
    try:
        board = execute(context, Board())
    except Refusal:
        return "mulligan"
    fight = board.fight
    return f"round {fight.round}, {_short(fight.turn)}" if fight and fight.turn else _short(board.campaign)


def _short(name: str) -> str:
    """Leaves room to type, and keeps the end, where a mook's number is."""
    return name if len(name) <= 24 else f"{name[:16]}…{name[-7:]}"
