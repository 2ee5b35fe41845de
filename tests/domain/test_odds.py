"""Odds against counting: every face of every die, through the table's own cup."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from adapters.application.lines import typed_draft
from adapters.language import words
from adapters.store.lookups import RecordIndex
from domain.aggregates.character.harm import DamageDealt
from domain.aggregates.character.rolls import AttackResolved
from domain.dice.chances import ChanceCalculator
from domain.dice.cup import Cup
from domain.dice.expression import Pool, evaluate
from domain.dice.notation import parse
from domain.history.entering import enter
from domain.history.resolving import command_of, decide, scene_for

CASTS = {
    "generic": "add Ana\nadd Bo hp=7 ac=12",
    "dear-darkness": 'add Ana --ability "Blade +5"\nadd Bo hits=8 mook=yes --ability "Coat +3"',
    "rainwall": """
        add Ana dexterity=3 --skill edged=6
        add Bo life=7 difficulty=2
        equip Ana Knife type=edged damage=4 --usual
        equip Bo Helm type=armor armor=3 covers=head,torso
    """,
    "ydin": """
        rule explode=off
        add Ana --skill melee=2
        add Bo health=9 --skill dodge=1 --skill parry=1
        equip Ana Axe type=sharp damage=1d4 --usual
        equip Bo Buckler type=shield armor=1 durability=5
    """,
}


def seated(table, game):
    table(f"new Odds --rules {game} --seed odds")
    table(CASTS[game])


def every_fall(play):
    """Each result of `play(draw)` with its chance, counting through the faces like an odometer."""
    faces = []
    while True:
        sizes = []

        def draw(sides, faces=faces, sizes=sizes):
            sizes.append(sides)
            faces.extend([1] * (len(sizes) - len(faces)))
            return faces[len(sizes) - 1]

        result, chance = play(draw), Fraction(1)
        for sides in sizes:
            chance /= sides
        yield result, chance
        while faces and faces[-1] == sizes[len(faces) - 1]:
            faces.pop()
        if not faces:
            return
        faces[-1] += 1


def counted(table, line):
    game, damage, hit, drop = table.campaign.game, Counter({"0": 0}), 0, 0
    with table.campaign.reading() as reading:
        world = reading.world()
        intent, _ = enter(game, world, RecordIndex(reading), 99, typed_draft(game, words.split(line)))
        target = intent.options["target"]

        def play(draw):
            scene = scene_for(game, world, 99, intent)
            scene.dice = Cup(lambda _, pool: draw(pool.sides), intent.faces)
            decide(scene, command_of(game, intent))
            return scene

        for scene, chance in every_fall(play):
            blows = (e.amount for e in scene.events if isinstance(e, DamageDealt) and e.character == target)
            damage[str(sum(blows))] += chance
            hit += chance * any(isinstance(e, AttackResolved) and e.result != "miss" for e in scene.events)
            drop += chance * bool(scene.anyone(target).fallen)
    return {amount: float(chance) for amount, chance in damage.items()}, float(hit), float(drop)


@pytest.mark.parametrize(
    ("game", "rules", "options"),
    [
        ("generic", "naturals=on", "--roll 1d20+3 --damage 2d4-1"),
        ("generic", "naturals=on", "--roll 2d20kh1+1d2 --damage 1d3 --mod -9"),
        ("generic", "naturals=off", "--roll 3d4 --damage 2d3kh1*3 --mod 3"),
        ("generic", "naturals=on", "--damage 2d6 --die attack=20 --die damage=1"),
        ("dear-darkness", "mooks-drop=on", "--using Blade --deal 6"),
        ("dear-darkness", "mooks-drop=on", "--harm Blade --foe-protect Coat --result hit"),
        ("dear-darkness", "mooks-drop=off", "--dice 19,2"),
        ("rainwall", "edition=standard", "--mod 1"),
        ("rainwall", "edition=swift", "--mod 2"),
        ("rainwall", "under=strict", "--die attack=1"),
        ("ydin", "hit-location=on", "--defend dodge"),
        ("ydin", "fumbles=chart", "--defend Buckler --over"),
        ("ydin", "explode=on", "--defend unarmed --die attack=2 --die damage=3"),
    ],
)
def test_odds_equal_a_count_of_every_face(table, game, rules, options):
    seated(table, game)
    table(f"rule {rules}")
    odds = table(f"odds attack Ana Bo {options}")
    (target,) = odds["targets"]
    assert (target["damage"], target["hit"], target["drop"]) == counted(table, f"attack Ana Bo {options}")
    assert odds["cut_off"] == 0


def test_a_whole_exchange_equals_the_rulebooks_sum_over_four_d20s(table):
    def level(margin):
        size = sum(abs(margin) >= least for least in (1, 6, 16))
        return size if margin > 0 else -size

    gaps, damage = [a - b for a, b in product(range(1, 21), repeat=2)], Counter()
    for combat, wound in product(gaps, gaps):
        baseline = 2 * max(level(combat + 5), 0)
        damage[str(baseline and max(baseline + level(wound + baseline - 3), 0))] += 1
    seated(table, "dear-darkness")
    odds = table("odds attack Ana Bo --using Blade --foe-protect Coat")
    assert odds["targets"][0]["damage"] == {amount: ways / 20**4 for amount, ways in damage.items()}
    assert odds["targets"][0]["drop"] == sum(ways for amount, ways in damage.items() if int(amount) >= 6) / 20**4
    assert odds["targets"][0]["hit"] == sum(gap > -5 for gap in gaps) / 400
    assert table("odds attack Ana Bo --using Blade --foe-protect Coat --wait") == odds


def test_exploding_dice_say_what_was_cut_off_and_are_exact_below_it(table):
    seated(table, "ydin")
    table("rule explode=on")
    odds = table("odds attack Ana Bo")
    damage, hit, drop = counted(table, "attack Ana Bo")
    assert 0 < odds["cut_off"] < 1e-9
    assert sum(odds["targets"][0]["damage"].values()) + odds["cut_off"] == pytest.approx(1, abs=1e-14)
    assert (odds["targets"][0]["hit"], odds["targets"][0]["drop"]) == (hit, drop)
    assert all(odds["targets"][0]["damage"].get(str(amount)) == damage.get(str(amount)) for amount in range(50))


@pytest.mark.parametrize(
    "expression",
    [
        *map(parse, ("4d4dl1", "3d4kl2ro1", "3d4dh1>=3", "3dF-1d3", "-(1d6/2)+2d3*2", "0d6", "2d4kh0", "2d20kl1-1d2")),
        *(Pool(3, 3, explosions=2, keep=(rule, 2)) for rule in ("kh", "kl", "dh", "dl")),
        Pool(2, 4, explosions=2, reroll=4, success=(">=", 3)),
        Pool(2, 3, fudge=True, explosions=1, reroll=0),
        Pool(3, 3, explosions=2, compound=True, keep=("kh", 2)),
        Pool(2, 3, fudge=True, explosions=2, compound=True, reroll=0, success=(">=", 2)),
    ],
    ids=str,
)
def test_an_expressions_totals_equal_a_count_of_its_faces(expression):
    expected = Counter()
    for rolled, chance in every_fall(lambda draw: evaluate(expression, lambda p, _: p.faces[draw(p.sides) - 1])):
        expected[rolled.total, rolled.natural] += chance
    assert ChanceCalculator().chances(expression) == expected


def test_odds_store_nothing_and_leave_the_next_dice_alone(table):
    seated(table, "generic")
    unasked = table("attack Ana Bo --damage 1d6")
    table("new Again --rules generic --seed odds\n" + CASTS["generic"])
    table("odds attack Ana Bo --damage 1d6")
    asked = table("attack Ana Bo --damage 1d6")
    assert [asked[field] for field in ("action", "revision", "events")] == [
        unasked[field] for field in ("action", "revision", "events")
    ]


def test_a_table_that_rolls_its_own_dice_still_gets_odds(table):
    seated(table, "generic")
    assert table("rule dice=ask\nodds attack Ana Bo")["targets"][0]["hit"] == 0.45


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("odds attack Ana Bo --damage 1000d1000", "over-limit"),
        ("odds attack Ana Bo --damage 1d999*1d999+1d999", "over-limit"),
        ("odds attack Ana Bo --damage 500d100kh250", "over-limit"),
        ("odds attack Ana Bo --die attack=21", "bad-face"),
        ("odds attack Ana Ana", "self-attack"),
        ("odds heal Ana", "not-an-attack"),
    ],
)
def test_what_cannot_be_counted_is_refused(table, line, code):
    seated(table, "generic")
    assert table.refused(line).code == code


def test_an_old_actions_odds_are_those_that_could_have_been_asked_just_before_it(table):
    table("new Then --rules generic\nadd Ana\nadd Bo hp=9 defence=12 --side foes")
    asked = table("odds attack Ana Bo --roll 1d20+3 --damage 2d6")
    table("attack Ana Bo --roll 1d20+3 --damage 2d6 --dice 15,3,3 --label swing\nset Bo defence=30")
    table("amend swing --die attack=16")
    assert table("odds swing") == table("odds 3") == asked
    assert asked["targets"][0]["hit"] == 0.6
    assert table("odds attack Ana Bo --roll 1d20+3 --damage 2d6 --at 2") == asked
    assert table("odds attack Ana Bo --roll 1d20+3 --damage 2d6 --as-of 3") == asked
    assert table("odds attack Ana Bo --roll 1d20+3 --damage 2d6")["targets"][0]["hit"] == 0.05
    assert [table.refused(f"odds {words}").code for words in ("2", "9", "3 --at 2")] == [
        "not-an-attack",
        "unknown-action",
        "bad-options",
    ]


BLESSED = """
new Crypt --rules 5e
add Cle caster=wis slots=4,3
add Rog dex=18 level=5
equip Rog Shortsword
add Orc hp=20 ac=15 resist=fire --side foes
cast Cle Bless Rog
"""


def test_rolls_that_are_foreseen_together_give_the_odds_that_they_do_one_by_one(table, monkeypatch):
    line = "odds attack Rog Orc --adv --extra 1d2[fire]+1d2"
    together = table(BLESSED + line)
    monkeypatch.setattr("domain.odds._ForkingDice.foresee", lambda *_: None)
    monkeypatch.setattr("domain.limits.ODDS_OUTCOMES", 99_999)
    assert table(line) == together
    assert together["targets"][0]["samples"] is None


def test_too_many_outcomes_are_sampled_within_the_margin_that_is_given(table, monkeypatch):
    line = "odds attack Rog Orc --extra 3d6"
    (exact,) = table(BLESSED + line)["targets"]
    monkeypatch.setattr("domain.limits.ODDS_OUTCOMES", 10)
    (sampled,) = table(line)["targets"]
    assert (sampled["samples"], round(sampled["margin"], 3), exact["margin"]) == (1000, 0.031, 0)
    assert 0 < abs(sampled["mean"] - exact["mean"]) < sampled["mean_margin"] < 0.6
    assert all(abs(sampled[chance] - exact[chance]) < sampled["margin"] for chance in ("hit", "critical", "drop"))
    assert table(line)["targets"] == [sampled]
