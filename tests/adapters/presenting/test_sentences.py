"""Actions in the table's words."""

import pytest

from adapters.games.registry import game_called
from adapters.presenting.sentences import proposal, sentence


@pytest.mark.parametrize(
    ("game", "command", "said"),
    [
        ("generic", 'attack Ilse "Thug 1"', "Ilse attacks Thug 1"),
        ("5e", "attack A B --with Bow --mod 2 --adv", "A attacks B with Bow (modifier +2; advantage)"),
        ("5e", 'cast Mira Bless "Ana,Rat 1-3" --level 4', "Mira casts Bless on Ana and Rat 1-3 (level 4)"),
        ("5e", "attack A B --react B=Shield@2", "A attacks B (B answers with Shield at level 2)"),
        ("5e", "stabilize Tam", "Stabilize Tam"),
        ("generic", 'surrender "Thug 1,Thug 2"', "Thug 1 and Thug 2 surrender"),
        ("generic", "ready Ana Club", "Ana readies Club"),
        ("generic", 'status "Rat 1-4" prone --remove', "Rat 1-4 are no longer prone"),
        ("generic", "damage Ana 3 --cause fire --because 4", "Ana takes 3 damage from fire (because of #4)"),
        ("generic", "equip Ogre", "Ogre is equipped"),
        ("generic", 'attack "{target}" "<a|b>"', "{target} attacks <a|b>"),
        ("dear-darkness", "treat Ana Bo --using Herbs,Calm", "Ana treats Bo (using Herbs and Calm)"),
        ("generic", "juggle Ana", "juggle Ana"),
    ],
)
def test_a_command_is_said_as_the_table_would(game, command, said):
    assert str(sentence(game_called(game), command)) == said


def test_a_proposal_is_said_without_its_flags():
    assert proposal("amend 4 --die attack=13 --mod 2 --adv") == "attack die 13; modifier +2; advantage"
    assert proposal("amend 4 --unset dis") == "no disadvantage"
    assert proposal("strike 4") == "it should not have happened"
