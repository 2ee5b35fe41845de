"""The manual's commands mean the same in bash, zsh and PowerShell, so a reader can paste them into any of the three."""

import re

import pytest

from adapters.application.request import REQUESTS
from adapters.games.registry import playable_games
from adapters.language.actions import action_verbs
from tests.test_manual import PAGES, blocks, quoted

_IN_SAFE_QUOTES = re.compile(r'"[^"$`!]*"')
_SPECIAL_TO_A_SHELL = re.compile(r"[^\w\s./:=+,@%…-]|(?<!\S)[@=]")
_SYNOPSIS = re.compile(r" \[[^]]*\]|\\?\|")
"""Optional parts and alternatives, as in `undo [N]`, which nobody types."""


def is_mangled(line):
    return bool(_SPECIAL_TO_A_SHELL.search(_IN_SAFE_QUOTES.sub("", line)))


def commands(page):
    """A fight file's lines count too, since readers try them one at a time."""
    verbs = {"mulligan", *REQUESTS, *action_verbs(playable_games())}
    for kind, block in blocks(page, "console|sh|fight"):
        lines = block.replace("\\\n", " ").splitlines() if kind == "fight" else block.splitlines()
        if kind == "console":
            yield from (line.removeprefix("$ ") for line in lines if line.startswith("$ "))
        elif kind == "sh":
            yield from (line for line in lines if line.startswith(("mulligan ", "scripts/")))
        else:
            yield from (line for line in lines if not line.startswith("#"))
    for code in (code for where, code in quoted() if where == page):
        if code.split()[0] in verbs or re.match(r"--\w|[\w-]+=[^{(]*$", code):
            yield _SYNOPSIS.sub("", code)


@pytest.mark.parametrize(
    "line",
    [
        "remove Bandit*",
        "equip Tam Dart damage=1d4[piercing]",
        "serve  # a comment",
        "forecast \\",
        "export > gate.jsonl",
        'note "$5"',
    ],
)
def test_what_a_shell_would_change_is_noticed(line):
    assert is_mangled(line)


def test_no_command_in_the_manual_is_changed_by_a_shell():
    """The command reference is left out, since it has only the shapes of commands."""
    shown = [(page, line) for page in PAGES.keys() - {"docs/command-reference.md"} for line in commands(page)]
    assert len(shown) > 100
    assert [(page, line) for page, line in shown if is_mangled(line)] == []
