"""What a player is told in every view: that the table waits on them, and what has befallen their characters."""

from typing import NamedTuple

from adapters.application.corrections.listing import Corrections
from adapters.application.disputes.requests import Disputes
from adapters.application.play.table_state import TableStateView
from adapters.application.reports.log import Log
from adapters.application.reports.session_list import Absence, SessionView
from adapters.web.dependencies import Caller
from adapters.web.page import wording
from projections.queries.corrections import CorrectionView
from projections.queries.disputes import DisputeView
from projections.views import ActionView, BoardView, CharacterView, WaitingView

_LOOKED_AT = 5
_SHOWN, _OUTCOMES_SHOWN = 2, 3
_OUTCOMES_FOR, _CORRECTIONS_FOR = 40, 300
"""Revisions after which something is no longer news, even to a browser that has not shown it."""


class TurnNews(NamedTuple):
    """`turn` is the character whose turn it is, and `own` has each of the player's as they now are, by name.

    `outcomes` are the latest actions that befell any of them, each with its upshot. `missed` has those who have
    missed a session, each with the last that they missed.
    """

    turn: str | None
    round: int
    own: dict[str, CharacterView]
    waiting: list[WaitingView]
    outcomes: list[tuple[ActionView, str]]
    missed: list[tuple[CharacterView, str]]
    corrections: list[CorrectionView]
    rulings: list[DisputeView]


def news_for(caller: Caller, table: TableStateView, board: BoardView) -> TurnNews:
    plays, fight = set(table.plays), board.fight
    turn = fight.turn if fight and not wording.holds_up_the_turn(table.asks) else None
    own = {each.name: each for each in board.characters if each.name in plays}
    absences = ((each, caller.ask(Absence(name=each.ref)).missed) for each in own.values())
    since = max(table.revision - _CORRECTIONS_FOR, 0)
    corrections = caller.ask(Corrections(after=since, limit=_LOOKED_AT)).corrections
    rulings = (each for each in caller.ask(Disputes()).disputes if each.state != "open" and each.revision > since)
    return TurnNews(
        turn=turn if turn in own and own[turn].health != "fallen" else None,
        round=fight.round if fight else 0,
        own=own,
        waiting=[each for each in board.waiting if each.character in plays],
        outcomes=_outcomes(caller, table),
        missed=[(each, ended[-1].key) for each, missed in absences if (ended := _ended(missed, table))],
        corrections=[each for each in corrections if _concerns(each, plays)][:_SHOWN],
        rulings=sorted(rulings, key=lambda each: -each.revision)[:_SHOWN],
    )


def _outcomes(caller: Caller, table: TableStateView) -> list[tuple[ActionView, str]]:
    """What a player did themselves is news only if it had a verdict, did harm or passed the turn."""
    context = caller.context
    logs = (caller.ask(Log(character=(name,), limit=_LOOKED_AT)) for name in table.plays)
    lately = {each.action: each for log in logs for each in log.actions}
    told = (
        (each, wording.upshot(context.game, each, table.plays))
        for _, each in sorted(lately.items(), reverse=True)
        if not each.inserted and each.revision > table.revision - _OUTCOMES_FOR
        if each.verdict or each.damage or each.verb == "next" or each.author != context.principal.name
    )
    return [(action, upshot) for action, upshot in told if upshot][:_OUTCOMES_SHOWN]


def _ended(missed: list[SessionView], table: TableStateView) -> list[SessionView]:
    """Nobody has missed the session that is going on."""
    return [each for each in missed if not (table.in_session and each.number == table.sessions)]


def _concerns(correction: CorrectionView, plays: set[str]) -> bool:
    takes = (take for each in correction.differences for take in (each.was, each.now) if take)
    named = {event.character for take in takes for event in take.events}
    return not plays.isdisjoint(named | {each.name for each in correction.characters})
