import asyncio

import pytest

import parley
from parley.server.bot_pool import BotPool


@pytest.mark.parametrize(
    ("bot", "deadline", "logged"),
    [("sleepy", 1, "TimeoutError"), ("crashing", 60, "ZeroDivisionError"), ("cheating", 60, "illegal move")],
)
def test_a_misbehaving_bot_is_replaced_by_a_legal_move(plugin, caplog, bot, deadline, logged):
    observation = parley.new_match("unruly", 2).observe(0)

    async def scenario():
        pool = BotPool(deadline)
        fallback = await pool.choose(bot, "unruly", observation)
        pool._deadline = 60
        afterwards = await pool.choose("steady", "unruly", observation)
        await pool.close()
        return fallback, afterwards

    assert set(asyncio.run(scenario())) <= set(observation.legal_actions)
    assert [logged in record.getMessage() for record in caplog.records] == [True]
