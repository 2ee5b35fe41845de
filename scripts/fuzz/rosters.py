"""Fuzzes the reader of one format of roster, or of lists of faces. Any answer but a result or a refusal is a finding.

    pip install atheris
    python scripts/fuzz/rosters.py csv|xlsx|json|yaml|toml|md|wiki|txt|beyond|foundry|5etools|faces -max_total_time=600

Further arguments go to libFuzzer. An input's first byte chooses the game and the options. For the exports of other
programs, an input is a list of changes to a sample, since few changes to the bytes of JSON leave it valid.
"""

import io
import json
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import atheris

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT))

with atheris.instrument_imports(include=["adapters.files", "adapters.importing", "tomllib", "yaml"]):
    from adapters.files.face_lists import count_faces
    from adapters.games.books import entries_of
    from adapters.games.registry import playable_games
    from adapters.importing.library import Library
    from adapters.importing.rosters.reader import read_rosters
    from adapters.importing.rosters.records import Hints
    from domain.refusal import Refusal
    from tests.adapters.files.test_heroes import FILES
    from tests.adapters.files.test_import_cast import PAGES, SAVED
    from tests.adapters.files.test_roster_formats import PARTY, ROSTERS
    from tests.adapters.files.test_stat_blocks import FORMS

GAMES = playable_games()
HINTS = (Hints(), Hints(name="Ana"), Hints(columns=("name", "-", "hp")), Hints(number_repeats=True))
FORMATS = ("csv", "xlsx", "json", "yaml", "toml", "md", "wiki", "txt")
HEROES = {f"{name}.json": hero for name, hero in FILES.items()}
FACES = ("# red\n1\n6\n3.0\n", "Roll;Face\n1;4\n2;20\n", "d10\n0 3, 7\n12,0\n", '1,5\n2,"6"\n3,1\n4,#N/A\n')
EXPORTS = {
    program: [each for name, each in (FORMS | HEROES).items() if program in name]
    for program in ("beyond", "foundry", "5etools")
}
ODD_VALUES = (None, True, -1, 0, 0.5, 7, 10**17, 1e300, "@prof", "2d6", [], [[]], {}, {"value": None})
SHEET = "xl/worksheets/sheet1.xml"


def parts_of(workbook: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


PARTS = parts_of((ROSTERS / "merged-cells.xlsx").read_bytes())


def workbook_with(sheet: bytes) -> bytes:
    """Changes to a zipped file only break its checksums, so the sheet is fuzzed and then zipped."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, part in (PARTS | {SHEET: sheet}).items():
            archive.writestr(name, part)
    return file.getvalue()


def roster(suffix: str, data: bytes) -> None:
    choice, games, content = data[0] if data else 0, list(GAMES.values()), data[1:]
    content = workbook_with(content) if suffix == "xlsx" and not content.startswith(b"PK") else content
    with suppress(Refusal):
        game = games[choice % 64 % len(games)]
        books = Library({book.name: entries_of(game, book) for book in game.books})
        recruits, _ = read_rosters({f"cast.{suffix}": content}, game, books, HINTS[choice >> 6])
        if not all(recruit.name for recruit in recruits if recruit.is_sound):
            raise AssertionError("A character has no name.")


def export(samples: list[Any], data: bytes) -> None:
    choices = atheris.FuzzedDataProvider(data)
    tree = json.loads(json.dumps(choices.PickValueInList(samples)))
    places = list(places_in(tree))
    for _ in range(min(choices.remaining_bytes() // 3, 20)):
        holder, key = choices.PickValueInList(places)
        other, other_key = choices.PickValueInList(places)
        text = choices.ConsumeUnicodeNoSurrogates(choices.ConsumeIntInRange(0, 30))
        copied = json.loads(json.dumps(other[other_key]))
        holder[key] = choices.PickValueInList([*ODD_VALUES, text, copied, f"{holder[key]}{text}"[:500]])
    roster("json", bytes([list(GAMES).index("5e")]) + json.dumps(tree).encode())


def places_in(node: Any) -> Iterator[tuple[Any, Any]]:
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from places_in(node[key])


def faces(data: bytes) -> None:
    choice = data[0] if data else 0
    sides, column = (None, 6, 10, 20)[choice & 3], (None, "B", "face", None)[choice >> 2 & 3]
    with suppress(Refusal):
        if not sum(count_faces(data[1:], "faces.txt", sides, column)):
            raise AssertionError("An empty list was accepted.")


def seeds(target: str) -> list[bytes]:
    """The tests' own samples."""
    files = [path.read_bytes() for path in ROSTERS.glob(f"*.{target}")]
    more = {"faces": FACES, "csv": SAVED.values(), "txt": PAGES.values(), "wiki": PAGES.values()}.get(target, ())
    named = PARTY | {
        name: each if isinstance(each, str) else json.dumps(each) for name, each in (FORMS | HEROES).items()
    }
    suffixes = (target, "txt") if target == "md" else target
    samples = [*more, *(text for name, text in named.items() if name.endswith(suffixes))]
    sheets = [parts_of(each)[SHEET] for each in files if target == "xlsx"]
    return [*files, *sheets, *(each if isinstance(each, bytes) else each.encode() for each in samples)]


def main(target: str, *flags: str) -> None:
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds(target)):
            for choice in range(len(GAMES)):
                Path(corpus, f"{number}-{choice}").write_bytes(bytes([choice]) + seed)
        arguments = [sys.argv[0], corpus, "-timeout=25", "-rss_limit_mb=1024", *flags]
        read = partial(export, EXPORTS[target]) if target in EXPORTS else partial(roster, target)
        atheris.Setup(arguments, faces if target == "faces" else read)
        atheris.Fuzz()


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in (*FORMATS, *EXPORTS, "faces"):
        sys.exit(__doc__)
    main(*sys.argv[1:])
