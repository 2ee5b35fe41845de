"""The log, corrections and a player's news, in the page."""

import html
import re

import pytest

from adapters.games.registry import game_called
from domain.games import GAMES
from tests.adapters.web.browsing import PHONE, health, link, type_line

AMBUSH = """
add Ana hp=20
add Thug hp=6 --side foes
session start
start Alley --dice 20,3
next
attack Ana Thug --damage 1d6 --dice 15,2
status Thug prone
next
attack Thug Ana --damage 1d6 --dice 18,5
"""
"""Ana's attack is #5, the ruling #6, and Thug's attack #8."""


@pytest.fixture
def gm(site):
    return site.campaign("generic", AMBUSH)


def read(caller, path="table"):
    """The words of a part of the page, without its markup."""
    answer = caller.get(caller.page(path))
    assert answer.status_code == 200, answer.text
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", answer.text)).split())


def test_a_gm_corrects_the_past_and_settles_what_follows(gm, visit, expect):
    page = visit(link(gm))
    confirm, preview = page.locator("dialog[open] [data-confirm]"), page.locator("#preview")
    expect(page.locator(".sitting").first).to_have_text(re.compile(r"Session 1 · \w+day, "))
    expect(page.locator(".turn-change")).to_have_text(["Thug's turn", "Round 1 · Ana's turn"])
    expect(page.locator("#undo")).to_contain_text("Thug attacks Ana")
    expect(page.locator('[data-entry="3"] .events > li')).to_have_text([re.compile("initiative")] * 2)

    page.get_by_label("More for #6").click()
    page.get_by_role("button", name="Tie it to #5, Ana attacks Thug").click()
    confirm.click()
    expect(page.locator('[data-entry="6"] .sentence')).to_contain_text("because of #5")

    page.locator('[data-entry="5"] [data-die=damage]').click()
    expect(page.locator("#past-odds")).to_contain_text("55% to hit")
    page.keyboard.type("6")
    expect(preview).to_contain_text("1 conflict")
    expect(preview).to_contain_text(re.compile(r"To review.*#6 Thug is prone", re.DOTALL))
    page.locator("[name=reason]").fill("a six, not a two")
    confirm.click()
    expect(page.locator("#toast")).to_contain_text("It leaves a conflict")
    expect(page.locator("#undo")).to_contain_text("amending #5, Ana attacks Thug")
    page.locator('[data-entry="5"]').get_by_text("Amended: a six, not a two").click()
    expect(page.locator('[data-entry="5"] del').last).to_contain_text("Thug takes 2")

    expect(page.locator("#conflicts")).to_contain_text("1 open conflict")
    expect(page.locator('[data-conflict="8"] .die')).to_have_text(["18", "5"])

    def let_stand(action):
        page.locator(f'[data-conflict="{action}"]').get_by_text("Let it stand").press("Enter")
        expect(confirm).to_be_enabled()
        page.keyboard.press("Enter")
        expect(page.locator("#conflicts")).to_contain_text(re.compile(r"^\s*$"))

    let_stand(8)
    gm("amend 5 --die attack=2")
    let_stand(6)
    expect(health(page, "Ana")).to_have_text("15/20")

    page.get_by_label("More for #5").press("Enter")
    page.locator("#insert-5").press("Enter")
    expect(page.locator(".place li")).to_contain_text(["Ana attacks Thug", "goes here", "The turn passes to Ana"])
    page.get_by_label("What was forgotten").select_option("roll")
    page.locator("#insert-expression").fill("2d6")
    confirm.click()
    expect(page.locator('[data-entry="5"] + [data-entry="9"]')).to_contain_text("2d6")

    page.once("dialog", lambda asking: asking.accept())
    page.locator("#correct-8").click()
    page.get_by_label("Reroll Attack").click()
    expect(page.locator("#toast")).to_contain_text("Rerolled #8")
    face = gm("action 8")["takes"][-1]["dice"][0]["face"]
    expect(page.locator("#toast")).to_contain_text(f"attack {face}")

    type_line(page, "help")
    page.locator("#answer").get_by_role("button", name="amend").click()
    expect(page.locator("#answer")).to_contain_text("keep everyone's later dice")


