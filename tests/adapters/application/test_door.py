"""One declaration reaches every front end, and its permission goes with it."""

import ast
import json
from pathlib import Path
from typing import Annotated

import pytest

import mulligan
from adapters.application.principal import Permission
from adapters.application.request import REQUESTS, Query
from domain.engine.options import Option
from mulligan.command import run as main
from projections.views import View
from tests.adapters.web.serving import serving

ROOT = Path(__file__).parents[3]
SOURCE = [path for top in ("mulligan", "adapters", "projections", "domain") for path in (ROOT / top).rglob("*.py")]


class HeadcountView(View):
    side: str
    heads: int


@pytest.fixture(params=[Permission.GM, Permission.PLAY])
def headcount(request):
    class Headcount(Query):
        """How many are on a side."""

        verb = "headcount"
        needs = request.param

        side: Annotated[str, Option("Whose heads.", "SIDE")] = "party"

        def handle(self, context) -> HeadcountView:
            with context.reading() as reading:
                heads = sum(each.sheet.side == self.side for each in reading.cast(reading.world()))
            return HeadcountView(side=self.side, heads=heads)

    yield Headcount
    del REQUESTS.declared["headcount"]


def test_a_new_report_reaches_every_front_end_with_its_permission_checked(headcount, tmp_path, capsys):
    file, answer = tmp_path / "door.db", {"side": "foes", "heads": 2}
    with serving(file) as site:
        gm = site.campaign(script="add Ana\nadd Orc --side foes\nadd Shade --side foes --hidden", name="Keep")
        assert gm.get("headcount", side="foes").json() == gm("headcount --side foes") == answer
        assert "get_headcount" in site.http.get("/openapi.json").text
        ana = gm.invite("Ana")
        theirs = ana.get("headcount", side="foes"), ana.post("lines", line="headcount --side foes")
        if headcount.needs == Permission.PLAY:
            assert [each.json()["heads"] for each in theirs] == [1, 1]
        else:
            assert [each.status_code for each in theirs] == [403, 403]
        assert ("headcount" in ana("help")["message"]) == (headcount.needs == Permission.PLAY)

    with mulligan.open(file) as store:
        assert store.campaign("Keep").headcount(side="foes").heads == 2
    assert main(["--db", str(file), "--json", "headcount", "--side", "foes"]) == 0
    assert json.loads(capsys.readouterr().out) == answer
    assert main(["--db", str(file), "headcount", "--help"]) == main(["--db", str(file), "headcount"]) == 0
    shown = capsys.readouterr().out
    assert "Whose heads." in shown and shown.endswith("side: party\nheads: 1\n")


def test_a_player_is_refused_every_request_that_is_not_declared_theirs(table):
    table("new Keep --rules generic\nadd Ana")
    ana = table.player("Ana")
    theirs = {verb for verb, kind in REQUESTS.items() if kind.needs == Permission.PLAY}
    assert {ana.refused(verb).code for verb in REQUESTS.keys() - theirs} == {"forbidden"}
    assert {"board", "dispute", "disputes", "help"} <= theirs


def test_help_lists_only_what_the_asker_may_use(table):
    table("new Keep --rules generic\nadd Ana")
    hosts, anas = (
        {line.split()[0] for line in t("help --all")["message"].splitlines() if line[:2] == "  "}
        for t in (table, table.player("Ana"))
    )
    assert {"attack,", "dispute", "board,"} <= anas < hosts
    assert not {"amend", "damage,", "export"} & anas


def test_only_heavy_libraries_are_imported_inside_functions():
    heavy = {
        *("alembic", "charset_normalizer", "difflib", "importlib", "openpyxl", "psycopg", "rich", "click"),
        *("defusedxml", "loky", "markdown_it", "mwparserfromhell", "tomllib", "yaml"),
        "adapters.importing.rosters.reader",  # every parser
        "adapters.terminal.shell",  # prompt_toolkit
        "adapters.terminal.demo",  # every request
        "adapters.application.fight_files.scripts",  # all of it, which the pytest plug-in seldom needs
        "adapters.discord.start",  # discord.py
        "adapters.web.serve",  # FastAPI
        "adapters.documents.terminal",  # rich
        "projections.queries.changes",  # the rewind
        "domain.odds",  # icepool
        "mulligan.command",  # all of it, while Ctrl-C is caught
    }
    late = {
        (path.name, getattr(node, "module", None) or node.names[0].name)
        for path in SOURCE
        for function in ast.walk(ast.parse(path.read_text()))
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    assert [(file, name) for file, name in late if name not in heavy and name.split(".")[0] not in heavy] == []


def test_no_refusal_or_warning_has_values_written_into_its_words():
    """Where the template is, among each one's arguments."""
    places = {"NotUnderstood": 0, "Forbidden": 0, "phrase": 0}
    places |= dict.fromkeys(("Refusal", "StoreFailure", "Waivable", "notice", "warn"), 1)
    written_in = [
        f"{path.relative_to(ROOT)}:{call.lineno}"
        for path in SOURCE
        for call in ast.walk(ast.parse(path.read_text()))
        if isinstance(call, ast.Call)
        and (place := places.get(getattr(call.func, "id", None) or getattr(call.func, "attr", None))) is not None
        and any(isinstance(each, ast.JoinedStr) for each in call.args[place : place + 1])
    ]
    assert written_in == []
