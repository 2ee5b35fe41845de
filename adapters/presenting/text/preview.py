"""The preview: the change, all that follows from it, and everyone before and after."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from adapters.presenting.changes import changed_lines, fate, only_on_sheet
from adapters.presenting.text.board import condition
from adapters.presenting.text.log import indented
from adapters.presenting.text.style import ACCENT, BAD, GOOD, QUIET, STRONG, WARN, grid, health, text
from adapters.presenting.text.what_if import stakes
from domain import names
from projections.queries.changes import BeforeAndAfter, ChangeView, DifferenceView, EditView

_SHORT = 5
"""A preview of more differences than this leads with a summary."""
_MOST = 40
_LOUD = ("conflicts", "revives")
_FATES = {"conflicts": f"{STRONG} {BAD}", "struck": WARN, "gone": WARN}
_WAS, _NOW = text(("was", BAD)), text(("now", GOOD))


def change(view: ChangeView) -> Iterator[RenderableType]:
    yield from preview(view)
    yield verdict(view)


def preview(view: ChangeView) -> Iterator[RenderableType]:
    for edit in view.edits[:_MOST]:
        yield _edit(view, edit)
    if view.reason:
        yield text((f"“{view.reason}”", "italic"))
    differences = [each for each in view.differences if view.kind == "change" or (each.was and each.now)]
    if len(differences) > _SHORT:
        yield text("\n", (_summary(view), STRONG))
    for difference in differences[:_MOST]:
        yield ""
        yield from _difference(difference)
    if len(differences) > _MOST:
        yield text((f"\n…and {len(differences) - _MOST} more, all of which --json lists.", QUIET))
    if view.kind == "change" and not differences:
        yield text("\nNo result changes.")
    if view.new_dice:
        dice = (f"#{d.action} {d.die} d{d.sides}: {', '.join(map(str, d.faces))}" for d in view.new_dice)
        yield text("\n", ("New dice  ", STRONG), "; ".join(dice))
    if view.characters:
        yield ""
        yield _before_and_after(view.characters)
    if view.forecast:
        yield from stakes(view.forecast)
    if view.review:
        yield text(
            "\n",
            ("To review", f"{STRONG} {WARN}"),
            "  These stay as they are, although their cause changes; --because and --when tie them to it.",
        )
        for action, command in list(zip(view.review, view.review_commands, strict=True))[:_MOST]:
            yield indented(text((f"#{action} ", ACCENT), command))
    for warning in view.warnings:
        yield text((f"! {warning}", WARN))
    if view.kind == "change" and not view.applied and any(conflict.waivable for conflict in view.conflicts):
        yield text(("! --keep-later would let the later story stand, as the GM's rulings.", WARN))


def verdict(view: ChangeView) -> Text:
    if view.applied:
        way_back = "redo" if view.kind == "undo" else "undo"
        return text((f"Done, at revision {view.revision}; `{way_back}` reverses it.", QUIET))
    return text((f"Nothing is stored. Add --yes to apply it, or --shown {view.digest} while others play.", QUIET))


def _edit(view: ChangeView, edit: EditView) -> Text:
    did = {"change": edit.how.capitalize(), "undo": "Undid", "redo": "Redid"}[view.kind]
    what = "" if view.kind == "change" or edit.how == "play" else f" the {edit.how} of"
    title = f"{did}{what}{' to' * (edit.how == 'rewind' and not what)} #{edit.action}"
    old, new = edit.was or "", edit.now or ""
    if old and new and old != new:
        return text((title, f"{STRONG} {ACCENT}"), f"  {old}", ("  →  ", ACCENT), (new, STRONG))
    return text((title, f"{STRONG} {ACCENT}"), f"  {new or old}")


def _summary(view: ChangeView) -> str:
    facts = [f"{len(view.changed)} of {names.counted(max(view.replayed, len(view.changed)), 'action')} change"]
    if view.conflicts:
        roots = dict.fromkeys(f"#{each.root_cause}" for each in view.conflicts if each.root_cause)
        facts.append(f"{len(view.conflicts)} conflict" + f", all from {names.listed(roots)}" * bool(roots))
    if view.revived:
        facts.append(f"{len(view.revived)} revive")
    affected = names.listed(each.name for each in view.characters) or "nobody"
    return f"In short: {'; '.join(facts)}. It ends differently for {affected}."


def _difference(view: DifferenceView) -> Iterator[RenderableType]:
    was, now = view.was, view.now
    shown = now or was
    if shown is None:
        return
    what = fate(view)
    cause = f"  because of {' → '.join(f'#{action}' for action in view.because)}" if view.because else ""
    label = f"{shown.label}: " if shown.label else ""
    yield text(
        (f"#{view.action} {label}", ACCENT),
        (shown.command, STRONG),
        (f"  {what.upper() if what in _LOUD else what}" * bool(what), _FATES.get(what, f"{STRONG} {GOOD}")),
        (cause, QUIET),
    )
    if now and now.conflict:
        yield indented(text((now.conflict.text, BAD)))
    table = grid(2)
    for old, new in changed_lines(view):
        if old:
            table.add_row(_WAS, text((" ".join(word.text for word in old), QUIET)))
        if new:
            table.add_row(_NOW, Text(" ").join(text((word.text, STRONG * word.differs)) for word in new))
    if table.row_count:
        yield indented(table)


def _before_and_after(cast: list[BeforeAndAfter]) -> RenderableType:
    table = grid(4)
    for each in cast[:_MOST]:
        for title, marker, state, other in (
            (each.name, _WAS, each.before, each.after),
            ("", _NOW, each.after, each.before),
        ):
            if state is None:
                table.add_row(text((title, STRONG)), marker, text(("not in the story", QUIET)))
            else:
                removed = text(("since removed" * each.removed, QUIET))
                details = [
                    part for part in (condition(state), text(", ".join(only_on_sheet(state, other))), removed) if part
                ]
                table.add_row(text((title, STRONG)), marker, health(state), Text(", ").join(details))
    return table
