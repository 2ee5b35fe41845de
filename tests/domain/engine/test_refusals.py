"""Bad input is refused at once and by name. Every attack here is given a die that misses."""

import pytest

from domain import limits
from domain.refusal import Refusal

CASTS = {
    "dear-darkness": 'add Ana --ability "A +1, B +1, C +1, D +1, Extra +1"\nadd Bo',
    "rainwall": "add Ana\nadd Bo\nequip Ana Pipe type=blunt damage=2 condition=1\nequip Ana Coat type=armor",
    "ydin": """
        add Ana
        add Bo
        equip Ana,Bo Gun type=bullet damage=1d10
        equip Ana,Bo Sword type=sharp damage=1d8
        drop Bo Sword
    """.replace("        ", ""),
    "generic": "add Ana\nadd Bo",
}
BAD = {
    "dear-darkness": [
        ("add Cy hits=0", "hits"),
        ("add Cy hist=9", "did you mean hits"),
        ("add Cy mook=maybe", "mook"),
        ('add Cy --ability "Brave"', "Brave"),
        ("attack Ana Bo --using A,B,C,D,Extra", "Extra"),
        ("attack Ana Bo --aim head", "--aim"),
        ("attack Ana Bo --die attack=21", "21"),
        ("attack Ana Bo --die atack=2", "did you mean attack"),
        ("attack Ana Bo --wait --die attack=2 --die defence=21", "21"),
        ("damage Ana -1", "negative"),
        ("heal Ana -1", "negative"),
        ("rule mook-drop=off", "did you mean mooks-drop"),
        ("rule fade-per-day=-1", "fade-per-day"),
        ("stand Ana", "YDIN"),
    ],
    "rainwall": [
        ("add Cy dexterity=11", "dexterity"),
        ("add Cy dexterty=5", "did you mean dexterity"),
        ("equip Ana Axe damage=3", "type="),
        ("equip Ana Axe type=sharp damage=3", "edged"),
        ("equip Ana Hat type=armor covers=heart", "heart"),
        ("attack Ana Bo --with Pipe --dice 9,9,9,9,9", "Pipe is broken and cannot be used; `repair`"),
        ("attack Ana Bo --with Coat --dice 9,9,9,9,9", "Coat"),
        ("attack Ana Bo --aim nose --dice 9,9,9,9,9", "nose"),
        ("attack Ana Bo --wait", "--wait"),
        ("attack Ana Bo --die attack=0,9,9,9,9,11", "d10 cannot show 11"),
        ("equip Ana Hat type=armor --usual", "--usual"),
        ("rule edition=quick", "swift"),
    ],
    "ydin": [
        ("add Cy stamina=7", "stamina"),
        ("add Cy --skill melee=2,dodge", "dodge"),
        ("equip Ana Axe type=sharp damage=1d0", "1d0"),
        ("equip Ana Axe type=sharp damage=9/(7-1d6)", "divide by zero"),
        ("equip Ana Axe type=sharp damage=1d6 critcal=3", "did you mean critical"),
        ("equip Ana Lid type=shield armor=1", "durability"),
        ("attack Bo Ana --with Sword --dice 5", "Sword is dropped and cannot be used; `ready`"),
        ("attack Ana Bo --with Sword --defend Sword --dice 5", "Sword is dropped"),
        ("attack Ana Bo --with Sword --defend Gun --dice 5", "Gun cannot parry"),
        ("attack Ana Bo --with Gun --defend unarmed --wait --dice 5", "cannot parry Gun"),
        ("attack Ana Bo --with Gun --behind Ana --dice 5", "--behind"),
        ("attack Ana Bo --with Sword --die attack=5 --die damage=9", "d8 cannot show 9"),
        ("attack Ana Bo --defend dodge --die attack=5 --die defence=7", "d6 cannot show 7"),
        ("attack Ana Bo --die attack=5 --die location=11", "d10 cannot show 11"),
    ],
    "generic": [
        ("add Cy hp=lots", "hp"),
        ("add Cy initiative=1d", "1d"),
        ("attack Ana Bo --damage 1001d6 --dice 1", "1,000"),
        ("attack Ana Bo --damage 4d6k3 --dice 1", "kh"),
        ("attack Ana Bo --damage 9/(7-1d6) --dice 1", "divide by zero"),
        (f"attack Ana Bo --damage {'*'.join(['1d1'] * 70)} --dice 1", "more than"),
        ("attack Ana Bo --damage 1d6 --die attack=1 --die damage=7", "d6 cannot show 7"),
        ("attack Ana Bo --deal -1 --dice 1", "--deal"),
        ("damage Ana 99999999999999999999", "more than"),
    ],
}


@pytest.mark.parametrize("game", BAD)
def test_bad_input_is_refused_by_name(table, game):
    table(f"new C --rules {game}\n{CASTS[game]}")
    unnamed = {line: message for line, name in BAD[game] if name not in (message := table.refused(line).message)}
    assert not unnamed


def test_no_roll_is_refused_for_being_large(table):
    table("new C --rules ydin\nrule hit-location=on\nadd A\nadd B")
    table("equip A Star type=bullet damage=1d1000*40000 critical=100")
    answer = table("attack A B --with Star --result critical --aim head --dice 999")
    assert [e["amount"] for e in answer["events"] if e["type"] == "DamageDealt"] == [999 * 40_000 * 100 * 2]
    assert table("show B")["hits"]["current"] == 24 - 7_992_000_000


def test_a_hit_can_fell_someone_who_has_every_status_that_the_gm_may_give(table):
    many = ",".join(f"s{n}" for n in range(limits.LIST_LENGTH // 2))
    table(f"new C --rules generic\nadd A\ndamage A 0 --status {many}\ndamage A 0 --status {many.replace('s', 't')}")
    assert table.refused("status A more").code == "over-limit"
    assert "down" in table("damage A 1d4+9\nshow A")["statuses"]


def test_too_many_open_exchanges_are_refused_before_the_attack_is_rolled(table, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_EXCHANGES", 1)
    table("new C --rules ydin\nadd A\nadd B\nattack A B --wait --dice 1")
    assert table.refused("attack A B --wait --dice 5").code == "over-limit"


@pytest.mark.parametrize(
    "wrong", ["A hits=9", "A is=none", "A not=ill", "A is=", "A hist=10", "--action 1 has=RollMade"]
)
def test_an_expectation_that_is_wrong_or_says_nothing_fails(table, wrong):
    table("new C --rules generic\nadd A\nstatus A ill")
    with pytest.raises(Refusal):
        table(f"expect {wrong}")
