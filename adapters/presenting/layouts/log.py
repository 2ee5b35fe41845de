"""Actions, the log, an action's takes, and the journal."""

from adapters.documents.blocks import Document, Section, Table, spaced
from adapters.documents.layout import layout
from adapters.documents.text import (
    Style,
    StyledText,
    Text,
    accent,
    bad,
    command,
    good,
    hint,
    italic,
    joined,
    quiet,
    quoted,
    strong,
    struck,
    styled,
    text,
    warn,
    warning,
)
from adapters.presenting.folding import folded
from adapters.presenting.phrases import awaited, dice_so_far, local_time, numbered
from projections.views import (
    ActionView,
    AnswerView,
    EventView,
    HistoryView,
    LogView,
    NoteView,
    Receipt,
    TakesView,
    TakeView,
)

_STYLES: dict[str, Style] = {
    "DamageDealt": "bad",
    "ShieldBroken": "bad",
    "ItemBroken": "bad",
    "WoundHealed": "good",
    "StatusGained": "warn",
    "RulingMade": "warn",
    "RoundStarted": "accent",
    "TurnStarted": "accent",
    "FightStarted": "accent",
}


def entry(view: ActionView) -> Section:
    """An action as the log has it: its command, and beneath that what came of it."""
    stands = view.status == "applied"
    notes = (
        not stands and view.status,
        view.inserted and "inserted",
        view.corrected and stands and "corrected",
        view.retry_of and f"repeats undone #{view.retry_of}",
        view.author != "GM" and f"by {view.author}",
    )
    title = text(
        numbered(view.action),
        view.label and accent(f"{view.label}: "),
        strong(command(view.command)) if stands or view.asks else quiet(struck(command(view.command))),
        *(warn(f"  [{note}]") for note in notes if note),
    )
    return Section(title, outcome(view))


def outcome(view: ActionView) -> list[Text]:
    waiting = [quiet(dice_so_far(view)), *(warn(f"Waiting for {awaited(ask)}") for ask in view.asks)]
    return [
        *map(_event, folded(view.events)),
        *waiting,
        bad(view.conflict and view.conflict.text),
        quoted(view.description),
    ]


def _event(view: EventView) -> StyledText:
    is_amended = getattr(view, "source", None) == "amended"
    return text(styled(_STYLES.get(view.type), view.text), is_amended and warn(" (amended)"))


@layout.register
def _action(view: ActionView) -> Document:
    yield entry(view)
    yield from (warning(notice.text) for notice in view.notices)
    if own := next((ask for ask in view.asks if ask.yours), None):
        yield hint(f"`supply {own.action} --dice FACES` gives it, and `supply {own.action} --roll` has it rolled.")


@layout.register
def _answer(view: AnswerView) -> Document:
    yield from (block for action in view.actions() for block in _action(action))
    if view.answered is None:
        yield "Your roll has gone to the GM."


@layout.register
def _receipt(view: Receipt) -> Document:
    yield view.message


def namesakes(count: int) -> StyledText:
    """A warning that a name has meant several characters, or nothing."""
    others = "Someone else has" if count == 1 else f"{count:,} others have"
    return hint(count and warning(f"{others} had that name; --fight or --session says who is meant."))


@layout.register
def _log(view: LogView) -> Document:
    yield namesakes(view.namesakes)
    yield hint(view.earlier and f"Earlier actions: --before {view.earlier}")
    notes = view.notes[::-1]
    for position, action in zip(view.positions, view.actions, strict=True):
        while notes and notes[-1].after < position:
            yield _note(notes.pop())
        yield entry(action)
    yield from map(_note, reversed(notes))
    if not (view.actions or view.notes):
        yield "Nothing in the log fits."


def _note(view: NoteView) -> StyledText:
    return text(accent(f"{view.note} "), italic(view.text or "[erased]"), view.secret and warn("  [secret]"))


@layout.register
def _takes(view: TakesView) -> Document:
    yield from spaced(_take(number, take) for number, take in enumerate(view.takes, start=1))
    if not any(take.standing for take in view.takes):
        yield warn(f"#{view.action} was undone; `fork NAME --at {view.action}` takes up its line.")


def _take(number: int, take: TakeView) -> Section:
    title = text(
        strong(f"Take {number}"),
        take.standing and good(" (stands)"),
        f"  {take.how}",
        take.reason and f": “{take.reason}”",
        quiet(f"  {take.author}, {local_time(take.at)}, revision {take.revision}"),
    )
    dice = ", ".join(
        f"{die.die} d{die.sides}={die.face} {'rerolled' if die.reroll and die.source == 'rolled' else die.source}"
        for die in take.dice
    )
    return Section(title, [entry(take.result), Section("", [quiet(dice and f"dice: {dice}")])], indent=0)


@layout.register
def _history(view: HistoryView) -> Document:
    yield Table(
        [
            (
                accent(f"r{each.revision}"),
                quiet(f"{local_time(each.at)} {each.author}"),
                joined("  ", [each.summary, quoted(each.reason)]),
            )
            for each in view.operations
        ]
    )
