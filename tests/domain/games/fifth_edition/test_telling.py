"""What the log, `why`, `show` and `odds` say of fifth edition, to the GM and to a player."""

import json
from itertools import product

import pytest


@pytest.fixture
def cellar(table):
    table("""
        new Cellar --rules 5e --seed cellar
        add Mira hp=10 con=12 slots=3,0,1 spell-dc=15
        add Imp hp=8 ac=47 dex=16 resist=fire --side foes
        add Ogre hp=59 dex=8 --side foes
        equip Ogre Club attack=6 damage=2d8+4[bludgeoning]
    """)
    return table


def texts(action):
    return [event["text"] for event in action["events"]]


def test_the_log_names_each_advantage_bonus_and_halving(cellar):
    cellar("cast Mira Bless\nstatus Mira poisoned\nstatus Ogre prone")
    assert texts(cellar("attack Mira Ogre --cover half --die attack=6 --die blessed=3"))[:2] == [
        "Mira blessed: 3",
        "Mira attack with advantage (target prone) and disadvantage (poisoned): "
        "6 + 2 proficiency + 3 blessed = 11, against AC 12 (10 armour + 2 cover)",
    ]
    blast = cellar("cast Mira Fireball Imp --die damage=6,5,4,3,3,3,2,1 --die save=12")
    assert (
        texts(blast)[-1] == "Imp takes 6 fire from Fireball (27 fire - 14 halved by the save - 7 halved by resistance)"
    )


def test_why_traces_a_lost_spell_to_its_blow(cellar):
    blow = cellar("cast Mira Bless\ndamage Mira 3 --by Ogre --die concentration=2 --die blessed=1")
    (lost,) = (each for each in cellar("why Mira")["causes"] if each["what"].startswith("lost"))
    assert (lost["what"], lost["action"], lost["by"]) == ("lost Bless: concentration broken", blow["action"], "Ogre")
    assert "Mira concentration on Bless: 2 + 1 Constitution + 1 blessed = 4, against DC 10" in lost["rolls"]


def test_why_traces_each_step_to_a_death(cellar):
    cellar("start Fall Mira Ogre --die Mira=20 --die Ogre=1")
    steps = [cellar(line)["action"] for line in ("damage Mira 10", "next --die death=1", "damage Mira 1")]
    causes = {each["what"]: each["action"] for each in cellar("why Mira")["causes"]}
    said = ("fell to 0 hit points", "two death saves failed by a 1", "a death save failed by damage", "dead")
    assert [causes[what] for what in said] == [*steps, steps[-1]]
    shown = cellar("show Mira")
    assert (shown["death_saves"], shown["concentrating"]) == ({"successes": 0, "failures": 3}, None)


