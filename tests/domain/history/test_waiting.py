"""An action that lacks a die which is rolled at the table waits for it, and `supply` brings the story up to date."""

import pytest

from tests.support.tables import warned

CAST = """
    new Gate --rules 5e --seed waiting
    add Mira hp=30 ac=12 level=5 int=16 class=wizard
    add Tam hp=30 ac=16
    add Orc hp=90 ac=13 --side foes
    equip Tam Greatsword
    equip Orc Greataxe
"""


@pytest.fixture
def gm(table):
    table(CAST + "rule player-dice=ask")
    return table


@pytest.fixture
def mira(gm):
    return gm.player("Mira")


@pytest.fixture
def tam(gm, mira):
    return gm.player("Tam")


def asked(table):
    return [(each["character"], each["die"], each["dice"]) for each in table("board")["asks"]]


def faces(table, ref):
    return [(die["die"], die["face"]) for die in table(f"action {ref}")["takes"][-1]["dice"]]


def test_a_save_is_asked_of_its_player_and_later_play_is_brought_up_to_date(gm, mira):
    gm("cast Mira Bless Mira\nattack Orc Mira --die attack=15 --label blow\nexpect --action blow status=waiting")
    gm("expect Mira hits=30\ndamage Orc 1\nheal Mira 1")
    before = faces(gm, "blow")
    assert asked(gm) == asked(mira) == [("Mira", "concentration", "1d20")]
    assert mira("supply --die concentration=1")["answered"]["asks"][0]["die"] == "blessed"
    answer = mira("supply blow --dice 1")["answered"]
    assert (answer["status"], answer["corrected"], faces(gm, "blow")[:2]) == ("applied", False, before)
    gm(f"expect Mira hits={31 - answer['damage']} not=blessed")
    assert (asked(gm), gm("corrections")["corrections"], gm("verify")["ok"]) == ([], [], True)


def test_only_the_owner_or_the_gm_supplies_a_die(gm, mira, tam):
    gm("save Mira dex --dc 12 --label dodge")
    assert tam.refused("supply dodge --roll").code == "forbidden"
    assert mira.refused("supply dodge --die save=21").code == "bad-face"
    assert "leave one out" in mira.refused("supply dodge --die save=3 --dice 20").message
    assert gm("supply dodge --roll")["answered"]["status"] == "applied"
    assert mira.refused("supply dodge --die save=20").code == "not-waiting"


def test_only_those_who_have_a_player_are_asked_or_else_the_party(gm):
    assert gm("save Tam dex --dc 12")["status"] == "waiting"
    gm.player("Mira")
    assert [gm(f"save {who} dex --dc 12")["status"] for who in ("Tam", "Orc", "Mira")] == ["applied"] * 2 + ["waiting"]


def test_all_who_are_in_a_fireball_are_asked_at_once_and_answer_in_any_order(gm, mira, tam):
    mira("cast Mira Fireball Mira,Tam,Orc --total damage=28")
    assert asked(gm) == [("Mira", "save", "1d20"), ("Tam", "save", "1d20")]
    assert gm.refused("supply last --die save=3").code == "ambiguous-name"
    tam("supply --die save=20")
    assert asked(gm) == [("Mira", "save", "1d20")]
    mira("supply --die save=1")
    gm("expect Mira hits=2\nexpect Tam hits=16")


def test_a_die_that_has_just_been_rolled_counts_toward_what_is_sure_to_follow(gm):
    gm("cast Mira Blur\nattack Tam Mira --adv --mod 8 --label cut\nsupply cut --roll")
    first = asked(gm)
    gm("amend cut")
    assert asked(gm) == first == [("Tam", "damage", "2d6"), ("Mira", "concentration", "1d20")]


def test_an_undone_roll_is_asked_for_again_and_keeps_its_one_face(gm):
    gm("save Mira dex --dc 12 --label dodge\nsupply dodge --roll")
    rolled = faces(gm, "dodge")
    gm("undo\nstrike dodge\nreinstate dodge\namend dodge --mod 0\nexpect --action dodge status=waiting")
    gm("supply dodge --dice 3\nundo\nsupply dodge --dice 4\nundo\nsupply dodge --roll")
    assert faces(gm, "dodge") == rolled
    assert gm("verify")["ok"]


def test_the_turn_passes_once_when_a_death_save_comes(gm, mira, tam):
    gm("start Gate --die Tam=20 --die Mira=10 --die Orc=1\nnext\ndamage Mira 30")
    assert tam("next")["status"] == "waiting"
    assert tam.refused("next").code == gm.refused("next").code == "still-waiting"
    assert asked(tam) == [("Mira", "death", "1d20")]
    mira("supply --dice 20")
    gm("expect --fight turn=Mira\nexpect Mira hits=1")


def test_a_rewind_that_comes_to_need_a_die_waits_and_a_tie_waits_with_it(gm, mira):
    gm("cast Mira Fly Mira\nattack Orc Mira --die attack=2 --die damage=3 --label blow")
    gm("status Tam frightened --because blow --label fear\namend blow --die attack=15")
    gm("expect --action blow status=waiting\nexpect --action fear status=conflicted")
    mira("supply --dice 15")
    gm("expect Mira hits=27")


def test_a_reaction_answers_a_waiting_action_which_then_needs_no_die(gm, mira):
    gm("cast Mira Fly Mira\nattack Orc Mira --die attack=13")
    assert mira("react Mira Shield")["answered"]["verdict"] == "miss"
    assert asked(gm) == []


