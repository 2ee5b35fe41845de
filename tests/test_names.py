"""A class name means one thing, so that searching for it finds that thing."""

import ast
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]
PUBLIC_FACES = {"Campaign", "Store"}
"""The Python API's classes have the names of the store's classes that they stand in front of."""
LEFT_OUT = (
    "domain/games/",  # A game names its own classes, as one in another package would.
    "adapters/importing/",  # These are named for the parts of other programs' formats.
    "projections/secrecy/blurred_events.py",  # A player is shown each under the name of the event that it blurs.
)


def test_no_two_classes_share_a_name():
    files_by_class = defaultdict(list)
    for path in (
        path for top in ("mulligan", "adapters", "projections", "domain") for path in (ROOT / top).rglob("*.py")
    ):
        file = path.relative_to(ROOT).as_posix()
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_") and not file.startswith(LEFT_OUT):
                files_by_class[node.name].append(file)
    shared = {name: files for name, files in files_by_class.items() if len(files) > 1}
    assert {name: files for name, files in shared.items() if name not in PUBLIC_FACES} == {}
