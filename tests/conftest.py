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


# They make a campaign's secret, the salt of its secret dice, and a forecast's seed.
SOURCES_OF_DICE = ("adapters.store.store", "adapters.store.operation", "adapters.application.what_if.requests")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Whatever is rolled in this process with no `--seed` follows from the test's name, in a fight file too.

    A test that rolls in another process gives its own `--seed`.
    """
    random = Random(item.nodeid)
    seeded = SimpleNamespace(token_hex=lambda size: random.randbytes(size).hex())
    with pytest.MonkeyPatch.context() as patch:
        for module in SOURCES_OF_DICE:
            patch.setattr(f"{module}.secrets", seeded)
        return (yield)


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
