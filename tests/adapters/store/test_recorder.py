"""The library's own test case for recorders, on both databases."""

from contextlib import closing
from functools import partial
from uuid import uuid4

import pytest
from eventsourcing.tests import persistence

from adapters.store.aggregates import project_aggregate
from adapters.store.recorder import EventRecorder
from adapters.store.store import Store


class OurRecorder:
    def new_originator_id(self):
        return str(uuid4())

    def create_recorder(self):
        return EventRecorder(self.store.database)

    def opened(self, location):
        with closing(Store(location, durable=False)) as self.store:
            yield


class TestOnSqlite(OurRecorder, persistence.ApplicationRecorderTestCase):
    @pytest.fixture(autouse=True)
    def _store(self, tmp_path):
        yield from self.opened(tmp_path / "store.db")


class TestOnPostgresql(OurRecorder, persistence.ApplicationRecorderTestCase):
    @pytest.fixture(autouse=True)
    def _store(self, postgres_server):
        yield from self.opened(postgres_server.new_database())


def test_the_librarys_own_interfaces_read_what_is_played(either):
    either("new Gate --rules generic\nadd Ana hp=9\ndamage Ana 2\ndamage Ana 3")
    record, ana = either.store.record, partial(project_aggregate, "c1")
    hits = [record.repository.get("1/c1", version=version, projector_func=ana).state.hits for version in (1, 2, None)]
    assert hits == [9, 7, 4]
    (notification,) = record.notification_log.select(1, 1, topics=["CharacterAdded.v1"])
    assert record.mapper.to_domain_event(notification).event.sheet.name == "Ana"
