"""The seam between the engine and a game, and the rules that all games share.

The names in `__all__`, and those in the `__all__` of each module among them, are all that a game may import.
"""

from domain.aggregates.character.harm import DamageDealt, DamageStopped
from domain.aggregates.character.items import ItemEquipped
from domain.aggregates.character.own import GameEvent, GameState
from domain.aggregates.character.rolls import AttackResolved, CheckResolved, Result, TimePassed
from domain.aggregates.character.state import Ability, Character, Counter, Figure, Item, Sheet, Status, Vitality, Wound
from domain.aggregates.character.statuses import DAY, HOUR, MINUTE
from domain.aggregates.event import Namer
from domain.aggregates.exchanges import Exchange
from domain.arithmetic import Part, parts, total, working
from domain.dice.expression import Expression, Number, Operation, Pool, Wrapped, evaluate, pools, with_pools
from domain.dice.faces import Source
from domain.dice.notation import bounded, parse
from domain.dice.rolling import Bands, JointJudge, Rolled
from domain.engine import clocks, commands, counters, health, kit, scenery, sheets, statuses, turns
from domain.engine.books import BadEntry, Book, Books, Entry, entries_with, from_book_value, to_book_value
from domain.engine.choices import Choice
from domain.engine.command import Actor, Command, Group, Mod, OwnItem, Target
from domain.engine.game import SDK_VERSION, Game
from domain.engine.hooks import Harm, Initiative
from domain.engine.keys import Key, read_values
from domain.engine.offers import Menu, Offer, Toggle
from domain.engine.options import Option
from domain.engine.reactions import Reactions
from domain.engine.ruleset import TURNS, Figures, Ruleset, Trouble
from domain.engine.scene import Aim, Scene
from domain.engine.tactics import Battle, Budget, Tactics
from domain.names import counted, term
from domain.names import find as find_name
from domain.names import key as name_key
from domain.names import listed as listed_names
from domain.names import matches as matching_names
from domain.names import nearest as nearest_name
from domain.names import split as split_names
from domain.names import suggestion as name_suggestion
from domain.notices import Mention, Notice, action_number, phrase
from domain.refusal import Refusal
from domain.values import Value, as_list

__all__ = [
    "DAY",
    "HOUR",
    "MINUTE",
    "SDK_VERSION",
    "TURNS",
    "Ability",
    "Actor",
    "Aim",
    "AttackResolved",
    "BadEntry",
    "Bands",
    "Battle",
    "Book",
    "Books",
    "Budget",
    "Character",
    "CheckResolved",
    "Choice",
    "Command",
    "Counter",
    "DamageDealt",
    "DamageStopped",
    "Entry",
    "Exchange",
    "Expression",
    "Figure",
    "Figures",
    "Game",
    "GameEvent",
    "GameState",
    "Group",
    "Harm",
    "Initiative",
    "Item",
    "ItemEquipped",
    "JointJudge",
    "Key",
    "Mention",
    "Menu",
    "Mod",
    "Namer",
    "Notice",
    "Number",
    "Offer",
    "Operation",
    "Option",
    "OwnItem",
    "Part",
    "Pool",
    "Reactions",
    "Refusal",
    "Result",
    "Rolled",
    "Ruleset",
    "Scene",
    "Sheet",
    "Source",
    "Status",
    "Tactics",
    "Target",
    "TimePassed",
    "Toggle",
    "Trouble",
    "Value",
    "Vitality",
    "Wound",
    "Wrapped",
    "action_number",
    "as_list",
    "bounded",
    "clocks",
    "commands",
    "counted",
    "counters",
    "entries_with",
    "evaluate",
    "find_name",
    "from_book_value",
    "health",
    "kit",
    "listed_names",
    "matching_names",
    "name_key",
    "name_suggestion",
    "nearest_name",
    "parse",
    "parts",
    "phrase",
    "pools",
    "read_values",
    "scenery",
    "sheets",
    "split_names",
    "statuses",
    "term",
    "to_book_value",
    "total",
    "turns",
    "with_pools",
    "working",
]
