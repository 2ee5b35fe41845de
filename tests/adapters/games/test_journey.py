"""The manual's way from `new-game` to a game of one's own, with only the wheel, far from the checkout."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.adapters.web.serving import GM_TOKEN, Caller, process
from tests.support.packages import EMBERS, HEARTH
from tests.support.tables import needs

ROOT = Path(__file__).parents[3]


def test_from_new_game_to_a_different_game(cli, tmp_path):
    """The libraries are this environment's. Mulligan itself comes from its wheel, which is first on the path."""
    needs("hatchling", find_spec("hatchling"))
    site, game = tmp_path / "site", tmp_path / "embers"
    cli.env = {name: value for name, value in cli.env.items() if not name.startswith("PYTEST_")}
    cli.env["PYTHONPATH"] = str(site)

    def python(*arguments):
        return subprocess.run([sys.executable, *arguments], cwd=tmp_path, env=cli.env, capture_output=True, text=True)

    def install(folder):
        done = python("-m", "pip", "install", "--no-index", "--no-deps", "--no-build-isolation", "-Ut", site, folder)
        assert done.returncode == 0, done.stderr

    install(ROOT)
    assert python("-c", "import domain; print(domain.__file__)").stdout.startswith(str(site))
    cli("new-game", "embers")
    install(game)
    assert "2 passed" in python("-m", "pytest", "embers").stdout
    assert cli.json("check-game", "embers", "--campaigns", 1, "--operations", 40)["ok"]

    (game / "mulligan_embers/__init__.py").write_text(EMBERS)
    (game / "tests/hearth.fight").write_text(HEARTH)
    install(game)
    cli.play(HEARTH)
    (game / "tests/export.jsonl").write_text(cli("export").stdout)
    (game / "tests/other.jsonl").write_text('{"format":"something else"}\n')
    assert "2 failed, 2 passed" in python("-m", "pytest", "embers").stdout
    assert cli("check-game", "embers", "--campaigns", 1, "--operations", 60).stdout.startswith("embers rewinds truly")

    with process(cli, MULLIGAN_GM_TOKEN=GM_TOKEN * 2) as served:
        gm, attack = Caller(served, "Hearth", GM_TOKEN * 2), {"actor": "Ana", "target": "Wolf", "push": True}
        assert 'value="embers"' in gm.get("/page/").text
        assert "Ana clears 1 stress" in gm.get(gm.page("table")).text
        assert "Push" in gm.post(gm.page("form"), verb="attack").text
        assert "<span>Attack</span>" in gm.get(gm.page("table")).text
        assert gm.post("odds", **attack).json()["targets"][0]["hit"] == pytest.approx(1 - (4 / 6) ** 4)
        assert gm.post("actions/attack", **attack).json()["command"] == "attack Ana Wolf --push"


def test_the_plug_in_imports_nothing_where_there_are_no_fight_files(tmp_path):
    (tmp_path / "test_mine.py").write_text(
        "import sys\ndef test_it(): assert not {'domain', 'pydantic'} & {*sys.modules}"
    )
    command = [sys.executable, "-m", "pytest", "-p", "mulligan.pytest_plugin", tmp_path]
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    assert subprocess.run(command, cwd=tmp_path, env=env, capture_output=True).returncode == 0


def test_new_game_refuses_a_bad_name_or_a_folder_that_exists(table, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table("new-game 7th-sea")
    before = sorted(tmp_path.rglob("*"))
    codes = [table.refused(f'new-game "{name}"').code for name in ("7th-sea", "My Game", "..", "ydin")]
    assert (codes, sorted(tmp_path.rglob("*"))) == (["file-exists", "bad-value", "bad-value", "name-taken"], before)


def test_every_fight_file_here_expects_something():
    assert [file for file in (ROOT / "tests").rglob("*.fight") if b"expect" not in file.read_bytes()] == []
