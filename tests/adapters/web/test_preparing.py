"""From an empty lobby to a fight, and the campaign out and in again, with no terminal."""

import json
import re

import pytest

from adapters.application.what_if import encounters
from adapters.web import gate
from domain import limits
from tests.adapters.web.browsing import link
from tests.adapters.web.serving import GM_TOKEN, Caller

PARTY = "name;hp;ac\nIlse;28;16\nMira;20;12\nMira;lots;3\n"


@pytest.fixture(autouse=True)
def few_runs(monkeypatch):
    monkeypatch.setattr(encounters, "_RUNS", 5)


def commands(gm):
    return [each["command"] for each in gm("log")["actions"]]


def upload(caller, content, path=None, key=None, **options):
    headers = {"Idempotency-Key": key} if key else None
    return caller.request("POST", path or caller.page("upload"), headers, params=options, content=content)


def test_the_lobby_offers_each_edition(site, visit, expect):
    page = visit(f"{site.url}/#token={GM_TOKEN}")
    page.locator("[data-send=campaign]").get_by_label("Name").fill("Revised")
    page.get_by_label("Game").select_option(label="Fifth edition (2024)")
    page.get_by_role("button", name="Make the campaign").click()
    expect(page.locator("#tab-encounter")).to_be_visible()
    assert commands(Caller(site, "Revised", GM_TOKEN)) == ["rule edition=2024"]


def test_a_gm_goes_from_the_lobby_to_a_fifth_edition_fight_and_restores_it(site, visit, expect):
    page = visit(f"{site.url}/#token={GM_TOKEN}")
    page.locator("[data-send=campaign]").get_by_label("Name").fill("Prepared")
    page.get_by_label("Game").select_option("5e")
    page.get_by_role("button", name="Make the campaign").click()
    gm = Caller(site, "Prepared", GM_TOKEN)
    page.locator("#tab-encounter").click()
    page.locator("#upload-roster").click()
    page.locator("#file").set_input_files(
        {"name": "party.csv", "mimeType": "text/csv", "buffer": PARTY.encode("utf-16")}
    )
    expect(page.locator("#recruits")).to_contain_text(re.compile("Left out, row 4.*Ilse.*hp 28.*Mira", re.DOTALL))
    assert commands(gm) == []
    page.get_by_role("button", name="Add 2 characters").click()

    page.locator("#words").fill("gobl")
    page.keyboard.press("Enter")
    page.get_by_label("How many of Goblin").fill("3")
    page.locator("#line-up").get_by_label("Mira").uncheck()
    page.locator("#tab-numbers").click()
    expect(page.locator("main.numbers")).to_be_visible()
    page.locator("#tab-encounter").click()
    expect(page.locator("#forecast tbody th")).to_have_text(["Ilse", "Goblin 1", "Goblin 2", "Goblin 3"])
    assert len(commands(gm)) == 2
    page.locator("#fight-name").fill("Ford")
    page.keyboard.press("Enter")
    expect(page.locator("main.table")).to_be_visible()
    assert commands(gm)[2:] == ["add Goblin --side foes --count 3 --from Goblin", 'start Ford "Ilse,Goblin 1-3"']

    page.locator("#tab-setup").click()
    with page.expect_download() as download:
        page.get_by_label("Download the whole campaign").click()
    assert download.value.suggested_filename == "Prepared.jsonl"
    page.get_by_role("link", name="Mulligan").click()
    page.get_by_text("Import a campaign").click()
    page.get_by_label("The export").set_input_files(download.value.path())
    page.locator("#restore").get_by_label("Name").fill("Restored")
    page.get_by_role("button", name="Import it").click()
    expect(page.locator("h1")).to_contain_text("Restored")
    copy = Caller(site, "Restored", GM_TOKEN)
    assert copy("board")["characters"] == gm("board")["characters"]
    assert copy("roll 20d100")["events"] == gm("roll 20d100")["events"]


