"""Completion: the names, abilities, items, keys and labels that could come next in a command."""

from collections.abc import Iterable
from typing import NamedTuple

from pydantic import SkipValidation

from adapters.application.access.player_actions import may_choose, player_verbs
from adapters.application.context import Context
from adapters.application.principal import Permission
from adapters.application.request import REQUESTS, Query
from adapters.games.registry import game_names
from adapters.store.lookups import RecordIndex
from domain import names
from domain.aggregates.character.state import Character
from domain.aggregates.scenery import SCENERY
from domain.engine.command import Command
from domain.engine.commands import commands_of
from domain.engine.commands.harm import KNOWN_STATUSES
from domain.engine.game import Game
from domain.engine.keys import Key
from domain.engine.options import OptionField
from domain.engine.scene import Scene
from projections.queries import finding
from projections.views import View

_BELONGINGS = ("using", "harm", "protect", "weapon", "move", "defend", "without", "skill", "status", "counter")


class CompletionPoint(NamedTuple):
    """The `field` being typed. `given` are the positional words so far, and `named` has them by field."""

    verb: str
    field: OptionField
    named: dict[str, str]
    given: list[str]
    partial: str


class CandidatesView(View):
    candidates: list[str]


class Candidates(Query):
    """What could fill a slot. A player is offered only what they may see, for options that are theirs to give."""

    needs = Permission.PLAY

    slot: SkipValidation[CompletionPoint]

    def handle(self, context: Context) -> CandidatesView:
        offered = _candidates(context, self.slot) if _may_give(context, self.slot) else ()
        return CandidatesView(candidates=list(offered))


def has_candidates(field: OptionField) -> bool:
    named = field.metavar in ("NAME", "REF", "GAME") or field.name in (*_BELONGINGS, "side")
    return bool(named or field.choices or field.option.refers or field.option.book or field.option.examples)


def _may_give(context: Context, slot: CompletionPoint) -> bool:
    if context.may(Permission.MACHINE):
        return True
    game = context.game
    if slot.verb not in commands_of(game):
        return slot.verb not in REQUESTS or context.may(REQUESTS[slot.verb].needs)
    return context.may(Permission.GM) or (slot.verb in player_verbs(game) and may_choose(game, slot.verb, slot.field))


def _candidates(context: Context, slot: CompletionPoint) -> Iterable[str]:
    verb, field = slot.verb, slot.field
    if field.choices or field.metavar == "GAME":
        return field.choices or game_names()
    if verb in ("use", "delete", "new", "fork") and field.name == "name":
        return [each.name for each in context.store.listing().campaigns] if verb in ("use", "delete") else []
    with context.reading() as reading:
        world = reading.world() if reading.viewer.sees_all else reading.sight.known_world(reading.world())
        game, cast = reading.game, reading.cast(world)
        if field.option.refers == "scenery":
            return [item.name for item in world(SCENERY).items]
        shelf = [book for book in game.books if book.name == field.option.book]
        if game.reactions and (field.name == "use" or (verb, field.name) == ("react", "move")):
            scene, books = Scene(game, world, 0, {}), RecordIndex(reading).book
            actors = _meant(_own(context, cast), slot.named.get("actor"))
            choices = (game.reactions.open_to(scene, actor.id, books, verb == "react") for actor in actors)
            if chosen := [choice.name for each in choices for choice in each]:
                return chosen
        listed = [name for book in shelf for name in RecordIndex(reading).book(book)]
        if field.metavar == "REF":
            return [*finding.labels_in_sight(reading), "last"]
    if field.name == "die" and verb in commands_of(game):
        initiative = [character.name for character in cast] if verb in ("start", "join") else []
        return [f"{die}=" for die in (*commands_of(game)[verb].dice, *initiative)]
    if field.name == "values":
        return _pairs(game, slot)
    if field.name == "side":
        return [character.sheet.side for character in cast]
    own = _own(context, cast)
    if field.name == "actor":
        return _names(own, groups=field.shape == "many" or field.or_group)
    if field.option.refers == "character" or (field.metavar == "NAME" and verb in REQUESTS):
        return _names(cast, groups=field.shape == "many" or field.or_group)
    if field.name != "move" and (listed or field.option.examples):
        return listed or field.option.examples
    owners = _meant(own, slot.named.get(field.option.of) or slot.named.get("target"))
    held = (name for owner in owners for name in _belongings(game, owner, field))
    return [*field.option.keywords, *held, *listed]


def _own(context: Context, cast: list[Character]) -> list[Character]:
    return [each for each in cast if each.id in context.principal.plays] if context.principal.is_player else cast


def _meant(cast: list[Character], typed: str | None) -> list[Character]:
    """Everyone, until a name has been typed."""
    places = names.find_group([typed or "*"], dict(enumerate(each.name for each in cast)), "There is nobody")
    return [cast[place] for place in places]


def _names(cast: list[Character], groups: bool) -> list[str]:
    series = [f"{each.name.rpartition(' ')[0]}*" for each in cast if groups and names.numbered(each.name)]
    return [*series, *(character.name for character in cast)]


def _pairs(game: Game, slot: CompletionPoint) -> list[str]:
    """Keys and, once the `=` is typed, their choices. An item's keys are those of the type that it was given."""
    keys: Iterable[Key] = commands_of(game).get(slot.verb, Command).pair_keys(game)
    if slot.verb == "equip":
        kinds = [kind for kind in game.item_keys if f"type={kind}" in slot.given]
        keys = [key for kind in kinds or game.item_keys for key in game.item_keys[kind]]
        keys = keys if kinds else [Key("type", choices=tuple(game.item_keys)), *keys]
    if "=" in slot.partial:
        return [f"{key.name}={choice}" for key in keys for choice in key.choices or key.places]
    return [f"{key.name}=" for key in keys]


def _belongings(game: Game, character: Character, field: OptionField) -> list[str]:
    sheet, items = character.sheet, [item.name for item in character.items if item.kind not in game.innate]
    abilities = [each.name for each in sheet.abilities + sheet.temporary]
    flaws = [flaw.name for flaw in sheet.flaws]
    if field.option.refers:
        return {"item": items, "ability": abilities, "hindrance": flaws + abilities}.get(field.option.refers, [])
    return {
        **dict.fromkeys(("using", "harm", "protect"), abilities),
        "weapon": items,
        "move": [*items, *game.feature_names(character)],
        "defend": [*game.defences, *items] if game.defences else abilities,
        "without": [*abilities, *flaws, *sheet.skills],
        "skill": [skill + "=" * (field.shape == "pairs") for skill in (*sheet.skills, *game.skills)],
        "status": [*(status.name for status in character.statuses), *KNOWN_STATUSES, *game.fallen, *game.statuses],
        "counter": [counter.name for counter in character.counters],
    }.get(field.name, [])
