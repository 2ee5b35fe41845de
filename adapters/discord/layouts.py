"""Views as messages."""

from collections.abc import Iterator
from dataclasses import replace

from discord import ButtonStyle

from adapters.application.chat.news import StandingAction
from adapters.application.context import Context
from adapters.discord.message import Button, Message
from adapters.documents.terminal import plain_text
from adapters.presenting import changes
from adapters.presenting.folding import folded
from adapters.presenting.layouts import document_of
from adapters.presenting.layouts.board import health
from adapters.presenting.layouts.corrections import DISPUTE_STATES
from adapters.presenting.layouts.preview import preview
from adapters.presenting.phrases import statuses
from adapters.presenting.sentences import proposal, sentence
from domain import names
from domain.engine.game import Game
from projections.queries.changes import ChangeView
from projections.queries.corrections import CorrectionView
from projections.queries.disputes import DisputeView
from projections.views import ActionView, BoardView, CharacterView, HistoryView, LogView, Receipt, View

_WIDTH = 72
_FATES = {"struck": "Struck from the story.", "undone": "Undone.", "conflicted": "This can no longer have happened."}


def laid_out(context: Context, view: View) -> Message:
    game = context.game
    match view:
        case ActionView():
            return action(game, view)
        case StandingAction():
            return _with_buttons(game, context.campaign.id, view)
        case CorrectionView():
            return _correction(game, view)
        case DisputeView():
            return dispute(view)
        case ChangeView() if view.applied:
            return Message(text=f"Done; /{'redo' if view.kind == 'undo' else 'undo'} reverses it.", table=change(view))
        case Receipt() if "\n  " not in view.message:
            return Message(text=view.message)
    return Message(table=plain_text(document_of(view), _WIDTH), keeps_end=isinstance(view, LogView | HistoryView))


def board(view: BoardView) -> Message:
    """Without the heading's revision, which would show that something secret has just been played."""
    _, *blocks = document_of(view)
    return Message(f"The board of {view.campaign}", table=plain_text(blocks, _WIDTH), rest="/board has the rest.")


def change(view: ChangeView) -> str:
    return plain_text(preview(view), _WIDTH)


def action(game: Game, view: ActionView) -> Message:
    said = sentence(game, view.command)
    fate = _FATES.get(view.status) or (view.corrected and "Corrected.") or (view.inserted and "Put in afterwards.")
    events = [event.text for event in folded(view.events)] if view.status == "applied" else []
    lines = (
        view.secret and "Secret: the channel is not told.",
        fate,
        view.conflict and view.conflict.text,
        said.details and f"({'; '.join(said.details)})",
        *events,
        view.description and f"“{view.description}”",
        *(f"! {notice.text}" for notice in view.notices),
    )
    text = "\n".join(line for line in lines if line)
    return Message(f"#{view.action} {said.text}", text, struck=view.status != "applied")


def _with_buttons(game: Game, campaign: int, standing: StandingAction) -> Message:
    view, buttons = standing.action, list[Button]()
    if standing.awaits:
        buttons.append(Button(f"Respond as {standing.awaits}", ("respond", campaign, view.action), ButtonStyle.primary))
    if view.status == "applied" and (view.damage or any(event.type == "RollMade" for event in view.events)):
        buttons.append(Button("Dispute", ("dispute", campaign, view.action)))
    shown = action(game, view.model_copy(update={"notices": []}))
    return replace(shown, buttons=tuple(buttons), rest=f"/recap {view.action} has the rest.")


def _correction(game: Game, view: CorrectionView) -> Message:
    why = f"Why: {view.reason}." if view.reason else ""
    title = f"{f'Correction: {view.summary}' if view.kind == 'change' else changes.title(view)}, by {view.author}"
    return Message(title, "\n".join(filter(None, (why, *_changes(game, view)))), rest="/corrections has the rest.")


def _changes(game: Game, view: CorrectionView) -> Iterator[str]:
    """How everyone now stands comes first, since the end of a long correction is cut off."""
    for each in view.characters:
        if (was := _standing(each.before)) != (now := _standing(each.after)):
            yield f"{each.name}: {was} → {now}"
    causes = names.listed(f"#{each.action}" for each in view.differences if each.how) or "something unseen"
    for changed in view.differences:
        said = sentence(game, next(each.command for each in (changed.now, changed.was) if each)).text
        became = changes.fate(changed) or "changed"
        yield f"#{changed.action} {said}: {became}" + f" because of {causes}" * (not changed.how)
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
    lines = (
        f"{view.by} disputes #{view.action}: {proposal(view.proposal)}.",
        view.reason and f"“{view.reason}”",
        view.answer and f"The GM: “{view.answer}”",
    )
    return Message(f"Dispute {view.dispute} {DISPUTE_STATES[view.state]}", "\n".join(line for line in lines if line))


def dispute_notice(campaign: int, view: DisputeView) -> Message:
    """For the channel, when a GM takes no direct messages. It says nothing of what is disputed."""
    if view.state != "open":
        return Message(text=f"Dispute {view.dispute} is settled.")
    review = Button("Review", ("review", campaign, view.dispute), ButtonStyle.primary)
    return Message(text=f"Dispute {view.dispute} waits for the GM.", buttons=(review,))
