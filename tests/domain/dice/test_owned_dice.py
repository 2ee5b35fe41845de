"""A die that belongs to someone stays as it fell, whoever else comes to roll."""

import pytest

from tests.support.tables import warned

CHECKS = {
    "generic": "--against 10",
    "dear-darkness": "--against 2",
    "rainwall": "--trait strength",
    "ydin": "--attribute strength",
}


def faces(table, ref):
    """Each roller's faces in the action as it stands."""
    events = table(f"action {ref}")["takes"][-1]["result"]["events"]
    return {event["character"]: event["faces"] for event in events if "faces" in event and event["character"]}


@pytest.mark.parametrize("game", CHECKS)
def test_a_group_checks_with_a_die_each(table, game):
    table(f"new C --rules {game} --seed own\nadd Guard --count 4\nstatus Guard4 unconscious")
    answer = table(f"check Guard2-4 {CHECKS[game]} --label climb")
    assert [event["character"] for event in answer["events"] if event["type"] == "CheckResolved"] == [
        "Guard 2",
        "Guard 3",
    ]
    assert warned(answer) == ["Left out, being fallen: Guard 4."]
    before = faces(table, "climb")
    table("amend climb --actor Guard1,Guard3")
    assert faces(table, "climb")["Guard 3"] == before["Guard 3"]


@pytest.mark.parametrize(("first", "then"), [("Ana", "Bo,Ana"), ("Ana,Bo", "Ana")])
def test_nobodys_die_moves_between_a_lone_check_and_a_groups(table, tmp_path, first, then):
    table(f"new C --rules generic --seed own\nadd Ana\nadd Bo\nadd Cy\ncheck {first} --roll 1d1000 --label climb")
    before = faces(table, "climb")["Ana"]
    for actor in (then, "Cy,Ana", first):
        table(f"amend climb --actor {actor}")
        assert faces(table, "climb")["Ana"] == before
        (file := tmp_path / "climb.fight").write_text(table.output("export --format fight") + "expect Ana hits=10")
        assert table(f"test {file}")["files"][0]["failures"] == []


def test_each_bite_has_a_die_of_its_own(table):
    table("""
        new C --rules generic --seed own
        add Ana hp=9000
        start Pit
        status Ana burning --damage 1d1000 --label first
        status Ana burning --damage 1d1000 --rounds 2
    """)
    first, second = (event for event in table("next")["events"] if "faces" in event)
    assert (first["die"], second["die"]) == ("burning:Ana", "burning 2:Ana")
    table(f"strike first\nexpect Ana hits={9000 - second['total']}")
    table(f"next --die burning=7\nexpect Ana hits={8993 - second['total']} not=burning")


def test_a_bite_by_the_day_rolls_for_each_day(table):
    table("""
        new C --rules generic
        add Ana hp=30
        status Ana feverish --days 3 --damage 1d4+1
        rest --days 9 --die feverish:Ana=1,2,4
        expect Ana hits=20 not=feverish
        rule dice=ask
        status Ana feverish --days 3 --damage 1d4
    """)
    assert '--die "feverish:Ana=FACES"' in table.refused("rest").message
    assert table.refused("status Ana ill --damage 1d0").code == "bad-dice"


def test_more_than_a_thousand_exploding_dice_of_one_name_each_have_a_place(table):
    table("new C --rules generic --seed own\nadd Ana\nadd Bo\nattack Ana Bo --result critical --damage 600d2!")
    assert table("verify")["ok"]


def test_hit_points_are_rolled_for_each_newcomer(table):
    table('new C --rules generic --seed own\nadd Orc hp=1d1000 --count 2 --die "hp:Orc 2=7" --label orcs')
    first = faces(table, "orcs")["Orc 1"][0]
    table(f"amend orcs --count 3\nset Orc1 ac=12\nexpect Orc1 hits={first}\nexpect Orc2 hits=7")
    table("set Orc2 hp=1d4-9\nexpect Orc2 hits=1")


@pytest.mark.parametrize(("order", "given"), [("20,1,10", "Ana venom --secret"), ("20,10,1", "Lurker venom")])
def test_a_player_is_not_asked_for_a_die_that_they_may_not_know_of(table, order, given):
    table(f"""
        new C --rules generic
        add Bo
        add Lurker --hidden
        add Ana
        start Pit --dice {order}
        next
        status {given} --damage 1d4
        rule dice=ask
    """)
    bo = table.player("Bo")
    assert "venom" not in str(bo("next")) + str(bo("board"))
    assert bo.refused("supply --roll").code == "not-waiting"
    assert table("supply --die venom=2")["answered"]["damage"] == 2
