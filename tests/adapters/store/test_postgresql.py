"""PostgreSQL as people have it: its defaults, its permissions, and the ways that psql names a database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import quote

import pytest

from adapters.store.store import Store
from domain.refusal import Refusal
from tests.support.postgres import free_port
from tests.support.tables import Table


def refusal_of(location):
    with pytest.raises(Refusal) as caught:
        Store(location)
    return caught.value


def test_writers_take_turns_whatever_the_default_isolation(postgres_server):
    url = postgres_server.new_database()
    postgres_server.sql(
        f"ALTER DATABASE {url.rpartition('/')[2]} SET default_transaction_isolation = 'repeatable read'"
    )
    with closing(Store(url)) as store, ThreadPoolExecutor(4) as pool:
        Table(store)("new Gate --rules generic\nadd Ana hp=99")
        list(pool.map(lambda _: Table(store)("damage Ana 1"), range(24)))
        assert Table(store)("show Ana")["hits"]["current"] == 75


@pytest.mark.parametrize(
    "form",
    [
        "host=127.0.0.1 port={port} dbname={name} user=gm password=hunter2",
        "postgresql://gm@{socket}:{port}/{name}",
        "postgresql:///{name}?host={socket}&port={port}&user=gm&password=hunter2",
        "postgres://gm:hunter2@127.0.0.1:{closed},127.0.0.1:{port}/{name}?target_session_attrs=read-write",
        "postgresql+psycopg://gm:hunter2/100%@127.0.0.1:{port}/{name}",
    ],
)
def test_a_database_may_be_named_in_any_way_that_psql_takes(postgres_server, form, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    url, socket = postgres_server.new_database(), quote(str(postgres_server.folder), safe="")
    location = form.format(port=postgres_server.port, name=url.rpartition("/")[2], socket=socket, closed=free_port())
    with closing(Store(location)) as store, closing(Store(url)) as plainly:
        store.new("Gate", "generic")
        assert (plainly.campaign().name, "hunter2" in store.database.name) == ("Gate", False)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("location", ["host=127.0.0.1 password=hunter 2", "postgresql://gm:a@hunter@127.0.0.1/table"])
def test_a_location_that_cannot_be_read_is_not_repeated(postgres_server, location):
    refusal = refusal_of(location)
    assert (refusal.code, "hunter" in refusal.message) == ("not-a-store", False)


def test_a_user_who_may_not_make_tables_is_told_what_to_grant(postgres_server):
    url = postgres_server.new_database()
    postgres_server.sql("CREATE ROLE guest LOGIN")
    postgres_server.sql("REVOKE CREATE ON SCHEMA public FROM PUBLIC", url)
    assert "GRANT CREATE ON SCHEMA public" in refusal_of(url.replace("gm@", "guest@")).message
    postgres_server.sql("GRANT CREATE ON SCHEMA public TO guest", url)
    with closing(Store(url.replace("gm@", "guest@"))) as store:
        assert Table(store)("new Gate --rules generic\nnote hello\nredact n1")["scrubbed"]


def test_a_database_or_a_user_that_does_not_exist_gets_its_own_advice(postgres_server):
    url = postgres_server.new_database()
    assert "`createdb NAME`" in refusal_of(f"{url}x").message
    assert "check the name and the password" in refusal_of(url.replace("gm@", "nobody@")).message


def test_a_database_that_cannot_hold_every_name_is_refused_at_the_start(postgres_server):
    postgres_server.sql("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")
    assert "createdb -E UTF8" in refusal_of(f"{postgres_server.url}/latin").message


def test_a_writer_who_has_waited_long_enough_is_refused(postgres_server, monkeypatch):
    monkeypatch.setattr("adapters.store.sqlite.PATIENCE", 0.2)
    with closing(Store(postgres_server.new_store())) as store:
        (table := Table(store))("new Gate --rules generic")
        with store.database.connected() as other:
            other.exec_driver_sql("SELECT * FROM campaigns FOR UPDATE")
            assert (table.refused("add Ana").code, table("board")["characters"]) == ("store-busy", [])
        assert table("add Ana")["action"] == 1
