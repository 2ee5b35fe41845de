"""The terminal's small vocabulary: people's text made safe, colours with meanings, and the health bar."""

from rich.table import Table
from rich.text import Text

from adapters.presenting.safety import safe
from projections.views import CharacterView, Gauge

QUIET, STRONG, BAD, GOOD, WARN, ACCENT = "dim", "bold", "red", "green", "yellow", "cyan"

_BAR = 12


def text(*pieces: str | tuple[str, str] | Text) -> Text:
    """Pieces, each plain or with a style. Nothing in them is ever read as markup."""
    return Text.assemble(
        *(
            each if isinstance(each, Text) else safe(each) if isinstance(each, str) else (safe(each[0]), each[1])
            for each in pieces
        )
    )


def grid(columns: int, gap: int = 2) -> Table:
    """Columns without rules or headings, of which only the last wraps."""
    table = Table.grid(padding=(0, gap))
    for column in range(columns):
        table.add_column(overflow="fold", no_wrap=column < columns - 1, max_width=32 if column < columns - 1 else None)
    return table


def fraction(gauge: Gauge) -> str:
    return f"{gauge.current}/{gauge.max}" + (f" +{gauge.temp} temp" if gauge.temp else "")


def health(character: CharacterView) -> Text:
    current, full = character.hits.current, character.hits.max
    if current is None or not full:
        return text(character.health)
    filled = min(-(-max(current, 0) * _BAR // full), _BAR)
    colour = GOOD if current * 2 > full else WARN if current * 4 > full else BAD
    return text(("█" * filled, colour), ("░" * (_BAR - filled), QUIET), f" {fraction(character.hits)}")
