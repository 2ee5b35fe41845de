"""What each front end makes of `headcount.py`. These run only in the copy that `test_one_file.py` adds it to."""

import inspect
import runpy

import pytest

import mulligan
from mulligan.command import run
from tests.adapters.web.serving import serving

pytest_plugins = ["tests.adapters.discord.conftest"]

CAST = "add Ana\nadd Orc --side foes\nadd Shade --side foes --hidden"
ANSWER = {"sides": [{"side": "party", "heads": 1}, {"side": "foes", "heads": 2}]}


@pytest.fixture
def keep(table, tmp_path):
    table(f"new Keep --rules generic\n{CAST}")
    return tmp_path / "table.db"


def test_the_terminal_has_its_help_its_table_and_its_csv(keep, capsys):
    def printed(*words):
        assert run(["--db", str(keep), *words]) == 0
        return capsys.readouterr().out

    assert "How many are on each side." in printed("help", "--all")
    assert "Leave out sides with fewer." in printed("headcount", "--help")
    assert [line.split() for line in printed("headcount").splitlines()][-2:] == [["party", "1"], ["foes", "2"]]
    assert printed("headcount", "--least", "2", "--csv").splitlines() == ["side,heads", "foes,2"]


def test_http_has_its_route_and_schema_and_keeps_secrets_from_a_player(tmp_path):
    with serving(tmp_path / "served.db") as site:
        gm = site.campaign(script=CAST)
        assert gm.get("headcount").json() == gm("headcount") == ANSWER
        assert gm.get("headcount", least=100).status_code == 422
        route = site.http.get("/openapi.json").json()["paths"]["/api/v1/campaigns/{name}/headcount"]["get"]
        assert route["responses"]["200"]["content"]["application/json"]["schema"]["$ref"].endswith("/HeadcountView")
        assert [each["heads"] for each in gm.invite("Ana").get("headcount").json()["sides"]] == [1, 1]


def test_python_has_its_typed_method(keep):
    signature = inspect.signature(mulligan.Campaign.headcount)
    assert (signature.parameters["least"].annotation, signature.return_annotation.__name__) == (int, "HeadcountView")
    assert "    headcount = method(Headcount)\n" in runpy.run_path("scripts/stubs.py")["stub"]()
    with mulligan.open(keep) as store:
        assert store.campaign("Keep").headcount(least=2).sides[0].heads == 2


def test_discord_has_its_slash_command(bot, people):
    gm = people[0]
    gm("new", name="Keep", rules="generic")
    for line in CAST.splitlines():
        gm.line(line)
    shown = gm("headcount", least=2).text.split()
    assert "foes" in shown and "2" in shown and "party" not in shown
