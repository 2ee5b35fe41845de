"""Views as messages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from discord import ButtonStyle

from adapters.application.chat.news import SecretAsks, StandingAction
from adapters.application.context import Context
from adapters.discord.message import TABLE_WIDTH, Button, Message
from adapters.documents.blocks import Document, Heading
from adapters.documents.terminal import plain_text
from adapters.documents.text import quoted, text, warning
from adapters.presenting import changes
from adapters.presenting.folding import folded
from adapters.presenting.layouts import document_of
from adapters.presenting.layouts.board import health
from adapters.presenting.layouts.corrections import DISPUTE_STATES
from adapters.presenting.layouts.preview import preview
from adapters.presenting.phrases import awaited, dice_so_far, roll_asked, statuses
from adapters.presenting.sentences import proposal, sentence
from domain import names
from domain.engine.game import Game
from projections.queries.asks import ask_key
from projections.queries.changes import ChangeView
from projections.queries.corrections import CorrectionView
from projections.queries.disputes import DisputeView
from projections.views import (
    ActionView,
    AnswerView,
    AskView,
    BoardView,
    CharacterView,
    HistoryView,
    LogView,
    Receipt,
    View,
)

_FATES = {"struck": "Struck from the story.", "undone": "Undone.", "conflicted": "This can no longer have happened."}
_MOST_ASKS, _MOST_REACTIONS = 7, 8
"""With Respond and Dispute, that is within the 25 buttons that a message may have."""
_FEATURE_LENGTH = 60
"""A button's id has 100 characters at most. A feature is found by the start of its name."""


def laid_out(context: Context, view: View) -> Message:
    game = context.game
    match view:
        case ActionView():
            return replace(action(game, view), buttons=_ask_buttons(context.campaign.id, view.asks))
        case AnswerView(answered=ActionView() as answered):
            return laid_out(context, answered)
        case SecretAsks(asks=asks):
            said = "\n".join(f"The GM asks for {awaited(ask)}." for ask in asks) or "The GM needs this roll no more."
            return Message(context.campaign.name, said, buttons=_ask_buttons(context.campaign.id, asks))
        case StandingAction():
            return _with_buttons(game, context.campaign.id, view)
        case CorrectionView():
            return _correction(game, view)
        case DisputeView():
            return dispute(view)
        case ChangeView() if view.applied:
            return Message(text=f"Done; /{'redo' if view.kind == 'undo' else 'undo'} reverses it.", table=change(view))
        case Receipt() if "\n  " in view.message:  # It has columns, as the help does.
            return Message(table=plain_text([view.message], TABLE_WIDTH))
    return Message.of(document_of(view), keeps_end=isinstance(view, LogView | HistoryView))


def board(view: BoardView) -> Message:
    """Without the heading's revision, which would show that something secret has just been played."""
    _, *blocks = document_of(view)
    return Message.of([Heading(2, f"The board of {view.campaign}"), *blocks], rest="/board has the rest.")


def change(view: ChangeView) -> str:
    return plain_text(preview(view), TABLE_WIDTH)


def action(game: Game, view: ActionView) -> Message:
    said = sentence(game, view.command)
    fate = _FATES.get(view.status) or (view.corrected and "Corrected.") or (view.inserted and "Put in afterwards.")
    stands = view.status in ("applied", "waiting")
    document: Document = [
        Heading(2, f"#{view.action} {said.text}"),
        text(view.secret and "Secret: the channel is not told."),
        text(fate),
        text(view.conflict and view.conflict.text),
        text(said.details and f"({'; '.join(said.details)})"),
        *(event.text for event in folded(view.events) if stands),
        text(dice_so_far(view)),
        *(f"Waiting for {awaited(ask)}." for ask in view.asks),
        quoted(view.description),
        *(warning(notice.text) for notice in view.notices),
    ]
    return Message.of(document, struck=not stands)


def _ask_buttons(campaign: int, asks: Sequence[AskView]) -> tuple[Button, ...]:
    """Two for each roll. One whose details are the GM's alone means whichever comes first."""
    buttons = []
    for ask in asks[:_MOST_ASKS]:
        meaning = (campaign, ask.action, ask_key(ask) if ask.dice else "")
        buttons.append(Button(f"Enter {roll_asked(ask)}", ("enter", *meaning), ButtonStyle.primary))
        buttons.append(Button(f"Roll for {ask.character}" if ask.character else "Roll it", ("roll", *meaning)))
    return tuple(buttons)


def _with_buttons(game: Game, campaign: int, standing: StandingAction) -> Message:
    view, buttons = standing.action, list(_ask_buttons(campaign, standing.action.asks))
    for each in standing.reactions[:_MOST_REACTIONS]:
        meaning = ("react", campaign, view.action, each.ref, each.feature[:_FEATURE_LENGTH])
        buttons.append(Button(f"{each.character}: {each.feature}", meaning, ButtonStyle.success))
    if standing.awaits:
        buttons.append(Button(f"Respond as {standing.awaits}", ("respond", campaign, view.action), ButtonStyle.primary))
    if view.status == "applied" and (view.damage or any(event.type == "RollMade" for event in view.events)):
        buttons.append(Button("Dispute", ("dispute", campaign, view.action)))
    shown = action(game, view.model_copy(update={"notices": []}))
    return replace(shown, buttons=tuple(buttons), rest=f"/recap {view.action} has the rest.")


def _correction(game: Game, view: CorrectionView) -> Message:
    why = f"Why: {view.reason}." if view.reason else ""
    title = f"{f'Correction: {view.summary}' if view.kind == 'change' else changes.title(view)}, by {view.author}"
    return Message.of([Heading(2, title), why, *_changes(game, view)], rest="/corrections has the rest.")


def _changes(game: Game, view: CorrectionView) -> Iterator[str]:
    """How everyone now stands comes first, since the end of a long correction is cut off."""
    for each in view.characters:
        if (was := _standing(each.before)) != (now := _standing(each.after)):
            yield f"{each.name}: {was} → {now}"
    causes = names.listed(f"#{each.action}" for each in view.differences if each.how) or "something unseen"
    for changed in view.differences:
        said = sentence(game, next(each.command for each in (changed.now, changed.was) if each)).text
        became = changes.fate(changed) or "changed"
        yield f"#{changed.action} {said}: {became}" + ("" if changed.how else f" because of {causes}")
        for pair in (
            (*changes.changed_command(changed), *changes.changed_lines(changed)) if changed.was and changed.now else ()
        ):
            for marker, words in zip(("was", "now"), pair, strict=True):
                if words:
                    yield f"· {marker} {' '.join(word.text for word in words)}"


def _standing(view: CharacterView | None) -> str:
    if view is None:
        return "not in the story"
    return ", ".join([str(health(view)), *statuses(view)])


def dispute(view: DisputeView) -> Message:
    document: Document = [
        Heading(2, f"Dispute {view.dispute} {DISPUTE_STATES[view.state]}"),
        f"{view.by} disputes #{view.action}: {proposal(view.proposal)}.",
        quoted(view.reason),
        text(view.answer and "The GM: ", quoted(view.answer)),
    ]
    return Message.of(document)


def dispute_notice(campaign: int, view: DisputeView) -> Message:
    """For the channel, when a GM takes no direct messages. It says nothing of what is disputed."""
    if view.state != "open":
        return Message(text=f"Dispute {view.dispute} is settled.")
    review = Button("Review", ("review", campaign, view.dispute), ButtonStyle.primary)
    return Message(text=f"Dispute {view.dispute} waits for the GM.", buttons=(review,))
