"""One document reaches every medium, and people's text stays text in each."""

from xml.etree import ElementTree

import pytest

from adapters.documents import blocks
from adapters.documents.csv import as_csv
from adapters.documents.html import HtmlWriter
from adapters.documents.terminal import plain_text
from adapters.documents.text import Health, command, hint, strong, text
from adapters.presenting.layouts import document_of
from projections.views import Gauge, View


class Member(View):
    name: str
    hits: Gauge
    statuses: list[str]


class Muster(View):
    side: str
    led_by: str | None
    members: list[Member]


MUSTER = Muster(
    side="party",
    led_by=None,
    members=[
        Member(name="=Ana", hits=Gauge(current=3, max=12), statuses=["prone", "cursed"]),
        Member(name="Bo", hits=Gauge(current=10, max=10), statuses=[]),
    ],
)


def test_a_view_with_no_layout_is_laid_out_from_its_fields():
    assert plain_text(document_of(MUSTER)).splitlines() == [
        "side: party",
        "led by: –",
        "name  hits current  hits max  statuses",
        "=Ana             3        12  prone | cursed",
        "Bo              10        10",
    ]
    assert as_csv(MUSTER) == "name,hits_current,hits_max,statuses\n'=Ana,3,12,prone | cursed\nBo,10,10,"


def test_an_empty_list_says_so_and_its_csv_still_has_headings():
    nobody = MUSTER.model_copy(update={"members": []})
    assert plain_text(document_of(nobody)).splitlines()[2:] == ["members: none"]
    assert as_csv(nobody) == "name,hits_current,hits_max,statuses"


def everywhere(words):
    """A document with the words in each of the 17 places that take text."""
    chart = blocks.Histogram("", [blocks.Bar(words, 1, "1")])
    cells = [words, blocks.NumberCell(words), blocks.Measure(words, 0.5), blocks.Phrases([words])]
    return [
        blocks.Heading(2, words, words),
        blocks.Section(strong(words), [command(words), Health(Gauge(current=None, max=None), "hurt"), words]),
        blocks.Table([cells], [words] * 2),
        chart,
        blocks.Verbatim(words),
        [blocks.Point(words, words, [words], words)],
    ]


def test_no_text_drives_a_terminal():
    printed = plain_text(everywhere("[b]\x1b[2J"), 200)
    assert printed.count(r"[b]\x1b[2J") == 17 and "\x1b" not in printed


def test_no_text_is_html():
    hostile = '"><i>&'
    page = ElementTree.fromstring(HtmlWriter().write(everywhere(hostile)))
    assert page.find(".//i") is None and "".join(page.itertext()).count(hostile) == 18  # A bar has a tooltip too.


@pytest.mark.parametrize(
    ("writer", "shown"),
    [(HtmlWriter(), "Title|next|; type this"), (HtmlWriter(in_panel=True, reword=str.upper), "NEXT")],
)
def test_a_panel_has_sentences_for_commands_and_no_title_or_hints(writer, shown):
    document = [blocks.Heading(2, "Title"), text(command("next"), hint("; type this"))]
    assert "|".join(ElementTree.fromstring(writer.write(document)).itertext()) == shown


@pytest.mark.parametrize("words", ["", "  Ana  ", "a\tb\x1b[31m", "two\nlines", "字" * 14, "word " * 5, "word " * 7])
def test_plain_lines_come_out_as_they_do_beside_a_table(words):
    gauge = Health(Gauge(current=3, max=12), "hurt")
    lines = [blocks.Section(text("#1 ", strong(words)), [words, text(gauge), blocks.Section("", [words], 2)]), words]
    assert f"{plain_text(lines, 30)}\nend" == plain_text([*lines, blocks.Table([["end"]])], 30)
