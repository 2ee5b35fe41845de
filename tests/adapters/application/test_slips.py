"""What a hurried person types, and whether the answer says what to type instead."""

import pytest

from adapters.application.execute import Play, execute
from adapters.language.actions import action_options
from domain.engine.command import Draft
from domain.refusal import Refusal
from tests.support.tables import warned


@pytest.fixture
def keep(table):
    table("new Keep --rules 5e\nadd Tam hp=12 slots=2\nadd Goblin --from Goblin --count 2 --side foes")
    return table


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("attack Tam Goblin 2", 'as in "Goblin 2"'),
        ("damage Tam 5 lava", 'did not expect "lava"; it takes NAME N [OPTIONS].'),
        ("damage Tam 5 fire", "as an option it is --type fire."),
        ("attack Tam Goblin2 adv", "as an option it is --adv."),
        ("attack Tam Goblin2 18", "any other value after its option"),
        ("attack Tam Goblin2 --dice 3 4", "a list between commas"),
        ("cast Tam magic missile Goblin2", 'double quotes, as in "Magic Missile".'),
        ("cast Tam Bless Tom", "did you mean Tam?"),
        ("rest Tam short", "as an option it is --short."),
        ("cast Tam Fireball Goblin2 free", "as an option it is --free."),
        ("set Tam spells=Hex", '"Hex". The books have only the SRD, and `homebrew` adds to them.'),
        ("cast Tam Hex Goblin2", "`homebrew` adds to them."),
        ("set Tam class=artificer", "`homebrew` adds to them."),
        ("add Eye --from Goblim", "did you mean Goblin?"),
        ("initiative", "did you mean start?"),
        ("lgo", "did you mean log?"),
    ],
)
def test_a_refusal_says_what_to_type(keep, line, said):
    assert said in keep.refused(line).message


@pytest.mark.parametrize("option", ["die", "total", "react"])
def test_a_name_that_is_given_twice_keeps_both_values(keep, option):
    words = ["Tam", "Goblin2", f"--{option}", "name=1", f"--{option}", "name=2"]
    assert action_options(keep.context.game, "attack", words)[option] == {"name": "1,2"}


def test_a_misspelt_weapon_is_carried_with_a_warning_that_names_the_right_one(keep):
    assert any("did you mean Longsword?" in each for each in warned(keep("equip Tam longsord")))
    assert not any("did you mean" in each for each in warned(keep("equip Tam Rope")))


def test_a_player_who_names_only_the_target_is_told_the_order(keep):
    assert "name who acts first" in keep.player("Tam").refused("attack Goblin2").message


def test_a_program_that_gives_a_key_as_an_option_is_told_where_keys_go(keep):
    with pytest.raises(Refusal, match="goes in `values`"):
        execute(keep.context, Play(draft=Draft("add", {"name": "Bo", "hp": 3})))


def test_a_forecast_of_one_side_names_it(keep):
    keep("remove Goblin*")
    assert "on the side party" in keep.refused('forecast --runs 1 --with "add Ogre --from Ogre"').message


def test_a_forecast_names_whoever_rolls_bare_for_want_of_usual_abilities(table):
    table('new Pier --rules dear-darkness\nadd Ilse --ability "Sabre +6" --using Sabre')
    table('add Boss --ability "Pistol +7" --side foes')
    bare = [each for each in table("forecast --runs 1")["not_played"] if "--using" in each]
    assert [each.partition(":")[0] for each in bare] == ["Boss"]
