"""Recognises the places where a SQLite database in use is not safe."""

import re
from contextlib import suppress
from pathlib import Path, PurePath

import psutil

from parley.store.opening import Database

_NETWORK_KINDS = re.compile(
    r"nfs\d?|cifs|smb\w*|afpfs|afs|9p|ceph|webdav|davfs|.*(ssh|gluster|gvfs|rclone).*"
)
_SYNCED_NAMES = re.compile(
    r"(Dropbox|OneDrive|Google ?Drive|Nextcloud|ownCloud)($|[ -].*)"
    r"|My Drive|iCloud ?Drive|Mobile Documents|CloudStorage",
    re.IGNORECASE,
)
_SYNCED_MARKS = (".stfolder", ".dropbox.cache")
"""Syncthing and Dropbox leave these at the top of a folder, whatever it is called."""


def warning_about(database: Database) -> str | None:
    if not isinstance(database, Path):
        return None
    with suppress(OSError):  # A warning is not worth failing for.
        if place := _unsafe_place(database.resolve()):
            return (
                f"{database} is {place}, where a database can lose moves or be damaged. "
                "Keep it on this machine's own disk with --db, and put only backups there."
            )
    return None


def _unsafe_place(path: Path) -> str | None:
    if is_on_network(path):
        return "on a network drive"
    for folder in path.parents:
        if _SYNCED_NAMES.fullmatch(folder.name) or any((folder / mark).exists() for mark in _SYNCED_MARKS):
            return f"in the synced folder {folder.name}"
    return None


def is_on_network(path: PurePath) -> bool:
    if path.drive.startswith("\\\\") and not path.drive.endswith(":"):  # This is a Windows share.
        return True
    drives = [each for each in psutil.disk_partitions(all=True) if path.is_relative_to(each.mountpoint)]
    # Of two drives that are mounted at one place, the later hides the earlier.
    drive = max(reversed(drives), key=lambda each: len(each.mountpoint), default=None)
    return drive is not None and (
        "remote" in drive.opts.split(",") or bool(_NETWORK_KINDS.fullmatch(drive.fstype))
    )
