"""Records what this release stores, under tests/compatibility. It rewrites nothing released."""

import argparse
import json
import sys
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from adapters.store import schema
from mulligan.testing.simulate import simulate
from tests.support import stored_shapes
from tests.support.simulation import harsh_table
from tests.support.stored_shapes import BUILT_IN, FROZEN
from tests.support.tables import Table

QUESTIONS = ("board", "board --as-of 40", "log --all --limit 25", "history --limit 10", "stats", "verify")
OPERATIONS = 70
ACTIONS = 200


def record_campaign(game: str, stem: Path) -> None:
    """A random campaign with every kind of rewind, as a store, an export, and its answers."""
    with harsh_table(game, 1) as checked:
        for line in ("session start owl", "note kept", "note erased", "redact n2"):
            checked.do(line)
        simulate(checked, 1, OPERATIONS)
        for line in ("session end", "add Shade --hidden", "roll 2d6 --secret --describe unseen"):
            checked.do(line)
        checked.check_story()
        table = Table(checked.store)
        stem.with_suffix(".jsonl").write_text(table.output("export --with-secrets"))
        stem.with_suffix(".json").write_text(json.dumps({each: table(each) for each in QUESTIONS}) + "\n")
        with table.store.database.connected() as connection:
            connection.exec_driver_sql("VACUUM")
        table.output(f'backup "{stem.with_suffix(".db")}"')


def record_results(game: str, file: Path) -> None:
    """Random play with no rewinds, as an export: what this version of the game's rules decides."""
    with harsh_table(game, 1) as checked:
        random = Random(game)
        while checked.seen["operations"] < ACTIONS:
            checked.do(checked.chooser(random).action())
        file.write_text(checked.campaign.export())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", action="store_true", help="only the results of each game's new version")
    only_rules = parser.parse_args().rules
    for name, game in BUILT_IN.items():
        if not (file := FROZEN / f"rules/{name}-{game.version}.jsonl").exists():
            record_results(name, file)
    if only_rules:
        return

    facts = stored_shapes.released() | set(stored_shapes.stored())
    (FROZEN / "stored.txt").write_text("".join(f"{fact}\n" for fact in sorted(facts)))

    (folder := FROZEN / f"format-{schema.VERSION}").mkdir(exist_ok=True)
    for game in BUILT_IN:
        if not (folder / f"{game}.db").exists():
            record_campaign(game, folder / game)


if __name__ == "__main__":
    main()
