"""The `mulligan` command."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from functools import partial
from typing import Any

from adapters.application.context import Context
from adapters.application.execute import execute
from adapters.application.lines import parse
from adapters.application.locations import chosen_store, default_store
from adapters.application.principal import HOST
from adapters.application.reports.story import Board, characters_called
from adapters.application.request import Request
from adapters.language.words import take_globals
from adapters.store.store import Store
from adapters.terminal.screen import Screen
from domain.refusal import NotUnderstood, Refusal, StoreFailure
from projections.queries.replay import ReplayView
from projections.views import ActionView, AnswerView

DONE, REFUSED, NOT_UNDERSTOOD, INTERRUPTED = 0, 1, 2, 130
Launcher = Callable[[Any, Context], None]
"""Runs a request to which the terminal is handed over."""
_CHANGING_HEALTH = ("DamageDealt", "WoundHealed", "StatusGained", "StatusLost", "TrackChanged")


def main(arguments: Sequence[str], launch: Launcher) -> int:
    for stream in (sys.stdout, sys.stderr):
        # A file or a pipe gets UTF-8 whatever the locale, and a terminal whatever it can show.
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace", **({} if stream.isatty() else {"encoding": "utf-8"}))
    screen = Screen(json="--json" in arguments)
    try:
        with ExitStack() as stack:
            status = reported(screen, partial(_run, arguments, screen, launch, stack))
            sys.stdout.flush()
            return status
    except OSError as error:
        # Python flushes once more on exit, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            screen.say(f"Could not write: {error.strerror or error}.", sys.stderr)
        return REFUSED


def reported(screen: Screen, work: Callable[[], int]) -> int:
    """Runs `work` and returns its exit status. A refusal or Ctrl-C is shown as a sentence, with no traceback."""
    try:
        return work()
    except Refusal as refusal:
        screen.refuse(refusal)
        return NOT_UNDERSTOOD if isinstance(refusal, NotUnderstood) else REFUSED
    except KeyboardInterrupt:
        screen.refuse(Refusal("interrupted", "Stopped. Whatever was under way is stored whole or not at all."))
        return INTERRUPTED


def _run(arguments: Sequence[str], screen: Screen, launch: Launcher, stack: ExitStack) -> int:
    given, words = take_globals(arguments)
    screen.json = "--json" in given
    if words[:1] == ["--version"]:
        from importlib.metadata import version

        screen.say(f"mulligan {version('mulligan')}")
        return DONE
    context = Context(
        _store_opener(given.get("--db") or chosen_store(), screen, stack),
        HOST.called(given.get("--author") or os.environ.get("MULLIGAN_AUTHOR") or HOST.name),
        screen,
        campaign_name=given.get("--campaign") or os.environ.get("MULLIGAN_CAMPAIGN") or None,
        request_id=given.get("--request-id"),
    )
    screen.launcher = lambda program: launch(program, context)
    return carry_out(context, screen, parse(context, words or ["help"]))


def _store_opener(location: str | None, screen: Screen, stack: ExitStack) -> Callable[[bool], Store]:
    """Opens the store on first use. A missing one that someone named may be a typo, so few commands create it."""
    opened: list[Store] = []

    def open_store(make: bool) -> Store:
        if location and location.endswith(":memory:"):
            raise StoreFailure("not-a-store", "--db takes a file or a postgresql:// URL, and not :memory:.")
        if not opened:
            store = Store(location or default_store(), create=make or not location, progress=screen.progress)
            opened.append(stack.enter_context(closing(store)))
        return opened[0]

    return open_store


def carry_out(context: Context, screen: Screen, request: Request) -> int:
    """Shows the answer, and gives the exit status."""
    if (view := execute(context, request)) is None:
        return DONE
    if isinstance(view, ReplayView) and not getattr(request, "all", False) and screen.can_pause:
        _step_through(screen, view)
        return DONE
    screen.show(view)
    if isinstance(view, ActionView) and not screen.json:
        # What the GM would otherwise type `board` for: the new order, or how those affected now stand.
        changed = frozenset(
            event.character for event in view.events if event.type in _CHANGING_HEALTH and event.character
        )
        if any(event.type == "FightJoined" for event in view.events):
            screen.show(execute(context, Board()))
        elif changed:
            screen.show(execute(context, characters_called(called=changed)))
    if isinstance(view, AnswerView) and not screen.json:
        involved = (event.character for action in view.actions() for event in action.events)
        screen.show(execute(context, characters_called(called=frozenset(filter(None, involved)))))
    return REFUSED if view.failed() else DONE


def _step_through(screen: Screen, view: ReplayView) -> None:
    """Shows a replay one round at a time or, outside a fight, one action at a time."""
    parts = view.rounds if view.fight else [r.model_copy(update={"steps": [s]}) for r in view.rounds for s in r.steps]
    screen.show(view.model_copy(update={"rounds": parts[:1]}))
    for part in parts[1:]:
        if not screen.wants_more():
            return
        screen.show(part)
