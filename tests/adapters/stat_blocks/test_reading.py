"""Reading an invented stat block's prose. What is not understood is named, and gives no figure."""

import pytest

from adapters.games.books import book_lines, entries_of
from adapters.games.registry import game_called
from adapters.importing.stat_blocks.actions import moves
from adapters.importing.stat_blocks.data import MonsterData
from adapters.importing.stat_blocks.monsters import monster_entry
from adapters.importing.stat_blocks.stat_block import Feature, StatBlock
from domain.games.fifth_edition.shelf import FEATURES

HIT = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 7 (2d4 + 2) cold damage"
SAVE = "must succeed on a DC 12 Wisdom saving throw"


@pytest.mark.parametrize(
    ("rider", "figures"),
    [
        (".", ""),
        (" plus 2 (1d4) acid damage.", "+1d4[acid]"),
        (f", and the target {SAVE} or be knocked prone.", " save=wis dc=12 inflicts=prone"),
        (f". The target {SAVE} or take 3 (1d6) psychic damage.", " save=wis dc=12 save-damage=1d6[psychic]"),
        (f". It {SAVE} or be stunned for 2 hours.", " save=wis dc=12 inflicts=stunned rounds=1200"),
        (
            ". If the target is Small or smaller, it is grappled (escape DC 9).",
            " up-to=small inflicts=grappled escape=9",
        ),
        (f". If the moon is full, the target {SAVE} or be blinded.", ' unplayed="part of its effect"'),
        (" plus 3 (1d6) fire damage if the target is asleep.", ' unplayed="part of its effect"'),
        (f", and it is poisoned. It {SAVE} or be stunned.", ' inflicts=poisoned unplayed="part of its effect"'),
    ],
)
def test_an_attack_and_its_rider(rider, figures):
    assert list(book_lines(moves(Feature("Nip", HIT + rider)))) == [f"Nip: attack=4 damage=2d4+2[cold]{figures}"]


def test_a_whole_block_from_prose_alone():
    monster = {
        "type": "dragon",
        "challenge_rating": "0.5",
        "damage_resistances": ["cold; bludgeoning, piercing, and slashing from nonmagical attacks", "fire at noon"],
        "condition_immunities": ["Poisoned"],
        "special_abilities": [
            {"name": "Ganging Up", "desc": "Beside a friend, the wyrm has advantage on attack rolls."},
            {"name": "Innate Spellcasting", "desc": "Spell save DC 11.\n2/day each: web, mud pie"},
        ],
        "actions": [
            {"name": "Multiattack", "desc": "The wyrm makes two nip attacks."},
            {"name": "Nip", "desc": f"{HIT}, or 9 (2d6 + 2) cold damage if used with two hands."},
            {"name": "Belch (Recharge 5–6)", "desc": f"Everyone near {SAVE} or be poisoned for 1 minute."},
            {"name": "Wallow", "desc": "The wyrm sinks out of sight."},
        ],
    }
    assert list(book_lines([monster_entry(MonsterData.model_validate(monster).read("Bog Wyrm"), ["Web"], {})])) == [
        "Bog Wyrm: spell-dc=11 challenge=1/2 kind=dragon resist=cold,nonmagical immune=poisoned "
        'multiattack=Nip,Nip unplayed="a conditional resistance to fire,Wallow,Ganging Up,mud pie"',
        "  Nip: attack=4 damage=2d4+2[cold] two-handed-damage=2d6+2[cold]",
        "  Nip (two hands): attack=4 damage=2d6+2[cold]",
        "  Belch: save=wis dc=12 inflicts=poisoned rounds=10 recharge=5",
        "  Web: spell=yes slot=no uses=2 per=long",
    ]


def read(edition="2014", **sections):
    traits = entries_of(game_called("5e"), FEATURES, {"edition": edition})
    sections = {key.replace("_", " "): [Feature(*each) for each in listed] for key, listed in sections.items()}
    entry = monster_entry(StatBlock("Wyrm", sections=sections), ["Web"], traits)
    return entry.values, {part.name: part.values for part in entry.parts}


def test_a_trait_of_the_books_takes_the_blocks_own_figures():
    rush = f"After a run, if it hits it with a nip attack, the target takes an extra 9 (2d8) cold damage. It {SAVE} or "
    _, parts = read(actions=[("Nip", HIT)], traits=[("Charge", f"{rush}be stunned for 1 round.")])
    assert parts["Charge"] == {
        "feature": "yes",
        "when": "move Nip",
        "damage": "2d8 cold",
        "save": "wis",
        "dc": "12",
        "inflicts": "stunned",
        "rounds": "1",
    }


def test_a_trait_that_has_only_the_name_of_one_in_the_books_is_not_played():
    assert read(traits=[("Heated Body", "Snow melts near the wyrm.")]) == ({"unplayed": "Heated Body"}, {})


def test_legendary_actions_have_their_costs_and_may_use_a_move_or_a_spell():
    spin = "The wyrm casts Web (level 3 version). The wyrm can't take this action again until the start of its turn."
    values, parts = read(
        actions=[("Nip", HIT)],
        legendary_actions=[("Nip (Costs 2 Actions)", "The wyrm makes one nip attack."), ("Spin", spin)],
    )
    assert values == {"legendary-actions": "3"}
    assert parts["Nip (legendary)"] == {"do": '{"use": "Nip"}', "legendary": "2"}
    assert parts["Spin"] == {"spell": "Web", "slot": "no", "at-level": "3", "recharge": "1", "legendary": "1"}


def test_a_revised_save_says_whom_it_can_touch():
    text = "Wisdom Saving Throw: DC 12, one Humanoid in sight. Failure: 7 (2d6) Psychic damage. Success: Half damage."
    _, parts = read("2024", bonus_actions=[("Glare", text)])
    assert parts["Glare"] == {
        "only": "humanoid",
        "save": "wis",
        "dc": "12",
        "damage": "2d6[psychic]",
        "half": "yes",
        "takes": "bonus",
    }