def test_a_miss_made_a_hit_asks_for_its_damage_and_new_rules_must_be_accepted(gm, visit, expect, monkeypatch):
    gm("rule dice=ask\nattack Thug Ana --damage 2d4 --dice 2")
    page = visit(link(gm))
    page.locator('[data-entry="10"] .die').click()
    page.locator("#fix-die-1").fill("19")
    page.get_by_label("Damage roll 2d4").fill("3, 4")
    page.locator("[data-confirm]").click()
    expect(health(page, "Ana")).to_have_text("8/20")

    gm("attack Thug Ana --damage 1d4 --dice 3\ndispute 11 --for Ana --die attack=13")
    page.get_by_role("button", name="Review").click()
    page.get_by_label("Damage roll 1d4").fill("2")
    page.get_by_role("button", name="Accept").click()
    expect(health(page, "Ana")).to_have_text("6/20")

    page.locator("#correct-10").click()
    page.locator("dialog").get_by_text("More options").click()
    page.locator("#fix-describe").fill("a low cut")
    expect(page.locator("#preview")).to_contain_text("Undo will leave it alone")
    page.locator("[data-confirm]").click()
    expect(page.locator('[data-entry="10"] .prose')).to_have_text("a low cut")
    assert gm("history -n 1")["operations"][0]["type"] == "Written"

    attack = next(each for each in game_called("generic").commands if each.verb == "attack")
    decide = attack.decide
    monkeypatch.setattr(attack, "decide", lambda self, scene: decide(self.but(mod=self.mod + 1), scene))
    page.locator('[data-entry="8"] [data-die=damage]').click()
    page.locator("#fix-die-2").fill("1")
    expect(page.locator("#preview")).to_contain_text("add “Accept today's rules”")
    expect(page.locator("[data-confirm]")).to_be_disabled()
    page.get_by_label("Accept today's rules").check()
    page.locator("[data-confirm]").click()
    expect(health(page, "Ana")).to_have_text("10/20")


def test_a_phone_is_told_in_any_view(gm, visit, expect):
    ana = gm.invite("Ana")
    page = visit(link(ana).replace("#", "&view=characters#"), PHONE)
    expect(page.locator("#news")).to_contain_text("Ana takes 5")
    gm("next")
    expect(page.locator("#calls")).to_contain_text("It is your turn, Ana")
    expect(page).to_have_title(re.compile("Your move"))

    page.locator('[data-entry="8"] [data-die=attack]').click()
    page.locator("#fix-die-1").fill("25")
    page.get_by_role("button", name="Send to the GM").press("Enter")
    expect(page.locator("dialog .problem")).to_contain_text("A d20 cannot show 25")
    page.locator("#fix-die-1").fill("2")
    page.get_by_role("button", name="Send to the GM").click()
    expect(page.locator("dialog")).to_be_hidden()
    gm('accept 1 --reason "so it was"')
    expect(page.locator("#news")).to_contain_text("accepted your dispute of #8 (attack die 2): so it was")
    expect(page.locator("#news")).to_contain_text("Ana now: 20/20, not 15/20")
    expect(page.locator("#toast")).to_contain_text("accepted your dispute of #8")

    page.locator("#calls a").click()
    expect(page.locator("main.table")).to_be_visible()
    page.locator("#news .dispute").get_by_label("Dismiss").click()
    expect(page.locator("#news .dispute")).to_be_hidden()


