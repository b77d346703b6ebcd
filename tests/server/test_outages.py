"""The table says what is wrong, others are not held up, and play resumes."""

import itertools
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from parley.store.opening import open_store
from parley.store.store import StoreError
from tests.support.postgres import query
from tests.support.server import Server, Socket, eventually
from tests.tables.harness import AUDIO

NAMES = "Ann", "Bo", "Cleo"


def assert_survives(server, outage, words, seconds=0):
    table, elsewhere = server.table(names=NAMES, start=True), server.table()
    prompt = table.state(0)["prompt"]
    with table.socket(table.host_token) as host, elsewhere.socket() as bystander:
        host.do("set_clock", seconds=600)
        began = time.monotonic()
        with outage():
            refused = table.act(0, AUDIO, prompt, id="once")
            assert (refused.status_code, refused.json()["error"]) == (503, "storage_failed")
            assert words in refused.json()["message"]
            assert all(words in each.receive("trouble")["message"] for each in (host, bystander))
            assert server.http.get("/healthz").status_code == 503
            assert "parley_storage_trouble 1.0" in server.http.get("/metrics").text
            assert host.sync()["position"]["to_act"] == [0, 1, 2]
            time.sleep(seconds)
        while host.receive("trouble")["message"]:
            pass
        assert eventually(lambda: table.act(0, AUDIO, prompt, id="once").is_success)
        seen = host.until(lambda snapshot: snapshot["position"]["to_act"] == [1, 2])
    assert 600 - seen["seats"][1]["milliseconds_left"] / 1000 <= time.monotonic() - began - seconds + 0.5


@contextmanager
def small_disk(folder):
    """`None` without the right to mount one. The tests then make the database report the same error."""
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", folder]
    if sys.platform != "linux" or subprocess.run(mount, capture_output=True).returncode:
        yield None
        return
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk):
    with suppress(OSError), (disk / "filler").open("wb", buffering=0) as filler:
        while True:
            filler.write(bytes(4096))
    yield
    (disk / "filler").unlink()


def test_a_full_disk_under_sqlite(tmp_path):
    with small_disk(tmp_path / "disk") as disk:
        if disk is None:
            with closing(open_store(tmp_path / "parley.db")) as store:
                store._driver.execute("PRAGMA max_page_count = 1")
                with pytest.raises(StoreError) as raised:
                    store.create("B", "{}", "x" * 100_000)
            assert "disk is full" in raised.value.for_players
            return
        with Server(tmp_path, database=disk / "parley.db") as server:
            assert_survives(server, lambda: filled(disk), "disk is full")


def test_a_full_disk_under_postgresql(postgres, tmp_path):
    database = postgres.new_database()

    @contextmanager
    def really():
        with filled(disk), psycopg.connect(database, autocommit=True) as connection:
            connection.execute("INSERT INTO tables VALUES ('A', 0, '', false)")
            with suppress(psycopg.errors.DiskFull):
                for number in itertools.count():  # until the last page is full too
                    connection.execute("INSERT INTO entries VALUES ('A', %s, 0, '')", [number])
            yield

    @contextmanager
    def feigned():
        query(
            database,
            """CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
               CREATE TRIGGER no_room BEFORE INSERT ON entries FOR EACH ROW EXECUTE FUNCTION fail()""",
        )
        yield
        query(database, "DROP TRIGGER no_room ON entries")

    with small_disk(postgres.folder / "disk") as disk, Server(tmp_path, database=database) as server:
        if disk:
            shutil.chown(disk, postgres.folder.owner())
            query(database, f"CREATE TABLESPACE small LOCATION '{disk}'")
            query(database, "ALTER TABLE entries SET TABLESPACE small")
        try:
            assert_survives(server, really if disk else feigned, "disk is full")
        finally:
            server.kill()
            query(postgres.url(), f"DROP DATABASE {conninfo_to_dict(database)['dbname']} (FORCE)")
            query(postgres.url(), "DROP TABLESPACE IF EXISTS small")


def test_a_lost_postgresql_stops_the_clocks(postgres, tmp_path):
    @contextmanager
    def lost():
        postgres.crash()
        try:
            yield
        finally:
            postgres.start()

    with Server(tmp_path, database=postgres.new_database()) as server:
        assert_survives(server, lost, "cannot reach its database", seconds=2)


@pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file be moved.")
def test_a_sqlite_file_that_is_taken_away_is_not_written_to(own_server):
    @contextmanager
    def moved():
        away = own_server.database.rename(own_server.folder / "elsewhere")
        yield
        away.rename(own_server.database)

    assert_survives(own_server, moved, "gone missing")


def test_a_client_that_stops_reading_holds_nobody_up_and_is_shown_offline(tmp_path):
    runner = (
        "from parley.server import limits; limits.STUCK_SECONDS = 1; from parley.cli.main import *; main()"
    )
    with Server(tmp_path, command=[sys.executable, "-c", runner]) as server:
        table = server.table(game="corporation", seats=2, names=["Ann", "Bo"], start=True)
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)  # The server then buffers less too.
        narrow.connect(("127.0.0.1", server.port))
        deaf = Socket(table.socket_url, [table.tokens[0]], sock=narrow, max_queue=1, close_timeout=0)
        with deaf, table.socket(table.host_token) as host:
            assert host.sync()["people"][0]["online"]

            def is_dropped():
                for _ in range(3):  # A new game is a large update, which soon fills the buffers.
                    host.do("choose_game", game="corporation")
                    host.do("start")
                host.heard.clear()
                return not host.snapshot["people"][0]["online"]

            eventually(is_dropped)
            with table.socket(table.tokens[0]) as again:
                assert again.snapshot["version"] == host.snapshot["version"]
