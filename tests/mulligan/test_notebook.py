"""Reports as dicts, data frames and tables for Jupyter."""

import csv
import sys
from xml.etree import ElementTree

import pytest

import mulligan

STORY = """
    add "=Ana <b>" hp=30
    add Orc hp=9 --side foes
    start Gate
    next
    attack =Ana Orc --damage 1d6 --dice 15,4
    amend last --die damage=5
    attack Orc =Ana --damage 1d6 --dice 12,2
"""


@pytest.fixture(scope="module")
def campaign():
    with mulligan.open(":memory:") as store:
        made = store.new("Dusk", rules="generic", seed="fixed")
        for line in STORY.strip().splitlines():
            made.run(line)
        yield made


@pytest.mark.parametrize(
    "line",
    ["stats", "stats --by target", "log", "dice", "why Orc", "replay", "corrections", "fights", "records", "odds 5"],
)
def test_every_form_has_the_rows_of_the_csv(campaign, line):
    report = campaign.run(line)
    columns, *rows = csv.reader(campaign.run(f"{line} --csv").message.replace("'=", "=").splitlines())
    dicts = report.to_dicts()
    assert rows and [list(each) for each in dicts] == [columns] * len(rows)
    assert [["" if cell is None else str(cell) for cell in each.values()] for each in dicts] == rows
    frame = report.to_pandas()
    assert (list(frame.columns), len(frame)) == (columns, len(rows))
    table = ElementTree.fromstring(report._repr_html_())
    assert [cell.text for cell in table.iter("th")] == columns and len(table.find("tbody")) == len(rows)


def test_cells_keep_their_types_and_names_stay_text(campaign):
    stats = campaign.stats()
    ana = next(each for each in stats.to_dicts() if each["name"] == "=Ana <b>")
    assert (ana["dealt"], ana["hit_rate"], ana["retired"]) == (5, 1.0, False)
    assert stats.to_pandas()["dealt"].sum() == 7
    assert "=Ana &lt;b&gt;" in stats._repr_html_() and "<b>" not in campaign.recap()._repr_html_()


def test_a_report_without_a_csv_has_rows_too(campaign):
    board = campaign.board().to_pandas().set_index("name")
    assert board["hits_current"].to_dict() == {"=Ana <b>": 28, "Orc": 4}


def test_a_query_loses_no_column_and_keeps_them_when_it_has_no_rows(campaign):
    assert campaign.sql("select 1 as a, 2 as a").to_dicts() == [{"a": 1, "a_2": 2}]
    assert list(campaign.sql("select name from mulligan_fights where rounds > 9").to_pandas().columns) == ["name"]


def test_only_to_pandas_needs_pandas(campaign, monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    assert campaign.fights().to_dicts() and campaign.fights()._repr_html_()
    with pytest.raises(ModuleNotFoundError, match="Mulligan does not install"):
        campaign.fights().to_pandas()
