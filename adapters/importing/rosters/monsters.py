"""Whole stat blocks, for a game that has a bestiary: through the reader that made its own entries."""

from collections.abc import Sequence
from dataclasses import replace

from adapters.games.books import entries_of
from adapters.importing.rosters.documents import Line
from adapters.importing.rosters.records import Field, Record
from adapters.importing.rosters.trees import Tree
from adapters.importing.stat_blocks import data, printed
from adapters.importing.stat_blocks.monsters import monster_entry
from adapters.importing.stat_blocks.revised import in_2014_wording
from adapters.importing.stat_blocks.stat_block import Feature, StatBlock
from domain import limits
from domain.engine.game import Game

_READ_BY_THE_BLOCK = ("skill", "ability", "flaw", "temporary", "wound", "value:challenge", "value:size")
_LISTS = ("resist", "immune", "vulnerable", "saves", "traits", "kind", "spells", "slots", "multiattack")
_STAT_BLOCK_KEYS = {"hp", "ac", "multiattack", "resist", "slots"}


def reads_stat_blocks(game: Game) -> bool:
    """Whether its sheets have a place for what only a stat block holds."""
    return {key.name for key in game.sheet_keys} >= _STAT_BLOCK_KEYS


def read_data(game: Game, record: Record, monster: dict[str, Tree]) -> None:
    if block := data.stat_block(record.name, monster):
        own = data.own_values(monster, block)
        record.fields = [each for each in record.fields if each.meaning.removeprefix("value:") not in own]
        record.fields += [Field(f"value:{key}", text, record.place) for key, text in own.items() if text]
        record.is_player = data.is_player(monster)
        _take(game, record, block)


def read_lines(game: Game, record: Record, lines: Sequence[Line], unread: list[Line]) -> list[Line]:
    """Gives those of the `unread` lines that a stat block has no use for either."""
    texts = [line.text for line in lines]
    headings = {place for place, line in enumerate(lines) if line.level}
    block = printed.stat_block(record.name, texts, headings)
    if block is None:
        return unread
    _take(game, record, block)
    left_out = printed.left_out(texts, headings)
    return [line for line in unread if line.text in left_out]


def _take(game: Game, record: Record, block: StatBlock) -> None:
    """The block takes the place of the fields that it reads better."""
    features = (block.traits, block.actions, block.reactions, block.legendary_actions)
    limits.check("The number of a stat block's traits and actions", sum(map(len, features)), limits.LIST_LENGTH)
    traits, actions, reactions, legendary = (tuple(map(_reworded, each)) for each in features)
    block = replace(block, traits=traits, actions=actions, reactions=reactions, legendary_actions=legendary)
    spells = next((book for book in game.books if book.name == "spells"), None)
    record.entry = monster_entry(block, entries_of(game, spells) if spells else ())
    taken = {*_READ_BY_THE_BLOCK, *(f"value:{key}" for key in (*record.entry.values, *_LISTS))}
    taken |= {f"skill:{skill}" for skill in block.skills}
    record.fields = [each for each in record.fields if each.meaning not in taken]


def _reworded(feature: Feature) -> Feature:
    return Feature(feature.name[: limits.NAME_LENGTH], in_2014_wording(feature.text[: limits.TEXT_LENGTH]))
