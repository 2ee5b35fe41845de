"""Dice notation: what each form means, and that any text is answered or refused."""

from itertools import count

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from domain import limits
from domain.dice.expression import evaluate
from domain.dice.notation import parse
from domain.refusal import Refusal

MOST_DRAWS = limits.DICE * (2 + limits.EXPLOSIONS)
"""Each die once, once more for `ro`, and every explosion."""


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("d6", [4], 4),
        (" 2 D 6 + 3 ", [4, 5], 12),
        ("d%", [100], 100),
        ("4dF", [-1, 0, 1, 1], 1),
        ("1d20+-1", [7], 6),
        ("1d20−1", [7], 6),
        ("2+3*1d4", [4], 14),
        ("(2+3)*1d4", [4], 20),
        ("10-1d4-3", [2], 5),
        ("1d6/2", [5], 2),
        ("-1d6/2", [5], -3),
        ("4d6KH3", [1, 6, 3, 3], 12),
        ("2d20kl1", [17, 4], 4),
        ("2d20kh", [4, 17], 17),
        ("3d6dh1", [6, 6, 1], 7),
        ("4d6dl1", [2, 1, 1, 5], 8),
        ("2d6kh5", [2, 3], 5),
        ("2d6dl5", [2, 3], 0),
        ("2d6!", [6, 6, 1, 2], 15),
        ("2d6ro1", [1, 1, 4], 5),
        ("4d10>=7", [6, 7, 8, 1], 2),
        ("4d10<=6", [6, 7, 8, 1], 2),
        ("2d10!>=8", [10, 8, 7], 2),
        ("1d8[slashing] + 2d6 [fire]", [8, 1, 2], 11),
        ("(" * 20 + "d4" + ")" * 20, [3], 3),
        ("1000d1000", [1000] * 1000, 1_000_000),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_an_expression_takes_exactly_these_faces_to_this_total(text, faces, total):
    left = iter(faces)
    assert evaluate(parse(text), lambda pool, again: next(left)).total == total
    assert not list(left)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("4d6k3", "kh to keep the highest or kl"),
        ("4d6d1", "dl"),
        ("5d10>7", ">="),
        ("5d10<7", "<="),
        ("1d1!", "for ever"),
        ("1d0", "at least one side"),
        ("1001d6", "1,000"),
        ("600d6+401d6", "1,000"),
        ("1d1001", "1,000"),
        ("1" + "+1" * 250, "500"),
        ("(" * 21 + "d4" + ")" * 21, "20"),
        ("1d6/0", "zero"),
        ("6/(1d6-3)", "zero"),
        ("1d6*999999999", "more than"),
        ("4dFro0ro1", "another rule"),
        ("(1d6", "never closed"),
        ("1d6 2", "out of place"),
        ("", "nothing"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_says_why(text, advice):
    with pytest.raises(Refusal) as caught:
        parse(text)
    assert advice in caught.value.message


def test_the_longest_and_the_most_explosive_expressions_are_rolled_and_stored(table):
    table("new C --rules generic")
    assert table("roll d1" + "+1" * 249)["total"] == 250
    assert table(f"roll 1d2! --dice {','.join('2' * 200)}")["total"] == 2 * (1 + limits.EXPLOSIONS)


numbers = st.one_of(st.integers(0, 12), st.sampled_from([20, 999, 1000, 1001, 10**9, 2**63, 10**60])).map(str)
rules = st.one_of(
    st.sampled_from(["!", "!!"]),
    st.tuples(st.sampled_from(["kh", "kl", "dh", "dl", "ro", ">=", "<="]), numbers).map("".join),
)
dice = st.tuples(numbers, st.just("d"), numbers | st.sampled_from("F%"), st.lists(rules, max_size=3).map("".join))
well_formed = st.recursive(
    numbers | dice.map("".join),
    lambda inner: st.tuples(inner, st.sampled_from(["+", "-", "*", "/", "*-"]), inner).map(lambda p: f"({''.join(p)})"),
    max_leaves=5,
)
jumbled = st.lists(numbers | st.sampled_from([*"dDF%!+-*/()[]<>=kr ²٣ſK", "kh", "dl", "ro", ">="]), max_size=12).map(
    "".join
)


@pytest.mark.parametrize("texts", [st.text(), jumbled, well_formed], ids=["any", "jumbled", "well formed"])
def test_any_text_is_refused_or_comes_to_a_bounded_total_whatever_its_dice_show(texts):
    @settings(max_examples=250)
    @given(texts, st.integers(0, 1000))
    @example("1000d2ro2!", 0)
    def answered(text, middling):
        try:
            expression = parse(text)
        except Refusal:
            return
        for place in (0, -1, middling):
            draws = count(1)

            def draw(pool, again, place=place, draws=draws):
                assert next(draws) <= MOST_DRAWS
                return pool.faces[place % pool.sides]

            assert abs(evaluate(expression, draw).total) <= limits.DICE_TOTAL

    answered()


@pytest.mark.parametrize("text", ["999999999", "1d6+1000001", "1d6-2000*1000", "1d6+600000+600000", "1d6*1000001"])
def test_no_fixed_part_passes_the_limit_on_amounts(text):
    with pytest.raises(Refusal, match="An amount is limited to 1,000,000"):
        parse(text)
