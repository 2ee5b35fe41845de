"""What the page asks for while someone is correcting the past or typing a line."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from adapters.application.corrections.past import AmendAction, InsertAction
from adapters.application.corrections.previewing import Previewed
from adapters.application.disputes.disputing import usually_disputed
from adapters.application.disputes.requests import Accept, one_dispute
from adapters.application.play.table_state import StoredKeys, StoredKeysView, moment_of
from adapters.application.reports.log import Action, Log
from adapters.application.reports.questions import Odds
from adapters.documents.html import HtmlWriter
from adapters.language import words
from adapters.presenting.layouts import document_of
from adapters.web.api.actions import OneLine
from adapters.web.api.past import Changes, Ruling
from adapters.web.bodies import Body, Options
from adapters.web.dependencies import Caller, DisputeNumber, InCampaign, Keyed, Phrase, allowed
from adapters.web.page import wording
from adapters.web.page.forms import Control, Form, die_label
from adapters.web.page.guesses import Guesses
from adapters.web.page.rendering import render
from domain.engine.commands import commands_of
from domain.history import spelling
from domain.history.entering import command_type
from domain.refusal import MissingDie, Refusal, StoreFailure
from projections.views import ActionView, Receipt

router = APIRouter(prefix="/page/{name}")


class RequestKeys(Body):
    keys: Annotated[list[Phrase], Field(max_length=20)] = []


class InsertionBody(Body):
    """It goes on that `side` of the action. `changed` is the option just chosen, if the form is being redrawn."""

    beside: Phrase
    side: Literal["before", "after"] = "before"
    verb: Phrase = "attack"
    options: Options = {}
    changed: Phrase | None = None


class AmendmentBody(Body):
    """What the form of an amendment holds, now that another character has been chosen as its `changed` option."""

    action: Phrase
    options: Options
    changed: Phrase


def _render(caller: Caller, template: str, **given: Any) -> HTMLResponse:
    return render(template, campaign=caller.context.campaign, **given)


@router.post("/stored")
def stored(caller: InCampaign, body: RequestKeys) -> StoredKeysView:
    return caller.ask(StoredKeys(keys=tuple(body.keys)))


@router.get("/correction")
def correction(caller: InCampaign, action: Phrase) -> HTMLResponse:
    """The GM's form to amend an action, or a player's to dispute it."""
    return _correction(caller, action)


@router.post("/correction", dependencies=allowed(AmendAction))
def redrawn_correction(caller: InCampaign, body: AmendmentBody) -> HTMLResponse:
    return _correction(caller, body.action, body)


def _correction(caller: Caller, action: str, edited: AmendmentBody | None = None) -> HTMLResponse:
    moment, is_player = caller.ask(moment_of(ref=action, before=True)), caller.context.principal.is_player
    view = moment.action
    given = moment.options | {"label": view.label, "describe": view.description}
    drawn = Form(caller.context.game, view.verb, moment.board, dict(edited.options if edited else given), amending=True)
    if edited:
        Guesses(drawn, set(), {}).follow_new_owner(edited.changed, given)
    usual, further = drawn.controls(usual=True), drawn.controls(usual=False)
    if is_player:
        usual, further = [each for each in usual if each.option in usually_disputed(drawn.game)], []
    rolled, conflict = view, view.conflict
    if conflict and not is_player:
        takes = (each.result for each in reversed(caller.ask(Action(ref=action)).takes))
        rolled = next((each for each in takes if each.status == "applied"), view)
    dice = _dice(rolled)
    if conflict and conflict.code == "missing-die":
        dice.setdefault(die := str(conflict.values["die"]), _die(die, str(conflict.values["wanted"])))
    controls = {"dice": list(dice.values()), "usual": usual, "further": further}
    return _render(caller, "correction", gm=not is_player, action=view, **controls)


def _dice(view: ActionView) -> dict[str, Control]:
    """A field for each die that the action rolled."""
    rolls: dict[str, list[dict[str, Any]]] = {}
    for roll in (event.model_extra or {} for event in view.events if event.type == "RollMade"):
        rolls.setdefault(roll["die"], []).append(roll)
    faces = {die: ", ".join(str(face) for roll in each for face in roll["faces"]) for die, each in rolls.items()}
    return {die: _die(die, " + ".join(map(wording.dice_of, each)), faces[die]) for die, each in rolls.items()}


def _die(die: str, dice: str, faces: str = "") -> Control:
    """Its label says "roll", since an option beside it may have the same name."""
    return Control("die", "pairs", "text", die_label(die) + " roll" * (":" not in die), dice, faces, key=die)


@router.get("/description")
def description(caller: InCampaign, action: Phrase) -> HTMLResponse:
    return _render(caller, "description", action=caller.ask(moment_of(ref=action)).action)


@router.get("/past-odds")
def past_odds(caller: InCampaign, action: Phrase) -> HTMLResponse:
    """Nothing, for an action that has none or whose odds would tell a player too much."""
    try:
        return render("past_odds", odds=caller.ask(Odds.of(words=[action])))
    except StoreFailure:
        raise
    except Refusal:
        return render("past_odds", odds=None)


@router.post("/insertion", dependencies=allowed(InsertAction))
def insertion(caller: InCampaign, body: InsertionBody) -> HTMLResponse:
    """The form of an action, filled from the board as it stood just before or after another."""
    context = caller.context
    command_type(context.game, body.verb)
    with context.at_one_moment():
        moment = caller.ask(moment_of(ref=body.beside, before=body.side == "before"))
        earlier = [moment.action]
        if body.side == "before":
            earlier = caller.ask(Log(all=True, limit=1, before=body.beside)).actions
    form = Form(context.game, body.verb, moment.board, body.options)
    Guesses(form, set(), {}).fill(body.changed)
    dice, verbs = form.dice(dict.fromkeys(form.model.dice, "")), commands_of(context.game)
    place = {"action": moment.action, "side": body.side, "earlier": earlier}
    return _render(caller, "insertion", form=form, dice=dice, verbs=verbs, **place)


@router.post("/previews", dependencies=allowed(AmendAction))
def preview(caller: InCampaign, body: Changes) -> HTMLResponse:
    return _preview(caller, body.request())


def _preview(caller: Caller, request: Previewed) -> HTMLResponse:
    """At a table that rolls its own dice, a change that needs a new one is answered with a field for it."""
    try:
        return _render(caller, "preview", change=caller.ask(request.but(preview=True)))
    except MissingDie as missing:
        return render("missing", die=_die(missing.die, missing.wanted))


@router.get("/disputes/{number}", dependencies=allowed(Accept))
def review(caller: InCampaign, number: DisputeNumber) -> HTMLResponse:
    return _render(caller, "review", dispute=caller.ask(one_dispute(number)))


@router.post("/disputes/{number}/preview", dependencies=allowed(Accept))
def preview_dispute(caller: InCampaign, number: DisputeNumber, body: Ruling) -> HTMLResponse:
    return _preview(caller, Accept.of(number=number, **body.given()))


@router.post("/lines")
async def typed(caller: Keyed, body: OneLine) -> HTMLResponse:
    """Unlike a bot's, a change to the past is shown first, unless it says --yes."""
    caller, request = await caller.read_line(body.line)
    if isinstance(request, Previewed) and not (request.yes or request.shown):
        if isinstance(request, Accept):
            return _render(caller, "review", dispute=await caller.send(one_dispute(request.number)))
        return render("change", line=spelling.line(words.take_globals(words.split(body.line))[1]), request=request)
    view = await caller.send(request) or Receipt.of("Done.")
    if isinstance(view, ActionView):
        return render("answer", action=view)
    text = view.message if isinstance(view, Receipt) else None
    report = None if text else await run_in_threadpool(lambda: HtmlWriter().write(document_of(view)))
    return render("answer", action=None, text=text, report=report, topics=getattr(view, "topics", None))
