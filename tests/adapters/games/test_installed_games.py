"""A game from a package plays like any other, and one that is broken or gone costs only itself."""

import sys

import pytest

from adapters.games import registry
from tests.adapters.web.serving import GM_TOKEN, Caller, serving
from tests.support.packages import HEARTH, embers
from tests.support.tables import Table


def test_the_manuals_game_plays_rewinds_and_gives_odds(packages, table):
    packages.install()
    table(HEARTH)
    assert table("games")["games"][-1] == {
        "name": "embers",
        "title": "Embers",
        "version": 1,
        "package": "mulligan-embers",
    }
    assert "--push" in table("attack --help")["message"]
    assert "breathe" in table("help")["message"]
    assert table("heal Wolf\nodds attack Ana Wolf --push")["targets"][0]["hit"] == pytest.approx(1 - (4 / 6) ** 4)
    table("new Gate --rules generic\nadd Ana")
    assert "`breathe` belongs to Embers" in table.refused("breathe Ana").message


def test_playing_a_built_in_game_looks_at_no_package(packages, table, monkeypatch):
    packages.install()
    monkeypatch.setattr(registry, "entry_points", None)
    assert table("new Gate --rules generic\nadd Ana\nadd Bo\nattack Ana Bo\namend last --mod 1\nboard")["revision"] == 5


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("def rules(:", "SyntaxError"),
        ("import sys; print('hello'); sys.exit(3)", "SystemExit"),
        ("from mulligan.sdk import Teleporter", "may need a newer Mulligan"),
        ("Rules = 7", "is not a subclass"),
        (f"{embers()}Rules.sdk = 99", "version 99"),
        (embers(('name = "embers"', 'name = "ashes"')), "must be the same"),
        (embers(('    """Clear 1d3 stress."""', "")), "Breathe needs a docstring"),
    ],
    ids=range(7),
)
def test_a_broken_package_is_named_and_costs_only_its_own_game(packages, table, capsys, source, said):
    packages.install(source)
    packages.install(embers(("embers", "sparks")), "sparks", "mulligan-sparks")
    listed = table("games")
    assert (listed["games"][-1]["name"], [each["name"] for each in listed["broken"]]) == ("sparks", ["embers"])
    refusal = table.refused("new Hearth --rules embers")
    assert (refusal.code, refusal.message) == ("unknown-game", listed["broken"][0]["message"])
    assert "mulligan-embers" in refusal.message and said in refusal.message
    table(HEARTH.replace("embers", "sparks") + "help")
    assert capsys.readouterr().out == ""


def test_no_package_takes_a_built_in_games_name_or_anothers(packages, table):
    packages.install("raise SystemExit", "generic", "usurper")
    packages.install()
    packages.install(package="embers-too")
    assert table("new Gate --rules generic\nadd Ana")["action"] == 1
    assert "embers-too and mulligan-embers" in table.refused("new Hearth --rules embers").message
    assert "usurper" not in sys.modules


@pytest.mark.parametrize(("verb", "games", "ours"), [("show", "show", "mulligan:show"), ("use", "embers:use", "use")])
def test_a_games_verb_is_not_shadowed_by_one_of_mulligans(packages, table, verb, games, ours):
    packages.install(embers(('= "breathe"', f'= "{verb}"')))
    table("new Ana --rules embers\nadd Ana")
    assert (table(f"{games} Ana")["verb"], "verb" in table(f"{ours} Ana")) == (verb, False)
    assert "Clear 1d3 stress" in table(f"{games} --help")["message"]
    assert table(f"insert --before 2 {games} Ana")["applied"]
    assert table("check-game embers")["fault"]["kind"] == "verb-taken"


@pytest.fixture
def orphan(packages, table):
    """A campaign whose game has been uninstalled, and what it answered before."""
    packages.install()
    table(HEARTH + "add Shade --hidden\nheal Wolf\nattack Ana Shade --push\nattack Ana Wolf --mod 1")
    before = {"board": table("board"), "log": table("log --all"), "export": table.output("export")}
    packages.uninstall_all()
    return Table(table.store), before


