"""Making, playing and hearing of a hero, in a real browser."""

import re

import pytest

from tests.adapters.web.browsing import PHONE, health, link
from tests.adapters.web.fighting import latest, move, pick, row

PARTY = """
add Mira class=wizard level=5 int=16 hp=22 spells="Fire Bolt,Magic Missile,Shield,Hold Person,Mage Armor"
add Tam class=paladin level=6 str=16 cha=14 hp=44 ac=18
equip Tam Longsword
add Thug hp=60 ac=11 --count 2 --side foes
equip Thug* Mace attack=5 damage=2d6+4[bludgeoning]
"""
FIGHT = 'start Bridge --die Mira=20 --die Tam=15 --die "Thug 1"=10 --die "Thug 2"=5\nnext'
HOMEBREW = """\
- name: Mighty Blow
  on: attack
  when: melee
  optional: yes
  do: [{bonus: -5}, {add-damage: 10}]
"""


@pytest.fixture
def gm(site):
    return site.campaign("5e", PARTY)


@pytest.fixture
def enter(expect):
    def faces(page, roll, typed):
        asked = page.locator("#asks form", has=page.locator("label", has_text=roll))
        asked.get_by_role("textbox").fill(typed)
        asked.get_by_role("button", name="Enter").click()
        expect(asked).to_have_count(0)

    return faces


def reaction(page, name):
    return page.locator(".reaction").get_by_role("button", name=name)


def is_uncovered(control):
    return control.evaluate(
        "(each) => { const { x, y, width, height } = each.getBoundingClientRect();"
        " return each.contains(document.elementFromPoint(x + width / 2, y + height / 2)); }"
    )


