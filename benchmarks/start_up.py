"""The time to start, and the memory then, with 1,000 and with 10,000 finished games stored."""

import argparse
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import httpx
from harness import parley_server, resident_megabytes

TRIES = 5


def store_one_game(database: Path) -> None:
    with parley_server(str(database)) as server, client(server.port) as http:
        table = http.post("/api/tables", json={"game": "torrent", "seats": 4}).json()
        path = f"/api/tables/{table['code']}"
        http.post(f"{path}/start", headers={"Authorization": f"Bearer {table['host_token']}"})
        while not http.get(f"{path}/state").json()["result"]:
            time.sleep(0.1)


def multiply(database: Path, games: int) -> None:
    """Copies the one game under other codes."""
    with closing(sqlite3.connect(database)) as connection, connection:
        (code, stored) = connection.execute("SELECT min(code), count(*) FROM tables").fetchone()
        for rest, table in (
            ("created_at, summary, unattended", "tables"),
            ("number, stored_at, body", "entries"),
        ):
            copies = ((f"z{number:04}", code) for number in range(stored, games))
            connection.executemany(
                f"INSERT INTO {table} SELECT ?, {rest} FROM {table} WHERE code = ?", copies
            )


def client(port: int) -> httpx.Client:
    return httpx.Client(base_url=f"http://127.0.0.1:{port}", verify=False, trust_env=False)


def start(database: str) -> tuple[float, float]:
    began = time.perf_counter()
    with parley_server(database) as server, client(server.port) as http:
        http.get("/healthz").raise_for_status()
        seconds = time.perf_counter() - began
        time.sleep(0.5)  # This leaves time for its first sweep.
        return seconds, resident_megabytes(server.process)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", nargs=2, help="two empty PostgreSQL databases, in place of SQLite")
    flags, figures = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "parley.db"
        store_one_game(file)
        for games, database in zip((1000, 10_000), flags.db or [str(file)] * 2, strict=True):
            multiply(file, games)
            if flags.db:
                subprocess.run(
                    [sys.executable, "-m", "parley", "migrate", "--db", file, "--to", database], check=True
                )
            figures.append(min(start(database) for _ in range(TRIES)))
            print("{:>6,} games: {:.2f} s, {:.0f} MB".format(games, *figures[-1]))
    print("ratios: {:.2f} and {:.2f}".format(*(many / few for few, many in zip(*figures, strict=True))))


if __name__ == "__main__":
    main()
