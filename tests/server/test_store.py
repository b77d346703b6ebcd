import asyncio
from contextlib import closing

import pytest
import sqlalchemy
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from parley.server.hall import Hall
from parley.store import schema
from parley.store.migrations import upgrade
from parley.store.opening import open_store
from parley.store.store import StoreError
from parley.tables import commands
from parley.tables.gathering import Actor
from parley.tables.refusal import Refusal


@pytest.fixture
def store(tmp_path):
    with closing(open_store(tmp_path / "a folder, é & #?" / "parley.db")) as opened:
        yield opened


def test_the_migrations_build_the_declared_schema():
    with sqlalchemy.create_engine("sqlite://").begin() as connection:
        upgrade(connection)
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []


def test_every_commit_waits_for_the_disk(store):
    with store._engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_an_entry_is_never_overwritten(store):
    assert store.create("BCDFG", "{}", "first")
    assert not store.create("BCDFG", "{}", "other")
    store.append("BCDFG", 2, "second")
    with pytest.raises(StoreError):
        store.append("BCDFG", 2, "rival")
    assert (store.read("BCDFG"), store.read("BCDFG", after=1)) == (["first", "second"], ["second"])


def test_a_write_that_went_through_despite_an_error_counts_once(store, monkeypatch):
    def append_then_fail(*arguments):
        monkeypatch.undo()
        store.append(*arguments)
        raise StoreError("The disk hiccuped.")

    async def scenario():
        hall = Hall(store)
        async with hall.running():
            room = await hall.room((await hall.open_table("torrent", 3, None))[0])
            monkeypatch.setattr(store, "append", append_then_fail)
            with pytest.raises(Refusal, match="hiccuped"):
                await room.command(lambda: Actor(hosts=True), commands.AddSeat(), "same")
            await room.command(lambda: Actor(hosts=True), commands.AddSeat(), "same")
            return room.state.seats

    assert asyncio.run(scenario()) == 4


def test_an_idle_table_leaves_memory_and_comes_back(store):
    async def scenario():
        hall = Hall(store)
        async with hall.running():
            room = await hall.room((await hall.open_table("torrent", 5, None))[0])
            hall.drop_idle_rooms(idle_ms=0)
            return room, await hall.room(room.state.code)

    before, after = asyncio.run(scenario())
    assert after is not before
    assert after.state == before.state
