"""What came of the commands that check or read a file: `verify`, `games`, `check-game` and `import-cast`."""

from adapters.application.campaigns.cast_import import CastImportView
from adapters.application.campaigns.games import GameCheckView, GamesView
from adapters.documents.blocks import Document, Table, Verbatim
from adapters.documents.layout import layout
from adapters.documents.text import bad, good, quiet, strong, text, warn, warning
from adapters.store.verifying import VerifyView
from domain.names import counted, listed

_MOST_IGNORED = 20


@layout.register
def _verified(view: VerifyView) -> Document:
    yield good(f"The record is sound, through {counted(view.revision, 'revision')}.")
    yield f"{counted(view.dice_checked, 'derived die', 'derived dice')} checked against the seeds."
    if view.dice_unchecked:
        yield warn(f"{view.dice_unchecked:,} unchecked, since their seed is not revealed here.")
    if view.kept_at:
        yield f"The hash you kept is that of revision {view.kept_at}, and nothing up to there has changed."
    yield text("Head hash, to keep: ", strong(view.hash))


@layout.register
def _games(view: GamesView) -> Document:
    yield Table(
        [(strong(each.name), each.title, quiet(f"rules {each.version}, {each.package}")) for each in view.games]
    )
    yield from (warning(game.message) for game in view.broken)


@layout.register
def _checked(view: GameCheckView) -> Document:
    if view.fault:
        yield text(bad("FAIL  "), view.fault.message)
        if view.fault.fight:
            yield from (quiet("These lines lead to it:"), Verbatim(view.fault.fight))
        return
    played = f"{counted(view.operations, 'operation')}, {view.rewinds:,} of them rewinds"
    yield text(good(f"{view.game} rewinds truly"), f", in {counted(view.campaigns, 'random campaign')}: {played}.")
    if view.untried:
        yield warning(f"No random line of {listed(view.untried, 'or')} was accepted; test it in a fight file.")


@layout.register
def _cast_import(view: CastImportView) -> Document:
    if view.understood:
        yield text(quiet("Columns: "), ", ".join(f"{heading} → {meant}" for heading, meant in view.understood.items()))
    if view.ignored:
        more = len(view.ignored) - _MOST_IGNORED
        yield text(quiet("Ignored: "), ", ".join(view.ignored[:_MOST_IGNORED]), more > 0 and f", and {more:,} more")
    yield from (f"  {line}" for line in (*view.commands, *view.entries))
    yield from map(warning, view.warnings)
    yield from (bad(f"Skipped {each.place}: {each.message}") for each in view.skipped)
    cast, entries = counted(len(view.characters), "character"), counted(len(view.bestiary), "entry", "entries")
    for name, changes in view.updated.items():
        yield text(strong(name), ": ", "; ".join(changes) or "no figure changes")
    if view.updated:
        heroes = listed(view.updated) + (f", beside {cast} added" if view.characters else "")
        done = good(f"Updated {heroes}; one `undo` takes it back.")
        yield done if view.applied else f"This would update {heroes}. Nothing is stored."
    elif not view.applied:
        yield f"This would add {f'{entries} to the bestiary' if view.bestiary else cast}. Nothing is stored."
    elif view.bestiary:
        yield good(f"Added {entries} to the campaign's bestiary, for `add --from`. `undo` does not touch it.")
    else:
        yield good(f"Added {cast}; one `undo` takes it back.")
