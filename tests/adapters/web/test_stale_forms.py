"""A form or a link keeps meaning the same character, and the same campaign, whatever happens while it is open."""

import re
from graphlib import TopologicalSorter

import pytest

from adapters.web.page.rendering import STATIC
from tests.adapters.web.browsing import link
from tests.adapters.web.fighting import latest, move, pick

NAMESAKES = "add Ana hp=20\nadd Anabel hp=20\nadd Ogre hp=90 --side foes"
DUEL = """
add Ana hits=90 --ability "Luck +4" --ability "Sabre +8"
add Cy hits=90 --ability "Axe +6"
add Ogre hits=90 --side foes --ability "Smash +5"
attack Ana Ogre --using Luck
"""


@pytest.fixture
def gm(site):
    return site.campaign("generic", NAMESAKES)


def at(gm, query):
    return link(gm).replace("#", f"&{query}#")


def test_a_sheet_is_saved_for_whoever_it_was_opened_for(gm, visit, expect):
    page = visit(at(gm, "view=characters"))
    page.locator("#edit").click()
    page.locator("#sheet-values-hp").fill("33")
    page.locator("[name=item]").fill("Club")
    page.locator("[data-item]:not([hidden]) [data-key=damage]").fill("1d4")
    gm("set Ana --rename Zoe")
    page.locator("#save").click()
    expect(page.locator("#character h2").first).to_contain_text("Zoe")
    assert latest(gm, 2) == ["set Zoe hp=33", "equip Zoe Club damage=1d4 --usual"]


def test_the_sheet_of_someone_since_retired_is_not_saved(gm):
    opened = gm.revision
    gm("remove Ana")
    answer = gm.post(gm.page("sheet"), who="@c1", revision=opened, written={"name": "Ana", "values": {"hp": "33"}})
    assert "no longer in the story" in answer.json()["error"]["message"]
    assert gm.revision == opened + 1


def test_a_link_follows_a_new_name_and_an_old_name_leads_to_nobody_else(gm):
    gm("set Ana --rename Zoe")
    assert "<h2>Zoe" in gm.get(gm.page("characters"), who="@c1").text
    assert "<h2>Anabel" not in gm.get(gm.page("characters"), who="Ana").text
    assert gm.get(gm.page("sheet"), who="Ana").status_code == 404
    gm("remove Zoe\nadd Zoe hp=7")
    assert "retired" in gm.get(gm.page("characters"), who="@c1").text


def test_a_card_and_the_desks_forms_follow_a_new_name(gm, visit, expect):
    page = visit(link(gm))
    pick(page, "Ana").click()
    page.locator("#amount").fill("3")
    gm("set Ana --rename Zoe")
    page.locator("#amount").press("Enter")
    expect(page.locator("#person")).to_be_hidden()
    assert latest(gm) == ["damage Zoe 3"]

    gm("set Zoe --rename Ana")
    page.locator("#further").select_option("attack")
    expect(page.locator("#act-actor")).to_have_value("Ana")
    page.locator("#act-mod").fill("2")
    gm("set Ana --rename Zoe")
    page.locator("#send").click()
    expect(page.locator("#form")).to_be_empty()
    assert latest(gm) == ["attack Zoe Ogre --mod 2"]

    move(page, "Attack").first.click()
    expect(page.locator("#send")).to_be_attached()
    gm("set Zoe --rename Ana")
    pick(page, "Ogre").click()
    expect(page.locator("#form")).to_be_empty()
    assert latest(gm) == ["attack Ana Ogre"]


def amending(gm, visit, action):
    page = visit(link(gm))
    page.locator(f"#correct-{action}").click()
    return page


def confirm(page, expect):
    page.locator("[data-confirm]").click()
    expect(page.locator("#dialog")).to_be_hidden()


def choose(page, option, value):
    old = page.locator("#dialog .options").element_handle()
    page.locator(f"#fix-{option}").select_option(value)
    old.wait_for_element_state("hidden")


def test_a_stronger_ability_that_is_added_to_an_attack_counts_first(site, visit, expect):
    gm = site.campaign(script=DUEL)
    page = amending(gm, visit, 4)
    page.locator("[data-option=using][value=Sabre]").check()
    confirm(page, expect)
    assert latest(gm) == ["attack Ana Ogre --using Sabre,Luck"]


