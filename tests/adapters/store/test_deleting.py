"""Choosing and deleting campaigns, forking once, and stores that are not to be made or kept."""

import threading
from contextlib import closing

import pytest
from sqlalchemy import select

from adapters.application.campaigns.forking import fork
from adapters.store.schema import METADATA
from adapters.store.store import Store
from domain.refusal import Refusal
from tests.support.tables import Table


def rows(store):
    with store.database.reading() as connection:
        return {name: connection.execute(select(each)).all() for m in METADATA for name, each in m.tables.items()}


def test_deleting_a_campaign_leaves_every_table_as_if_it_had_never_been(either, monkeypatch):
    monkeypatch.setattr("adapters.store.writer.SNAPSHOT_INTERVAL", 2)
    either("new Gate --rules generic\nadd Ana\nnote hello\ninvite Ana")
    before = rows(either.store)
    either("fork Doomed --request-id f\nnote swordfish --request-id r\ndamage Ana 1d6\ninvite Ana")
    doomed = either.campaign
    assert either.store.delete(doomed) is True
    assert rows(either.store) == before | {"preferences": []}
    if path := either.store.database.path:
        assert not any(b"swordfish" in file.read_bytes() for file in path.parent.glob(f"{path.name}*"))

    assert either.store.new("Doomed", "generic").id > doomed.id
    for attempt in (lambda: either("board"), lambda: either("add Bo"), lambda: either.store.delete(doomed)):
        with pytest.raises(Refusal) as caught:
            attempt()
        assert caught.value.code == "unknown-campaign"


def test_with_none_chosen_the_only_campaign_is_meant_and_several_are_named(table):
    table.store.new("Gate", "generic")
    assert (table.store.campaign().name, table("campaigns")["campaigns"][0]["current"]) == ("Gate", True)
    table.store.new("Keep", "generic")
    with pytest.raises(Refusal, match="Gate or Keep") as caught:
        table.store.campaign()
    assert caught.value.code == "no-campaign"


def test_a_fork_that_is_asked_for_twice_is_made_once(either):
    either("new Gate --rules generic\nadd Ana\nadd Bo")
    original = either.campaign.but(request_id="once")
    first = fork(original, "Copy", at="1")
    either("add Cy")
    assert fork(original, "Copy", at="1").id == first.id
    for name, at, key, code in (
        ("Copy", "2", "once", "request-reused"),
        ("Other", "1", "once", "request-reused"),
        ("Copy", "1", "twice", "name-taken"),
    ):
        with pytest.raises(Refusal) as caught:
            fork(original.but(request_id=key), name, at=at)
        assert caught.value.code == code


def test_a_store_that_is_only_to_be_read_is_not_made(location, tmp_path):
    for where in (location, tmp_path / "mistyped/store.db", location):
        with pytest.raises(Refusal) as caught:
            Store(where, create=False)
        assert (caught.value.code, str(where) in caught.value.message) == ("no-campaign", True)
    assert list(tmp_path.iterdir()) == []


def test_a_store_in_memory_is_shared_between_threads_and_gone_when_closed():
    with closing(Store(":memory:")) as store, closing(Store(":memory:")) as other:
        (thread := threading.Thread(target=Table(store), args=["new Gate --rules generic\nadd Ana"])).start()
        thread.join()
        assert (Table(store)("show Ana")["name"], other.listing().campaigns) == ("Ana", [])
    assert not store.database.path.parent.exists()
