"""Reads played games from a folder or a zip, and writes them all into a zip."""

import hashlib
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path, PurePath
from typing import IO

import msgspec

from parley.engine.errors import ParleyError
from parley.engine.record import MAX_RECORD_BYTES, read_record
from parley.engine.registry import find_game
from parley.engine.validation import read_json, read_struct
from parley.lab.played.records import Notify, PlayedRecord

ABOUT_THE_ZIP = """Each file is the record of one finished game, in a folder for its game.
Parley opens one under "Open a record", and `parley report GAME --records` takes this whole zip.
A record holds its players' names and everything that they kept secret during the game.
Classes are left out, and so is any game whose secrets outlast it, such as The Isle of Frio.
"""


def write_zip(file: IO[bytes] | Path, games: Iterable[PlayedRecord]) -> int:
    """Returns how many it holds."""
    count = 0
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("README.txt", ABOUT_THE_ZIP)
        for game in games:
            if game.table and not find_game(game.game).about.secrets_outlast_game:
                name = f"{game.game}/{game.game}-{game.table.code}-{game.table.number}.json"
                archive.writestr(name, msgspec.json.encode(game))
                count += 1
    return count


def _is_record(name: PurePath) -> bool:
    """macOS leaves a hidden file beside each one that it copies."""
    return name.suffix.lower() == ".json" and not any(part.startswith(".") for part in name.parts)


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _files(path: Path) -> Iterator[tuple[str, Callable[[], IO[bytes]]]]:
    if path.is_dir():
        for each in sorted(path.rglob("*")):
            if _is_record(name := each.relative_to(path)) and each.is_file():
                yield str(name), partial(_open, each)
    elif path.suffix.lower() == ".json" and path.is_file():
        yield path.name, partial(_open, path)
    else:
        with zipfile.ZipFile(path) as archive:
            for member in archive.infolist():
                if _is_record(PurePath(member.filename)):
                    yield member.filename, partial(archive.open, member)


def _read(opener: Callable[[], IO[bytes]]) -> PlayedRecord:
    try:
        with opener() as file:
            raw = file.read(MAX_RECORD_BYTES + 1)
    except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise ParleyError(f"It cannot be read ({getattr(error, 'strerror', None) or error}).") from None
    if len(raw) > MAX_RECORD_BYTES:
        raise ParleyError(f"It is larger than a record may be ({MAX_RECORD_BYTES // 2**20} MB).")
    read_record(data := read_json(raw, "It"))
    record = read_struct(data, PlayedRecord, "The record")
    if record.table and (len(record.table.players), len(record.table.thinking)) != (
        record.seats,
        len(record.steps),
    ):
        raise ParleyError("The notes from its table do not fit its seats and steps.")
    return record


def filed_games(path: Path, game: str, notify: Notify) -> Iterator[tuple[str, PlayedRecord]]:
    """Yields that game's records with their files' names. A game that was downloaded twice counts once."""
    seen: dict[bytes, str] = {}
    try:
        for name, opener in _files(path):
            try:
                record = _read(opener)
            except ParleyError as error:
                notify(f"{name} is left out. {error}")
                continue
            if record.game != game:
                continue
            playing = record.options, record.setup, record.steps, record.names
            digest = hashlib.sha256(msgspec.json.encode(playing, order="sorted")).digest()
            if seen.setdefault(digest, name) == name:
                yield name, record
            else:
                notify(f"{name} is left out. It is the same game as {seen[digest]}.")
    except zipfile.BadZipFile:
        raise ParleyError(
            f"records allows a folder of records or a zip of them, and {path} is neither."
        ) from None
    except OSError as error:
        raise ParleyError(f"Cannot read {error.filename or path} ({error.strerror}).") from None
