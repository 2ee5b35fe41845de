"""The command's wiring: the terminal, and the programs that it hands over to.

Each of those brings a heavy library or every request, so it is imported only when it is started.
"""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any

from adapters.application.context import Context
from adapters.application.request import REQUESTS
from adapters.terminal.main import main
from domain.refusal import Refusal

REQUESTS.elsewhere["check-game"] = "mulligan.testing.check_game"

_NO_DISCORD = """`discord` needs an extra. In Mulligan's folder, install it again the way that you did before:
  uv tool install --force ".[discord]"
  pipx install --force ".[discord]"
  python -m pip install ".[discord]\""""


def _launch(program: Any, context: Context) -> None:
    match program.verb:
        case "demo":
            from adapters.terminal.demo import demo

            demo(program, context)
        case "shell":
            from adapters.terminal.shell import shell

            shell(context)
        case "serve":
            from adapters.web.serve import serve

            serve(program, context)
        case "discord":
            if not find_spec("discord"):
                raise Refusal("not-installed", _NO_DISCORD)
            from adapters.discord.start import start

            start(context)


def run(arguments: Sequence[str]) -> int:
    return main(arguments, _launch)
