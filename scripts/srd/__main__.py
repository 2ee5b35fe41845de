"""Writes one edition's books from a copy of its System Reference Document, and counts what is played in full.

    python -m scripts.srd 2014|2024 FOLDER

docs/architecture.md says which files FOLDER must have. Only names and figures are written.
"""

import json
import sys
from pathlib import Path

from adapters.games.books import entries_of
from adapters.games.registry import game_called
from domain.games.fifth_edition.shelf import FEATURES, SPELLS
from scripts.srd import bestiary, classes, equipment, stat_blocks
from scripts.srd.spells import write_spells

SOURCES = {
    "2014": ("spells.json", stat_blocks.blocks_of_2014),
    "2024": ("open5e-spell.json", stat_blocks.blocks_of_2024),
}


def main(edition: str, folder: Path) -> None:
    spell_file, read_blocks = SOURCES[edition]
    gear, described, levels = (
        json.loads((folder / f"{name}.json").read_text(encoding="utf-8")) for name in ("equipment", "classes", "levels")
    )
    equipment.write(gear, edition)
    write_spells(folder / spell_file, edition)
    spells, features = (entries_of(game_called("5e"), book, {"edition": edition}) for book in (SPELLS, FEATURES))
    blocks = list(read_blocks(folder))
    monsters = bestiary.corrected_entries(blocks, edition, spells, features)
    bestiary.write_book(equipment.BOOKS / edition / "bestiary" / "srd.yaml", monsters)
    print(f"{len(monsters)} monsters of {edition}. Played in full:")
    bestiary.print_counts(blocks, monsters, features)
    if differences := classes.check(described, levels, edition):
        sys.exit("\n".join(("The classes differ from the SRD's tables:", *differences)))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2])) if len(sys.argv) == 3 and sys.argv[1] in SOURCES else sys.exit(__doc__)
