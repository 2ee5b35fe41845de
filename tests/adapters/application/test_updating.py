"""`test --update`, and the same for pytest."""

import subprocess
import sys

import pytest

from domain.games.generic import attack

OPENING = "new Yard --rules generic\nadd Ana hp=8\nadd Bo hp=8 --side foes\n"
CRITICAL = OPENING + "attack Ana Bo --damage 1d6 --die attack=20 --die damage=4,4 --label swing\n"


@pytest.mark.parametrize(
    ("written", "becomes"),
    [
        ("expect   Bo  hits=3   temp=0  # hits=3 by the book", "expect   Bo  hits=0   temp=0  # hits=3 by the book"),
        ("expect Bo \\\n  # why\n\thits=3\\\n  is=prone", "expect Bo \\\n  # why\n\thits=0\\\n  is=down"),
        ("expect Ana is=down", "expect Ana is=none"),
        ("expect Bo not=prone,down", "expect Bo not=prone is=down"),
        ("expect --action swing lacks=DamageDealt Damage=1", "expect --action swing has=DamageDealt Damage=8"),
        ('status Ana "on fire"\nexpect Ana “is=wet through”', 'status Ana "on fire"\nexpect Ana is="on fire"'),
    ],
)
def test_only_what_is_unmet_is_rewritten(table, tmp_path, written, becomes):
    (file := tmp_path / "a.fight").write_text(f"# Kept.\n{CRITICAL}{written}\n")
    (result,) = table(f"test --update {file}")["files"]
    assert file.read_text() == f"# Kept.\n{CRITICAL}{becomes}\n"
    assert (len(result["updated"]), result["failures"], result["written"]) == (1, [], str(file))
    assert table(f"test --update {file}")["files"][0]["written"] is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_and_the_line_breaks_are_kept(table, tmp_path, encoding):
    text = f"# Épée, déjà vu, à côté\n{CRITICAL}expect Bo hits=3".replace("\n", "\r\n")
    (file := tmp_path / "a.fight").write_bytes(text.encode(encoding))
    table(f"test --update {file}")
    assert file.read_bytes() == text.replace("hits=3", "hits=0").encode(encoding)


def test_what_cannot_be_rewritten_still_fails(table, tmp_path):
    rest = "expect --refused heal Ana 1\nexpect Bo hats=1\nattack Cy Bo\nexpect Ana hits=1\n"
    (file := tmp_path / "a.fight").write_text(f"{CRITICAL}expect Bo hits=3\n{rest}")
    assert [each["line"] for each in table(f"test --update {file}")["files"][0]["failures"]] == [6, 7, 8]
    assert file.read_text() == f"{CRITICAL}expect Bo hits=0\n{rest}"
    assert table.refused(f"test --update --rule naturals=off {file}").code == "bad-options"


def test_an_update_holds_although_the_file_gives_no_dice(table, tmp_path):
    (file := tmp_path / "a.fight").write_text(OPENING + "damage Bo 1d1000\nexpect --action last damage=0\n")
    table(f"test --update {file}")
    assert not table.view(f"test {file} {file} {file}").failed()


def test_an_export_is_left_alone_and_gets_a_fight_file(table, tmp_path, monkeypatch):
    table(CRITICAL + "capture Bo\nattack Ana Bo --damage 1 --die attack=15")
    (export := tmp_path / "old.jsonl").write_text(record := table.output("export"))
    monkeypatch.setattr(attack, "_twice", lambda pool: pool)
    (result,) = table(f"test {export}")["files"]
    assert [each["difference"]["action"] for each in result["failures"]][:2] == [3, 4]
    assert [(each["name"], each["after"]["hits"]["current"]) for each in result["characters"]] == [("Bo", 3)]
    assert not table.view(f"test --update {export}").failed()
    assert export.read_text() == record
    assert "expect Bo hits=4" in (written := (tmp_path / "old.fight").read_text())
    assert "already there" in table(f"test --update {export}")["files"][0]["failures"][0]["message"]
    assert (tmp_path / "old.fight").read_text() == written


def test_pytest_updates_too(tmp_path):
    (file := tmp_path / "a.fight").write_text(CRITICAL + "expect Bo hits=3\n")

    def run(*options):
        return subprocess.run([sys.executable, "-m", "pytest", *options], cwd=tmp_path, capture_output=True, text=True)

    assert "line 5: Bo: expected hits=3, found 0" in run().stdout
    updating = run("--update-fights")
    assert (updating.returncode, f"mulligan wrote {file}" in updating.stdout) == (0, True)
    assert file.read_text() == CRITICAL + "expect Bo hits=0\n"
