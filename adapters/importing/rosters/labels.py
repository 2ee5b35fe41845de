"""What people call the things on a character sheet."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from adapters.files.grids import letter, squeezed
from adapters.importing.stat_blocks.prose import ABILITIES
from domain.engine.game import Game

_NAMES = ("character name", "name", "character", "npc", "creature", "monster", "combatant", "pc", "hero", "enemy")
"""Best first, for a table that has several."""
_FIELDS = {
    "name": (*_NAMES, *(f"{who} name" for who in (*_NAMES, "full", "char")), "player character", "names", "who"),
    "side": ("side", "team", "faction"),
    "count": ("count", "quantity", "qty"),
    "hidden": ("hidden",),
    "ability": ("abilities", "ability"),
    "flaw": ("flaws", "flaw"),
    "temporary": ("temporary abilities", "temporary"),
    "skill": ("skills", "skill"),
    **{option: (f"usual {option}",) for option in ("weapon", "using", "harm", "protect", "defend")},
}
_SYNONYMS = (
    ("hp", "hits", "health", "life", "hit points", "health points", "life points"),
    ("defence", "ac", "armor class"),
    ("mook", "minion"),
    ("level", "lvl"),
    ("initiative", *(f"{a} {b}" for a in ("initiative", "init") for b in ("", "mod", "modifier", "bonus"))),
    ("resist", "resistances", "damage resistances"),
    ("immune", "immunities", "damage immunities"),
    ("vulnerable", "vulnerabilities", "damage vulnerabilities"),
    ("challenge", "cr", "challenge rating"),
    ("spell dc", "spell save dc"),
    ("spell attack", "spell attack bonus"),
    *((score, score[:3]) for score in ABILITIES),
    *((f"{score} save", f"{score[:3]} save") for score in ABILITIES),
)


@cache
def _meanings(game: Game) -> dict[str, str]:
    """Later entries win: a key's own name beats another's synonym, and that beats a short form such as STR."""
    keys = {squeezed(name): f"value:{key.name}" for key in game.sheet_keys for name in (key.name, *key.aliases)}
    starts = [(name[:length], meaning) for name, meaning in keys.items() if len(name) > 6 for length in (3, 4)]
    meanings = {start: meaning for start, meaning in starts if all(m == meaning for s, m in starts if s == start)}
    meanings |= {squeezed(skill): f"skill:{skill}" for skill in game.skills}
    meanings |= {squeezed(word): field for field, words in _FIELDS.items() for word in words}
    if any(book.name == "weapons" for book in game.books):
        meanings |= dict.fromkeys(("weapon", "weapons", "mainweapon", "meleeweapon", "rangedweapon"), "weapons")
    for group in ([*map(squeezed, group)] for group in _SYNONYMS):
        meanings |= {word: keys[known] for known in group if known in keys for word in group}
    return meanings | keys


@lru_cache(maxsize=4096)
def meaning(game: Game, label: str) -> str | None:
    """A field of `add`, `value:KEY` or `skill:NAME`. `Max HP` and `HP (max)` are HP; `Current HP` is nothing."""
    if len(label) > 60:
        return None
    known, whole = _meanings(game), re.sub("cur(?:rent|r)?(?=max)", "", squeezed(label))
    if whole in known or re.search("cur|left|temp|now|mod|bonus|save", whole):
        return known.get(whole)
    unremarked = squeezed(re.sub(r"[(\[].*", "", label))
    unqualified = re.sub("^(?:maximum|max|total|average|avg)|(?:maximum|max|score|average|avg)$", "", whole)
    return known.get(unremarked) or known.get(unqualified)


def hits_meaning(game: Game) -> str | None:
    """That of the sheet value which holds a character's hit points."""
    return meaning(game, game.hits_title) or meaning(game, "hp")


def is_figure(meant: str | None) -> bool:
    return meant is not None and meant.startswith("value:")


def reads_stat_blocks(game: Game) -> bool:
    """Whether its sheets have a place for what only a fifth-edition stat block holds."""
    return {key.name for key in game.sheet_keys} >= {"hp", "ac", "multiattack", "resist", "slots"}


def meanings(game: Game, labels: Sequence[str], ignore: Sequence[str] = ()) -> dict[int, str]:
    """By column. Of several for one thing, `Max HP` beats `HP` and `Name` beats `Creature`. Equals must agree."""
    unwanted = {squeezed(each) for each in ignore}
    found = {
        column: meant
        for column, label in enumerate(labels)
        if (meant := meaning(game, label)) and not unwanted & {squeezed(label), letter(column).casefold()}
    }
    ranks = {column: rank(labels[column], meant) for column, meant in found.items()}
    best = {meant: min(ranks[column] for column in found if found[column] == meant) for meant in set(found.values())}
    return {column: meant for column, meant in found.items() if ranks[column] == best[meant]}


def rank(label: str, meant: str) -> int:
    """Among labels with one meaning, the lowest is the one to read."""
    whole = squeezed(label)
    if meant == "name":
        return next((place for place, name in enumerate(_NAMES) if squeezed(name) == whole), len(_NAMES))
    return not re.search("max|mod|bonus", whole)
