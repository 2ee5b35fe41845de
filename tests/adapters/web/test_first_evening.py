"""The steps of docs/first-evening.md, in a real browser. With MULLIGAN_PICTURES=1, it takes that page's pictures."""

import os
from pathlib import Path

import pytest

from tests.adapters.web.browsing import health
from tests.adapters.web.fighting import move, pick, row
from tests.adapters.web.serving import GM_TOKEN

IMAGES = Path(__file__).parents[3] / "docs" / "images"
MIRA = {"Name": "Mira", "Class": "Cleric", "Level": "3", "AC": "15", "Wis": "16", "Spells": "Bless, Sacred Flame"}
TAM = {"Name": "Tam", "Class": "Fighter", "Level": "3", "AC": "17", "Str": "16"}


def picture(name, part):
    if os.environ.get("MULLIGAN_PICTURES"):
        part.screenshot(path=IMAGES / f"{name}.png", animations="disabled")


@pytest.fixture
def page(site, visit):
    return visit(f"{site.url}/#token={GM_TOKEN}", {"width": 1200, "height": 640})


def fill(page, fields):
    for label, typed in fields.items():
        page.get_by_label(label, exact=True).first.fill(typed)


def test_a_gm_goes_from_the_lobby_to_a_corrected_roll(page, expect):
    def pass_turns_until(name):
        while True:
            coming = page.locator("#next").inner_text()
            page.locator("#next:not([aria-busy])").click(delay=500)  # any quicker, and it is half of a double click
            expect(page.locator("#next")).not_to_have_text(coming, use_inner_text=True)
            if name in coming:
                return expect(page.locator("#actor")).to_have_value(name)

    def enter_dice(faces):
        expect(page.locator("#act-dice")).to_be_visible()
        if page.locator("#act-dice").get_attribute("open") is None:
            page.get_by_text("Dice rolled at the table").click()
        for label, face in faces.items():
            page.locator("#act-dice").get_by_label(label).fill(face)

    page.locator("[data-send=campaign]").get_by_label("Name").fill("The Chapel")
    page.get_by_label("Game").select_option(label="Fifth edition (2014)")
    page.get_by_role("button", name="Make the campaign").click()

    page.get_by_role("link", name="Encounter", exact=True).click()
    page.get_by_role("link", name="New ally").click()
    fill(page, MIRA)
    page.get_by_role("button", name="Add, then write another").click()
    expect(page.locator("#sheet-name")).to_have_value("")
    fill(page, TAM)
    page.get_by_label("A new item").fill("Longsword")
    page.get_by_role("button", name="Add them").click()

    page.get_by_label("Search the bestiary").fill("orc")
    page.keyboard.press("Enter")
    page.get_by_label("The fight's name").fill("The Nave")
    expect(page.locator("#forecast tbody th")).to_have_text(["Mira", "Tam", "Orc"])
    picture("encounter", page)
    page.get_by_role("button", name="Start the fight").click()

    pass_turns_until("Mira")
    move(page, "Bless").click()
    pick(page, "Mira").click()
    pick(page, "Tam").click()
    page.get_by_role("button", name="Bless on Mira and Tam").click()
    expect(row(page, "Tam")).to_contain_text("blessed")

    pass_turns_until("Orc")
    move(page, "Greataxe").click()
    enter_dice({"Attack": "11", "Damage": "7", "Concentration": "3"})
    pick(page, "Mira").click()
    expect(health(page, "Mira")).to_have_text("8/18")

    pass_turns_until("Tam")
    move(page, "Longsword").first.click()
    enter_dice({"Attack": "7"})
    pick(page, "Orc").click()
    expect(page.locator(".entries")).to_contain_text("Tam misses Orc")
    picture("table", page)

    page.set_viewport_size({"width": 1200, "height": 760})
    page.locator(".entry", has_text="Orc hits Mira").get_by_role("button", name="11", exact=True).click()
    expect(page.locator("#fix-die-1")).to_be_focused()
    page.keyboard.type("9")
    expect(page.locator("#preview")).to_contain_text("Tam hits Orc")
    picture("correction", page.locator("dialog[open]"))
    page.locator("[data-confirm]").click()
    expect(health(page, "Mira")).to_have_text("18/18")
    expect(row(page, "Tam")).to_contain_text("blessed")

    page.locator("#undo").click()
    expect(health(page, "Mira")).to_have_text("8/18")