def test_a_player_is_told_that_they_are_waited_on_and_how_their_attack_ended(site):
    gm = site.campaign(script="add Ana\nadd Ogre --side foes\nattack Ogre Ana --wait")
    ana = gm.invite("Ana")
    assert "Ogre attacks Ana: the table waits for you" in read(ana, "numbers")
    ana("respond Ana\nattack Ana Ogre")
    hurt = next(each for each in gm("respond Ogre --mod -30")["events"] if each["type"] == "DamageDealt")
    assert f"Ogre takes {hurt['amount']}: " in read(ana, "numbers") and "waits for you" not in read(ana, "numbers")


def test_a_spells_news_is_its_harm_and_a_roll_can_be_disputed_for_advantage(site):
    gm = site.campaign("5e", "add Mira slots=4,3,2\nadd Rat --count 4 hp=1 --side foes\nattack Mira Rat1 --dice 1")
    mira = gm.invite("Mira")
    mira("cast Mira Fireball Rat*")
    news = read(mira, "numbers")
    assert re.search(r"Rat 1 takes \d+ fire", news) and "Rat 1 is dead" in news
    assert "Advantage" in read(mira, "correction?action=3")


def test_every_dispute_is_listed_and_no_ruling_vanishes(gm, visit, expect):
    ana = gm.invite("Ana")
    ana("\n".join(f"dispute 8 --die attack={face}" for face in range(1, 7)))
    gm('decline 1 --reason "it was cocked"' + "\nroll 1d6" * 11)
    for page in (visit(link(gm)), visit(link(ana), PHONE)):
        expect(page.locator("#disputes .notice")).to_have_count(5)
        page.get_by_text("1 dispute settled").click()
        expect(page.locator("#rulings").get_by_text("it was cocked")).to_be_visible()


def test_undo_takes_back_only_what_it_named(gm):
    named = gm.revision
    gm("amend 5 --mod 1")
    assert gm.post("undo", move=named).json()["error"]["code"] == "stale-preview"
    assert gm.post("undo", move=named + 1).is_success
    assert "Undo Thug attacks Ana Redo amending #5" in read(gm)


def test_an_amendment_keeps_its_reason_through_later_rewinds(either_site):
    gm = either_site.campaign("generic", AMBUSH)
    gm('amend 5 --die damage=6 --reason "misread"\namend 1 hp=30 --reason "levelled up"')
    for words in map(read, (gm, gm.invite("Ana"))):
        assert "Amended: misread" in words and "Changed with #5: misread" in words
    assert "1 open conflict" in read(gm)


def test_a_preview_has_its_stakes_when_asked(gm):
    changes = [{"how": "amend", "action": 5, "options": {"die": {"damage": "6"}}}]
    assert "What is at stake?" in gm.post(gm.page("previews"), changes=changes).text
    assert "→ <b>100%</b>" in gm.post(gm.page("previews"), changes=changes, forecast=True).text


@pytest.mark.parametrize("game", GAMES)
def test_no_flag_is_shown_in_the_log_a_conflict_or_a_refusal(site, game):
    gm = site.campaign(game, "add Ana\nadd Rat --count 3 --side foes\nstatus Rat* slow --rounds 2\nroll 1d6")
    gm("roll 2d6 --by Ana\ndamage Ana 1 --because last --cause frost\nstrike 5")
    gm.headers["Mulligan-Page"] = "1"
    refusal = gm.post("actions/set", target=["Ana"]).json()["error"]["message"]
    assert "Rat 1-3 are slow" in read(gm) and "1 open conflict" in read(gm)
    assert "--" not in read(gm) + refusal


def test_a_preview_sets_a_roll_beside_itself_when_a_new_one_comes_before_it(site):
    gm = site.campaign("5e", "add Tam slots=2\nadd Orc hp=99 --side foes\nattack Tam Orc --dice 2")
    changes = [{"how": "line", "line": "insert --before 3 cast Tam Bless Tam"}]
    shown = gm.post(gm.page("previews"), changes=changes).text
    assert re.search(r"<del>Tam attack: [^\n]*</del>\s*<ins>Tam attack: ", shown)
