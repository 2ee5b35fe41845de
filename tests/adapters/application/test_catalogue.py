"""Requests are found by searching the source for their verbs."""

import pkgutil
import subprocess
import sys
from importlib import import_module

from adapters import application
from adapters.application.catalogue import _modules_by_verb
from adapters.application.request import REQUESTS


def test_searching_the_source_finds_just_what_importing_it_declares():
    for module in pkgutil.walk_packages(application.__path__, "adapters.application."):
        import_module(module.name)
    declared = {verb: kind.__module__ for verb, kind in REQUESTS.declared.items()}
    assert {verb: module for verb, module in declared.items() if module.startswith("adapters.")} == _modules_by_verb()


def test_finding_one_request_leaves_the_others_unimported():
    program = "from adapters.application.request import REQUESTS; REQUESTS['spells']; print(*REQUESTS.declared)"
    declared = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "spells" in declared and {"board", "amend", "forecast"}.isdisjoint(declared)