def test_the_odds_of_an_area_spell_are_each_targets(cellar):
    cellar("equip Mira Burst save=dex half=yes damage=3d6[fire]")
    imp, ogre = cellar("odds cast Mira Burst Imp,Ogre")["targets"]
    rolls = [(sum(faces), save) for *faces, save in product(*[range(1, 7)] * 3, range(1, 21))]
    to_imp = [total // (2 if save + 3 >= 15 else 1) // 2 for total, save in rolls]
    assert (imp["success"], ogre["success"], ogre["drop"]) == pytest.approx((0.45, 0.25, 0))
    assert imp["mean"] == pytest.approx(sum(to_imp) / len(rolls))
    assert imp["drop"] == pytest.approx(sum(taken >= 8 for taken in to_imp) / len(rolls))
    assert cellar("odds cast Mira Fireball Ogre,Imp")["targets"][0]["mean"] == pytest.approx(0.75 * 28 + 0.25 * 13.75)


def test_the_odds_of_saves_and_attacks_count_advantage_and_bonus_dice(cellar):
    cellar("cast Mira Bless")
    pairs = list(product(range(1, 21), range(1, 21), range(1, 5)))
    saves = sum(max(one, other) + 1 + bless >= 15 for one, other, bless in pairs) / len(pairs)
    assert cellar("odds save Mira con --dc 15 --adv")["targets"][0]["success"] == pytest.approx(saves)
    hits = sum(min(one, other) + 2 + bless >= 10 for one, other, bless in pairs) / len(pairs)
    odds = cellar("odds attack Mira Ogre --dis")
    assert (odds["targets"][0]["hit"], odds["targets"][0]["critical"]) == pytest.approx((hits, 1 / 400))
    assert cellar("odds check Mira,Imp dex --dc 11 --csv")["text"].splitlines()[2].startswith("Imp,")


def test_a_player_attacks_casts_and_saves_and_learns_no_armour_class(cellar):
    mira = cellar.player("Mira")
    answers = [mira(line) for line in ("attack Mira Imp --adv", 'cast Mira "Fire Bolt" Imp', "save Mira dex --dc 5")]
    told = json.dumps([answers, mira("log"), mira("show Imp"), mira("board")])
    assert "AC 47" not in told and ": 47" not in told and "AC 47" in json.dumps(cellar("log"))
    for line in ("odds cast Mira Fireball Imp", "odds save Imp dex --dc 9", "save Imp dex --dc 9", "stabilize Mira"):
        assert mira.refused(line).code == "forbidden"


def codes(action):
    return [notice["code"] for notice in action["notices"]]


def test_a_choice_that_its_owner_rules_out_says_so(cellar):
    cellar("add Grok class=barbarian level=2\nstart Pit Grok Ogre --die Ogre=20 --die Grok=1\nnext")
    assert "cannot-fire" in codes(cellar('attack Grok Ogre --reaction --use "Reckless Attack" --die attack=1'))
    cellar("next")
    assert "cannot-fire" not in codes(cellar('attack Grok Ogre --use "Reckless Attack" --die attack=1,1'))


def test_a_choice_that_another_rules_out_says_so(table):
    table("new Alley --rules 5e\nrule edition=2024\nadd Pip class=rogue level=5\nequip Pip Dagger\nadd Rat hp=90")
    assert "cannot-fire" in codes(table("attack Pip Rat --ally-near --use poison,trip --die attack=15"))
    assert "cannot-fire" not in codes(table("attack Pip Rat --ally-near --use trip --die attack=15"))


def test_a_casting_that_spends_no_slot_is_not_the_turns_one_slot(cellar):
    cellar("rule edition=2024\nadd Ran class=ranger level=5\nstart Pit Ran Ogre --die Ran=20 --die Ogre=1\nnext")
    assert not codes(cellar('cast Ran "Hunter\'s Mark" Ogre\ncast Ran "Cure Wounds" Mira'))


def test_a_blow_that_comes_to_nothing_and_a_minute_read_plainly(cellar):
    assert texts(cellar("damage Imp 1 --type fire"))[0].startswith("Imp takes no damage (1 fire")
    assert texts(cellar("wait --minutes 1")) == ["Time passes: 1 minute"]


def test_a_sheet_writes_abbreviations_in_capitals(cellar):
    sheet = json.dumps(cellar("sheet Mira"))
    assert "Spell DC:" in sheet
    assert "AC:" in sheet


def test_an_answer_that_is_cast_says_that_it_stopped_nothing(cellar):
    assert "answers-nothing" in codes(cellar("cast Mira Counterspell Ogre"))


def test_an_entry_of_the_other_edition_is_recorded_as_that(cellar):
    cellar('rule edition=2024\nadd Old --from "Ogre (2014)" --side foes\nequip Mira Axe --from "Greataxe (2014)"')
    story = json.dumps(cellar("log"))
    assert "Ogre (2014)" in story
    assert "Greataxe (2014)" in story


def test_the_board_has_exhaustion_beside_armour_class(cellar):
    cellar("set Mira exhaustion=2")
    assert cellar.view("board").characters[0].badges == {"AC": 10, "Exhaustion": 2}


def test_a_spell_on_a_crowd_stores_no_more_for_each_target_as_the_crowd_grows(table):
    def stored(count):
        table(f"new Crowd{count} --rules 5e --seed crowd\nadd Mira slots=1\nadd Rat --count {count} hp=1")
        before = len(table.output("export"))
        table("cast Mira Bless Rat*")
        return len(table.output("export")) - before

    assert stored(200) < 4.4 * stored(50)


def test_a_change_of_form_is_told_in_a_few_lines(cellar):
    cellar("add Oak class=druid level=8")
    assert texts(cellar('cast Oak "Wild Shape" --form "Brown Bear"'))[2:] == [
        "Oak is wild-shaped (4 hours)",
        "Oak has the form Brown Bear",
        "Oak's sheet: hp 34, ac 11, hits 34",
    ]
