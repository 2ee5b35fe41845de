"""What people call the things on a character sheet."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from adapters.files.grids import letter, squeezed
from adapters.importing.stat_blocks.prose import ABILITIES
from domain.engine.game import Game

_NAMES = (
    *("character name", "name", "character", "npc", "npc name", "creature", "monster", "combatant", "pc"),
    *("names", "full name", "creature name", "monster name", "unit", "who", "char name", "pc name", "display name"),
    *("player character", "hero", "adventurer", "enemy", "enemy name", "foe", "party member", "member"),
    *(f"{who} name" for who in ("party member", "member", "player character", "hero", "combatant", "unit", "foe")),
)
"""Best first, for a table that has several."""

_FIELDS = {
    "name": _NAMES,
    "side": ("side", "team", "faction", "allegiance"),
    "count": ("count", "quantity", "qty", "how many"),
    "hidden": ("hidden",),
    "ability": ("abilities", "ability"),
    "flaw": ("flaws", "flaw"),
    "temporary": ("temporary abilities", "temporary"),
    "skill": ("skills", "skill"),
    "weapon": ("usual weapon",),
    "using": ("usual using",),
    "harm": ("usual harm",),
    "protect": ("usual protect",),
    "defend": ("usual defend",),
}
_HITS = ("hp", "hits", "health", "life", "hit points", "health points", "life points", "hit point", "hps")
_DEFENCE = ("defence", "ac", "armor class")
_SYNONYMS = (
    _HITS,
    _DEFENCE,
    ("wound points", "wp"),
    ("mook", "minion"),
    ("level", "lvl", "lv"),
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
_LIKELY = {
    "name": r"name|^(?:nom|nome|nombre|naam|namn|navn|nimi|imi[eę]|имя|personnage|personaje|personagem|player)$",
    _HITS[0]: r"hp|life|health|hitp|^(?:pv|pg|pf|pdv|tp|lp|kp|pw|vie|vida|leben|trefferpunkte|хп|хиты|здоровье)$",
    _DEFENCE[0]: r"armor|defen|^(?:ca|rk|кд|кб|защита|armure|armadura|rüstung|rüstungsklasse)$",
}
"""Good for a guess that the user is shown, and not for reading a file by."""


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


def meaning(game: Game, heading: str) -> str | None:
    """A field of `add`, `value:KEY` or `skill:NAME`. `Max HP` and `HP (max)` are HP; `Current HP` is nothing."""
    return _meaning(game, heading) if len(heading) <= 60 else None


@lru_cache(maxsize=4096)
def _meaning(game: Game, heading: str) -> str | None:
    known, whole = _meanings(game), re.sub("cur(?:rent|r)?(?=max)", "", squeezed(heading))
    if whole in known or re.search("cur|left|temp|now|mod|bonus|save", whole):
        return known.get(whole)
    unremarked = squeezed(re.sub(r"[(\[].*", "", heading))
    unqualified = re.sub("^(?:maximum|max|total|average|avg)|(?:maximum|max|score|average|avg)$", "", whole)
    return known.get(unremarked) or known.get(unqualified)


def hits_meaning(game: Game) -> str | None:
    """That of the sheet value which holds a character's hit points."""
    return meaning(game, game.hits_title) or meaning(game, _HITS[0])


def is_figure(meant: str | None) -> bool:
    return meant is not None and meant.startswith("value:")


def meanings(game: Game, headings: Sequence[str], ignore: Sequence[str] = ()) -> dict[int, str]:
    """By column. Of several for one thing, `Max HP` beats `HP` and `Name` beats `Creature`. Equals must agree."""
    unwanted = {squeezed(each) for each in ignore}
    found = {
        column: meant
        for column, heading in enumerate(headings)
        if (meant := meaning(game, heading)) and not unwanted & {squeezed(heading), letter(column).casefold()}
    }
    ranks = {column: rank(headings[column], meant) for column, meant in found.items()}
    best = {meant: min(ranks[column] for column in found if found[column] == meant) for meant in set(found.values())}
    return {column: meant for column, meant in found.items() if ranks[column] == best[meant]}


def rank(heading: str, meant: str) -> int:
    """Among headings with one meaning, the lowest is the one to read."""
    whole = squeezed(heading)
    if meant == "name":
        return next((place for place, name in enumerate(_NAMES) if squeezed(name) == whole), len(_NAMES))
    return not re.search("max|mod|bonus", whole)


def likely_meaning(game: Game, heading: str) -> str | None:
    """What a heading means or, failing that, may mean: `pv` and `Life Total` may be hit points."""
    likely = (word for word, pattern in _LIKELY.items() if re.search(pattern, squeezed(heading[:60])))
    return meaning(game, heading) or meaning(game, next(likely, ""))