def test_a_wizard_and_a_paladin_fight_on_their_phones_with_their_own_dice(gm, visit, expect, enter):
    mira, tam = (visit(link(gm.invite(name)), PHONE) for name in ("Mira", "Tam"))
    gm('rule player-dice=ask\nstart Bridge --die "Thug 1"=10 --die "Thug 2"=5')
    enter(mira, "initiative", "20")
    enter(tam, "initiative", "15")
    gm("next")

    move(mira, "Hold Person").click()
    pick(mira, "Thug 2").click()
    expect(mira.locator("#hand .used")).to_have_text("Used: action")
    gm("amend last --die save=1 --yes")
    expect(row(mira, "Thug 2")).to_contain_text("paralyzed")
    mira.get_by_role("button", name="End my turn").click()

    # One smite is chosen beforehand, with its slot: 5 + 3, and 3d8. The other is chosen after the hit: 1 + 3, and 2d8.
    expect(tam.locator("#turns")).to_contain_text("Your turn")
    move(tam, re.compile("^Longsword")).click()
    tam.get_by_role("checkbox", name="Divine Smite").check()
    tam.get_by_label("Slot", exact=True).select_option("2")
    pick(tam, "Thug 1").click()
    for roll, faces in (("attack", "12"), ("damage", "5"), ("smite", "2 3 4")):
        enter(tam, roll, faces)
    assert gm('show "Thug 1"')["hits"]["current"] == 43
    expect(reaction(tam, "Divine Smite")).to_have_count(0)
    move(tam, re.compile("^Longsword")).click()
    pick(tam, "Thug 1").click()
    enter(tam, "attack", "12")
    enter(tam, "damage", "1")
    reaction(tam, "Divine Smite").click()
    enter(tam, "smite", "6 6")
    assert gm('show "Thug 1"')["hits"]["current"] == 27
    expect(row(tam, "Tam")).to_contain_text("slot 3 · 1")
    tam.get_by_role("button", name="End my turn").click()

    # Shield reaches her in another view, and is offered once.
    expect(tam.locator("#hand")).to_contain_text("Thug 1's turn")
    mira.locator("#tab-recap").click()
    gm('attack "Thug 1" Mira --die attack=7 --die damage=3,3')
    reaction(mira, "Shield").click()
    expect(mira.locator("#asks form")).to_have_count(0)
    mira.locator("#tab-table").click()
    expect(health(mira, "Mira")).to_have_text("22/22")
    expect(row(mira, "Mira").locator(".badge")).to_have_text("AC 15")

    gm('attack "Thug 1" Mira --die attack=18 --die damage=6,6')
    enter(mira, "concentration", "4")
    expect(mira.locator("#told")).to_contain_text("Hold Person ends")
    expect(reaction(mira, "Shield")).to_have_count(0)
    expect(row(mira, "Thug 2")).not_to_contain_text("paralyzed")

    gm('next\nattack "Thug 2" Mira --die attack=18 --die damage=2,2\nnext')
    enter(mira, "death", "12")
    expect(mira.locator("#told")).to_contain_text("1 made, 0 failed")
    expect(mira.locator("#turns")).not_to_contain_text("Your turn")
    expect(move(mira, "Fire Bolt")).to_have_count(0)
    mira.get_by_role("button", name="End my turn").click()

    expect(tam.locator("#turns")).to_contain_text("Your turn")
    move(tam, "Lay on Hands 30 left").click()
    tam.get_by_label("Amount").fill("5")
    pick(tam, "Mira").click()
    expect(mira.locator("#told")).to_contain_text("Mira is no longer unconscious")

    gm("damage Mira 5\nnext --to Mira")
    enter(mira, "death", "1")
    gm("next --to Tam\nnext --to Mira")
    enter(mira, "death", "9")
    expect(mira.locator("#told")).to_contain_text("Mira dies")
    expect(mira.locator("#calls a")).to_have_count(0)
    assert all(page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"] for page in (mira, tam))
    assert gm("verify")["ok"]


def test_darts_are_shared_out_and_nothing_covers_the_desk(gm, visit, expect):
    gm(f'cast Mira "Mage Armor"\n{FIGHT}')
    page = visit(link(gm.invite("Mira")), PHONE)
    expect(row(page, "Mira")).to_contain_text("mage armored · 8 hours")
    expect(row(page, "Thug 1").locator(".badge")).to_have_count(0)
    move(page, "Magic Missile").click()
    page.get_by_label("Slot", exact=True).select_option("2")
    for name in ("Thug 1", "Thug 2", "Thug 2", "Thug 2"):
        pick(page, name).click()
    page.get_by_role("button", name="Magic Missile on Thug 1 ×1 and Thug 2 ×3").click()
    expect(page.locator("#told")).to_contain_text("Thug 2 takes")
    assert latest(gm) == ['cast Mira "Magic Missile" "Thug 1,Thug 2,Thug 2,Thug 2" --level 2']
    expect(page.locator("#hand .used")).to_be_visible()
    assert all(map(is_uncovered, (move(page, "Fire Bolt"), page.locator("#next"), page.locator("#told"))))

    move(page, "Hold Person").click()
    page.get_by_label("Slot", exact=True).select_option("3")
    page.get_by_role("checkbox", name="They have advantage").check()
    for name in ("Thug 1", "Thug 2"):
        pick(page, name).click()
    expect(page.locator("#send")).to_have_text("Hold Person on Thug 1 and Thug 2")
    with page.expect_request("**/actions/cast") as sent:
        page.locator("#send").click()
    assert sent.value.post_data_json["adv"] is True

    gm('next --to "Thug 1"\ncast "Thug 1" "Magic Missile" Mira --free --anyway')
    reaction(page, "Shield").click()
    expect(health(page, "Mira")).to_have_text("22/22")


def test_every_tap_on_a_move_or_a_target_counts_while_the_form_is_on_its_way(gm, visit, expect):
    gm(FIGHT)
    page, held = visit(link(gm)), []
    expect(move(page, "Magic Missile")).to_be_visible()
    page.route("**/form", lambda route: held.append(route))
    for title in ("Magic Missile", "Fire Bolt", "Magic Missile"):
        move(page, title).click()
    for name in ("Thug 1", "Thug 2", "Thug 2"):
        pick(page, name).click()
    assert len(held) == 3
    for route in held:
        route.continue_()
    expect(page.locator("#send")).to_have_text("Magic Missile on Thug 1 ×1 and Thug 2 ×2")


def test_the_gm_makes_a_hero_and_levels_them_up(site, visit, expect):
    gm = site.campaign("5e")
    page = visit(link(gm).replace("#", "&view=sheet#"))
    expect(page.locator("#sheet-values-class-known option[value=Paladin]")).to_be_attached()
    for label, typed in (("Name", "Tam"), ("Class", "Paladin"), ("Level", "4"), ("Con", "14")):
        page.get_by_label(label, exact=True).first.fill(typed)
    page.get_by_label("A new item").fill("Chain Mail")
    page.locator("#save").click()
    expect(page.locator("#character")).to_contain_text("36/36")
    page.get_by_role("button", name="Level up to paladin 5").click()
    expect(page.locator("#character")).to_contain_text("Extra Attack")
    assert (gm("show Tam")["stats"]["hp"], gm("show Tam")["stats"]["ac"]) == (44, 16)

    gm("set Tam class=paladin:5,wizard:1")
    page.get_by_role("button", name="Level up to wizard 2").click()
    expect(page.locator("#character")).to_contain_text("56/56")


def test_homebrew_is_mended_at_its_line_and_then_has_its_toggle(gm, visit, expect):
    page = visit(link(gm).replace("#", "&view=setup#"))
    mistaken = {"name": "ours.yaml", "mimeType": "text/plain", "buffer": HOMEBREW.replace("melee", "mele").encode()}
    page.locator("#homebrew-file").set_input_files(mistaken)
    expect(page.locator("#homebrew-text")).to_have_value(re.compile("Mighty"))
    page.get_by_role("button", name="Add to the books").click()
    expect(page.locator("#brewed")).to_contain_text(re.compile("line 3: .*melee"))
    page.keyboard.type("  when: melee")
    page.get_by_role("button", name="Add to the books").click()
    expect(page.locator("#brewed")).to_contain_text("Mighty Blow · features")

    gm(f'equip Tam "Mighty Blow"\nequip Tam Longbow\n{FIGHT}\nnext')
    page.locator("#tab-table").click()
    move(page, "Longbow").click()
    expect(page.locator(".toggle label")).to_have_text(["2 attacks"])
    move(page, "All attacks").click()
    page.get_by_role("checkbox", name="Mighty Blow").check()
    pick(page, "Thug 1").click()
    expect(page.locator("#form")).to_be_empty()
    assert latest(gm) == ['attack Tam "Thug 1" --with Longsword --use "Mighty Blow" --times all']
    assert gm.invite("Tam").request("POST", gm.page("homebrew"), content=HOMEBREW).status_code == 403


def test_the_gm_is_prompted_between_turns_says_who_is_inside_stabilizes_and_waits(gm, visit, expect):
    gm('set "Thug 1" legendary-actions=3\nequip "Thug 1" Stomp save=dex dc=30 damage=30 legendary=2')
    gm(f'inside Tam "Aura of Protection" "Thug 2"\n{FIGHT}\nnext')
    page = visit(link(gm))
    move(page, "Inside Aura of Protection").click()
    expect(pick(page, "Thug 2")).to_have_attribute("aria-pressed", "true")
    pick(page, "Thug 2").click()
    page.get_by_role("button", name="Inside Aura of Protection: nobody").click()
    expect(row(page, "Thug 2")).not_to_contain_text("Aura")

    page.locator("#actor").select_option("Thug 2")
    move(page, "Mace").click()
    page.get_by_role("checkbox", name="Opportunity attack").check()
    pick(page, "Tam").click()
    expect(page.locator("#hand .used")).to_have_text("Used: reaction")

    prompt = page.locator("#hand .prompt")
    expect(prompt).to_contain_text("Thug 1 may act as Tam's turn ends")
    prompt.get_by_role("button", name="Stomp").click()
    pick(page, "Mira").click()
    page.locator("#send").click()
    expect(row(page, "Mira")).to_contain_text("dying")
    expect(prompt).to_have_count(0)

    pick(page, "Mira").click()
    page.locator("#person").get_by_role("button", name="Stabilize").click()
    expect(row(page, "Mira")).to_contain_text("stable")
    gm("end")
    page.locator("#wait").click()
    page.get_by_label("Hours").fill("2")
    page.locator("#send").click()
    expect(page.locator("#form")).to_be_empty()
    assert latest(gm) == ["wait --hours 2"]


def test_passing_the_turn_takes_two_requests(gm, visit, expect):
    gm(FIGHT)
    page, sent = visit(link(gm)), []
    expect(page.locator("#next")).to_be_visible()
    page.on("request", lambda request: re.search("/stream|/static/", request.url) or sent.append(request.url))
    page.locator("#next").click()
    expect(page.locator("#actor")).to_have_value("Tam")
    move(page, "All attacks").click()
    expect(page.locator("#form form")).to_be_visible()
    assert [re.split("[/?]", url.partition("?")[0])[-1] for url in sent[:3]] == ["next", "table", "form"]
