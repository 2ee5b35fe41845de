"""Replay, recaps, sessions and numbers."""

import re

import pytest

from tests.adapters.web.browsing import PHONE, link

TWO_AMBUSHES = """
add Ana hp=50
add Cy hp=50
add Innkeeper --side town
add Thug hp=50 --side foes
session start
start Ambush Ana,Cy,Thug --dice 20,10,1
next
damage Thug 1
damage Thug 2
set Innkeeper hp=14
next --to Ana
damage Cy 9 --cause boathook
set Cy --rename Cyrus
end
session end
start Ambush Ana,Thug
damage Ana 4 --cause oar
status Ana poisoned --secret
"""


@pytest.fixture
def gm(site):
    return site.campaign("generic", TWO_AMBUSHES)


def test_replay_keeps_its_place_and_its_people(gm, visit, expect):
    page = visit(link(gm))
    page.locator("#tab-replay").click()
    expect(page.locator("#fight-choice option")).to_have_text(["Ambush (#14)", "Ambush (session 1, #5)"])
    page.locator("#fight-choice").select_option("#5")
    in_view = page.locator("#frame [data-entry]")
    expect(in_view).to_have_attribute("data-entry", "13")
    for names in (".traces .name", "#frame .name"):
        expect(page.locator(names)).to_have_text(["Ana", "Cyrus", "Thug"])

    page.get_by_label("Round 2").click()
    expect(in_view).to_have_attribute("data-entry", "10")
    trace = page.locator(".trace").first
    trace.click(position={"x": trace.bounding_box()["width"] * 3 / 8, "y": 5})
    expect(in_view).to_have_attribute("data-entry", "8")
    gm("strike 7")
    expect(page.locator('#frame [data-character="Thug"] .figure')).to_have_text("48/50")
    expect(in_view).to_have_attribute("data-entry", "8")
    gm("strike 8")
    expect(in_view).to_have_attribute("data-entry", "6")

    page.locator("#frame").get_by_role("link", name="Cy", exact=True).click()
    expect(page.locator("#character h2").first).to_contain_text("Cyrus")


def test_sessions_are_marked_recapped_and_counted_and_their_seeds_stay(gm, visit, expect):
    seed = gm("session end")["seed"]
    page = visit(link(gm))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.locator("#tab-setup").click()
    expect(page.locator("#seed-1")).to_contain_text(seed)
    page.get_by_role("button", name="Mark as a session").first.click()
    page.get_by_role("link", name="Session 2").click()
    expect(page.locator("#account")).to_contain_text("oar")
    expect(page.locator("#account")).not_to_contain_text(re.compile("poisoned|boathook"))

    page.get_by_label("With every roll").check()
    expect(page.locator("#account")).to_contain_text("initiative")
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#toast")).to_have_text("Copied.")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    text = gm("recap --session 2")["text"]
    assert (page.evaluate("navigator.clipboard.readText()"), download.value.path().read_text("utf-8")) == (
        text,
        f"{text}\n",
    )

    page.locator("#tab-numbers").click()
    page.locator("#sessions").get_by_role("link", name="Session 1", exact=True).click()
    expect(page.locator("#fights .name")).to_have_count(1)
    page.get_by_label("Search the story").fill("boathook")
    page.keyboard.press("Enter")
    expect(page.locator("#found [data-entry]")).to_have_attribute("data-entry", "11")
    page.get_by_role("link", name="Back to the numbers").click()
    page.locator("#records li", has_text="Closest call").get_by_role("link").click()
    expect(page.locator("#frame [data-entry]")).to_have_attribute("data-entry", "11")


def test_a_player_who_missed_an_evening_is_told_what_befell_them(gm, visit, expect):
    ana = gm.invite("Ana")
    ana("roll 1d6")
    gm("end\nsession start\nattack Ana Thug\ndamage Ana 3 --cause wasps\ndamage Ana 1 --cause hemlock --secret")
    page = visit(link(ana), PHONE)
    page.locator("#tab-characters").click()
    absence = page.locator("#absence")
    expect(absence).to_contain_text(re.compile("Thug.*wasps.*42/50.*All of session 2", re.DOTALL))
    expect(absence).not_to_contain_text(re.compile("hemlock|oar"))
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    ana("roll 1d6")
    expect(absence).to_be_hidden()


def test_two_evenings_of_one_day_are_told_apart(gm):
    first, second = (gm.get(gm.page("recap"), part=f"session-#{action}").text for action in (1, 14))
    assert ("Innkeeper enters" in first, "oar" in first) == (True, False)
    assert ("Innkeeper enters" in second, "oar" in second) == (False, True)


def test_a_view_outlives_what_it_was_about(gm):
    gm("undo\nundo\nundo")
    for view in (
        "replay?fight=%2314",
        "numbers?part=fight-14",
        "recap?part=fight-14&who=Cy",
        "characters?who=Cy&at=15",
    ):
        assert gm.get(gm.page(view)).status_code == 200


def test_a_recap_leaves_out_what_newcomers_carry_but_not_what_they_find_later(site):
    gm = site.campaign("5e", "add Ana\nequip Ana Dagger\nequip Ana Shield\ndamage Ana 1\nequip Ana Longbow")
    brief, whole = gm.get(gm.page("recap")).text, gm.get(gm.page("recap"), dice="true").text
    assert [f"Ana has {item}" in brief for item in ("Dagger", "Shield", "Longbow")] == [False, False, True]
    assert "Ana has Dagger" in whole


def test_the_recap_of_a_very_long_session_opens_on_its_latest_fight(gm, monkeypatch):
    gm("end\nstart Gate\nend\nstart Keep\nend")
    assert "Gate, opening" in gm.get(gm.page("recap")).text
    monkeypatch.setattr("adapters.web.page.views.recap._LONG_SESSION", 5)
    shown = gm.get(gm.page("recap")).text
    assert "begins: Keep" in shown and "begins: Gate" not in shown
