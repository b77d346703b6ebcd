"""The secret that proves someone can read the server's data folder."""

import os
from pathlib import Path

from parley.engine.errors import ParleyError
from parley.rooms.tokens import new_token

KEY_FILE = "owner.key"
SHORTEST_KEY = 22


def owner_key(folder: Path) -> str:
    path = folder / KEY_FILE
    try:
        key = path.read_text("utf-8-sig", errors="replace").strip() if path.exists() else ""
        if len(key) < SHORTEST_KEY or not (key.isascii() and key.isprintable()):
            key = new_token()
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
                file.write(f"{key}\n")
    except OSError as error:
        raise ParleyError(f"Cannot use {path} ({error.strerror}). Give a key with --owner-key.") from None
    return key
