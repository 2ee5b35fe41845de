"""Dice that are rolled at the table, in the page."""

import pytest

from tests.adapters.web.browsing import PHONE, health, link

CAST = """
    add Mira class=wizard level=5 int=16 hp=30 ac=12
    add Tam class=paladin level=5 str=16 hp=44 ac=18
    equip Tam Greatsword
    add Rat hp=5 --side foes
    add Orc hp=70 ac=11 --side foes
    equip Orc Club attack=6 damage=2d8[bludgeoning]
    start Span --die Tam=20 --die Orc=9 --die Mira=2 --die Rat=1
    next
"""


@pytest.fixture
def gm(site):
    return site.campaign("5e", CAST)


def test_a_player_is_asked_in_any_view_and_the_gm_can_roll_for_them(gm, visit, expect):
    mira, _ = gm.invite("Mira"), gm.invite("Tam")
    phone, desk = visit(link(mira), PHONE), visit(link(gm))
    phone.get_by_role("link", name="Numbers").click()
    gm("rule player-dice=ask\nsave Mira dex --dc 12")
    phone.get_by_label("Roll Mira's save").fill("25")
    gm("save Tam con --dc 12")
    expect(phone.locator("#asks")).to_contain_text("Waiting for Tam's save")
    expect(phone).to_have_title("● Your move · " + gm.name + " · Mulligan")
    phone.get_by_label("Roll Mira's save").press("Enter")
    expect(phone.locator("#asks .problem")).to_contain_text("A d20 cannot show 25")
    phone.get_by_label("Roll Mira's save").fill("15")
    phone.get_by_role("button", name="Enter").click()
    expect(desk.locator("#asks form")).to_have_count(1)
    desk.get_by_role("button", name="Roll for them").click()
    expect(phone.locator("#asks")).to_be_empty()
    assert [each["events"][0]["source"] for each in gm("log -n 2")["actions"]] == ["entered", "rolled"]


def test_dice_fields_follow_the_target_and_a_chosen_feature_and_take_a_total(gm, visit, expect):
    gm("rule player-dice=on\nstatus Orc prone")
    phone = visit(link(gm.invite("Tam")), PHONE)
    phone.locator("#hand .moves button", has_text="Greatsword").first.click()
    phone.get_by_text("Dice rolled at the table").click()
    phone.locator("#form label", has_text="Divine Smite").click()
    phone.locator("#act-dice").get_by_label("Divine smite").first.fill("9")
    expect(phone.locator("#act-die-attack")).to_have_attribute("title", "1d20")
    phone.locator("#act-die-attack").fill("15")
    phone.locator("#act-die-damage").fill("5")
    phone.locator('#board [data-character="Orc"] .pick').click()
    expect(phone.locator("#act-die-attack")).to_have_attribute("title", "2d20")
    phone.locator("#act-die-attack").fill("15 3")
    phone.locator("#send").click()
    expect(health(visit(link(gm)), "Orc")).to_have_text("53/70")


def test_the_gms_dice_fields_have_the_targets_concentration_save(gm):
    gm("cast Mira Fly Mira")
    forms = [
        gm.post(gm.page("form"), verb="attack", options={"actor": "Orc", "target": who}) for who in ("Mira", "Tam")
    ]
    assert ["concentration:Mira" in form.text for form in forms] == [True, False]


def test_a_dispute_and_an_amendment_take_a_total(gm, visit, expect):
    gm("attack Orc Mira --die attack=15 --die damage=8,8")
    phone, desk = visit(link(gm.invite("Mira")), PHONE), visit(link(gm))
    for page, total in ((phone, "5"), (desk, "12")):
        page.locator("#log").get_by_role("button", name="8", exact=True).first.click()
        page.get_by_label("Damage roll").first.fill(total)
    desk.locator("[data-confirm]").click()
    expect(health(desk, "Mira")).to_have_text("18/30")
    phone.get_by_role("button", name="Send to the GM").click()
    expect(desk.locator("#disputes")).to_contain_text("damage total 5")
    gm("accept 1 --yes")
    expect(health(desk, "Mira")).to_have_text("25/30")
