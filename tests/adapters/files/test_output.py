"""`--output` writes what would have been printed, for the host alone, and spoils no file."""

import pytest

from adapters.application.context import Context
from adapters.application.execute import execute
from adapters.application.principal import FIGHT_FILE, ONE_CAMPAIGN, REMOTE_HOST, Principal
from adapters.application.reports.questions import DiceFairness
from adapters.application.reports.recaps import Recap
from adapters.files import exports
from domain.refusal import Refusal
from tests.adapters.web.serving import serving
from tests.support.tables import Table

STORY = "new Gate --rules generic\nadd Väinö\nadd 李\nattack Väinö 李"


@pytest.mark.parametrize(
    "line", ["export", "export --format cast", "recap --split 100", "sheet Väinö", "stats --csv", "log --bom"]
)
def test_the_file_has_what_would_have_been_printed(quick, line):
    quick.play(STORY)
    (file := quick.folder / "out.txt").write_text("older")
    assert quick(*line.split(), "--output", "out.txt").stdout == "Wrote out.txt.\n"
    assert file.read_bytes().decode() == quick(*line.split()).stdout


def test_a_report_is_written_as_csv(table, tmp_path):
    table(f'{STORY}\nstats --output "{tmp_path}/stats.csv"')
    assert (tmp_path / "stats.csv").read_text("utf-8") == table("stats --csv")["text"] + "\n"


def test_a_failure_half_way_leaves_the_older_file_and_nothing_else(table, tmp_path, monkeypatch):
    def half(*_):
        yield "a line"
        raise OSError(28, "No space left on device")

    table(STORY)
    (folder := tmp_path / "out").mkdir()
    (folder / "gate.jsonl").write_text("older")
    monkeypatch.setattr(exports, "export", half)
    assert "No space left" in table.refused(f'export --output "{folder}/gate.jsonl"').message
    assert [each.read_text() for each in folder.iterdir()] == ["older"]


@pytest.mark.parametrize(
    "name", ["table.db", "table.db-wal", "table.db-journal", "link", "copy.db", ".", "missing/out.txt"]
)
def test_no_store_or_folder_is_replaced(table, tmp_path, name):
    table(f'{STORY}\nbackup "{tmp_path}/copy.db"')
    (tmp_path / "link").symlink_to("table.db")
    assert table.refused(f'recap --output "{tmp_path / name}"').code in ("file-exists", "cannot-write")
    assert table("verify")["ok"]


def test_only_the_host_at_the_machine_can_name_a_file(table, tmp_path):
    table(STORY)
    file, campaign = str(tmp_path / "out.txt"), table.campaign
    ways = [{"reach": FIGHT_FILE}, {"reach": ONE_CAMPAIGN}, {"principal": REMOTE_HOST}]
    for way in (*ways, {"principal": Principal.gm_of(campaign.id)}):
        for line in ("recap", "sheet Väinö", "stats", "dice", "export"):
            assert Table(table.store, **way).refused(f'{line} --output "{file}"').code in ("forbidden", "out-of-reach")
        for request in (Recap(output=file), DiceFairness(output=file)):
            with pytest.raises(Refusal):
                execute(Context.of(table.store, chosen=campaign, **way), request)
    assert not (tmp_path / "out.txt").exists()


def test_no_route_offers_it_or_takes_it(tmp_path):
    file = tmp_path / "out.txt"
    with serving(tmp_path / "site.db") as site:
        gm = site.campaign(script="add Ana")
        answers = [gm.get(path, output=str(file)) for path in ("recap", "stats", "log", "characters/Ana/sheet")]
        answers.append(gm.post("lines", line=f'recap --output "{file}"'))
        assert [each.is_client_error for each in answers] == [True] * 5 and not file.exists()
        assert '"output"' not in site.http.get("/openapi.json").text
