import asyncio
from contextlib import closing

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
