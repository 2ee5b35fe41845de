"""What the page asks for while someone chooses an action: a character's moves, a form, its odds."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import Field

from adapters.application.execute import authorise_action
from adapters.application.play.books import SearchBook
from adapters.application.play.moves import MovesView, dice_needed, open_moves, rulings_on
from adapters.application.play.table_state import TableStateView, played_at, table_state
from adapters.application.reports.questions import Odds
from adapters.application.reports.story import Board, Show
from adapters.application.what_if.encounters import from_a_book
from adapters.web.bodies import Body, Options
from adapters.web.dependencies import Caller, InCampaign, Phrase
from adapters.web.page.forms import Form
from adapters.web.page.guesses import Guesses
from adapters.web.page.rendering import render
from domain.engine.command import Draft
from domain.engine.game import Game
from domain.engine.offers import Offer
from domain.history.entering import command_type
from domain.refusal import Refusal, StoreFailure
from projections.views import BoardView, CharacterView, WaitingView

router = APIRouter(prefix="/page/{name}")

_WAITING_IN_FULL = 12
"""So many open exchanges have a button for each way to respond. Any others have only the usual way."""


class OddsBody(Body):
    verb: Phrase
    options: Options = {}


class FormBody(OddsBody):
    """`changed` is the option that has just been chosen, if the form is being redrawn."""

    changed: Phrase | None = None
    move: Offer | None = None
    remembered: Annotated[dict[str, list[str]], Field(max_length=200)] = {}


class Hand(NamedTuple):
    """What the desk shows of `actor`, who is one of `own`. `turn` tells the turn in hand from any other.

    `waiting` has each open exchange with its ways to respond, and `posted` the time of each, by its action.
    """

    actor: CharacterView | None
    own: list[str]
    turn: str
    offered: MovesView
    waiting: list[tuple[WaitingView, list[Offer]]]
    posted: dict[int, str]


def hand_of(caller: Caller, table: TableStateView, board: BoardView, actor: str | None, during: str | None) -> Hand:
    """That of whoever's turn it is, or of an `actor` who was chosen `during` this same turn."""
    context, fight = caller.context, board.fight
    plays = table.plays if context.principal.is_player else None
    own = {each.name: each for each in board.characters if plays is None or each.name in plays}
    turn = f"{fight.action}.{fight.round}.{fight.turn}" if fight else ""
    wanted = [actor if (during or "") == turn else None, fight and (fight.turn or fight.next), *own]
    acting = next((own[name] for name in wanted if name and name in own), None)
    waiting = [
        (each, _responses(context.game, board, each, plays) if each.character in own and n < _WAITING_IN_FULL else [])
        for n, each in enumerate(board.waiting)
    ]
    posted = caller.ask(played_at(actions=tuple(each.action for each in board.waiting)))
    return Hand(acting, list(own), turn, caller.ask(open_moves(actor=acting.name if acting else None)), waiting, posted)


def _responses(game: Game, board: BoardView, waiting: WaitingView, plays: list[str] | None) -> list[Offer]:
    """One for each way to defend, in a game that has such a choice."""
    form = Form(game, "respond", board, {"actor": waiting.character}, plays)
    plain = Offer(title="Respond", verb="respond", options={"to": str(waiting.action)}, targets="none")
    ways = [
        plain.but(title=text[0].upper() + text[1:], options=plain.options | {field.name: way})
        for field in form.fields.values()
        if field.option.refers == "item" and field.shape == "one" and form.offers(field)
        for way, text in form.choices(field).items()
    ]
    return ways or [plain]


@router.get("/person")
def person(caller: InCampaign, who: Phrase) -> HTMLResponse:
    context = caller.context
    with context.at_one_moment():
        board, character = caller.ask(Board()), caller.ask(Show(name=who))
        rulings = [] if context.principal.is_player else caller.ask(rulings_on(name=who))
    in_use = (status for each in board.characters for status in each.clocks)
    statuses = [each for each in dict.fromkeys([*in_use, *context.game.statuses]) if each not in character.statuses]
    damage = Form(context.game, "damage", board, {}).controls(usual=True)
    kinds = [each for each in damage if each.option == "type" and (each.choices or each.suggestions)]
    given = {"each": character, "fight": board.fight, "statuses": statuses, "kinds": kinds, "rulings": rulings}
    return render("person", campaign=context.campaign, is_gm=not context.principal.is_player, **given)


@router.post("/form")
def form(caller: InCampaign, body: FormBody) -> HTMLResponse:
    context = caller.context
    command_type(context.game, body.verb)
    authorise_action(context, body.verb)
    with context.at_one_moment():
        table, board = caller.ask(table_state()), caller.ask(Board())
        plays = table.plays if context.principal.is_player else None
        given = dict(body.move.options if body.move else {}) | body.options
        drawn = Form(context.game, body.verb, board, given, plays, move=body.move)
        drawn.books = _books(caller, drawn)
        guesses = Guesses(drawn, set(table.invited), body.remembered)
        guesses.fill(body.changed)
        dice = caller.ask(dice_needed(draft=_rehearsal(drawn))) if table.may_enter_dice else {}
    if drawn.is_aimed and "target" not in given:
        dice = {die: pools for die, pools in dice.items() if die.partition(":")[2] in ("", *drawn.chosen("actor"))}
    return render("form", form=drawn, against=guesses.against_each(), dice=drawn.dice(dice), asks=table.asks_for_dice)


def _books(caller: Caller, form: Form) -> dict[str, list[str]]:
    """A player's form has only the examples that its options give."""
    if form.plays is not None:
        return {}
    asked = (each for each in form.fields.values() if not (form.move and each.name in form.move.options))
    searches: dict[str, tuple[str, ...]] = {each.name: (each.option.book,) for each in asked if each.option.book}
    if form.verb == "add" and (equipment := from_a_book(form.game, "equip")):
        searches["weapon"] = (equipment.option.book or "",)
    return known_names(caller, searches | {key.name: key.book for key in form.model.pair_keys(form.game)})


def known_names(caller: Caller, searches: Mapping[str, tuple[str, ...]]) -> dict[str, list[str]]:
    """What each search finds. One is the name of a book and then any words."""
    found = {name: SearchBook(called=each[0], words=each[1:]) for name, each in searches.items() if each}
    return {name: [entry.name for entry in caller.ask(search).entries] for name, search in found.items()}


def _rehearsal(form: Form) -> Draft:
    """What the form holds, with stand-ins for what is yet to be chosen, so that its dice can be named."""
    fields = form.fields
    given: dict[str, Any] = {
        name: value for name, value in form.given.items() if value and name in fields and form.offers(fields[name])
    }
    if form.is_aimed and "target" not in given:
        given["target"] = next((name for name in form.cast if name not in form.chosen("actor")), None)
    if "wait" in fields and (form.is_aimed or form.plays):
        given["wait"] = bool(form.plays)
    return Draft(form.verb, given)


@router.post("/odds")
def odds(caller: InCampaign, body: OddsBody) -> HTMLResponse:
    """An action that the rules would refuse has the reason in place of its odds."""
    try:
        return render("odds", odds=caller.ask(Odds(words=(body.verb,), options=body.options)))
    except StoreFailure:
        raise
    except Refusal as refusal:
        return render("odds", odds=None, reason="" if refusal.code in ("forbidden", "no-targets") else refusal.message)
