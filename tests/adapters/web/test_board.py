"""Running a fight from the board, in a real browser."""

import re

import pytest

from tests.adapters.web.browsing import PHONE, health, link
from tests.adapters.web.fighting import key_of, latest, move, pick, row, whole_fight

BRIDGE = """
add Ilse hp=38 ac=17 level=4 str=16
equip Ilse Longsword
add Mira hp=27 ac=12 level=5 int=18 caster=int slots=4,3,2 spells="Fire Bolt,Shield,Fireball"
add Thug --from Thug hp=90 --count 9 --side foes
add Spy --from Spy --side foes --hidden
start Bridge --die Ilse=20 --die Mira=19 --die Spy=1 --die "Thug 9"=1
add Ogre --from Ogre --side foes
next --to Ilse
damage "Thug 7" 90
surrender "Thug 8"
status Thug1-6 poisoned --rounds 9
"""


@pytest.fixture
def gm(site):
    return site.campaign("5e", BRIDGE)


def test_a_dozen_fit_and_a_move_takes_two_clicks_or_three_keys(gm, visit, expect):
    page = visit(link(gm), {"width": 1366, "height": 768})
    expect(page.locator(".lineup > li .name")).to_have_text(gm("board")["fight"]["order"])
    for each in page.locator(".lineup > li, .bench").all():
        expect(each).to_be_in_viewport(ratio=0.99)
    for name, look in (("Thug 7", "down"), ("Thug 8", "withdrawn"), ("Spy", "unseen")):
        expect(row(page, name)).to_contain_class(look)
    expect(row(page, "Mira")).to_contain_text("slot 4 · 3 · 2")

    move(page, "Longsword").click()
    pick(page, "Thug 1").hover()
    expect(page.locator("#odds")).to_contain_text(re.compile(r"75%\s*to hit"))
    pick(page, "Thug 1").dblclick()
    expect(page.locator("#form")).to_be_empty()
    for key in ("1", key_of(page, "Thug 2"), "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#log")).to_contain_text(re.compile("Ilse (hits|misses) Thug 2"))
    assert latest(gm, 3)[1:] == [f'attack Ilse "Thug {number}" --with Longsword' for number in (1, 2)]
    assert latest(gm, 3)[0].startswith("status")

    gm("next --to Mira")
    move(page, "Fireball").click()
    for name in ("Thug 3", "Ilse", "Thug 4", "Ilse"):
        pick(page, name).click()
    page.get_by_text("Dice rolled at the table").click()
    expect(page.locator("#act-dice label")).to_have_text(["Damage 8d6", "Save: Thug 3 1d20", "Save: Thug 4 1d20"])
    page.get_by_label("Damage 8d6").fill("3,3,3,3,3,3,3,3")
    page.get_by_label("Save: Thug 3").fill("20")
    page.get_by_label("Save: Thug 4").fill("1")
    page.get_by_role("button", name="Fireball on Thug 3 and Thug 4").click()
    expect(health(page, "Thug 3")).to_have_text("78/90")
    expect(health(page, "Thug 4")).to_have_text("66/90")

    page.get_by_role("button", name="Ogre joins").click()
    expect(page.locator(".lineup")).to_contain_text("Ogre")
    gm('add Rat --from Rat --count 12 --side foes\njoin Rat*\nnext --to "Thug 9"')
    expect(page.locator('[aria-current][data-character="Thug 9"]')).to_be_in_viewport(ratio=0.99)


def test_someone_is_damaged_healed_and_tagged_from_their_row_and_a_player_reacts(gm, visit, expect):
    page = visit(link(gm))
    page.keyboard.type(key_of(page, "Ilse") + "12")
    expect(page.get_by_label("Amount")).to_have_value("12")
    page.keyboard.press("Enter")
    expect(health(page, "Ilse")).to_have_text("26/38")
    expect(pick(page, "Ilse")).to_be_focused()

    pick(page, "Ilse").click()
    page.get_by_label("Amount").fill("5")
    page.get_by_role("button", name="Heal", exact=True).click()
    expect(health(page, "Ilse")).to_have_text("31/38")
    for name, status, marks in (("Ilse", "prone", ["prone", "hit-dice 4/4"]), ("Thug 1", "poisoned", [])):
        pick(page, name).click()
        page.locator("#person").get_by_role("button", name=status).click()
        expect(row(page, name).locator(".marks li")).to_have_text(marks)
    expect(move(page, "Stand")).to_be_visible()

    phone = visit(link(gm.invite("Mira")), PHONE)
    expect(move(phone, "Fire Bolt")).to_be_in_viewport()
    assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    gm('attack "Thug 1" Mira --die attack=10 --die damage=3')
    expect(health(phone, "Mira")).to_have_text("22/27")
    phone.locator(".prompt").get_by_role("button", name="Shield").click()
    expect(health(phone, "Mira")).to_have_text("27/27")
    expect(page.locator(".prompt")).to_have_count(0)


def test_a_whole_fight_on_postgresql_remembers_what_was_ticked(postgres_site, visit, expect):
    whole_fight(postgres_site, visit, expect)
