import asyncio
import errno
import multiprocessing
import os
import signal
import sys
import time
from contextlib import closing
from pathlib import Path
from unittest import mock

import psutil
import pytest

import parley
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor
from parley.server.bots import child, pool, worker
from parley.server.rooms.registry import RoomRegistry
from parley.store.opening import open_store
from parley.tables import commands
from tests.support.server import PARLEY, Server, eventually

BID = {"type": "bid", "coins": 2}
posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has no such signals.")


@pytest.mark.parametrize(
    ("bot", "deadline", "logged"),
    [("sleepy", 1, "TimeoutError"), ("crashing", 60, "ZeroDivisionError"), ("cheating", 60, "illegal move")],
)
def test_a_misbehaving_bot_has_legal_moves_made_for_it(plugin, tmp_path, caplog, bot, deadline, logged):
    async def scenario(registry):
        registry.bots._deadline = deadline
        async with registry.running():
            room = await registry.find((await registry.open_table("unruly", 2, {"rounds": 1}))[0])
            for command in (
                commands.SetBot(0, bot),
                commands.Join("t" * 32, "Ann", seat=1),
                commands.Start(),
            ):
                await room.command(lambda: Actor(hosts=True), command, None)
            for _ in range(3000):
                if room.state.play.match.to_act == [1]:
                    return True
                await asyncio.sleep(0.02)
        return False

    with closing(open_store(tmp_path / "parley.db")) as store:
        assert asyncio.run(scenario(RoomRegistry(store)))
    assert logged in caplog.records[0].getMessage()


@pytest.fixture
def bots(plugin, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with closing(pool.BotPool()) as running:
        yield running


async def think(bots, bot="pondering"):
    return parley.to_json(await bots.think(bot, "unruly", parley.new_match("unruly", 2).observe(0)))


def let_it_bid():
    Path("go").touch()


def thinker(folder=Path()):
    """Waits for the pondering bot to begin, and returns its process."""
    note = eventually(lambda: next(folder.glob("*.thinking"), None))
    note.unlink()
    return psutil.Process(int(note.stem))


@posix_only
def test_a_process_that_is_killed_or_stuck_costs_no_move(bots, caplog):
    async def scenario():
        thinking = asyncio.create_task(think(bots))
        (await asyncio.to_thread(thinker)).kill()
        let_it_bid()
        assert await thinking == BID
        thinker().kill()
        assert await think(bots) == BID
        thinker().suspend()
        bots._quick._child._patience = 0
        assert await think(bots) == BID

    asyncio.run(scenario())
    assert [record.event for record in caplog.records] == ["bots_lost"] * 3


def test_a_bot_that_ends_its_own_process_is_given_up_on(bots, caplog, monkeypatch):
    monkeypatch.setattr(pool, "PAUSES", (0, 0))

    async def scenario():
        assert await think(bots, "fatal") is None
        await bots.check()

    asyncio.run(scenario())
    assert "lost 2 times" in caplog.records[-1].getMessage()


def test_health_fails_while_no_process_can_be_started(bots, monkeypatch):
    monkeypatch.setattr(pool, "PAUSES", (0,))
    refusal = OSError(errno.EAGAIN, "No more processes")

    async def scenario():
        assert await think(bots, "steady")
        process = bots._quick._child._process
        process.kill()
        process.join()
        with mock.patch.object(multiprocessing.context.SpawnProcess, "start", side_effect=refusal):
            with pytest.raises(Refusal, match="cannot start a process"):
                await bots.check()
            assert await think(bots, "steady") is None
        await bots.check()
        assert await think(bots, "steady")

    asyncio.run(scenario())


def test_a_freeze_does_not_count_against_a_bots_deadline(bots, caplog):
    async def scenario():
        thinking = asyncio.create_task(think(bots))
        await asyncio.to_thread(thinker)
        asyncio.get_running_loop().time = lambda: time.monotonic() + 12
        await asyncio.sleep(2 * child.TICK_SECONDS)
        let_it_bid()
        assert await thinking == BID

    asyncio.run(scenario())
    assert not caplog.records


def test_a_freeze_does_not_use_up_a_search(monkeypatch):
    clocks = mock.Mock(
        **{"monotonic.side_effect": [0, 0.25, 12.25], "process_time.side_effect": [0, 0, 0.125]}
    )
    monkeypatch.setattr(worker, "time", clocks)
    budget = worker.TimeBudget(1)
    assert [budget(1), budget(2)] == [0.25, 0.375]


@posix_only
@pytest.mark.parametrize("to_group", [False, True])
def test_sigterm_stops_a_server_whose_bot_is_busy(tmp_path, to_group):
    """systemd and terminals signal a whole group. A frozen bot heeds no signal but SIGKILL."""
    leader = [sys.executable, "-c", "import os, sys; os.setsid(); os.execv(sys.argv[1], sys.argv[1:])"]
    env = {"PYTHONPATH": str(Path(__file__).parents[2] / "fixtures" / "plugin")}
    with Server(tmp_path, command=[*leader, *PARLEY], env=env) as server:
        table = server.table(2, ["Ann"], "unruly")
        with table.socket(table.host_token) as host:
            host.do("set_bot", seat=1, bot="pondering")
            host.do("set_pace", pace="instant")
            host.do("start")
        busy = thinker(tmp_path)
        if to_group:
            os.killpg(server.process.pid, signal.SIGTERM)
        else:
            busy.suspend()
            server.process.terminate()
        assert server.process.wait(30) == 0
        assert not busy.is_running()
    with closing(open_store(server.database)) as store:
        assert not any('"moved"' in entry for entry in store.read(table.code, 0))
