"""The chances of an attack, a check or a spell, now or back then. Nothing is stored, and no die is derived."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from math import sqrt
from random import Random
from typing import TYPE_CHECKING, Any

from adapters.store.lookups import RecordIndex
from domain import limits
from domain.aggregates.character.harm import DamageDealt
from domain.aggregates.character.rolls import AttackResolved, CheckResolved
from domain.aggregates.character.state import Character
from domain.aggregates.streams import World
from domain.engine.command import Command, Draft
from domain.engine.game import Game
from domain.engine.scene import Scene
from domain.history import spelling
from domain.history.entering import command_type, enter
from domain.history.resolving import command_of, scene_for
from domain.history.take import Intent
from domain.refusal import Refusal
from projections.reading import Reading
from projections.views import ChancesView, OddsView

if TYPE_CHECKING:
    from domain.odds import Branch

Chances = dict[str, Fraction]

_Z = 1.96
"""The normal deviate of a 95% interval."""


def odds(reading: Reading, draft: Draft, position: int | None = None) -> OddsView:
    """Just after a position, or at the story's end. Faces that are entered count as already rolled."""
    _check_verb(reading.game, draft.verb)
    world, action = reading.sight.known_world(reading.world(position)), reading.journal.actions + 1
    index = RecordIndex(reading, through=position)
    intent, _ = enter(reading.game, world, index, action, draft._replace(options=_whole(draft.options)))
    return _odds(reading, world, action, intent)


def odds_before(reading: Reading, ref: str) -> OddsView:
    """Of an action of the story, before any of its dice fell. A response stands for the attack that it answers."""
    row = reading.in_story(reading.in_story(ref).take.opener)
    _check_verb(reading.game, (played := row.take.intent).verb)
    intent = played.but(options=_whole(played.options), faces=(), corrections=(), rerolls={})
    return _odds(reading, reading.sight.known_world(reading.world(row.position - 1)), row.take.action, intent)


def _check_verb(game: Game, verb: str) -> None:
    if command_type(game, verb).for_odds is Command.for_odds:
        message = "`odds` takes an attack or another roll with a verdict, not `{verb}`: odds attack ATTACKER TARGET."
        raise Refusal("not-an-attack", message, verb=verb)


def _whole(options: dict[str, Any]) -> dict[str, Any]:
    """An attack that waits has the odds of its whole exchange."""
    return {name: value for name, value in options.items() if name != "wait"}


def _odds(reading: Reading, world: World, action: int, intent: Intent) -> OddsView:
    from domain.odds import Outcomes, TooManyWays

    game = reading.game
    command = command_of(game, intent)
    for character in map(world, command.named()):
        if not reading.sight.knows_health(character):
            raise Refusal("forbidden", "The odds would give away {who}'s figures; ask the GM.", who=character)
    apart = command.for_odds(scene_for(game, world, action, intent))
    if not apart:
        raise Refusal("no-targets", "Name those whose odds are wanted.")
    actor = command.named()[0]
    outcomes, found = Outcomes(game, world, action), []
    for who, part in apart.items():
        alone = intent.but(options=part.stored())
        try:
            found.append(_chances(outcomes.all(alone), actor, world(who)))
        except TooManyWays:
            # The same numbers every time, so that asking again gives the same answer.
            sample = outcomes.sample(alone, limits.ODDS_SAMPLES, Random(0).random)
            found.append(_chances(sample, actor, world(who), limits.ODDS_SAMPLES))
    _, chances = found[0]
    return OddsView(
        verb=intent.verb,
        command=spelling.line(spelling.spell(game, intent, lambda who: intent.names.get(who, who))),
        attacker=world(actor).name,
        backfire=float(chances["backfire"]),
        cut_off=float(chances["cut"]),
        targets=[view for view, _ in found],
    )


def _chances(
    branches: Iterable["Branch"], actor: str, target: Character, samples: int | None = None
) -> tuple[ChancesView, Chances]:
    chances: Chances = defaultdict(Fraction)
    damage: dict[int, Fraction] = defaultdict(Fraction, {0: Fraction()})
    who = target.id
    for scene, chance, cut in branches:
        results = [event.result for event in scene.events if isinstance(event, AttackResolved) and event.target == who]
        saves = [event.success for event in scene.events if isinstance(event, CheckResolved) and event.character == who]
        happened = {
            "hit": any(result != "miss" for result in results) if results else not any(saves),
            "critical": "critical" in results,
            "tried": saves,
            "success": any(saves),
            "drop": scene.anyone(who).fallen and not target.fallen,
            "backfire": actor != who and _taken(scene, actor),
            "cut": cut,
        }
        for name in filter(happened.get, happened):
            chances[name] += chance
        if not cut:
            damage[_taken(scene, who)] += chance
    mean = float(sum(amount * chance for amount, chance in damage.items()))
    variance = sum((amount - mean) ** 2 * float(chance) for amount, chance in damage.items())
    view = ChancesView(
        name=target.name,
        hit=float(chances["hit"]),
        critical=float(chances["critical"]),
        success=float(chances["success"] / chances["tried"]) if chances["tried"] else None,
        drop=float(chances["drop"]),
        damage={str(amount): float(chance) for amount, chance in sorted(damage.items())},
        mean=mean,
        samples=samples,
        margin=_Z * sqrt(0.25 / samples) if samples else 0,
        mean_margin=_Z * sqrt(variance / samples) if samples else 0,
    )
    return view, chances


def _taken(scene: Scene, who: str) -> int:
    return sum(event.amount for event in scene.events if isinstance(event, DamageDealt) and event.character == who)
