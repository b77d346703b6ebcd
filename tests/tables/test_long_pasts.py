"""What a table computes and stores does not grow with its past."""

import asyncio
from contextlib import closing
from unittest import mock

import parley
from parley.engine.match import Match
from parley.rooms.state import Actor
from parley.server.rooms import scheduler
from parley.server.rooms.registry import RoomRegistry
from parley.store.opening import open_store
from parley.tables import commands, facts
from parley.tables.play import CHECKPOINT_STEPS
from tests.content.folders import renamed_card
from tests.tables.harness import HOST, Sitting

OFFER = {"type": "offer", "seat": 1, "coins": 1}
MARK = b"Quite Intolerable"


def test_a_take_back_replays_only_the_last_few_moves(plugin):
    sitting, states = Sitting("Ann", "Bo", seats=2, game="bazaar", start=True), []
    for _ in range(40):
        for name in ("Ann", "Bo"):
            sitting.move(name, {"type": "offer", "seat": 0, "coins": 1})
    sitting.move("Bo", {"type": "bid", "coins": 1})
    for _ in range(3 * CHECKPOINT_STEPS):
        states.append(sitting.table.play.match.clone().state)
        sitting.move("Ann", OFFER)
    with mock.patch.object(
        Match, "play_recorded", autospec=True, side_effect=Match.play_recorded
    ) as replayed:
        while states:
            replayed.reset_mock()
            sitting.do("Ann", "take_back", prompt=sitting.hand("Ann").prompt)
            assert replayed.call_count < CHECKPOINT_STEPS
            assert sitting.table.play.match.state == states.pop()
    match = sitting.table.play.match
    assert parley.replay(match.record()).state == match.state


def test_custom_content_is_stored_once():
    sitting = Sitting("Ann", "Bo", game="pride", **renamed_card().options)
    sitting.do(HOST, "swap_seats", seat=0, other=1)
    sitting.do(HOST, "add_seat")
    sitting.do(HOST, "drop_seat", seat=2)
    sitting.do(HOST, "set_options", options=sitting.seen_by(HOST).options | {"first_seat": 1})
    sitting.do(HOST, "set_options", options=renamed_card().options)
    sitting.do(HOST, "start")
    sitting.finish()
    sitting.do(HOST, "rematch")
    assert sum(MARK in entry for entry in sitting.log) == 1
    sitting.reload()
    assert MARK.decode() in str(sitting.seen_by().layout)
    assert MARK.decode() in str(sitting.records[0]["options"])


def test_a_log_that_repeats_its_content_still_loads():
    options = renamed_card().options
    sitting = Sitting("Ann", game="pride")
    sitting.store([facts.Arranged("pride", options, [0, 1, 2])] * 2)
    sitting.do(HOST, "start")
    assert MARK.decode() in str(sitting.seen_by().layout)


def test_a_clock_is_stored_only_while_someone_watches(tmp_path, monkeypatch):
    monkeypatch.setattr(scheduler, "CHECKPOINT_MS", 10)

    async def scenario(registry):
        async with registry.running():
            rooms = [await registry.find((await registry.open_table("pride", 2, {}))[0]) for _ in range(2)]
            for room in rooms:
                joins = [commands.Join(name * 11, name) for name in ("Al", "Bo")]
                for command in (*joins, commands.SetClock(3600), commands.Start()):
                    await room.command(lambda: Actor(hosts=True), command, None)
                room.presence.followers.add(mock.Mock(keys=[]))
                room.followers_changed()
            watched, abandoned = rooms

            async def pass_checkpoints(count):
                (follower,), told = watched.presence.followers, asyncio.Semaphore(0)
                follower.mark_outdated = told.release
                for _ in range(count):
                    await told.acquire()

            await pass_checkpoints(3)
            abandoned.presence.followers.clear()
            abandoned.followers_changed()
            left_at = abandoned.state.version
            await pass_checkpoints(10)
            assert abandoned.state.version <= left_at + 1

    with closing(open_store(tmp_path / "parley.db")) as store:
        asyncio.run(scenario(RoomRegistry(store)))
