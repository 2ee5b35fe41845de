"""What the desk's forms offer, and keep."""

import html
import json
import re

import pytest

from adapters.games.registry import game_called, playable_games
from tests.adapters.web.browsing import link
from tests.adapters.web.fighting import latest

FIGHT = """
add Ana hp=900
add Bo hp=900
add Thug hp=900 --count 3 --side foes
equip Ana Club damage=1d4
start Alley --dice 20,19,3,2,1
next
"""


@pytest.fixture
def gm(site):
    return site.campaign("generic", FIGHT)


@pytest.fixture
def page(gm, visit, expect):
    page = visit(link(gm))
    page.locator("#further").select_option("attack")
    expect(page.locator("#act-actor")).to_have_value("Ana")
    return page


def played(gm):
    return [each["command"] for each in gm("log")["actions"][6:]]


def test_those_who_are_ticked_surrender_and_no_attack_is_then_aimed_at_them(gm, page, expect):
    page.locator("#further").select_option("surrender")
    for name in ("Thug 1", "Thug 2"):
        page.locator("#form").get_by_role("checkbox", name=name).check()
    page.locator("#send").click()
    expect(page.locator("#log")).to_contain_text("surrender")
    assert played(gm) == ['surrender "Thug 1,Thug 2"']
    expect(page.locator("#form")).to_be_empty()
    page.locator("#further").select_option("attack")
    expect(page.locator("#act-target")).to_have_value("Thug 3")


def choose(page, option, value):
    """Of an option that redraws the form."""
    old = page.locator("#form form").element_handle()
    page.locator(f"#act-{option}").select_option(value)
    old.wait_for_element_state("hidden")


def test_the_attack_form_keeps_choices_and_follows_the_attacker(page, expect):
    page.locator("#act-weapon").select_option("")
    choose(page, "target", "Thug 2")
    assert page.locator("#act-weapon").input_value() == ""
    choose(page, "actor", "Thug 1")
    expect(page.locator("#act-target")).to_have_value("Ana")
    page.locator("#next").click()
    expect(page.locator("#act-actor")).to_have_value("Bo")


def test_waiting_outlasts_a_new_target_and_is_not_for_a_hidden_attacker(site, visit, expect):
    gm = site.campaign(script="add Ogre --side foes\nadd Ana\nadd Cy\nadd Shade --side foes --hidden")
    gm.invite("Ana")
    page = visit(link(gm))
    page.locator("#further").select_option("attack")
    expect(page.locator("#act-wait")).to_be_checked()
    choose(page, "target", "Cy")
    expect(page.locator("#act-wait")).to_be_checked()
    choose(page, "target", "Ana")
    choose(page, "actor", "Shade")
    expect(page.locator("#act-wait")).not_to_be_checked()


def test_an_amendment_adds_to_the_usual_abilities_and_undo_owns_up_to_its_description(site, visit, expect):
    abilities = '--ability "Sabre +6" --ability "Luck +4" --ability "Grit +1"'
    gm = site.campaign(script=f"add Ana {abilities} --using Sabre,Luck\nadd Bo\nattack Ana Bo")
    page = visit(link(gm))
    page.locator("#correct-3").click()
    page.locator("dialog [data-option=using][value=Grit]").check()
    page.locator("dialog").get_by_text("More options").click()
    page.locator("#fix-describe").fill("a low cut")
    page.locator("[data-confirm]").click()
    expect(page.locator("#undo")).to_contain_text("amending #3")
    assert latest(gm) == ["attack Ana Bo --using Sabre,Luck,Grit"]
    page.locator("#undo").click()
    expect(page.locator("#toast")).to_contain_text("description of #3 stays")


def test_nobody_is_offered_a_helm_to_defend_or_attack_with(site, visit, expect):
    kit = (f"equip * {each}" for each in ("Helm type=armor armor=2 covers=head", "Axe type=sharp damage=1d6"))
    gm = site.campaign("ydin", "\n".join(["add Ana", "add Orc --side foes", *kit]))
    page = visit(link(gm))
    page.locator("#further").select_option("attack")
    expect(page.locator("#act-weapon option:not([value=''])")).to_have_text(["Axe", "none"])
    expect(page.locator("#act-defend option:not([value=''])")).to_have_text(["Axe", "dodge", "unarmed", "none"])
    page.keyboard.press("Escape")
    gm("attack Ana Orc --with Axe --result hit --wait")
    expect(page.locator(".prompt button span")).to_have_text(["Axe", "Dodge", "Unarmed", "None"])


def form(caller, verb, move=None, **options):
    return caller.post(caller.page("form"), verb=verb, options=options, move=move).text


def dice(drawn):
    return re.findall(r'<label for="act-die-[^>]*>(.*?) <small>(.*?)</small>', drawn)


def test_an_attack_aimed_on_the_board_waits_only_for_players_who_see_it(site):
    gm = site.campaign(script='add Ana\nadd Cy --ability "Parry +2"\nadd Ogre --side foes\nadd Shade --hidden')
    gm.invite("Ana")

    def against(actor):
        drawn = form(gm, "attack", {"title": "Attack", "verb": "attack"}, actor=actor)
        return json.loads(html.unescape(re.search('data-against="(.*?)"', drawn)[1]))

    assert [each["name"] for each in against("Ogre").values() if each["waits"]] == ["Ana"]
    assert not any(each["waits"] for each in against("Shade").values())
    assert against("Ogre")["@c2"] == {
        "name": "Cy",
        "waits": False,
        "options": {"foe_using": ["Parry"]},
        "defence": "Parry",
    }


def test_dice_fields_say_which_dice_and_how_many(site):
    gm = site.campaign(
        "5e", "add Ana hp=20 ac=10\nequip Ana Maul\nadd Orc hp=30 ac=10 --side foes\nrule player-dice=on"
    )
    wanted = [("Attack", "2d20"), ("Damage", "2d6"), ("Critical", "2d6")]
    for caller in (gm, gm.invite("Ana")):
        assert dice(form(caller, "attack", actor="Ana", target="Orc", adv=True)) == wanted
    assert dice(form(gm, "start")) == [("Ana", "1d20"), ("Orc", "1d20")]


@pytest.mark.parametrize("rules", list(playable_games()))
def test_every_move_of_every_game_has_a_form(site, rules):
    sheet = "hp=9 ac=9" * (rules == "5e")
    gm = site.campaign(rules, f"add Ana {sheet}\nadd Bo {sheet} --side foes\nstart Brawl\nnext --to Ana")
    for caller in (gm, gm.invite("Ana")):
        hand = caller.get(caller.page("table")).text
        moves = [json.loads(html.unescape(each)) for each in re.findall('data-move="({.*?)"', hand)]
        assert moves[0]["verb"] == "attack" and "check" in [each["verb"] for each in moves]
        for each in moves:
            assert f"Ana: {each['title']}" in form(caller, each["verb"], each, actor="Ana")


def test_a_games_own_tactic_is_beside_its_move(site, monkeypatch):
    gm = site.campaign("generic", "add Ana\nadd Bo")

    def is_in_sight():
        drawn = form(gm, "attack", {"title": "Attack", "verb": "attack"}, actor="Ana")
        return 'id="act-anyway"' in drawn.partition("More options")[0]

    assert not is_in_sight()
    monkeypatch.setattr(type(game_called("generic")), "player_options", ("anyway",))
    assert is_in_sight()
