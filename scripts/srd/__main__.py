"""Writes fifth edition's books from a copy of the SRD 5.1 in the JSON of 5e-bits, and counts what is fully played.

    python -m scripts.srd FOLDER

FOLDER has that project's files of monsters, spells and equipment, under their own names (5e-SRD-Monsters.json) or as
monsters.json, spells.json and equipment.json. Only figures and names are written.
"""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from adapters.games.books import book_lines
from adapters.importing.rosters import trees
from adapters.importing.stat_blocks.actions import moves
from adapters.importing.stat_blocks.data import stat_block
from adapters.importing.stat_blocks.monsters import monster_entry
from adapters.importing.stat_blocks.stat_block import StatBlock
from domain.engine.books import Entry
from scripts.srd.spells import EFFECTS, spell_entry
from scripts.srd.weapons import weapon_entry

GAME = Path(__file__).parents[2] / "domain" / "games" / "fifth_edition"


def main(folder: Path) -> None:
    spells = [spell_entry(spell) for spell in _read(folder, "spells")]
    blocks = [_block(monster) for monster in _read(folder, "monsters")]
    weapons = [weapon_entry(item) for item in _read(folder, "equipment") if "weapon_category" in item]
    _write("spells", spells)
    _write("bestiary", (monster_entry(block, (spell.name for spell in spells)) for block in blocks))
    _write("weapons", weapons)
    print(f"{len(blocks)} monsters, {len(spells)} spells and {len(weapons)} weapons. Fully played:")
    _count("attacks, with their riders", _actions(blocks, attacks=True))
    _count("actions that force a save", _actions(blocks, attacks=False))
    _count("spells with figures", (spell for spell in spells if spell.values.keys() & EFFECTS))
    _count("spells", spells)


def _block(monster: dict[str, Any]) -> StatBlock:
    tree: Any = trees.parse(json.dumps(monster), "JSON", monster["name"])
    block = stat_block(monster["name"], tree) or sys.exit(f"{monster['name']} is no stat block.")
    return replace(block, hp=monster["hit_points"], ac=monster["armor_class"][0]["value"])


def _read(folder: Path, kind: str) -> list[dict[str, Any]]:
    for path in (folder / f"{kind}.json", folder / f"5e-SRD-{kind.title()}.json"):
        if path.is_file():
            return list(json.loads(path.read_text(encoding="utf-8")))
    sys.exit(f"{folder} has no {kind}.json.")


def _write(book: str, entries: Iterable[Entry]) -> None:
    heading = "# Written by scripts/srd, from the System Reference Document 5.1. NOTICE.txt has its licence."
    (GAME / f"{book}.txt").write_text("\n".join((heading, *book_lines(entries), "")), encoding="utf-8", newline="\n")


def _actions(blocks: Iterable[StatBlock], attacks: bool) -> Iterator[Entry]:
    """Each printed action once, with the figures of the least played of its variants and choices."""
    for block in blocks:
        for action in (*block.actions, *block.reactions, *block.legendary_actions):
            is_attack = bool(re.search("(Weapon|Spell) Attack:", action.text))
            if is_attack if attacks else not is_attack and re.search(r"DC \d+ [\w ]+ saving throw", action.text):
                yield min(moves(action), key=_is_whole)


def _is_whole(move: Entry) -> bool:
    return bool(move.values.keys() & EFFECTS) and "unplayed" not in move.values


def _count(what: str, entries: Iterable[Entry]) -> None:
    whole = [_is_whole(entry) for entry in entries]
    print(f"  {sum(whole)} of {len(whole)} {what} ({sum(whole) / len(whole):.1%})")


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
