"""What Windows and macOS would do to a server, injected here."""

import json
import logging
import os
import re
import subprocess
import sys
from pathlib import Path

import httpx
import psutil
import pytest

from parley.server.process import logs, startup
from tests.support.server import PARLEY, PATIENCE, Server, eventually

pytestmark = pytest.mark.skipif(os.name != "posix", reason="The faults are injected in POSIX terms.")

LIKE_WINDOWS = [sys.executable, str(Path(__file__).with_name("like_windows.py"))]


def fill(pipe):
    """Makes the next write block, as it does on a console that is paused."""
    os.set_blocking(pipe, False)
    with pytest.raises(BlockingIOError):  # noqa: PT012
        while True:
            os.write(pipe, b"\n")
    os.set_blocking(pipe, True)


def test_a_paused_console_stops_neither_the_tables_nor_the_exit(tmp_path):
    reading, writing = os.pipe()
    fill(writing)
    flags = "--host", "127.0.0.1", "--port", "0", "--db", tmp_path / "parley.db", "--log-level", "info"
    command = [*PARLEY, "serve", "--no-browser", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=writing, encoding="utf-8") as server:
        try:
            url = next(found[1] for line in server.stdout if (found := re.search(r"is at (\S+)", line)))
            body = {"game": "torrent", "seats": 3}
            assert httpx.post(f"{url}/api/tables", json=body, timeout=PATIENCE, trust_env=False).is_success
            server.terminate()
            assert server.wait(PATIENCE) == 0
        finally:
            server.kill()
            os.close(reading)
            os.close(writing)


def test_the_log_says_how_many_lines_it_dropped(monkeypatch):
    monkeypatch.setattr(logs, "WAITING_LINES", 3)
    reading, writing = os.pipe()
    fill(writing)
    handler = logs.BackgroundHandler(writing, "ascii")
    handler.setFormatter(logs.JsonLines())
    for number in range(10):
        handler.handle(logging.makeLogRecord({"msg": str(number)}))
        eventually(lambda number=number: number or handler._waiting.empty())  # The first one blocks.
    with os.fdopen(reading) as console:
        lines = (json.loads(line)["message"] for line in console if line.strip())
        told = [next(lines) for _ in range(4)]
        handler.flush()
        os.close(writing)
        *kept, notice = *told, *lines
    assert kept == ["0", "1", "2", "3"]
    assert notice.startswith("6 lines of this log were dropped")


def test_two_workers_share_a_socket_and_outlast_a_failed_accept(tmp_path, postgres):
    database = postgres.new_database()
    flags = "--workers", "2", "--log-level", "info"
    with Server(tmp_path, *flags, command=LIKE_WINDOWS, database=database) as server:
        eventually(lambda: server.output.count("Serving on port") == 2)
        children = psutil.Process(server.process.pid).children()
        workers = [each for each in children if "spawn_main" in " ".join(each.cmdline())]
        table = server.table(names=["Ann"])
        (tmp_path / "rude").touch()
        with pytest.raises(httpx.TransportError):
            httpx.get(f"{server.url}/healthz", timeout=PATIENCE, trust_env=False)
        eventually(lambda: "could not be accepted" in server.output)
        assert len(workers) == 2
        for idle in workers:  # The other one must then take the connection.
            idle.suspend()
            try:
                eventually(lambda idle=idle: idle.status() == psutil.STATUS_STOPPED)
                with table.socket() as screen:
                    assert screen.snapshot["people"][0]["name"] == "Ann"
            finally:
                idle.resume()
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
        assert server.output.count("Stopped.") == 2


@pytest.mark.parametrize(
    ("hard", "granted", "expected"),
    [(None, 10**6, 20_000), (None, 10_240, 10_240), (None, 5000, 4096), (3000, 3000, 3000), (None, 256, 256)],
)
def test_fewer_files_are_asked_for_until_the_system_agrees(monkeypatch, caplog, hard, granted, expected):
    import resource

    limits = [256, hard or resource.RLIM_INFINITY]

    def setrlimit(_, wanted):
        if wanted[0] > granted:
            raise ValueError("current limit exceeds maximum limit")
        limits[:] = wanted

    monkeypatch.setattr(resource, "getrlimit", lambda _: tuple(limits))
    monkeypatch.setattr(resource, "setrlimit", setrlimit)
    startup._allow_many_sockets()
    assert limits[0] == expected
    assert ("only 256 open files" in caplog.text) == (expected == 256)
