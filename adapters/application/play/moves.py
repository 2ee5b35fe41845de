"""What someone could do next, for a front end to draw as buttons. Nothing here is typed, and nothing is stored."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from adapters.application.access import player_actions
from adapters.application.play.reactions import ReactionOffer, open_reactions
from adapters.application.principal import Permission
from adapters.application.request import lookup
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
from domain.refusal import ignoring_refusals
from projections.queries.actions import action_views
from projections.reading import Reading
from projections.views import ActionView, View


class MovesView(View):
    """`answerable` has each action that a reaction would answer, by its number.

    `between_turns` has what others than the one whose turn it is can do as that turn ends, by their names.
    """

    moves: list[Offer]
    reactions: list[ReactionOffer]
    answerable: dict[int, ActionView]
    between_turns: dict[str, list[Offer]]


@lookup(Permission.PLAY)
def open_moves(reading: Reading, actor: str | None) -> MovesView:
    """The `actor`'s moves, and what is open out of turn to anyone whom the asker plays."""
    game, world = reading.game, reading.sight.known_world(reading.world())
    own = {each.id: each for each in reading.cast(reading.world()) if _plays(reading, each.id)}
    acting = next((each for each in own.values() if each.name == actor), None)
    reactions = open_reactions(reading, list(own))
    rows = filter(None, map(reading.standing, sorted({each.action for each in reactions})))
    fight = world(FIGHT)
    waiting = (own[who] for who in fight.members if who in own and fight.turn not in (None, who))
    between = {each.name: list(game.offers_between_turns(each)) for each in waiting if each.fighting}
    return MovesView(
        moves=_moves_of(reading, acting) if acting else [],
        reactions=reactions,
        answerable={view.action: view for view in action_views(reading, list(rows))},
        between_turns={name: moves for name, moves in between.items() if moves},
    )


def _moves_of(reading: Reading, actor: Character) -> list[Offer]:
    """A fallen character has none of the game's moves, but may still save or roll."""
    game = reading.game
    moves = [] if actor.fallen else game.offers(actor, RecordIndex(reading).book)
    allowed = commands_of(game) if reading.viewer.sees_all else player_actions.player_verbs(game)
    return [move for move in (*moves, *_other_commands(reading, actor)) if move.verb in allowed]


@lookup(Permission.GM)
def rulings_on(reading: Reading, name: str) -> list[Offer]:
    """What the game lets the GM do to a character in one step."""
    return list(reading.game.offers_on_card(reading.character(name)))


def _plays(reading: Reading, who: str) -> bool:
    return reading.viewer.sees_all or who in reading.viewer.plays


def _other_commands(reading: Reading, actor: Character) -> Iterator[Offer]:
    """The game's other commands for an actor, leaving out any that is sure to be refused, such as `stand`."""
    game, world = reading.game, _as_imagined(reading)
    for verb in dict.fromkeys([*(each.verb for each in game.commands), "roll", "delay"]):
        fields = fields_of(commands_of(game)[verb])
        needed = {name for name, field in fields.items() if field.required and name != "actor"}
        if "actor" not in fields or verb in ("attack", "respond", "inside"):
            continue
        with ignoring_refusals():
            if not needed:
                intent = _entered(reading, world, Draft(verb, {"actor": actor.name}))
                dice = trial_dice(game, intent, _one_short_of_the_highest)
                try_action(game, world, reading.journal.actions + 1, intent, dice).accepted()
            yield Offer(
                title=verb.capitalize(), verb=verb, targets="one" if needed == {"target"} else "none", minor=True
            )


@lookup(Permission.PLAY)
def dice_needed(reading: Reading, draft: Draft) -> dict[str, str]:
    """The dice that an action would or might roll, by name. Nothing is rolled to find out.

    Each has its pools, such as "2d6, 1d4", or an empty string where those are not yet known.
    """
    with ignoring_refusals():
        player_actions.check_odds(reading, draft)
        world = _as_imagined(reading)
        return _dice(reading, world, _entered(reading, world, draft))
    return dict.fromkeys(command_type(reading.game, draft.verb).dice, "")


def _as_imagined(reading: Reading) -> World:
    """The world for trying out a player's action. No die's size may tell them about another's sheet.

    So everyone else gets a copy of the player's own sheet. They keep the statuses that the board shows, since a prone
    target calls for a second d20.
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
    """Tries the action with high faces and then with low ones, so that it hits in any game, but never critically."""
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
