"""A table that is played over days, and the page's small courtesies."""

import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

import domain
from adapters.presenting.options import as_label
from domain.notices import phrase
from tests.adapters.web.browsing import LAPTOP, PHONE, link
from tests.adapters.web.fighting import latest


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_gm_sees_every_open_exchange_with_its_age_and_answers_in_one_click(gm, visit, expect, viewport):
    gm("set Ana hits=900\n" + "attack Ogre Ana --wait\n" * 14)
    page = visit(link(gm), viewport, clock=True)
    expect(page.locator("#hand .prompt time")).to_have_text(["just now"] * 14)
    page.clock.set_system_time(datetime.now(UTC) + timedelta(days=3, hours=1))
    page.clock.fast_forward(60_000)
    expect(page.locator("#hand .prompt time").first).to_have_text("3 days ago")
    page.locator("#usual-18").click()
    expect(page.locator("#hand .prompt")).to_have_count(13)
    assert latest(gm) == ["respond Ana --to 18"]
    assert "6 Sabre" in " ".join(event["text"] for event in gm("log")["actions"][-1]["events"])


def test_a_player_is_not_offered_to_answer_for_another(gm, ana):
    gm("attack Ogre Cy --wait")
    assert "Answer as usual" in gm.get(gm.page("table")).text
    assert "Answer as usual" not in ana.get(ana.page("table")).text


def test_an_actions_number_is_a_link_unless_it_is_someones_own_words(gm, visit, expect):
    gm('attack Ogre Ana --wait --describe "Plan #2"\nrespond Ana')
    page = visit(link(gm))
    expect(page.locator("#log .prose").first).to_have_text("Plan #2")
    expect(page.locator("#log .prose a")).to_have_count(0)
    page.locator('[data-entry="5"]').get_by_role("link", name="#4").first.click()
    expect(page.locator("#frame .entry")).to_have_attribute("data-entry", "4")


def test_old_odds_are_not_shown_while_new_ones_are_worked_out(gm, visit, expect):
    page = visit(link(gm))
    page.locator("#further").select_option("attack")
    figure, held = page.locator("#odds > *").first, []
    expect(figure).to_be_visible()
    old = figure.inner_text()
    page.route("**/odds", lambda route: held.append(route))
    with page.expect_request("**/odds"):
        page.locator("#act-mod").fill("9")
    expect(figure).to_be_hidden()
    page.unroute("**/odds")
    expect(figure).to_be_visible()
    assert figure.inner_text() != old


def test_leaving_a_sheet_with_unsaved_edits_asks_first(gm, visit, expect):
    page = visit(link(gm).replace("#", "&view=characters#"))
    page.locator("#edit").click()
    page.locator("#sheet-name").fill("Anna")
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept() if asked[2:] else dialog.dismiss()))
    page.locator("#tab-table").click()
    with page.expect_event("dialog"):
        page.evaluate("history.back()")
    expect(page).to_have_url(re.compile("view=sheet"))
    expect(page.locator("#sheet-name")).to_have_value("Anna")
    page.locator("#tab-table").click()
    expect(page.locator("#board")).to_be_visible()
    assert len(asked) == 3


def test_a_mark_can_be_taken_back(gm, visit, expect):
    page = visit(link(gm).replace("#", "&view=setup#"))
    page.get_by_role("button", name="Mark as a session").click()
    page.get_by_role("button", name="Take back the mark").click(delay=500)
    expect(page.locator("#sessions")).to_contain_text("The evening of")


def test_a_forgotten_action_can_end_a_past_session(gm, visit, expect):
    gm("session start\nroll 1d6\nsession end\nsession start\nroll 1d8")
    page = visit(link(gm))
    page.locator("#menu-4 summary").click()
    page.locator("#append-4").click()
    page.locator("[data-confirm]").click()
    expect(page.locator("#dialog")).to_be_hidden()
    assert [(each["action"], each["session"]) for each in gm("log")["actions"][3:]] == [(4, 1), (6, 1), (5, 2)]


def test_no_message_of_the_rules_reaches_the_page_as_a_command_or_a_flag():
    sources = (each.read_text("utf-8") for each in Path(domain.__file__).parent.rglob("*.py"))
    messages = [found for text in sources for found in re.findall(r'message = "(.*(?:`|--).*)"\n', text)]
    assert len(messages) > 20
    assert [told for each in messages if re.search("`|--[a-z]", told := phrase(each).worded(as_label))] == []


def test_a_recap_prints_a_waited_attacks_dice_once(gm):
    def lines_with_dice():
        told = gm("recap --format bbcode")["text"]
        return re.findall(r"Ogre (attack|attack-wound|wound roll)\b[^:\n-]*:", told)

    gm("attack Ogre Ana --wait")
    assert lines_with_dice()[:2] == ["attack", "attack-wound"]
    gm("respond Ana")
    assert lines_with_dice() == ["attack", "attack-wound"]
