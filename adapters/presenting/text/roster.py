"""What came of reading a roster."""

from collections.abc import Iterator

from rich.console import RenderableType

from adapters.application.campaigns.cast_import import CastImportView
from adapters.presenting.text.style import BAD, GOOD, QUIET, WARN, text
from domain.names import counted

_SHOWN = 20


def cast_import(view: CastImportView) -> Iterator[RenderableType]:
    if view.understood:
        yield text(
            ("Columns: ", QUIET), ", ".join(f"{heading} → {meant}" for heading, meant in view.understood.items())
        )
    if view.ignored:
        more = f", and {len(view.ignored) - _SHOWN:,} more" * (len(view.ignored) > _SHOWN)
        yield text(("Ignored: ", QUIET), ", ".join(view.ignored[:_SHOWN]), more)
    yield from (text("  ", command) for command in (*view.commands, *view.entries))
    yield from (text((f"! {warning}", WARN)) for warning in view.warnings)
    yield from (text((f"Skipped {each.place}: {each.message}", BAD)) for each in view.skipped)
    cast = counted(len(view.characters), "character")
    if view.bestiary:
        entries = counted(len(view.bestiary), "entry", "entries")
        done = (f"Added {entries} to the campaign's bestiary, for `add --from`. `undo` does not touch it.", GOOD)
        yield text(done if view.applied else f"This would add {entries} to the bestiary. Nothing is stored.")
    elif view.applied:
        yield text((f"Added {cast}; one `undo` takes it back.", GOOD))
    else:
        yield text(f"This would add {cast}. Nothing is stored.")