def test_another_attacker_brings_their_own_abilities_and_the_first_gets_theirs_back(site, visit, expect):
    gm = site.campaign(script=DUEL)
    page = amending(gm, visit, 4)
    choose(page, "actor", "Cy")
    choose(page, "actor", "Ana")
    expect(page.locator("[data-option=using]:checked")).to_have_value("Luck")
    choose(page, "actor", "Cy")
    confirm(page, expect)
    assert latest(gm) == ["attack Cy Ogre --using Axe"]


@pytest.mark.parametrize(
    ("game", "values"),
    [
        ("generic", "damage=1d4"),
        ("5e", "attack=2 damage=1d4"),
        ("rainwall", "type=edged damage=2"),
        ("ydin", "type=blunt damage=1d3"),
    ],
)
def test_another_attacker_uses_their_own_weapon_of_the_same_name(site, visit, expect, game, values):
    gm = site.campaign(game, f"add Ana\nadd Cy\nadd Ogre --side foes\nequip Ana,Cy Stick {values}")
    gm("set Ana,Cy --with none\nattack Ana Ogre --with Stick")
    page = amending(gm, visit, 6)
    choose(page, "actor", "Cy")
    confirm(page, expect)
    [*_, amended] = gm("log")["actions"]
    assert (amended["command"], amended["status"]) == ("attack Cy Ogre --with Stick", "applied")


def test_a_sheets_usual_abilities_count_best_first(site):
    gm = site.campaign(script=DUEL)
    rows = [
        {"kind": "ability", "name": name, "value": n, "usual": ["using"]} for name, n in (("Luck", 4), ("Sabre", 8))
    ]
    gm.post(gm.page("sheet"), who="@c1", revision=gm.revision, written={"name": "Ana", "rows": rows})
    assert gm("show Ana")["usual"]["using"] == "Sabre,Luck"


def test_a_flaw_that_is_corrected_keeps_where_it_came_from(site, visit, expect):
    gm = site.campaign(script='add Ana --ability "Sbare +6" --using Sbare\nflaw Ana "Lmae, badly +3"')
    page = visit(at(gm, "view=sheet&who=Ana"))
    page.locator("[data-was^=Lmae] [name=title]").fill("Lame, badly")
    page.locator("[data-was=Sbare] [name=title]").fill("Sabre")
    page.locator("#save").click()
    expect(page.locator("#character")).to_contain_text("Lame")
    [cause] = gm("why Ana")["causes"]
    assert (cause["what"], cause["action"], gm("show Ana")["usual"]) == ("Lame, badly", 2, {"using": "Sabre"})
    [typed] = latest(gm)
    gm(f"undo\n{typed}")
    assert gm("why Ana")["causes"] == [cause]
    assert gm.refused('set Ana --ability "Aim +1" --reword "Nothing=Aim +1"')[1]["code"] == "unknown-name"


def test_going_back_closes_a_dialog(gm, site, visit, expect):
    other = site.campaign("generic", NAMESAKES)
    page = visit(link(other))
    page.locator("a.brand").click()
    page.get_by_role("link", name=re.compile(rf"{gm.name}\b")).click()
    page.locator("#correct-2").click()
    expect(page.locator("#dialog")).to_be_visible()
    page.evaluate("history.go(-2)")
    expect(page.locator("h1")).to_contain_text(other.name)
    expect(page.locator("#dialog")).to_be_hidden()


@pytest.mark.parametrize("script", ["", "add Ana\nundo", "add Shade --hidden"])
def test_the_recap_says_when_there_is_nothing_to_recap(site, script):
    gm = site.campaign("generic", script)
    assert "nothing here that players may read" in gm.get(gm.page("recap")).text


@pytest.mark.parametrize("opening", ["add Shade --hidden", "roll 1d6 --secret"])
def test_an_evening_that_begins_in_secret_has_a_recap(site, opening):
    gm = site.campaign("generic", f"{opening}\nadd Ana\ndamage Ana 3")
    for told in (gm.get(gm.page("recap")).text, gm("recap --since 1")["text"]):
        assert ("Ana" in told, "Shade" in told, "1d6" in told) == (True, False, False)


def test_the_pages_scripts_import_each_other_in_no_circle():
    imports = {each.name: re.findall(r'from "\./(.+?)"', each.read_text("utf-8")) for each in STATIC.glob("*.js")}
    assert [*TopologicalSorter(imports).static_order()][-1] == "main.js"
