import asyncio
import os
from contextlib import closing

import psutil
import pytest

from parley.rooms.state import Actor
from parley.server.rooms.registry import RoomRegistry
from parley.store.opening import open_store
from parley.tables import commands


@pytest.mark.parametrize(
    ("bot", "deadline", "logged"),
    [("sleepy", 1, "TimeoutError"), ("crashing", 60, "ZeroDivisionError"), ("cheating", 60, "illegal move")],
)
def test_a_misbehaving_bot_has_legal_moves_made_for_it(plugin, tmp_path, caplog, bot, deadline, logged):
    async def scenario(registry):
        registry._bots._deadline = deadline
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


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such signal.")
def test_the_server_stops_when_its_bots_are_told_to_stop_with_it(own_server):
    """This is how systemd stops a service."""
    own_server.table(start=True).play_until()
    for process in psutil.Process(own_server.process.pid).children():
        process.terminate()
    own_server.process.terminate()
    assert own_server.process.wait(30) == 0
