import io
import os
import re
import signal
import socket
import sqlite3
import sys
from contextlib import closing

import platformdirs
import pytest
import zxingcpp
from PIL import Image, ImageOps
from rich.console import Console

from parley.cli import commands, serve
from parley.cli.qr import qr_code
from parley.server.process.settings import Settings
from parley.store.opening import open_store
from tests.support.cli import one_line_error
from tests.support.server import Server, eventually

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and permissions")


def refusal(database, *flags):
    return one_line_error("serve", "--host", "127.0.0.1", "--port", "0", "--db", database, *flags)


def scan_terminal(text):
    lines = [line for line in text.splitlines() if line and set(line) <= set(" #▀▄█")]
    if "#" in "".join(lines):
        rows = [[cell == "#" for cell in line[::2]] for line in lines]
    else:
        rows = [[cell in half for cell in line] for line in lines for half in ("▀█", "▄█")]
    picture = Image.new("L", (len(rows[0]), len(rows)))
    picture.putdata([0 if dark else 255 for row in rows for dark in row])
    (code,) = zxingcpp.read_barcodes(ImageOps.scale(picture, 8, Image.Resampling.NEAREST))
    return code.text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_it_prints_an_address_and_a_qr_code_that_scans(tmp_path, encoding):
    flags = ("--public-url", "https://games.example.org")
    with Server(tmp_path, *flags, env={"PYTHONIOENCODING": encoding}) as server:
        assert "Parley is at https://games.example.org" in server.output
        assert scan_terminal(server.output) == "https://games.example.org"


def test_the_qr_code_is_dark_on_light_whatever_the_terminals_theme():
    console = Console(file=io.StringIO(), force_terminal=True, color_system="standard", no_color=False)
    console.print(qr_code("http://192.168.1.2:8642", console))
    assert set(re.findall(r"\x1b\[([\d;]+)m", console.file.getvalue())) == {"30;107", "0"}


def test_by_default_it_serves_the_network_from_the_users_data_folder(monkeypatch, tmp_path):
    started = []
    monkeypatch.setattr(serve, "run", lambda settings, on_ready: started.append(settings))
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, appauthor: tmp_path / name)
    assert commands.run(["serve"]) == 0
    folder = tmp_path / "parley"
    assert started == [Settings(host="0.0.0.0", port=8642, database=folder / "parley.db", data_folder=folder)]


@posix_only
def test_on_a_desktop_it_opens_the_owners_page(tmp_path):
    opened, browser = tmp_path / "opened.txt", tmp_path / "browser"
    browser.write_text(f"#!{sys.executable}\nimport sys\nopen({str(opened)!r}, 'w').write(sys.argv[1])\n")
    browser.chmod(0o755)
    with Server(
        tmp_path, env={"CI": None, "SSH_CONNECTION": None, "DISPLAY": ":9", "BROWSER": str(browser)}
    ) as server:
        assert (
            eventually(lambda: opened.exists() and opened.read_text())
            == f"{server.url}/owner#key={server.owner_key}"
        )
        assert (tmp_path / "owner.key").stat().st_mode & 0o077 == 0


@posix_only
def test_ctrl_c_stops_it_quietly(own_server):
    table = own_server.table(start=True)
    with table.socket() as screen:
        screen.until(lambda snapshot: snapshot["position"]["step"])
        own_server.process.send_signal(signal.SIGINT)
        own_server.process.wait(30)
    assert own_server.output.endswith("Press Ctrl-C to stop.\n")


def test_a_busy_port_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        assert f"Port {port} is in use" in refusal(tmp_path / "parley.db", "--port", port)


def test_an_unwritable_folder_is_explained(tmp_path):
    (tmp_path / "a file").touch()  # unlike a permission, this stops root too
    assert "Cannot write" in refusal(tmp_path / "a file" / "parley.db")
    assert "is a folder" in refusal(tmp_path)


def test_a_database_in_use_is_explained(own_server):
    assert "Another Parley is using" in refusal(own_server.database)


def test_several_workers_on_sqlite_are_refused(tmp_path):
    assert "--workers allows only 1 with SQLite" in refusal(tmp_path / "parley.db", "--workers", 2)


def run_sql(statement):
    def spoil(path):
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(statement)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_text("Dear diary" * 100), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:6000]), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "is damaged"),
        (run_sql("DROP TABLE entries"), "is damaged"),
        (run_sql("UPDATE alembic_version SET version_num = '9999'"), "newer Parley"),
        (run_sql("DROP TABLE alembic_version"), "another program"),
    ],
)
def test_a_database_that_cannot_be_used_is_explained_and_left_alone(tmp_path, spoil, words):
    path = tmp_path / "parley.db"
    open_store(path).close()
    spoil(path)
    before = path.read_bytes()
    assert words in refusal(path)
    assert path.read_bytes() == before
