"""A request's permission goes with it to every front end, and the source keeps the door's conventions."""

import ast
from pathlib import Path

from adapters.application.principal import Permission
from adapters.application.request import REQUESTS

ROOT = Path(__file__).parents[3]
PACKAGES = ("mulligan", "adapters", "projections", "domain")
SOURCE = [path for top in PACKAGES for path in (ROOT / top).rglob("*.py")]


def test_a_player_is_refused_every_request_that_is_not_declared_theirs(table):
    table("new Keep --rules generic\nadd Ana")
    ana = table.player("Ana")
    theirs = {verb for verb, kind in REQUESTS.items() if kind.needs == Permission.PLAY}
    assert {ana.refused(verb).code for verb in REQUESTS.keys() - theirs} == {"forbidden"}
    assert {"board", "dispute", "disputes", "help"} <= theirs


def test_help_lists_only_what_the_asker_may_use(table):
    table("new Keep --rules generic\nadd Ana")
    hosts, anas = (
        {line.split()[0] for line in t("help --all")["message"].splitlines() if line[:2] == "  "}
        for t in (table, table.player("Ana"))
    )
    assert {"attack,", "dispute", "board,"} <= anas < hosts
    assert not {"amend", "damage,", "export"} & anas


def test_only_heavy_modules_of_ours_are_imported_inside_functions():
    heavy = {
        "adapters.application.heavy_work",  # loky
        "adapters.importing.rosters.reader",  # every parser
        "adapters.importing.homebrew",  # YAML
        "adapters.terminal.shell",  # prompt_toolkit
        "adapters.terminal.demo",  # every request
        "adapters.discord.start",  # discord.py
        "adapters.web.serve",  # FastAPI
        "adapters.documents.terminal",  # rich
        "adapters.presenting.plain",  # rich
        "projections.queries.changes",  # the rewind
        "adapters.application.playing",  # entering and deciding, which a report does not need
        "adapters.application.access.player_actions",  # the same, for a player
        "projections.secrecy.player",  # the filter, which the GM does not need
        "domain.odds",  # icepool
        "mulligan.testing.simulate",  # the Python API, whose methods come from every request
        "mulligan.command",  # all of it, while Ctrl-C is caught
    }
    late = {
        (path.name, node.module, f"{node.module}.{node.names[0].name}")
        for path in SOURCE
        for function in ast.walk(ast.parse(path.read_text()))
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] in PACKAGES
    }
    assert [(file, names) for file, *names in late if heavy.isdisjoint(names)] == []


def test_no_refusal_or_warning_has_values_written_into_its_words():
    """Where the template is, among each one's arguments."""
    places = {"NotUnderstood": 0, "Forbidden": 0, "phrase": 0}
    places |= dict.fromkeys(("Refusal", "StoreFailure", "Waivable", "notice", "warn"), 1)
    written_in = [
        f"{path.relative_to(ROOT)}:{call.lineno}"
        for path in SOURCE
        for call in ast.walk(ast.parse(path.read_text()))
        if isinstance(call, ast.Call)
        and (place := places.get(getattr(call.func, "id", None) or getattr(call.func, "attr", None))) is not None
        and any(isinstance(each, ast.JoinedStr) for each in call.args[place : place + 1])
    ]
    assert written_in == []
