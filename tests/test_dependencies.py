"""The installed command, with a new process for each step.

`.ci/run` also runs this file on the oldest release of each dependency that `pyproject.toml` allows. Fresh processes
matter there, because models are built on first use, and a test that shares its process finds them built already.
"""

import json
import os
import re
import subprocess
import sys
import urllib.request

import pytest

SCENE = """
new Dusk --rules 5e --seed dusk
add Ana hp=30 ac=12
add Goon --from Bandit --side foes
attack Goon Ana --label swing --die attack=15 --die damage=4
"""


class Installed:
    def __init__(self, folder):
        self.command = [sys.executable, "-m", "mulligan", "--db", str(folder / "dusk.db")]

    def run(self, *words, given=None):
        done = subprocess.run([*self.command, *words], input=given, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    def hits(self, name):
        return json.loads(self.run("--json", "show", name))["hits"]["current"]


@pytest.fixture
def mulligan(tmp_path):
    installed = Installed(tmp_path)
    installed.run("run", "-", given=SCENE)
    return installed


@pytest.mark.parametrize(("change", "hits"), [("amend swing --die damage=1", 28), ("strike swing", 30)])
def test_the_past_is_changed_by_a_process_that_has_done_nothing_else(mulligan, change, hits):
    mulligan.run(*change.split(), "--yes")
    assert mulligan.hits("Ana") == hits


def test_the_server_answers_with_its_description_a_view_and_the_stream(mulligan):
    environment = os.environ | {"MULLIGAN_GM_TOKEN": (token := "t" * 40), "PYTHONUNBUFFERED": "1"}
    command = [*mulligan.command, "serve", "--port", "0"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = next(found[0] for line in server.stdout if (found := re.search(r"http://127\.0\.0\.1:\d+", line)))
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

            def get(path):
                request = urllib.request.Request(address + path, headers={"Authorization": f"Bearer {token}"})
                with direct.open(request, timeout=60) as answer:
                    return answer.read().decode()

            assert "/api/v1/campaigns/{name}/actions/attack" in json.loads(get("/openapi.json"))["paths"]
            assert json.loads(get("/api/v1/campaigns/Dusk/characters/Ana"))["hits"]["current"] == 25
            assert "attack Goon Ana" in get("/api/v1/campaigns/Dusk/stream?after=1&follow=false")
        finally:
            server.terminate()


def test_every_module_finds_what_it_imports():
    pytest.importorskip("discord")
    pytest.importorskip("psycopg")
    program = """
import importlib, pkgutil, adapters, domain, projections
for package in (adapters, domain, projections):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        print(importlib.import_module(module.name).__name__)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert "adapters.discord.bot" in done.stdout.split()
