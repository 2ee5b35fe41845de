"""What reaches a player or the GM, wherever they are in the page."""

import html
import re

from tests.adapters.web.browsing import PHONE, link
from tests.adapters.web.fighting import latest, move, pick


def shown(caller, view):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", caller.get(caller.page(view)).text)).split())


def test_a_corrections_figures_are_now_only_until_play_moves_them(site):
    gm = site.campaign("generic", "add Ana hp=20\ndamage Ana 5\namend last --amount 2 --yes")
    ana = gm.invite("Ana")
    assert "Ana now: 18/20, not 15/20" in shown(ana, "table")
    gm("damage Ana 4")
    assert "Ana then: 18/20, not 15/20" in shown(ana, "table")


def test_someone_who_missed_a_session_is_pointed_to_their_exhaustion_and_their_lowered_maximum(site):
    gm = site.campaign("5e", "add Ana hp=20\nsession start")
    ana = gm.invite("Ana")
    assert "missed a session" not in shown(ana, "table")
    ana("check Ana str")
    gm("session end\nsession start\nset Ana exhaustion=2 drained=6\nsession end")
    assert "See what befell Ana" in shown(ana, "table")
    assert "the maximum is 14, and was 20 · exhaustion is 2, and was 0" in shown(ana, "characters")


def test_the_victim_of_a_revealed_blow_disputes_it_and_the_gm_hears_in_another_view(site, visit, expect):
    gm = site.campaign("generic", "add Ana hp=20\nadd Shade --side foes --hidden")
    gm("attack Shade Ana --damage 1d6 --die attack=15 --die damage=6\nset Shade --visible")
    ana, page = gm.invite("Ana"), visit(link(gm))
    ana.refused("dispute 3 --die attack=2")
    page.on("dialog", lambda question: question.accept())
    page.locator("#menu-3 summary").click()
    page.get_by_role("button", name="Show it to the players").click()
    expect(page.locator("#toast")).to_contain_text("can now see")
    expect(page.locator("#reveal-3")).to_have_count(0)

    page.locator("#tab-numbers").click()
    expect(page.locator("main.numbers")).to_be_visible()
    ana("dispute 3 --die attack=2")
    page.locator("#calls").get_by_role("button", name="Review").click()
    page.get_by_role("button", name="Accept").click()
    expect(page.locator("#calls .dispute")).to_have_count(0)
    assert gm("show Ana")["hits"]["current"] == 20


def test_a_player_describes_only_a_wound_that_they_dealt_or_took(gm, ana, visit, expect):
    gm("damage Ana 3\ndamage Cy 3")
    page = visit(link(ana), PHONE)
    page.locator("#log").get_by_role("button", name="Describe").click()
    page.get_by_label("In your words").fill("a split lip")
    page.keyboard.press("Enter")
    expect(page.locator('#board [data-character="Ana"]')).to_contain_text("a split lip")


def test_a_defender_whom_nobody_plays_is_asked_without_the_full_form(site, visit, expect):
    gm = site.campaign("ydin", "add Ana\nadd Orc --side foes\nequip Ana Axe type=sharp damage=1d6")
    page = visit(link(gm))
    move(page, "Axe").click()
    page.get_by_label("Wait for a response").select_option(label="Ask the defender")
    pick(page, "Orc").click()
    expect(page.locator("#form")).to_be_empty()
    assert latest(gm) == ["attack Ana Orc --with Axe --wait"]


def test_a_reaction_is_told_as_what_happened_and_not_as_a_correction(site):
    gm = site.campaign("5e", "add Ana class=wizard level=1 spells=Shield\nadd Orc --from Orc --side foes")
    ana = gm.invite("Ana")
    gm("attack Orc Ana --die attack=7 --die damage=1\nreact Ana Shield")
    assert "Orc misses Ana with Greataxe · Ana is shielded" in shown(ana, "characters")
    assert "was changed" not in shown(ana, "characters")
    gm("amend last --die attack=15 --yes")
    assert "was amended" in shown(ana, "characters")
    assert [each["summary"] for each in gm("corrections")["corrections"]] == ["amend #3"]


def test_news_takes_no_room_from_another_view(site, visit, expect):
    gm = site.campaign("generic", "add Ana hp=20\ndamage Ana 5\ndamage Ana 4\namend last --amount 2 --yes")
    page = visit(link(gm.invite("Ana")), PHONE)
    expect(page.locator("#news .notice")).to_have_count(3)
    page.locator("#tab-recap").click()
    assert page.locator("main.recap").bounding_box()["y"] < 120
    gm("damage Ana 7")
    expect(page.locator("#toast")).to_contain_text("Ana takes 7")


def test_whoever_gives_a_save_hears_first_what_befell_them(site, visit, expect):
    gm = site.campaign("5e", "add Ana hp=90\nadd Rat hp=1 --count 4 --side foes\nadd Mage --side foes")
    page = visit(link(gm.invite("Ana")), PHONE)
    gm("rule player-dice=ask\ncast Mage Fireball Rat*,Ana --free")
    page.locator("#asks").get_by_role("button", name="Roll").click()
    expect(page.locator("#told")).to_have_text(re.compile("^Ana takes"))


def test_nobody_is_offered_a_turn_that_waits_for_a_roll(site):
    gm = site.campaign("5e", "add Ana hp=9\nadd Bo hp=9\nadd Orc --side foes\nrule player-dice=ask")
    ana, _ = gm.invite("Ana"), gm.invite("Bo")
    gm("start Gate --die Ana=20 --die Orc=1")
    assert "Initiative waiting for a roll" in shown(gm, "table") and "Start a fight" not in shown(gm, "table")
    gm("supply last --dice 10\nnext\ndamage Bo 9")
    assert "End my turn" in shown(ana, "table")
    ana("next")
    assert "End my turn" not in shown(ana, "table") and "It is your turn" not in shown(ana, "recap")


def test_a_correction_does_not_tell_what_was_used_in_the_turn(site):
    gm = site.campaign(
        "5e", "add Ana class=rogue level=5 hp=30\nadd Orc --from Orc --side foes\nstart Gate\nnext --to Orc"
    )
    gm('attack Orc Ana --die attack=15 --die damage=5\nreact Ana "Uncanny Dodge"\namend last --die attack=2 --yes')
    assert "Ana now: 30/30, not 26/30." in shown(gm.invite("Ana"), "table")


def test_the_log_says_a_total_once_and_lists_no_newcomers_kit(site):
    gm = site.campaign("5e", "add Orc --from Orc\nroll 8d6 --total roll=28")
    assert "28 8d6 total" in shown(gm, "table") and "Orc has Javelin" not in shown(gm, "table")


def test_the_link_to_what_was_missed_is_on_a_phones_first_screen(site, visit, expect):
    gm = site.campaign("generic", "add Ana hp=20\nsession start\ndamage Ana 3\nsession end")
    page = visit(link(gm.invite("Ana")), PHONE)
    expect(page.get_by_role("link", name="See what befell Ana")).to_be_in_viewport()
