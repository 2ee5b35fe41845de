"""Any view as text. The renderers of reports bring every query with them, so they are imported when one is shown."""

import io
from collections.abc import Callable, Iterable, Iterator
from typing import IO, Any

from rich.console import Console, RenderableType

from adapters.application.reports.story import CharactersView
from adapters.presenting.text import board, log
from adapters.presenting.text.style import QUIET, text
from projections import views

_PLAIN_WIDTH = 100
_EVERYDAY: dict[type[views.View], Callable[[Any], Iterable[RenderableType]]] = {
    views.ActionView: log.action,
    views.LogView: log.log,
    views.TakesView: log.takes,
    views.HistoryView: log.history,
    views.BoardView: board.board,
    views.CharacterView: board.character,
    CharactersView: lambda view: [board.standing(view.characters)],
    views.RulesView: board.rules,
    views.CampaignsView: board.campaigns,
    views.Receipt: lambda view: [text(view.message)],
}


def rendered(view: views.View) -> Iterable[RenderableType]:
    if type(view) in _EVERYDAY:
        return _EVERYDAY[type(view)](view)
    from adapters.presenting.text.renderers import RENDERERS

    return RENDERERS.get(type(view), _field_by_field)(view)


def _field_by_field(view: views.View) -> Iterator[RenderableType]:
    return (text((f"{name}: ", QUIET), str(value)) for name, value in view.model_dump(mode="json").items())


def console_on(file: IO[str], **settings: Any) -> Console:
    """One that takes nothing in people's text for markup."""
    return Console(file=file, markup=False, highlight=False, emoji=False, **settings)


def as_text(view: views.View) -> str:
    """As the command line would print it, without colour."""
    return view.message if isinstance(view, views.Receipt) else printed(rendered(view), _PLAIN_WIDTH)


def printed(lines: Iterable[RenderableType], width: int) -> str:
    console = console_on(page := io.StringIO(), width=width, color_system=None)
    for line in lines:
        console.print(line)
    return "\n".join(line.rstrip() for line in page.getvalue().splitlines())
