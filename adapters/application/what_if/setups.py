"""Where a forecast starts: a copy of the world at one moment, which needs the store no more."""

from collections.abc import Sequence

from adapters.application.what_if.runs import luck_of
from adapters.store.lookups import RecordIndex
from domain.aggregates.cast import CAST
from domain.aggregates.exchanges import EXCHANGES
from domain.aggregates.fight import FIGHT, TurnStarted
from domain.aggregates.scenery import SCENERY
from domain.aggregates.settings import SETTINGS
from domain.aggregates.streams import Overlay, World
from domain.engine.absent import require_rules
from domain.engine.command import Draft
from domain.engine.game import Game
from domain.forecast.battle import Setup
from domain.forecast.fresh_dice import FreshDice
from domain.history.entering import enter
from domain.history.take import Intent, Played
from domain.history.trials import try_action
from domain.refusal import Refusal, StoreFailure
from domain.values import Value
from projections.reading import Reading

_LONGEST_TURN = 50
"""How many actions back to look for the opening of the turn in hand."""


def setup_at(reading: Reading, position: int, lines: Sequence[Draft] = ()) -> Setup:
    """Just after a position, and then some lines. From the first that rolls a die on, each run plays them anew."""
    game, base = require_rules(reading.game), reading.world(position)
    world, index = Overlay(base), RecordIndex(reading, through=position)
    setup = setup_of(reading, base, position)
    opening: list[Intent] = []
    for action, draft in enumerate(lines, start=setup.action):
        try:
            intent, _ = enter(game, world, index, action, draft)
            cup = FreshDice(luck_of("", action)).cup(game, intent)
            scene = try_action(game, world, action, intent, cup).accepted()
        except StoreFailure:
            raise
        except Refusal as refusal:
            message = "--with `{verb}`: {refusal}"
            raise Refusal(refusal.code, message, verb=draft.verb, refusal=refusal.notice) from None
        world.evolve(scene.events)
        if opening or cup.drawn:
            opening.append(intent)
        else:
            setup = setup._replace(states={**setup.states, **world.written}, action=action + 1)
        if any(isinstance(event, TurnStarted) for event in scene.events):
            setup = setup._replace(acted=False)
        elif _uses_turn(game, intent, world(FIGHT).turn):
            setup = setup._replace(acted=True)
    newcomers = tuple(who for who in world(CAST).names if who not in base(CAST).names)
    return setup._replace(opening=tuple(opening), newcomers=newcomers)


def setup_of(reading: Reading, world: World, position: int, since: Sequence[Played] = ()) -> Setup:
    """For a world that the story reaches by way of a position, and the takes `since`."""
    shared: tuple[str, ...] = (CAST, FIGHT, SETTINGS, EXCHANGES, SCENERY)
    states: dict[str, Value] = {stream: world(stream) for stream in (*shared, *world(CAST).names)}
    recent = [*(row.played for row in reading.between(max(position - _LONGEST_TURN, 0), position)), *since]
    acted = False
    for take, events in recent:
        if any(isinstance(event, TurnStarted) for event in events):
            acted = False
        elif events and _uses_turn(reading.game, take.intent, world(FIGHT).turn):
            acted = True
    action = 1 + max([reading.journal.actions, *(take.action for take, _ in since)])
    added = [each.by_book for each in reading.book_extensions()]
    homebrew = {
        book.name: tuple(entry for each in added for entry in each.get(book.name, ())) for book in reading.game.books
    }
    return Setup(reading.game, states, action, acted=acted, homebrew=homebrew)


def _uses_turn(game: Game, intent: Intent, turn: str | None) -> bool:
    own = intent.options.get("actor") == turn and not intent.options.get("reaction")
    return own and intent.verb in game.tactics.turn_verbs
