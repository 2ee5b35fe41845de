"""`python -m mulligan`, and the installed command."""

import atexit
import gc
import os
import signal
import sys
from contextlib import suppress
from types import FrameType

from mulligan.package_names import require_own_packages

_INTERRUPTED = 130


class _Terminated(SystemExit):
    """A signal asked for the end. Raising this lets the store be closed on the way out."""


def _terminate(number: int, _: FrameType | None) -> None:
    signal.signal(number, signal.SIG_DFL)
    raise _Terminated(128 + number)


def _exit_quickly(statuses: list[int]) -> None:
    """Exits before Python unloads every module, which takes a twentieth of a command's time. The store is closed."""
    for status in statuses:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        os._exit(status)


def _known_answer(arguments: list[str]) -> str | None:
    """The release, or the help while no game is installed that would add to it. Neither needs the program imported."""
    if arguments not in (["--version"], ["--help"], ["-h"], ["help"], []):
        return None
    from importlib.metadata import entry_points, version
    from pathlib import Path

    if arguments == ["--version"]:
        return f"mulligan {version('mulligan')}\n"
    return None if entry_points(group="mulligan.games") else Path(__file__).with_name("help.txt").read_text("utf-8")


def main() -> None:
    # Registered first, it runs after whatever else has to be done at exit.
    atexit.register(_exit_quickly, ended := list[int]())
    # Otherwise pydantic searches every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Importing makes many objects and no garbage, so collecting during it only slows the start.
    gc.disable()
    for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, _terminate)
    try:
        require_own_packages()
        if answer := _known_answer(sys.argv[1:]):
            with suppress(OSError):  # The program then tries too, and says what is wrong.
                os.write(1, answer.encode())
                return
        # Most of the start-up is this import, so it is where Ctrl-C must be caught too.
        from mulligan.command import run

        gc.freeze()
        gc.set_threshold(200_000, 20, 20)
        gc.enable()
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except _Terminated as terminated:
        # A supervisor counts it as a clean stop only if the process ends by the signal that it sent.
        signal.raise_signal(int(terminated.code or 0) - 128)
        raise
    ended.append(status)
    sys.exit(status)


if __name__ == "__main__":
    main()
