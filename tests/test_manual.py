"""The manual's examples, run. Each page has a store of its own, and its blocks are played in order.

A `fight` block is fight-file lines. A `console` block is `$ mulligan …` lines, each followed by what it prints,
where `…` stands for any text. A command must exit with 0, or with 1 if it shows an `error` or a `FAIL`.
A `text` block that follows a line ending in a file's name, as in "Given this `foes.csv`:", is saved as that file.
"""

import io
import json
import re
import runpy
from importlib.util import find_spec
from pathlib import Path

import pytest

from adapters.application.lines import request_grammar
from adapters.application.request import REQUESTS
from adapters.games.registry import playable_games
from adapters.language import words
from adapters.language.actions import action_grammar, action_verbs
from domain import limits
from mulligan.command import run as main
from scripts import command_reference
from tests.adapters.web.serving import serving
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


def test_the_python_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("example.py").write_text(blocks("docs/api.md", "python")[0][1])
    assert runpy.run_path("example.py")["change"].applied


def test_the_notebook_draws_its_plot(tmp_path, monkeypatch):
    needs("matplotlib", find_spec("matplotlib"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    Path("example.py").write_text("\n".join(block for _, block in blocks("docs/api.md", "python")[:2]))
    assert runpy.run_path("example.py")["dealt"]["Goon"].sum() == 5
    assert Path("damage.png").read_bytes().startswith(b"\x89PNG")


def test_the_bot_and_the_correction_work_over_http(tmp_path):
    (_, bot), ((_, correction),) = blocks("docs/api.md", "python")[2], blocks("docs/api.md", "json")
    with serving(tmp_path / "site.db") as site:
        gm = site.campaign("generic", "add Ana\nadd Bo\n" + "attack Ana Bo --dice 2\n" * 5, name="The Ferry")
        exec(bot.replace("http://127.0.0.1:8020", site.url), manual := {})
        assert manual["reply"](gm.token, "m1", "roll 1d1000") == manual["reply"](gm.token, "m1", "roll 1d1000")
        assert "no character" in manual["reply"](gm.token, "m2", "heal Nobody")
        digest = gm.post("previews", **json.loads(correction)).json()["digest"]
        assert gm.post("rewinds", **json.loads(correction), shown=digest).json()["applied"]
        assert gm("show Bo")["hits"]["current"] == 9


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


def test_the_command_reference_is_that_of_the_code():
    assert PAGES["docs/command-reference.md"] == command_reference.page(), "Run scripts/command_reference.py."


def test_the_readme_leads_to_every_page():
    assert [page for page in PAGES if page != "README.md" and f"({page})" not in PAGES["README.md"]] == []


def test_the_command_reference_has_every_limit():
    stated = re.findall(r"\| ([\d,]+) \|$", PAGES["docs/command-reference.md"].partition("## Limits")[2], re.MULTILINE)
    assert stated == [f"{size:,}" for name, size in vars(limits).items() if name.isupper()]
