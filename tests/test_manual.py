"""The manual's examples, run. Each page has a store of its own, and its blocks are played in order.

A `fight` block is fight-file lines. A `console` block is `$ mulligan …` lines, each followed by what it prints,
where `…` stands for any text. A command must exit with 0, or with 1 if it shows an `error` or a `FAIL`.
A `text` block that follows a line ending in a file's name, as in "Given this `foes.csv`:", is saved as that file.
"""

import io
import re
import runpy
from importlib.util import find_spec
from pathlib import Path

import pytest

from adapters.application.lines import request_grammar
from adapters.application.request import REQUESTS
from adapters.games.registry import game_called, playable_games
from adapters.language import words
from adapters.language.actions import action_grammar, action_verbs
from domain import limits
from domain.games import GAMES, ON_DEMAND
from mulligan.command import run as main
from tests.support.tables import needs

ROOT = Path(__file__).parents[1]
PAGES = {str(path.relative_to(ROOT)): path.read_text() for path in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]}


def blocks(page, kinds):
    return re.findall(rf"^```({kinds})\n(.*?)^```", PAGES[page], re.DOTALL | re.MULTILINE)


def fits(printed, shown):
    pattern = re.escape(shown.strip("\n")).replace("\\\n…\\\n", "(\n.*)?\n").replace("…", ".*")
    return re.fullmatch(pattern, printed.strip("\n"), re.DOTALL)


@pytest.mark.parametrize("page", sorted(page for page in PAGES if blocks(page, "fight|console")))
def test_the_examples_do_what_the_page_says(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MULLIGAN_DB", str(tmp_path / "manual.db"))
    for name in ("MULLIGAN_CAMPAIGN", "MULLIGAN_AUTHOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    for name, text in re.findall(r"`([\w-]+\.\w+)`:\n\n```text\n(.*?)^```", PAGES[page], re.DOTALL | re.MULTILINE):
        Path(name).write_text(text, encoding="utf-8")
    for kind, block in blocks(page, "fight|console"):
        if kind == "fight":
            Path("block.fight").write_text(block)
            assert main(["run", "block.fight"]) == 0, capsys.readouterr().err
            capsys.readouterr()
            continue
        for command, shown in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
            line, _, target = command.replace("\\\n", " ").partition(" > ")
            monkeypatch.setattr("sys.stdin", io.StringIO())
            status = main(words.split(line))
            printed = "".join(capsys.readouterr())
            assert status == shown.startswith(('{"error"', "FAIL")), f"$ {command}\n{printed}"
            if target:
                Path(target).write_text(printed)
            else:
                assert fits(printed, shown), f"$ {command}\n{printed}"
    if page == "docs/notebooks.md":
        needs("matplotlib", find_spec("matplotlib"))
        monkeypatch.setenv("MPLBACKEND", "agg")
        Path("example.py").write_text(blocks(page, "python")[0][1])
        assert runpy.run_path("example.py")["dealt"]["Brun"].to_dict() == {1: 18, 2: 5}
        assert Path("damage.png").read_bytes().startswith(b"\x89PNG")


def test_the_python_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("example.py").write_text("\n".join(block for _, block in blocks("docs/python-api.md", "python")))
    assert runpy.run_path("example.py")["change"].applied


def prose(page):
    return re.sub(r"```.*?```", "", PAGES[page], flags=re.DOTALL)


def quoted():
    """Everything that the manual's prose writes as code, with its page."""
    return [(page, code) for page in PAGES for code in re.findall(r"`([^`]+)`", prose(page))]


def leads_somewhere(page, target):
    name, _, anchor = target.partition("#")
    path = (ROOT / page).parent.joinpath(name).resolve() if name else ROOT / page
    if not (anchor and path.exists()):
        return path.exists()
    headings = re.findall(r"^#+ (.*)", prose(str(path.relative_to(ROOT))), re.MULTILINE)
    return anchor in {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_within_the_manual_leads_somewhere():
    targets = {page: re.findall(r"\]\((?!https?:)([^)]+)", re.sub(r"`[^`]*`", "", prose(page))) for page in PAGES}
    assert [(page, each) for page in PAGES for each in targets[page] if not leads_somewhere(page, each)] == []


def test_every_source_file_that_the_manual_names_exists():
    tops = ("adapters", "domain", "mulligan", "projections", "scripts", "tests")
    paths = [f"/{path.relative_to(ROOT)}" for top in tops for path in (ROOT / top).rglob("*")]
    named = [(page, code) for page, code in quoted() if re.fullmatch(rf"({'|'.join(tops)})/[\w/.-]+|[\w/]+\.py", code)]
    ours = [(page, "/" + code.rstrip("/")) for page, code in named if not code.startswith("embers/")]
    assert ours and [(page, name) for page, name in ours if not any(path.endswith(name) for path in paths)] == []


def test_every_option_that_the_manual_gives_a_command_is_that_commands():
    flags = {verb: set(request_grammar(kind).flags) for verb, kind in REQUESTS.items() if not kind.passes_on}
    for verb, games in action_verbs(playable_games()).items():
        flags[verb] = {flag for game in games for flag in action_grammar(game, verb).flags}
    everywhere = {"--help", "--db", "--campaign", "--json", "--author", "--request-id"}
    given = [
        (page, verb, flag)
        for page, code in quoted()
        if (verb := code.removeprefix("mulligan ").split()[0]) in flags
        for flag in re.findall(r"--[a-z][\w-]*", code)
    ]
    assert given and [(page, verb, flag) for page, verb, flag in given if flag not in flags[verb] | everywhere] == []


def test_the_manual_mentions_every_command():
    mentioned = {code.removeprefix("mulligan ").split()[0] for _, code in quoted()}
    mentioned |= {verb for text in PAGES.values() for verb in re.findall(r"mulligan ([\w-]+)", text)}
    assert {*REQUESTS, *action_verbs({name: game_called(name) for name in GAMES | ON_DEMAND})} - mentioned == set()


def test_the_readme_leads_to_every_page():
    assert [page for page in PAGES if page != "README.md" and f"({page})" not in PAGES["README.md"]] == []


def test_the_manual_gives_every_limit_as_the_code_has_it():
    stated = {
        name: int(size.replace(",", ""))
        for size, name in re.findall(r"\| ([\d,]+) \| `(\w+)` \|", PAGES["docs/limits.md"])
    }
    assert stated == {name: size for name, size in vars(limits).items() if name.isupper()}