def test_a_sheet_shows_its_values_and_a_typo_is_mended_in_place(site, visit, expect):
    gm = site.campaign(script='add Ana hits=20 --ability "Sabr +6, Dive +4 [evasion]" --using Sabr --flaw "Limp +2"')
    page = visit(link(gm))
    page.locator("#tab-characters").click()
    page.locator("#edit").click()
    expect(page.get_by_label("Hits")).to_have_value("20")
    gm("set Ana hits=25")
    page.locator("[value=Sabr]").fill("Sabre")
    page.locator("[data-kind=ability] [name=title]").last.fill("Grit")
    page.keyboard.press("Tab")
    page.keyboard.type("3")
    page.locator("[data-kind=ability]").nth(2).get_by_label("Protect").check()
    page.locator("#sheet-name").fill("Anna")
    page.keyboard.press("Enter")
    expect(page.locator("#character h2").first).to_contain_text("Anna")
    anna = gm("show Anna")
    assert [(*each.values(),) for each in anna["abilities"]] == [
        ("Sabre", 6, []),
        ("Dive", 4, ["evasion"]),
        ("Grit", 3, []),
    ]
    assert (anna["usual"], anna["hits"]["max"], len(anna["flaws"])) == ({"using": "Sabre", "protect": "Grit"}, 25, 1)


def test_an_item_that_was_written_wrong_is_corrected_from_the_sheet(site, visit, expect):
    gm = site.campaign("generic", "add Thug\nequip Thug Spear damage=1d60")
    page = visit(link(gm).replace("#", "&view=sheet&who=Thug#"))
    page.get_by_label("Correct Spear").click()
    page.locator("dialog [data-key=damage]").fill("1d6")
    page.locator("[data-confirm]").click()
    expect(page.locator("#kit li")).to_have_text([re.compile(r"Spear damage 1d6\s")])


def test_each_of_several_alike_usually_wields_the_item_on_their_sheet(site):
    gm = site.campaign("generic", "add Thug --count 2")
    written = {"name": "Thug", "count": 2, "item": "Club", "item_values": {"damage": "1d4"}}
    gm.post(gm.page("sheet"), revision=gm.revision, written=written)
    assert [each["usual"] for each in gm("board")["characters"]] == [{}, {}, {"weapon": "Club"}, {"weapon": "Club"}]


def test_enter_adds_the_monster_that_was_typed_however_late_it_is_found(site, relay, visit, expect):
    page = visit(link(site.campaign("5e"), relay).replace("#", "&view=encounter#"), clock=True)
    expect(page.get_by_label("Add Aboleth")).to_be_visible()
    relay.stall()
    page.locator("#words").press_sequentially("gobl\nogre\n")
    page.clock.fast_forward(1000)
    relay.resume()
    expect(page.locator("#newcomers .name")).to_have_count(2)
    assert sorted(page.locator("#newcomers .name").all_inner_texts()) == ["Goblin", "Ogre"]


def test_a_usual_defence_is_never_a_helm(site):
    gm = site.campaign(
        "ydin", "add Ana\nequip Ana Helm type=armor armor=2 covers=head\nequip Ana Axe type=sharp damage=1d6"
    )
    offered = gm.get(gm.page("sheet"), who="Ana").text.partition('name="defend"')[2].partition("</select>")[0]
    assert re.findall('value="(.+?)"', offered.replace('value=""', "")) == ["Axe", "dodge", "unarmed"]


def test_a_line_up_joins_a_fight_once_however_often_it_is_sent(site):
    gm = site.campaign("5e", "add Ana\nadd Spy --hidden\nadd Wolf --from Wolf --side foes\nstart Ford Ana,Wolf")
    newcomers = [{"entry": entry, "count": 1, "side": "foes"} for entry in ("Wolf", "Ogre")]
    line_up = {"newcomers": newcomers, "present": ["Ana", "Spy"], "reveal": True}
    assert [gm.post(gm.page("encounter"), "once", line_up=line_up).status_code for _ in range(2)] == [200, 200]
    assert sorted(gm("board")["fight"]["order"]) == ["Ana", "Ogre", "Spy", "Wolf", "Wolf 1"]
    assert not gm("show Spy")["hidden"]
    gm("undo")
    assert len(gm("board")["characters"]) == 3


