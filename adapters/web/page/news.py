"""What a player is told in every view: that the table waits on them, and what has befallen their characters."""

from typing import NamedTuple

from adapters.application.corrections.listing import Corrections
from adapters.application.disputes.requests import Disputes
from adapters.application.play.table_state import TableStateView
from adapters.application.reports import story
from adapters.web.dependencies import Caller
from projections.queries.corrections import CorrectionView
from projections.queries.disputes import DisputeView
from projections.views import ActionView, BoardView, WaitingView

_LOOKED_AT = 5
_SHOWN = 2
_OUTCOMES_FOR, _CORRECTIONS_FOR = 40, 300
"""Revisions after which something is no longer news, even to a browser that has not shown it."""


class TurnNews(NamedTuple):
    """`turn` is the character whose turn it is, and `outcome` the latest blow or check that concerned any of them."""

    turn: str | None
    round: int
    waiting: list[WaitingView]
    outcome: ActionView | None
    corrections: list[CorrectionView]
    rulings: list[DisputeView]


def news_for(caller: Caller, table: TableStateView, board: BoardView) -> TurnNews:
    plays, fight = set(table.plays), board.fight
    lately = (each for name in plays for each in caller.ask(story.Log(character=(name,), limit=_LOOKED_AT)).actions)
    outcomes = (
        each
        for each in lately
        if (each.verdict or each.damage) and not each.inserted and each.revision > table.revision - _OUTCOMES_FOR
    )
    since = max(table.revision - _CORRECTIONS_FOR, 0)
    corrections = caller.ask(Corrections(after=since, limit=_LOOKED_AT)).corrections
    rulings = (each for each in caller.ask(Disputes()).disputes if each.state != "open" and each.revision > since)
    return TurnNews(
        turn=fight.turn if fight and fight.turn in plays else None,
        round=fight.round if fight else 0,
        waiting=[each for each in board.waiting if each.character in plays],
        outcome=max(outcomes, key=lambda each: each.action, default=None),
        corrections=[each for each in corrections if _concerns(each, plays)][:_SHOWN],
        rulings=sorted(rulings, key=lambda each: -each.revision)[:_SHOWN],
    )


def _concerns(correction: CorrectionView, plays: set[str]) -> bool:
    takes = (take for each in correction.differences for take in (each.was, each.now) if take)
    named = {event.character for take in takes for event in take.events}
    return not plays.isdisjoint(named | {each.name for each in correction.characters})
