"""Actions, the log, an action's takes, and the journal."""

from collections.abc import Iterator
from datetime import datetime

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from adapters.presenting.text.folding import folded
from adapters.presenting.text.style import ACCENT, BAD, GOOD, QUIET, STRONG, WARN, grid, text
from projections.views import ActionView, EventView, HistoryView, LogView, NoteView, TakesView

_STYLES = {
    "DamageDealt": BAD,
    "ShieldBroken": BAD,
    "ItemBroken": BAD,
    "WoundHealed": GOOD,
    "StatusGained": WARN,
    "RulingMade": WARN,
    "RoundStarted": f"{STRONG} {ACCENT}",
    "TurnStarted": ACCENT,
    "FightStarted": f"{STRONG} {ACCENT}",
}


def indented(content: RenderableType, depth: int = 4) -> RenderableType:
    return Padding(content, (0, 0, 0, depth), expand=False)


def local_time(stamp: str) -> str:
    return f"{datetime.fromisoformat(stamp).astimezone():%Y-%m-%d %H:%M}"


def heading(view: ActionView) -> Text:
    notes = (
        view.status != "applied" and view.status,
        view.inserted and "inserted",
        view.corrected and view.status == "applied" and "corrected",
        view.retry_of and f"repeats undone #{view.retry_of}",
        view.author != "GM" and f"by {view.author}",
    )
    return text(
        (f"#{view.action} ", f"{STRONG} {ACCENT}"),
        (f"{view.label}: " if view.label else "", ACCENT),
        (view.command, STRONG if view.status == "applied" else f"{QUIET} strike"),
        *((f"  [{note}]", WARN) for note in notes if note),
    )


def event(view: EventView) -> Text:
    source = (view.model_extra or {}).get("source", "rolled")
    return text((view.text, _STYLES.get(view.type, "")), (" (amended)" * (source == "amended"), WARN))


def outcome(view: ActionView) -> Iterator[RenderableType]:
    lines = [*map(event, folded(view.events))]
    if view.conflict:
        lines.append(text((view.conflict.text, BAD)))
    if view.description:
        lines.append(text((f"“{view.description}”", "italic")))
    if lines:
        yield indented(Text("\n").join(lines))


def action(view: ActionView) -> Iterator[RenderableType]:
    yield heading(view)
    yield from outcome(view)
    for notice in view.notices:
        yield text((f"! {notice.text}", WARN))


def _note(view: NoteView) -> Text:
    return text((f"{view.note} ", ACCENT), (view.text or "[erased]", "italic"), ("  [secret]" * view.secret, WARN))


def namesakes(count: int) -> Iterator[RenderableType]:
    if count:
        others = "Someone else has" if count == 1 else f"{count:,} others have"
        yield text((f"! {others} had that name; --fight or --session says who is meant.", WARN))


def log(view: LogView) -> Iterator[RenderableType]:
    yield from namesakes(view.namesakes)
    if view.earlier:
        yield text((f"Earlier actions: --before {view.earlier}", QUIET))
    notes = view.notes[::-1]
    for position, each in zip(view.positions, view.actions, strict=True):
        while notes and notes[-1].after < position:
            yield _note(notes.pop())
        yield heading(each)
        yield from outcome(each)
    yield from map(_note, reversed(notes))
    if not (view.actions or view.notes):
        yield text("Nothing in the log fits.")


def takes(view: TakesView) -> Iterator[RenderableType]:
    for number, take in enumerate(view.takes, start=1):
        why = f": “{take.reason}”" if take.reason else ""
        yield text(
            "\n" * (number > 1),
            (f"Take {number}", STRONG),
            (" (stands)", GOOD) if take.standing else "",
            f"  {take.how}{why}",
            (f"  {take.author}, {local_time(take.at)}, revision {take.revision}", QUIET),
        )
        yield heading(take.result)
        yield from outcome(take.result)
        dice = (
            f"{d.die} d{d.sides}={d.face} {'rerolled' if d.reroll and d.source == 'rolled' else d.source}"
            for d in take.dice
        )
        if take.dice:
            yield indented(text((f"dice: {', '.join(dice)}", QUIET)))
    if not any(take.standing for take in view.takes):
        yield text((f"#{view.action} was undone; `fork NAME --at {view.action}` takes up its line.", WARN))


def history(view: HistoryView) -> Iterator[RenderableType]:
    table = grid(3)
    for each in view.operations:
        why = (f"  “{each.reason}”", "italic") if each.reason else ""
        table.add_row(
            text((f"r{each.revision}", ACCENT)),
            text((f"{local_time(each.at)} {each.author}", QUIET)),
            text(each.summary, why),
        )
    yield table
