import sqlite3
import time
from contextlib import closing, suppress

import psutil
import pytest

from tests.support.server import eventually
from tests.tables.harness import AUDIO

NAMES = ("Ann", "Bo", "Cleo")


def test_a_killed_server_keeps_hands_prompts_chat_and_receipts(own_server):
    table = own_server.table(names=NAMES, start=True)
    first_prompt = table.state(0)["prompt"]
    table.act(0, AUDIO, first_prompt, id="first").raise_for_status()
    table.play_until(lambda state: state["view"]["phase"] == "cohost")
    with table.socket(table.tokens[1]) as bo:
        bo.do("say", text="Ahoy")
    before = [table.state(seat) for seat in range(3)]
    own_server.restart()
    assert table.act(0, AUDIO, first_prompt, id="first").is_success
    assert [table.state(seat) for seat in range(3)] == before
    with table.socket() as screen:
        assert screen.snapshot["chat"][-1]["text"] == "Ahoy"
    assert table.play_until()["result"]


def stored_timeouts(server):
    with closing(sqlite3.connect(server.database)) as database:
        return database.execute(
            """SELECT count(*) FROM entries WHERE body LIKE '%"by":"clock"%'"""
        ).fetchone()[0]


def test_a_clock_outlives_its_starter_and_a_restart_with_nobody_there(own_server):
    table = own_server.table(names=NAMES, start=True)
    with table.socket(table.host_token) as host:
        host.do("set_clock", seconds=2)
    own_server.restart()
    assert eventually(lambda: stored_timeouts(own_server) >= 3)


def stop(server, seconds):
    server.kill()
    time.sleep(seconds)
    server.start()


def sleep(server, seconds):
    process = psutil.Process(server.process.pid)
    process.suspend()
    time.sleep(seconds)
    process.resume()


@pytest.mark.parametrize("interrupt", [stop, sleep])
def test_time_stopped_or_asleep_counts_against_no_clock(own_server, interrupt):
    table = own_server.table(names=NAMES, start=True)
    started = time.monotonic()
    with table.socket(table.host_token) as host:
        host.do("set_clock", seconds=600)
    interrupt(own_server, 4)
    with table.socket() as screen:
        counted = 600 - screen.snapshot["seats"][0]["milliseconds_left"] / 1000
    assert counted <= time.monotonic() - started - 2.5


def test_a_pause_stops_the_clock(server):
    table = server.table(names=NAMES, start=True)
    with table.socket(table.host_token) as host:
        host.do("set_clock", seconds=600)
        host.do("pause", paused=True)
        left = host.snapshot["seats"][0]["milliseconds_left"]
        time.sleep(0.3)
        host.do("say", text="Back soon")
        assert host.snapshot["seats"][0]["milliseconds_left"] == left


def test_bots_play_on_after_a_kill_and_leave_no_process_behind(own_server):
    table = own_server.table(names=["Ann"], start=True)
    table.play_until(lambda state: state["view"]["phase"] == "draft")
    children = psutil.Process(own_server.process.pid).children(recursive=True)
    assert any("spawn_main" in " ".join(child.cmdline()) for child in children)
    own_server.restart()

    def has_ended(child):
        with suppress(psutil.NoSuchProcess):
            return child.status() == psutil.STATUS_ZOMBIE
        return True

    assert eventually(lambda: all(map(has_ended, children)))
    assert table.play_until()["result"]


def test_no_token_is_stored_or_printed(own_server):
    table = own_server.table(names=NAMES, start=True)
    table.act(0, AUDIO).raise_for_status()
    own_server.kill()
    stored = b"".join(path.read_bytes() for path in own_server.folder.iterdir() if path.name != "owner.key")
    assert b"Cleo" in stored
    for token in (table.host_token, own_server.owner_key, *table.tokens.values()):
        assert token.encode() not in stored


def test_a_move_that_cannot_be_stored_is_refused_and_never_heard_of(own_server):
    table = own_server.table(names=NAMES, start=True)
    with table.socket() as screen, closing(sqlite3.connect(own_server.database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        refused = table.act(0, AUDIO, id="once")
        assert (refused.status_code, refused.json()["error"]) == (503, "storage_failed")
        assert screen.sync()["position"]["to_act"] == [0, 1, 2]
        intruder.rollback()
        assert table.act(0, AUDIO, id="once").is_success
        assert screen.sync()["position"]["to_act"] == [1, 2]


def test_one_damaged_table_is_explained_and_spares_the_others(own_server):
    damaged, sound = (own_server.table(names=NAMES, start=True) for _ in range(2))
    own_server.kill()
    with closing(sqlite3.connect(own_server.database)) as database, database:
        database.execute("UPDATE entries SET body = 'oops' WHERE code = ? AND number = 2", [damaged.code])
    own_server.start()
    assert "is damaged" in own_server.http.get(f"{damaged.path}/state").json()["message"]
    assert sound.act(0, AUDIO).is_success
