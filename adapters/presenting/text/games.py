"""The list of games, and the result of `check-game`."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.segment import Segment, Segments

from adapters.application.campaigns.games import GameCheckView, GamesView
from adapters.presenting.safety import safe
from adapters.presenting.text.style import BAD, GOOD, QUIET, STRONG, WARN, grid, text
from domain.names import counted, listed


def games(view: GamesView) -> Iterator[RenderableType]:
    table = grid(3)
    for game in view.games:
        table.add_row(
            text((game.name, STRONG)), text(game.title), text((f"rules {game.version}, {game.package}", QUIET))
        )
    yield table
    yield from (text((f"! {game.message}", WARN)) for game in view.broken)


def checked(view: GameCheckView) -> Iterator[RenderableType]:
    if view.fault:
        yield text(("FAIL  ", BAD), view.fault.message)
        if view.fault.fight:
            yield text(("These lines lead to it:", QUIET))
            # A line that was wrapped would be two commands.
            yield Segments([Segment(f"{safe(line)}\n") for line in view.fault.fight.splitlines()])
        return
    played = f"{counted(view.operations, 'operation')}, {view.rewinds:,} of them rewinds"
    yield text((f"{view.game} rewinds truly", GOOD), f", in {counted(view.campaigns, 'random campaign')}: {played}.")
    if view.untried:
        yield text((f"! No random line of {listed(view.untried, 'or')} was accepted; test it in a fight file.", WARN))
