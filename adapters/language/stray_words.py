"""Why a command was given a word too many, and how to write what was probably meant."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from domain import names
from domain.engine.options import OptionField


def explain_stray_word(
    leading: Sequence[OptionField],
    flags: Mapping[str, OptionField],
    usage: str,
    words: Sequence[str],
    line: Sequence[str],
) -> str:
    """`words` are the positional ones, which outnumber the `leading` fields. `line` has the options too."""
    if hint := _as_part_of_an_option(words[len(leading)], flags, line):
        return hint
    if leading:
        return _as_part_of_a_positional(leading, flags, usage, words)
    if flags:
        return f"it takes only options, such as {names.listed(list(flags)[::-1][:3], 'or')}"
    return "it takes nothing more"


def _as_part_of_an_option(word: str, flags: Mapping[str, OptionField], line: Sequence[str]) -> str | None:
    """The word may be the rest of an option's value, or an option that lacks its flag."""
    for flag, after in zip(line, line[2:], strict=False):
        if after == word and flag in flags and flags[flag].shape != "flag":
            return f"{flag} takes one word, so write a list with commas, and put several words in double quotes"
    term = names.term(word)
    if f"--{term}" in flags:
        return f"as an option it is --{term}"
    for field in flags.values():
        if term in (*field.choices, *field.option.examples):
            return f"as an option it is {field.title} {term}"
    return None


def _as_part_of_a_positional(
    leading: Sequence[OptionField], flags: Mapping[str, OptionField], usage: str, words: Sequence[str]
) -> str:
    """The word may be a number that needs its option, or come from a name or a group that was typed with spaces."""
    people = [word for word, field in zip(words, leading, strict=False) if field.option.refers == "character"]
    stray = words[len(leading)].removeprefix("-").removeprefix("+")
    stems = [word for word in people if not word[-1:].isdigit()]
    numbered = [f"{word} {after}" for word, after in pairwise(words) if word in stems and after.isdigit()]
    if any(field.metavar == "N" for field in leading) and not stray[:1].isdigit():
        numbered = []  # The number is the amount.
    numeric = dict.fromkeys(field.title for field in flags.values() if field.numeric or field.name == "dice")
    if stray.isdigit() and numeric and not numbered:
        return f"it takes {usage}, and any other number goes after its option: {names.listed(numeric, 'or')}"
    advice = "a name of several words needs double quotes"
    if numbered:
        advice += f', as in "{numbered[0]}"'
    if any(field.shape == "many" and field.option.refers == "character" for field in leading):
        advice = f"a group is one word, like Ana,Bo or Guard*, and {advice}"
    return f"it takes {usage}, where {advice}"
