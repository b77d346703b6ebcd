import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from parley.engine.errors import ParleyError


def read_file(path: Path, limit: int, what: str) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise ParleyError(f"Cannot read {path} ({error.strerror}).") from None
    if len(raw) > limit:
        raise ParleyError(f"{path} is larger than {what} may be ({limit // 2**20} MB).")
    return raw


def require_writable(path: Path) -> None:
    if (
        path.is_dir()
        or not path.parent.is_dir()
        or not os.access(path if path.exists() else path.parent, os.W_OK)
    ):
        cause = "it is a folder" if path.is_dir() else "its folder is missing, or you may not write there"
        raise ParleyError(f"Cannot write {path}: {cause}.")


@contextmanager
def writing(path: Path, encoding: str = "utf-8") -> Iterator[IO[str]]:
    try:
        with path.open("w", encoding=encoding, errors="replace", newline="") as file:
            yield file
    except OSError as error:
        raise ParleyError(f"Cannot write {path} ({error.strerror}).") from None
