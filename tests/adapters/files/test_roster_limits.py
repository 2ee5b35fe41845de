"""Each parser of rosters refuses what is too large or too deep, within a cap on memory and processor time."""

import io
import json
import subprocess
import zipfile

from domain import limits
from tests.adapters.files.test_roster_formats import ROSTERS
from tests.domain.test_limits import capped
from tests.support.tables import MULLIGAN


def workbook_with(more, within):
    with zipfile.ZipFile(ROSTERS / "merged-cells.xlsx") as model, zipfile.ZipFile(file := io.BytesIO(), "w") as book:
        for name in model.namelist():
            book.writestr(name, model.read(name).replace(within.encode(), (more + within).encode(), 1))
    return file.getvalue()


def past_a_limit():
    deep = limits.NESTING + 2
    far_rows = "".join(f'<row r="{n}"><c r="XFD{n}"/></row>' for n in range(5, 400))
    return {
        "long.json": f"[{' ' * limits.JSON_LENGTH}]",
        "deep.json": "[" * deep + "]" * deep,
        "deeper.json": "[" * 1_000_000,
        "many.json": f"[{'[],' * limits.ROSTER_VALUES}1]",
        "long.yaml": "a" * (limits.MARKUP_LENGTH + 1),
        "deep.yaml": "- " * 100_000,
        "doubling.yaml": "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(50)),
        "repeating.yaml": f"a: &a {'é' * 50_000}\nb: [{'*a,' * 2000}]",
        "long.toml": "#" * (limits.MARKUP_LENGTH + 1),
        "deep.toml": "a = " + "[" * 100_000,
        "dotted.toml": "a." * 100_000 + "a = 1",
        "long.md": "word\n" * (limits.PAGE_LINES + 1),
        "brackets.md": "a [b]\n" * 9000 + "[c] " * 24_000 + "\n" + "[c] " * 24_000,
        "cells.md": ("|a" * 250 + "\n" + "|-" * 250 + "\n") * 201,
        "long.wiki": ("a" * 999 + "\n") * 1001,
        "brackets.wiki": ("{{a|[[b|}}]]" * 5000 + "\n") * 3,
        "line.csv": "Name,HP\n" + "a," * 1_000_000,
        "rows.csv": "Name,HP\n" + "a,1\n" * (limits.CAST + 1),
        "row.xlsx": workbook_with("<c/>" * limits.XLSX_ELEMENTS, "</row>"),
        "styles.xlsx": workbook_with("<xf/>" * (limits.XLSX_ELEMENTS // 5), "</cellXfs>"),
        "far.xlsx": workbook_with(far_rows, "</sheetData>"),
    }


def test_a_roster_past_a_limit_is_refused_by_that_limit(table, cli):
    table("new Gate --rules generic")
    files = past_a_limit()
    for name, content in files.items():
        (cli.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    lines = "\n".join(f"import-cast {cli.folder / name}" for name in files)
    done = subprocess.run(
        [MULLIGAN, "shell", "--json"], input=lines, env=cli.env, capture_output=True, text=True, preexec_fn=capped
    )
    codes = [json.loads(line)["error"]["code"] for line in done.stdout.splitlines()]
    assert (done.stderr, dict(zip(files, codes, strict=True))) == ("", dict.fromkeys(files, "over-limit"))
