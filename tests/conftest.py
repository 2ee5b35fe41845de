"""Fixtures on real stores. Mulligan's own plug-in collects every fight file as a test."""

import gc
from contextlib import closing
from importlib.util import find_spec
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from adapters.store.store import Store
from tests.support import postgres
from tests.support.tables import CommandLine, SameProcess, Table, needs

# Exports by older rules, which test_promises.py opens.
collect_ignore_glob = ["compatibility/*/*.jsonl"]

# As seldom as the command collects garbage. It saves a tenth of the time.
gc.set_threshold(200_000, 20, 20)

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def same_dice_each_run(request, monkeypatch):
    """A campaign made in this process with no `--seed` draws its secret from the test's name."""
    random = Random(request.node.nodeid)
    monkeypatch.setattr("adapters.store.store.secrets", SimpleNamespace(token_hex=lambda n: random.randbytes(n).hex()))


@pytest.fixture
def table(tmp_path):
    """A table on SQLite."""
    with closing(Store(tmp_path / "table.db", durable=False)) as store:
        yield Table(store)


@pytest.fixture
def cli(tmp_path):
    """The installed command. It shares the store of `table`."""
    return CommandLine(tmp_path)


@pytest.fixture
def quick(tmp_path):
    """The command line on that store too, for a test of nothing that depends on its being a process."""
    return SameProcess(tmp_path)


@pytest.fixture(scope="session")
def postgres_server():
    needs("PostgreSQL", postgres.find_binaries() and find_spec("psycopg"))
    with closing(postgres.Postgres()) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    """What `--db` would be given for an empty store, on each database."""
    if request.param == "sqlite":
        return str(tmp_path / "either.db")
    server = request.getfixturevalue("postgres_server")
    return server.new_store() if "either" in request.fixturenames else server.new_database()


@pytest.fixture
def either(location):
    """A table on each database."""
    with closing(Store(location, durable=False)) as store:
        yield Table(store)
