"""A forecast's dice, which keep no record, against the table's own."""

from random import Random

import pytest

from domain.dice.cup import Cup
from domain.dice.notation import parse
from domain.forecast.fresh_dice import thrower


@pytest.mark.parametrize("notation", ["7", "1d20-1", "2d6+1d4[fire]+3", "1d20+1d20", "1d8-1d4", "-1d6", "4dF", "2*1d4"])
def test_fresh_dice_come_to_what_the_cup_would(notation):
    ours, theirs = Random(1).random, Random(1).random
    for _ in range(30):
        cup = Cup(lambda _, pool: 1 + int(theirs() * pool.sides))
        rolled = cup.roll("roll", parse(notation), None)
        assert thrower(parse(notation))(ours) == (rolled.total, rolled.natural)
