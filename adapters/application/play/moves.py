"""What someone could do next, for a front end with buttons. None of these can be typed, and none decides anything."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress

from adapters.application.access import player_actions
from adapters.application.context import Context
from adapters.application.play.reactions import ReactionOffer, open_reactions
from adapters.application.principal import Permission
from adapters.application.request import Query
from adapters.store.lookups import RecordIndex
from domain.aggregates.character.state import Character
from domain.aggregates.fight import FIGHT
from domain.aggregates.streams import Overlay, World
from domain.dice.expression import Pool, pools
from domain.dice.faces import Address
from domain.engine.command import Draft
from domain.engine.commands import commands_of
from domain.engine.offers import Offer
from domain.engine.options import fields_of
from domain.history.entering import command_type, enter
from domain.history.resolving import command_of
from domain.history.take import Intent
from domain.history.trials import trial_dice, try_action
from domain.refusal import Refusal
from projections.queries.actions import action_views
from projections.reading import Reading
from projections.views import ActionView, View


class MovesView(View):
    """`answerable` has each action that a reaction would answer, by its number.

    `between_turns` has what others than the one whose turn it is can do as that turn ends, by their names.
    """

    moves: list[Offer]
    reactions: list[ReactionOffer] = []
    answerable: dict[int, ActionView] = {}
    between_turns: dict[str, list[Offer]] = {}


class Moves(Query):
    """The `actor`'s moves, and what is open out of turn to anyone whom the asker plays."""

    needs = Permission.PLAY

    actor: str | None

    def handle(self, context: Context) -> MovesView:
        with context.reading() as reading:
            game, world = reading.game, reading.sight.known_world(reading.world())
            own = {each.id: each for each in reading.cast(reading.world()) if _plays(reading, each.id)}
            actor = next((each for each in own.values() if each.name == self.actor), None)
            reactions = open_reactions(reading, list(own))
            rows = filter(None, map(reading.standing, sorted({each.action for each in reactions})))
            fight = world(FIGHT)
            waiting = (own[who] for who in fight.members if who in own and fight.turn not in (None, who))
            between = {each.name: list(game.offers_between_turns(each)) for each in waiting if each.fighting}
            return MovesView(
                moves=_moves_of(reading, actor) if actor else [],
                reactions=reactions,
                answerable={view.action: view for view in action_views(reading, list(rows))},
                between_turns={name: moves for name, moves in between.items() if moves},
            )


def _moves_of(reading: Reading, actor: Character) -> list[Offer]:
    """The fallen have none of their own, but may still save or roll."""
    game = reading.game
    moves = [] if actor.fallen else game.offers(actor, RecordIndex(reading).book)
    allowed = commands_of(game) if reading.viewer.sees_all else player_actions.player_verbs(game)
    return [move for move in (*moves, *_other_commands(reading, actor)) if move.verb in allowed]


class Rulings(Query):
    """What the game offers its GM to do to a character in one step."""

    name: str

    def handle(self, context: Context) -> MovesView:
        with context.reading() as reading:
            return MovesView(moves=list(reading.game.offers_on_card(reading.character(self.name))))


def _plays(reading: Reading, who: str) -> bool:
    return reading.viewer.sees_all or who in reading.viewer.plays


def _other_commands(reading: Reading, actor: Character) -> Iterator[Offer]:
    """Whatever else the game gives a character to do, unless it is sure to be refused, as standing is when upright."""
    game, world = reading.game, _as_imagined(reading)
    for verb in dict.fromkeys([*(each.verb for each in game.commands), "roll", "delay"]):
        fields = fields_of(commands_of(game)[verb])
        needed = {name for name, field in fields.items() if field.required and name != "actor"}
        if "actor" not in fields or verb in ("attack", "respond", "inside"):
            continue
        with suppress(Refusal):
            if not needed:
                intent = _entered(reading, world, Draft(verb, {"actor": actor.name}))
                dice = trial_dice(game, intent, _one_short_of_the_highest)
                try_action(game, world, reading.journal.actions + 1, intent, dice).accepted()
            yield Offer(
                title=verb.capitalize(), verb=verb, targets="one" if needed == {"target"} else "none", minor=True
            )


class DiceNeededView(View):
    """By each die's name, its pools, such as "2d6, 1d4", or nothing where they are not yet known."""

    dice: dict[str, str]


class DiceNeeded(Query):
    """The dice that an action would or might roll. No die of the campaign's is derived."""

    needs = Permission.PLAY

    draft: Draft

    def handle(self, context: Context) -> DiceNeededView:
        with context.reading() as reading:
            try:
                player_actions.check_odds(reading, self.draft)
                world = _as_imagined(reading)
                return DiceNeededView(dice=_dice(reading, world, _entered(reading, world, self.draft)))
            except Refusal:
                return DiceNeededView(dice=dict.fromkeys(command_type(reading.game, self.draft.verb).dice, ""))


def _as_imagined(reading: Reading) -> World:
    """For a player everyone else is their own character's double, so that no die's size tells of another's sheet.

    The double has the statuses that the board shows, since a prone target calls for a second d20.
    """
    world = Overlay(reading.sight.known_world(reading.world()))
    cast = [] if reading.viewer.sees_all else reading.cast(world)
    own = next((each for each in cast if _plays(reading, each.id)), None)
    for other in cast:
        if own and not _plays(reading, other.id):
            sheet = own.sheet.but(name=other.name, side=other.sheet.side)
            world.written[other.id] = Character(id=other.id, present=True, sheet=sheet, statuses=other.statuses)
    return world


def _dice(reading: Reading, world: World, intent: Intent) -> dict[str, str]:
    """It is played once with high faces and once with low ones, so that it hits in any game, but never critically."""
    command = command_of(reading.game, intent)
    found: dict[str, dict[int, int]] = defaultdict(dict)
    others = set()
    for roll in (_one_short_of_the_highest, _one_over_the_lowest):
        cup = trial_dice(reading.game, intent.but(faces=()), roll)
        scene, _ = try_action(reading.game, world, reading.journal.actions + 1, intent, cup)
        others |= {scene.title(face.die) for face in cup.used if not _plays(reading, face.roller)}
        for (die, sides), count in Counter(face[:2] for face in cup.used).items():
            found[scene.title(die)].setdefault(sides, count)
    for die, expression in command.possible_dice(scene.afresh()).items():
        if die in command.in_order() and die not in found:
            found[die] = {pool.sides: pool.count for pool in pools(expression)}
    written = {die: ", ".join(f"{count}d{sides}" for sides, count in sizes.items()) for die, sizes in found.items()}
    return {die: text for die, text in written.items() if text and die not in others}


def _entered(reading: Reading, world: World, draft: Draft) -> Intent:
    return enter(reading.game, world, RecordIndex(reading), reading.journal.actions + 1, draft).intent


def _one_short_of_the_highest(_: Address, pool: Pool) -> int:
    return max(pool.sides - 1, 1)


def _one_over_the_lowest(_: Address, pool: Pool) -> int:
    return min(2, pool.sides)
