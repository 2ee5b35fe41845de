"""A line that is nearly right is answered with what to type."""

import pytest


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("add Orc side=foes", "write --side foes"),
        ("add Orc count=3", "write --count 3"),
        ("set Ana side=foes", "write --side foes"),
        ('attack Ana Bo --with "fire bolt"', "For Fire Bolt, use `cast`."),
        ("attack Ana Bo --with longsword", "For Longsword, use `equip`."),
    ],
)
def test_a_refusal_says_what_to_type(table, line, said):
    table("new Keep --rules 5e\nadd Ana\nadd Bo --side foes")
    assert said in table.refused(line).message


def test_a_move_that_inflicts_a_misspelt_condition_is_warned_of(table):
    table("new Keep --rules 5e\nadd Ana")
    (notice,) = table("equip Ana Snare save=dex dc=12 inflicts=restraned")["notices"]
    assert notice["code"] == "near-status"
    assert not table("equip Ana Rope save=dex dc=12 inflicts=restrained")["notices"]
    assert not table("equip Ana Coil inflicts=charged damage-bonus=2")["notices"]
