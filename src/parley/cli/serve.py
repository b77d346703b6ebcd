"""Carries out `parley serve`. It prints the server's address and opens the owner's page."""

import os
import sys
import threading
import webbrowser

from rich.console import Console

from parley.cli.qr import qr_code
from parley.server.addresses import Reach
from parley.server.process.owner_key import KEY_FILE
from parley.server.process.settings import Settings
from parley.server.process.startup import run
from parley.store.opening import name_of


def start_serving(settings: Settings, browser: bool) -> None:
    def on_ready(reach: Reach, key: str) -> None:
        owner_link = f"{reach.local_url}/owner#key={key}"
        if settings.log_format == "text":  # A program that reads JSON lines wants nothing else.
            print_welcome(reach, owner_link, settings)
        if browser and on_a_desktop():
            threading.Thread(target=webbrowser.open, args=[owner_link], daemon=True).start()

    run(settings, on_ready)


def on_a_desktop() -> bool:
    if "SSH_CONNECTION" in os.environ or "CI" in os.environ:
        return False
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def print_welcome(reach: Reach, owner_link: str, settings: Settings) -> None:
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
        console.print(f"Workshop, to design your own variants: {owner_link.replace('/owner#', '/workshop#')}")
    else:  # Output that is kept in a file must not hold the key.
        where = "that you set" if settings.owner_key else f"in {settings.data_folder / KEY_FILE}"
        console.print(f"Owner's page: {reach.local_url}/owner, with the key {where}")
        console.print(f"Workshop, to design your own variants: {reach.local_url}/workshop, with the same key")
    if settings.reload:
        console.print("It restarts whenever you save a file of your game.")
    console.print(f"Games are saved in {name_of(settings.database)}. Press Ctrl-C to stop.")
