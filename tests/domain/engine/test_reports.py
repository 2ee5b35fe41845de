"""What an action says of itself: its checks, warnings and recorded arithmetic."""

import pytest

from tests.support.tables import warned


def events(answer, kind):
    return [event for event in answer["events"] if event["type"] == kind]


def verdicts(table, line, faces):
    return [events(table(f"{line} --dice {each}"), "CheckResolved")[0]["verdict"] for each in faces]


def test_a_dear_darkness_check_is_opposed(table):
    table('new C --rules dear-darkness\nadd Vera --ability "Climb +4"')
    assert verdicts(table, "check Vera --using Climb --against 3", ["9,10", "10,10", "15,10", "3,20"]) == [
        "a draw",
        "partial success by 1",
        "normal success by 6",
        "critical failure by 16",
    ]


def test_a_rainwall_check_needs_five_successes_unless_told_otherwise(table):
    table("new C --rules rainwall\nadd Ana aptitude=7 --skill repair=4")
    check = "check Ana --trait aptitude --skill repair"
    assert verdicts(table, check, ["4,4,4,4,5,5,5", "4,4,4,4,4,5,5", "1,1,1,1,1,1,5", "1,1,1,1,1,1,1"]) == [
        "failure",
        "success, increment 1",
        "success, increment 2",
        "critical success, increment 3",
    ]
    assert verdicts(table, f"{check} --difficulty 1", ["4,5,5,5,5,5,5"]) == ["success, increment 1"]
    table("rule edition=swift")
    assert verdicts(table, check, ["6,6", "6,5"]) == ["failure", "success, increment 1"]


def test_a_ydin_check_is_a_task(table):
    table("new C --rules ydin\nadd Aki stamina=4 --skill swimming=2")
    check = "check Aki --attribute stamina --skill swimming"
    assert verdicts(table, check, "1678") == ["critical", "success", "failure", "catastrophe"]
    assert verdicts(table, f"{check} --over", "67") == ["catastrophe", "critical"]


def test_a_generic_check_reaches_its_number(table):
    table("new C --rules generic\nadd Ana --skill stealth=3")
    assert verdicts(table, "check Ana --skill stealth --against 15", [11, 12]) == ["failure", "success"]


def test_all_four_dice_of_an_exchange_are_recorded_even_on_a_draw(table):
    answer = table("new C --rules dear-darkness\nadd A\nadd B\nattack A B --dice 7,7")
    assert [(roll["die"], roll["source"]) for roll in events(answer, "RollMade")] == [
        ("attack", "entered"),
        ("defence", "entered"),
        ("attack-wound", "rolled"),
        ("defence-wound", "rolled"),
    ]


def test_a_wound_is_flesh_serious_or_major_by_its_present_value(table):
    table("new C --rules dear-darkness\nadd A hits=99\n" + "".join(f"damage A {n}\n" for n in (1, 3, 4, 5, 6)))
    assert [w["severity"] for w in table("show A")["wounds"]] == ["flesh", "flesh", "serious", "serious", "major"]
    assert table("heal A 3\nshow A")["wounds"][-1]["severity"] == "flesh"


def test_rainwall_records_a_zero_as_ten_and_a_wound_with_a_place_and_no_severity(table):
    answer = table("new C --rules rainwall\nrule edition=swift\nadd A\nadd B\nattack A B --mod 6 --dice 0,1")
    assert events(answer, "RollMade")[0]["faces"] == [10, 1]
    assert [(w["location"], w["severity"]) for w in table("show B")["wounds"]] == [("left-foot", None)]


@pytest.mark.parametrize("game", ["dear-darkness", "rainwall", "ydin", "generic"])
def test_healing_records_what_was_really_healed_and_warns_when_that_is_nothing(table, game):
    answer = table(f"new C --rules {game}\nadd A\ndamage A 3\nheal A 9")
    assert [event["amount"] for event in events(answer, "WoundHealed")] == [3]
    for amount in ("9", "1d6", ""):
        answer = table(f"heal A {amount}")
        assert (answer["events"], warned(answer)) == ([], ["A has nothing to heal."])