def test_an_upload_is_its_body_and_never_a_file_of_the_server(gm, tmp_path):
    (roster := tmp_path / "party.csv").write_text("name,hits\nZed,9\n")
    (export := tmp_path / "old.jsonl").write_text(gm.get(gm.page("export")).text)
    assert upload(gm, b"", file=str(roster)).json()["error"]["code"] == "empty-roster"
    assert upload(gm, b"", "/page/upload", file=str(export), name="New").json()["error"]["code"] == "bad-export"
    assert [upload(gm, roster.read_bytes(), key="once", file="-").status_code for _ in range(2)] == [200, 200]
    assert commands(gm)[3:] == ["add Zed hits=9"]


def test_only_a_gm_may_send_a_large_body_and_only_as_an_upload(gm, ana, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", gate.BODY_BYTES * 2)
    large = b"name,hits\nZed,9" + b"\n" * gate.BODY_BYTES
    assert upload(ana, large, file="a.csv").status_code == upload(gm, large, gm.page("sheet")).status_code == 413
    assert upload(gm, iter([large, large]), file="a.csv").status_code == 413
    assert "Zed" in upload(gm, large, file="a.csv", preview=True).text


def test_a_campaigns_gm_gets_no_unrevealed_seed_and_imports_nothing(site, gm):
    own = Caller(site, gm.name, gm.post("invitations", gm=True).json()["token"])
    theirs, hosts = (each.get(gm.page("export")).text for each in (own, gm))
    assert json.loads(hosts.splitlines()[0])["secret"] and json.loads(theirs.splitlines()[0])["secret"] is None
    statuses = [
        upload(each, theirs, "/page/upload", file="a", name=f"{gm.name} again").status_code for each in (own, gm)
    ]
    assert statuses == [403, 200]


def test_a_rough_forecast_is_shown_while_the_full_one_is_played(site, visit, expect):
    gm = site.campaign("generic", "add Ana hp=5\nadd Orc hp=5 --side foes\nequip Ana,Orc Club damage=1d6")
    page, held = visit(link(gm)), []
    page.route("**/forecast", lambda r: r.continue_() if r.request.post_data_json.get("rough") else held.append(r))
    with page.expect_request(lambda each: each.url.endswith("/forecast") and not each.post_data_json.get("rough")):
        page.locator("#tab-encounter").click()
    expect(page.locator("#forecast[aria-busy]")).to_contain_text("How 20 fights")
    held[0].continue_()
    expect(page.locator("#forecast:not([aria-busy])")).to_contain_text(f"How {encounters._RUNS} fights")


def test_a_party_that_ends_better_off_is_not_said_to_pay_less_than_nothing(site):
    gm = site.campaign("5e", "add Ana hp=90 ac=30 regeneration=20\ndamage Ana 60\nadd Rat --from Rat --side foes")
    said = gm.post(gm.page("forecast"), line_up={"present": ["Ana", "Rat"]}, rough=True).text
    assert re.search(r"It costs the party 0\.0 of 30 hit points\. They end with \d+ more hit points", said), said


def test_what_was_never_used_is_folded_away_beneath_who_falls(site):
    gm = site.campaign("5e", "add Ana hp=30\nequip Ana Greataxe\nequip Ana Club\nadd Rat --from Rat --side foes")
    said = gm.post(gm.page("forecast"), line_up={"present": ["Ana", "Rat"]}, rough=True).text
    assert re.search(r"</table>.*<details open><summary>What was never used</summary>.*Ana: Club", said, re.DOTALL)
