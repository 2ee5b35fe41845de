"""Reading an invented stat block's prose. What is not understood is named, and gives no figure."""

import pytest

from adapters.games.books import book_lines
from adapters.importing.stat_blocks.actions import moves
from adapters.importing.stat_blocks.data import stat_block
from adapters.importing.stat_blocks.monsters import monster_entry
from adapters.importing.stat_blocks.stat_block import Feature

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
    assert list(book_lines([monster_entry(stat_block("Bog Wyrm", monster), ["Web"])])) == [
        "Bog Wyrm: spell-dc=11 challenge=1/2 kind=dragon resist=cold,nonmagical immune=poisoned "
        'multiattack=Nip,Nip unplayed="a conditional resistance to fire,mud pie,Wallow" by-adv="Ganging Up"',
        "  Nip: attack=4 damage=2d4+2[cold]",
        "  Nip (two hands): attack=4 damage=2d6+2[cold]",
        "  Belch: save=wis dc=12 inflicts=poisoned rounds=10 recharge=5",
        "  Web: spell=yes slot=no uses=2 per=long",
    ]