def test_at_a_table_that_rolls_every_die_a_players_spell_waits_for_the_gms(gm, mira):
    gm("rule dice=ask player-dice=on")
    cast = mira("cast Mira Fireball Orc --total damage=28")
    assert [(ask["character"], ask["dice"], ask["yours"]) for ask in cast["asks"]] == [(None, "", False)]
    assert asked(gm) == [("Orc", "save", "1d20")]
    gm("supply --die save=1\nexpect Orc hits=62")
    assert gm.refused("attack Orc Tam").code == "missing-die"
    gm("attack Orc Tam --ask-later\nsupply --die attack=19 --die damage=5\nexpect Tam hits=25")


def test_a_player_is_asked_for_a_die_of_a_secret_action_without_learning_of_it(gm, mira, tam):
    action = gm("save Mira wis --dc 12 --secret")["action"]
    (ask,) = mira("board")["asks"]
    assert (ask["command"], ask["die"], ask["dice"], asked(tam)) == (None, "roll", "1d20", [])
    assert tam.refused(f"supply {action} --roll").code == "unknown-action"
    assert mira(f"supply {action} --die roll=7")["answered"] is None
    assert faces(gm, action) == [("save:Mira", 7)]


@pytest.mark.parametrize("attack", [2, 19])
@pytest.mark.parametrize("damage", ["--die damage=3,4", "--dice 3,4,5", "--dice 9", "--total damage=40"])
def test_no_refusal_tells_a_player_whether_they_would_hit(gm, tam, attack, damage):
    gm("rule player-dice=on")
    answer = tam(f"attack Tam Orc --die attack={attack} {damage}")
    assert answer["status"] == ("waiting" if attack == 19 and "3,4" not in damage else "applied")


def test_a_players_spare_faces_go_to_nobody_elses_die(gm, mira):
    assert mira.refused("cast Mira Fireball Orc --die save=1").code == "forbidden"
    mira("cast Mira Fireball Orc --dice 1,1,1,1,1,1,1,1,1")
    assert gm("action last")["takes"][-1]["dice"][-1]["source"] == "rolled"


def test_a_total_is_on_the_record_as_a_total_and_in_no_test_of_fairness(gm, tmp_path):
    hit = gm("attack Tam Orc --die attack=15 --total damage=9 --label cut")
    roll = next(event for event in hit["events"] if event.get("die") == "damage")
    assert (roll["source"], roll["faces"], roll["arithmetic"]) == ("total", [9], "2d6 (total 9) = 9")
    assert [die["sides"] for die in gm("dice")["dice"]] == [20]
    gm("amend cut --total damage=12\nexpect Orc hits=78\namend cut --die attack=20")
    assert asked(gm) == [("Tam", "critical", "2d6")]
    gm("supply --dice 5\nexpect Orc hits=73\nattack Tam Orc")
    (file := tmp_path / "gate.fight").write_text(gm.output("export --format fight"))
    assert "--total damage=12" in file.read_text()
    assert gm(f"test {file}")["files"][0]["failures"] == []


@pytest.mark.parametrize(("dice", "total", "comes_to"), [("1d8+2d6+3", 20, 23), ("4d6kh3", 17, 17), ("2d6*2", 7, 14)])
def test_a_total_leaves_out_the_bonus(gm, dice, total, comes_to):
    assert gm(f"roll {dice} --total roll={total}")["total"] == comes_to


@pytest.mark.parametrize(
    "roll", ["2d6 --total roll=13", "2d6 --total roll=1", "2d6! --total roll=5", "1d8-1d4 --total roll=5"]
)
def test_a_total_that_cannot_stand_for_the_dice_is_refused(gm, roll):
    assert gm.refused(f"roll {roll}").code == "bad-face"


def test_one_number_for_two_dice_is_never_quietly_one_face(gm, tam):
    assert "--total" in warned(gm("roll 2d6 --die roll=5"))[0]
    tam("attack Tam Orc --die attack=15")
    assert "--total" in tam.refused("supply --die damage=5").message


def test_a_waiting_action_names_nobody_who_is_or_will_be_hidden(gm, mira):
    gm("add Lurker hp=9 --hidden --side foes\nstart Gate\nrule dice=ask\nadd Shade hp=2d6 --hidden --ask-later")
    seen = str([mira(line) for line in ("board", "log --all", "dice")])
    assert asked(mira)[0] == ("Mira", "initiative", "1d20") and "Lurker" not in seen and "Shade" not in seen


def test_the_log_as_it_stood_while_a_die_was_awaited_never_changes(gm):
    revision = gm("save Mira dex --dc 12")["revision"]
    before = gm(f"log --as-of {revision}")
    gm("supply --dice 3\namend last --mod 1")
    assert gm(f"log --as-of {revision}") == before


def test_a_total_in_a_roll_that_the_rules_read_in_parts_is_exported_as_faces(table, tmp_path):
    table("new C --rules rainwall --seed parts\nadd Ana strength=4\ncheck Ana --trait strength --total check=5")
    (file := tmp_path / "c.fight").write_text(table.output("export --format fight"))
    assert table(f"test {file}")["files"][0]["failures"] == []


def test_a_player_cannot_enter_the_die_that_opposes_their_treatment(table):
    table("new Ward --rules dear-darkness\nrule player-dice=on\nadd Vera\nadd Bo\ndamage Bo 3")
    assert table.player("Vera").refused("treat Vera Bo --die opposition=1").code == "forbidden"
