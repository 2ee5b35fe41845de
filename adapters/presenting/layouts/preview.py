"""The preview: the change, all that follows from it, and everyone before and after."""

from collections.abc import Iterable, Iterator
from typing import Any

from adapters.documents.blocks import GAP, Cell, Document, Section, Table
from adapters.documents.layout import layout
from adapters.documents.text import (
    StyledText,
    accent,
    bad,
    command,
    good,
    hint,
    joined,
    quiet,
    quoted,
    strong,
    text,
    warn,
    warning,
)
from adapters.presenting.changes import Lines, changed_command, changed_lines, fate, only_on_sheet
from adapters.presenting.layouts.board import health, troubles
from adapters.presenting.layouts.what_if import stakes
from adapters.presenting.phrases import left_out
from domain import names
from projections.queries.changes import ChangeView, EditView
from projections.queries.differences import ActionDifference, CharacterDifference

_SHORT = 5
"""A preview of more differences than this leads with a summary."""
_MOST = 40
_WAS, _NOW = bad("was"), good("now")
_UNDONE = {"play": "", "react": " the reaction to", "supply": " the die for", "rewind": " the rewind to"}
_FATES = {
    "conflicts": strong(bad("CONFLICTS")),
    "revives": strong(good("REVIVES")),
    "struck": warn("struck"),
    "gone": warn("gone"),
    "undone": warn("undone"),
}


@layout.register
def _change(view: ChangeView) -> Document:
    yield from preview(view)
    if view.applied:
        yield quiet(f"Done, at revision {view.revision}; `{'redo' if view.kind == 'undo' else 'undo'}` reverses it.")
    else:
        yield hint(f"Nothing is stored. Add --yes to apply it, or --shown {view.digest} while others play.")


def preview(view: ChangeView) -> Document:
    """The document for a change, without the last line, which says whether it has been stored."""
    yield from (_edit(view, edit) for edit in view.edits[:_MOST])
    yield quoted(view.reason)
    differences = [each for each in view.differences if view.kind == "change" or (each.was and each.now)]
    if len(differences) > _SHORT:
        yield from (GAP, strong(_summary(view)))
    for difference in differences[:_MOST]:
        yield from (GAP, action_section(difference))
    if len(differences) > _MOST:
        yield from (GAP, left_out(len(differences) - _MOST))
    if view.kind == "change" and not differences:
        yield from (GAP, "No result changes.")
    if view.new_dice:
        dice = (f"#{d.action} {d.die} d{d.sides}: {', '.join(map(str, d.faces))}" for d in view.new_dice)
        yield from (GAP, text(strong("New dice  "), "; ".join(dice)))
    if cast := view.characters[:_MOST]:
        yield from (GAP, characters_table(cast))
    if view.forecast:
        yield from (GAP, *stakes(view.forecast))
    if view.review:
        advice = "These stay as they are, although their cause changes; --because and --when tie them to it."
        title = text(strong(warn("To review")), "  ", advice)
        rulings = list(zip(view.review, view.review_commands, strict=True))[:_MOST]
        yield from (GAP, Section(title, [text(accent(f"#{action} "), command(line)) for action, line in rulings]))
    yield from map(warning, view.warnings)
    if view.kind == "change" and not view.applied and any(conflict.waivable for conflict in view.conflicts):
        yield warning("--keep-later would let the later story stand, as the GM's rulings.")


def _edit(view: ChangeView, edit: EditView) -> StyledText:
    if view.kind == "change":
        did = "Rewind to" if edit.how == "rewind" else edit.how.capitalize()
    else:
        did = ("Undid" if view.kind == "undo" else "Redid") + _UNDONE.get(edit.how, f" the {edit.how} of")
    title = strong(accent(f"{did} #{edit.action}"))
    if edit.was and edit.now and edit.was != edit.now:
        return text(title, "  ", command(edit.was), accent("  →  "), strong(command(edit.now)))
    return text(title, "  ", command(edit.now or edit.was))


def _summary(view: ChangeView) -> str:
    facts = [f"{len(view.changed)} of {names.counted(max(view.replayed, len(view.changed)), 'action')} change"]
    if view.conflicts:
        roots = names.listed(dict.fromkeys(f"#{each.root_cause}" for each in view.conflicts if each.root_cause))
        facts.append(f"{len(view.conflicts)} conflict" + (f", all from {roots}" if roots else ""))
    if view.revived:
        facts.append(f"{len(view.revived)} revive")
    affected = names.listed(each.name for each in view.characters) or "nobody"
    return f"In short: {'; '.join(facts)}. It ends differently for {affected}."


def action_section(view: ActionDifference, with_command: bool = False, **style: Any) -> Section:
    """`with_command` adds how the command itself changed, for where no list of edits says so."""
    shown, what = next(each for each in (view.now, view.was) if each), fate(view)
    title = joined(
        "  ",
        [
            text(accent(f"#{view.action} ", shown.label and f"{shown.label}: "), strong(command(shown.command))),
            _FATES.get(what) or strong(good(what)),
            view.because and quiet(f"because of {' → '.join(f'#{action}' for action in view.because)}"),
        ],
    )
    conflict = view.now and view.now.conflict
    lines = [*(changed_command(view) if with_command else ()), *changed_lines(view)]
    return Section(title, [bad(conflict and conflict.text), _lines_table(lines)], **style)


def _lines_table(lines: Iterable[Lines]) -> Table:
    """Each line that an action lost, above the one that took its place."""
    rows = []
    for old, new in lines:
        if old:
            rows.append((_WAS, quiet(" ".join(word.text for word in old))))
        if new:
            rows.append((_NOW, joined(" ", (strong(word.text) if word.differs else word.text for word in new))))
    return Table(rows)


def characters_table(cast: Iterable[CharacterDifference]) -> Table:
    return Table([row for each in cast for row in _was_and_now(each)])


def _was_and_now(view: CharacterDifference) -> Iterator[list[Cell]]:
    """Two rows of a table, with how a character stood before a change and stands after it."""
    was, now = view.before, view.after
    for title, marker, state, other in ((strong(view.name), _WAS, was, now), (text(), _NOW, now, was)):
        if state is None:
            yield [title, marker, quiet("not in the story")]
        else:
            notes = [*troubles(state), *only_on_sheet(state, other), view.removed and quiet("since removed")]
            yield [title, marker, health(state), joined(", ", notes)]
