"""`parley serve`: tells the host where to go, and opens the owner's page."""

import logging
import os
import sys
import threading
import webbrowser
from pathlib import Path

import platformdirs
from rich.console import Console

from parley.cli.qr import qr_code
from parley.engine.errors import ParleyError
from parley.server.addresses import Reach, read_public_url
from parley.server.owner import KEY_FILE
from parley.server.running import run
from parley.store.opening import database_path


def start_serving(
    host: str, port: int, db: str | None, workers: int, public_url: str | None, browser: bool
) -> None:
    database = (
        database_path(db) if db else platformdirs.user_data_path("parley", appauthor=False) / "parley.db"
    )
    if workers > 1:
        raise ParleyError("--workers allows only 1 with SQLite.")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)

    def on_ready(reach: Reach, key: str) -> None:
        owner_link = f"{reach.local_url}/owner#key={key}"
        print_welcome(reach, owner_link, database)
        if browser and on_a_desktop():
            threading.Thread(target=webbrowser.open, args=[owner_link], daemon=True).start()

    run(host, port, None if public_url is None else read_public_url(public_url), database, on_ready)


def on_a_desktop() -> bool:
    if "SSH_CONNECTION" in os.environ or "CI" in os.environ:
        return False
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def print_welcome(reach: Reach, owner_link: str, database: Path) -> None:
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    addresses = reach.addresses()
    best = addresses[0].url if addresses else reach.local_url
    console.print(f"\nParley is at {best}\n", style="bold")
    console.print(qr_code(best, console))
    for other in addresses[1:]:
        console.print(f"Also at {other.url} ({other.label})")
    if not addresses:
        why = "it is on no network" if reach.on_every_address else "of --host"
        console.print(f"Only this machine can reach it, because {why}.")
    if console.is_terminal:
        console.print(f"Owner's page, for you alone: {owner_link}")
    else:  # output that is kept in a file must not hold the key
        console.print(f"Owner's page: {reach.local_url}/owner, with the key in {database.parent / KEY_FILE}")
    console.print(f"Games are saved in {database}. Press Ctrl-C to stop.")
