"""Deciding a recorded story again with its own dice, by today's rules or under a variant. Nothing is stored."""

from collections.abc import Mapping
from typing import Annotated

from adapters.application.options import path
from adapters.store.lookups import RecordIndex
from domain.aggregates.streams import World
from domain.engine.absent import require_rules
from domain.history.house_rules import Retrial
from domain.history.variants import Variant
from domain.refusal import Refusal
from projections.placed import Placed
from projections.queries.differences import StoryDifference, action_difference, character_differences
from projections.queries.what_if import items_ever_had
from projections.reading import Reading

HomebrewFile = Annotated[str | None, path("A homebrew file to try in place of the books' entries.", positional=False)]


def variant_of(reading: Reading, typed: Mapping[str, str], homebrew: tuple[str, str] | None) -> Variant:
    """`homebrew` is the text of a file, and its name. Anything that this campaign would ignore is refused."""
    game, entries = require_rules(reading.game), {}
    if homebrew:
        from adapters.importing.homebrew import read_homebrew  # YAML is slow to load.

        if not game.books:
            raise Refusal("unknown-key", "{game} has no books for homebrew to change.", game=game.title)
        entries = read_homebrew(*homebrew, game, RecordIndex(reading).book)
    variant = Variant.of(game, typed, entries)
    if variant.figures:
        try:
            variant.check_items(item for each in reading.cast(reading.world()) for item in each.items)
        except Refusal:
            variant.check_items(items_ever_had(reading))
    return variant


def retried(reading: Reading, variant: Variant, after: int, through: int, check_each: bool = False) -> Retrial:
    """The story between two positions, played again from its recorded beginning."""

    def world_before(action: int) -> World:
        return reading.world(reading.in_story(action).position - 1)

    retrial = Retrial(
        variant,
        reading.world(after),
        reading.ledger,
        RecordIndex(reading).earlier,
        world_before,
        lambda world: RecordIndex(reading, world).book,
    )
    return retrial.play((row.played for row in reading.between(after, through)), check_each)


def story_difference(reading: Reading, retrial: Retrial) -> StoryDifference:
    differences = []
    for each in retrial.differences:
        was: Placed = reading.in_story(each.action)
        differences.append(
            action_difference(reading, was, was._replace(played=each.now or was.played), because=each.chain)
        )
    characters = character_differences(reading, retrial.characters) if differences else []
    return StoryDifference(differences=differences, characters=characters)
