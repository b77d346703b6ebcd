"""Each of these runs on SQLite and on PostgreSQL."""

import asyncio
import threading
from contextlib import closing, suppress

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor
from parley.server.rooms import journal
from parley.server.rooms.registry import RoomRegistry
from parley.store import schema
from parley.store.migrations import upgrade
from parley.store.opening import open_store
from parley.store.store import NewEntry, StoreError
from parley.tables import commands
from tests.support.postgres import query


def host():
    return Actor(hosts=True)


@pytest.fixture
def store(database):
    with closing(open_store(database)) as opened:
        yield opened


def in_a_hall(store, scenario, **settings):
    async def run():
        registry = RoomRegistry(store, **settings)
        async with registry.running():
            return await scenario(
                registry, await registry.find((await registry.open_table("torrent", 3, None))[0])
            )

    return asyncio.run(run())


def test_the_migrations_build_the_declared_schema(store):
    with store.transaction() as connection:
        schema.metadata.drop_all(connection)
        upgrade(connection)
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []


def test_every_commit_waits_for_the_disk(database):
    if isinstance(database, str):
        [(name,)] = query(database, "SELECT current_database()")
        query(database, f"ALTER DATABASE {name} SET synchronous_commit = off")
    question, answer = (
        ("SHOW synchronous_commit", "on") if isinstance(database, str) else ("PRAGMA synchronous", 2)
    )
    with closing(open_store(database)) as store, store.transaction() as connection:
        assert connection.exec_driver_sql(question).scalar() == answer


def test_an_entry_must_follow_the_last_and_is_never_overwritten(store):
    assert all(store.create(code, "{}", "first") for code in "BCD")
    assert not store.create("B", "{}", "other")
    odd = '"李 \\u0000 % ? :x \' \\\\ 🏴‍☠️"'
    assert store.append([NewEntry("B", 2, odd)]) == [True]
    batch = [
        NewEntry("B", 2, "rival"),
        NewEntry("C", 2, "fine"),
        NewEntry("D", 3, "gap"),
        NewEntry("F", 2, "gone"),
    ]
    assert store.append(batch) == [False, True, False, False]
    assert (store.read("B"), store.read("B", after=1)) == (["first", odd], [odd])
    assert store.heads(list("BCDF")) == {"B": 2, "C": 2, "D": 1}


def test_a_summary_of_an_older_state_is_not_stored(store):
    store.create("B", "first", "")
    store.append([NewEntry("B", 2, "")])
    assert store.summarise("B", 2, "newer", True)
    assert not store.summarise("B", 1, "older", False)
    assert ([row.summary for row in store.listing_after("", 9)], store.unattended()) == (["newer"], ["B"])


def test_a_failed_transaction_and_a_check_leave_nothing(store):
    def half_done():
        with store.transaction() as connection:
            connection.execute(
                schema.tables.insert().values(code="B", created_at=0, summary="", unattended=False)
            )
            connection.exec_driver_sql("nonsense")

    with pytest.raises(StoreError):
        half_done()
    store.check_writable()
    assert store.count() == 0


def test_data_from_a_newer_version_is_refused_untouched(database):
    with closing(open_store(database)) as store:
        store.create("B", "{}", "first")
        with store.transaction() as connection:
            connection.execute(schema.version.update().values(version_num="9999"))
    before = (
        query(database, "SELECT xmin::text, * FROM alembic_version")
        if isinstance(database, str)
        else database.read_bytes()
    )
    for visiting in (False, True):
        with pytest.raises(StoreError, match="newer Parley"):
            open_store(database, visiting)
    assert before == (
        query(database, "SELECT xmin::text, * FROM alembic_version")
        if isinstance(database, str)
        else database.read_bytes()
    )


def test_a_write_that_went_through_despite_an_error_counts_once(store, monkeypatch):
    def append_then_fail(batch):
        monkeypatch.undo()
        store.append(batch)
        raise StoreError("The disk hiccuped.")

    async def scenario(registry, room):
        monkeypatch.setattr(store, "append", append_then_fail)
        with pytest.raises(Refusal, match="Nothing was lost"):
            await room.command(host, commands.AddSeat(), "same")
        await room.command(host, commands.AddSeat(), "same")
        return room.state.seats

    assert in_a_hall(store, scenario) == 4


def test_a_database_that_hangs_is_given_up_on_and_its_late_write_counts_once(store, monkeypatch):
    released, append = threading.Event(), store.append

    async def scenario(registry, room):
        monkeypatch.setattr(store, "append", lambda batch: released.wait() and append(batch))
        monkeypatch.setattr(journal, "PATIENCE_SECONDS", 0.2)
        try:
            with pytest.raises(Refusal, match="cannot reach its database"):
                await room.command(host, commands.AddSeat(), "same")
        finally:
            monkeypatch.undo()
            released.set()
        while True:
            with suppress(Refusal):  # until calls that began with little patience are over
                await room.command(host, commands.AddSeat(), "same")
                return room.state.seats

    assert in_a_hall(store, scenario) == 4


def test_an_idle_table_leaves_memory_and_comes_back(store):
    async def scenario(registry, room):
        registry.drop_idle_rooms(idle_ms=0)
        return room, await registry.find(room.state.code)

    before, after = in_a_hall(store, scenario)
    assert after is not before
    assert after.state == before.state


def test_starting_reads_no_stored_game(store, monkeypatch):
    in_a_hall(store, lambda registry, room: room.command(host, commands.AddSeat(), None))
    read = []
    monkeypatch.setattr(store, "read", lambda *arguments: read.append(arguments))
    asyncio.run(RoomRegistry(store)._sweep(is_starting=True))
    assert read == []


def test_the_number_of_tables_is_limited(store):
    with pytest.raises(Refusal, match="its limit of 1 tables"):
        in_a_hall(store, lambda registry, room: registry.open_class(False, None), max_tables=1)


def test_a_full_log_takes_no_more_commands(store, monkeypatch):
    monkeypatch.setattr("parley.server.rooms.room.MAX_ENTRIES", 1)
    with pytest.raises(Refusal, match="log is full"):
        in_a_hall(store, lambda registry, room: room.command(host, commands.AddSeat(), None))
