"""The weapon that `add --with` names."""

import pytest

from tests.support.tables import warned


@pytest.fixture
def yard(table):
    table("new Yard --rules 5e --seed yard\nadd Post hp=50 ac=1")
    return table


@pytest.mark.parametrize("sheet", ["hp=9", "--from Goblin", "--like Post"])
def test_a_weapon_of_the_books_is_given(yard, sheet):
    yard(f"add Ana {sheet} str=14 --with maul")
    assert yard("attack Ana Post --die attack=10 --die damage=3,4")["damage"] == 9


def test_one_that_the_books_lack_is_pointed_out(yard):
    (warning,) = warned(yard("add Ana hp=9 --with Zweihander"))
    assert "no Zweihander" in warning