def test_without_its_game_a_campaign_is_read_exported_and_checked(orphan, tmp_path):
    table, before = orphan
    now, then = (board["characters"][0] for board in (table("board"), before["board"]))
    assert (now, now["stress"]) == (then, 1)
    now, then = (log["actions"] for log in (table("log --all"), before["log"]))
    assert [sorted(each["command"].split()) for each in now] == [sorted(each["command"].split()) for each in then]
    assert "Ana: StressMarked" in [event["text"] for event in now[2]["events"]]
    assert table.output("export") == before["export"]
    (file := tmp_path / "hearth.jsonl").write_text(before["export"])
    table(f'stats\nwhy Ana\nshow Ana\nhistory\nrecap\nbackup "{tmp_path}/copy.db"\nimport "{file}" --name Copy')
    assert table("note hello\nundo\nrebuild\nfork Again\nverify")["ok"]
    assert "not installed" in table(f'test "{file}"')["files"][0]["failures"][0]["message"]


def test_without_its_game_a_player_still_sees_no_secret(orphan):
    log = orphan[0].player("Ana")("log")
    assert "attack Ana Wolf --mod 1" in str(log) and "Shade" not in str(log)


def test_without_its_game_nothing_is_decided(orphan):
    lines = ("attack Ana Wolf", "breathe Ana", "roll 1d6", "strike lunge --accept-new-rules", "amend lunge --mod 1")
    for line in (*lines, "odds attack Ana Wolf", "reroll lunge attack", "export --format fight"):
        refusal = orphan[0].refused(line)
        assert (refusal.code, '"embers"' in refusal.message) == ("unknown-game", True), line


def test_without_its_game_a_mistyped_command_is_still_a_mistyped_command(orphan):
    assert "did you mean board?" in orphan[0].refused("bord").message


def test_each_game_has_its_own_schemas_and_the_shared_routes_take_them(packages, tmp_path):
    packages.install(embers(("push: Ann", 'aim: Annotated[int, sdk.Option("Ignored.")] = 0\n    push: Ann')))
    with serving(tmp_path / "served.db") as site:
        yard, hearth = (site.campaign(game, "add Ana\nadd Wolf\ntemp Wolf 99") for game in ("ydin", "embers"))
        schemas = yard.get("/openapi.json").json()["components"]["schemas"]
        options = [set(schemas[f"{game}AttackAction"]["properties"]) for game in ("", "Embers_", "Ydin_")]
        assert [each & {"push", "over", "using"} for each in options] == [{"over", "using"}, {"push"}, {"over"}]

        def attack(gm, path="", **body):
            answer = gm.post(f"{path}actions/attack", actor="Ana", target="Wolf", **body).json()
            return answer.get("command") or answer["error"]["code"]

        assert attack(hearth, "games/embers/", push=True) == "attack Ana Wolf --push"
        assert attack(hearth, aim=2) == "attack Ana Wolf --aim 2"
        assert hearth.post("actions/breathe", actor="Ana").json()["command"] == "breathe Ana"
        assert attack(yard, push=True) == "unknown-option"
        assert attack(yard, "games/embers/") == "other-game"
        assert attack(yard, "games/ydin/", push=True) == "bad-request"
        assert yard.get("/api/v1/games").json()["games"][-1]["name"] == "embers"


def test_without_its_game_the_page_still_shows_the_table(orphan):
    with serving(orphan[0].store.database.path) as site:
        gm = Caller(site, "Hearth", GM_TOKEN)
        for view in ("table", "characters", "numbers", "setup"):
            assert "Wolf" in gm.get(gm.page(view)).text, view
        assert gm.post("actions/attack", actor="Ana", target="Wolf").json()["error"]["code"] == "unknown-game"