YARD = """
    new C --rules ydin
    add Aki --skill unarmed=2
    add Bo --side foes --skill dodge=2
    add Mook --count 3 --side foes
    start Yard Aki Bo --dice 5,1
    next
"""


@pytest.mark.parametrize(
    ("lines", "warning"),
    [
        ("attack Aki Bo --dice 7", None),
        ("attack Bo Aki --dice 5", "Bo acts out of turn"),
        ("attack Aki Bo --defend dodge --dice 2,1\nattack Bo Aki --dice 5", None),
        ("attack Mook1 Aki --dice 5", "Mook 1 is not in the fight"),
        ("attack Aki Bo --dice 7,3", "1 face not needed (3)"),
        ("attack Aki Bo --deal 4 --dice 7", "in spite of --deal"),
        ("attack Aki Bo --behind Mook1 --dice 7", "Only a bullet"),
        ("attack Aki Bo --wait --dice 2\nend", "lapsed before Bo responded"),
        ("attack Aki Bo --wait --dice 2\ndamage Aki 24", "lapsed before Bo responded"),
        ("attack Aki Bo --dice 7\ndelay Aki", "already used this turn"),
        ("next --to Aki", "Bo was passed over"),
        ("status Mook1,Mook2 dead\ndamage Mook* 1", "Left out, being dead: Mook 1 and Mook 2."),
        ("set Aki --skill mele=2", "melee, not mele"),
        ("set Aki --skill cooking=2", None),
        ("add Cy --defend dogde", "--defend dodge"),
        ("add Cy --defend Buckler", None),
        ("end\nstart Aki Bo --dice 1", "The first word names the fight"),
        ("end\ndamage Aki 1\nrest", "no rule for healing by rest"),
        ("status Mook1 captured\njoin Mook1 --dice 1", "no turn while captured"),
    ],
)
def test_what_is_allowed_but_may_be_a_slip_gets_one_warning(table, lines, warning):
    warnings = warned(table(f"{YARD}\n{lines}"))
    assert [warning in each for each in warnings] == ([True] if warning else [])


def test_an_ambush_is_not_out_of_turn(table):
    table("new C --rules rainwall\nadd A\nadd B\nstart F")
    assert warned(table("attack A B --opening")) == []
    assert warned(table("attack A B")) == ["A acts out of turn; `next` opens round 1."]


@pytest.mark.parametrize(
    ("game", "defaults"),
    [
        ("dear-darkness", "mooks-drop=on fade-per-day=1"),
        ("rainwall", "edition=standard under=inclusive wear=critical"),
        (
            "ydin",
            "modifier-step=2 critical=natural-1 fumbles=gm hit-location=off explode=on strength-bonus=on "
            "bullet-pierce=twice",
        ),
        ("generic", "naturals=on"),
    ],
)
def test_rules_lists_each_setting_with_its_default(table, game, defaults):
    settings = table(f"new C --rules {game}\nrules")["settings"]
    assert " ".join(f"{each['name']}={each['value']}" for each in settings).startswith(f"{defaults} dice=roll")


def test_a_setting_holds_from_its_place_in_the_story_even_through_a_rewind(table):
    table("""
        new C --rules generic
        add A hp=99 --label first
        add B
        attack B A --damage 1d6 --dice 20,3,4
        rule naturals=off
        attack B A --damage 1d6 --dice 20,3,4
        amend first hp=50
    """)
    assert table("show A")["hits"]["current"] == 50 - 7 - 3


@pytest.mark.parametrize(
    ("game", "own", "foreign"), [("ydin", "--behind", "--opening"), ("rainwall", "--aim", "--harm")]
)
def test_help_shows_the_options_of_the_campaigns_own_game(table, game, own, foreign):
    text = table(f"new C --rules {game}\nattack --help")["message"]
    assert own in text
    assert foreign not in text


def test_the_board_says_who_is_holding_a_turn(table):
    table("new Gate --rules dear-darkness\nadd Ana\nadd Bo\nstart Gate\nnext")
    assert table("delay Ana\nboard")["fight"]["delayed"] == ["Ana"]
    assert table("next\nboard")["fight"]["delayed"] == []
