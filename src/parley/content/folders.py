"""Reads and writes content folders on disk."""

import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from parley.content.checking import read_files
from parley.content.exporting import README
from parley.content.files import ENDINGS, MAX_BYTES, MAX_FILES, File, is_temporary
from parley.engine.errors import ParleyError
from parley.engine.wording import listing
from parley.tabular.decoding import Notify


def read_folder(
    path: Path | str, game_id: str | None = None, encoding: str | None = None, notify: Notify = warnings.warn
) -> tuple[str, dict[str, Any]]:
    """Returns the id of the game that a folder, a zip or a single file is for, and the options that play it.

    A file that is not Unicode is read in `encoding`. If none is given, `notify` is told what was assumed.
    It is also told of each file that was not read.
    """
    variant = read_files(files_at(Path(path)), game_id, encoding, notify)
    for warning in variant.warnings:
        notify(warning)
    return variant.game.about.id, variant.options


def files_at(path: Path) -> list[File]:
    try:
        if path.is_dir():
            found = (
                each for each in sorted(path.iterdir()) if each.is_file() and not is_temporary(each.name)
            )
            paths = [
                each for each in found if each.suffix.lower() in ENDINGS and each.suffix.lower() != ".zip"
            ]
        else:
            note = path.with_name(README)
            paths = (
                [path, note] if path.suffix.lower() != ".zip" and note != path and note.is_file() else [path]
            )
        return [File(each.name, _read_limited(each)) for each in paths[: MAX_FILES + 1]]
    except OSError as error:
        raise ParleyError(f"Cannot read {error.filename or path} ({error.strerror}).") from None


def _read_limited(path: Path) -> bytes:
    """Reads just enough of a file to tell whether it is over the limit."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def write_folder(folder: Path, files: Mapping[str, bytes], force: bool) -> None:
    """Writes all the files or none. With `force`, it replaces edited sheets, in either format."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        present = sorted(each.name for each in folder.iterdir() if not is_temporary(each.name))
        in_either_format = {
            Path(name).with_suffix(ending).name for name in files for ending in (".csv", ".xlsx")
        }
        in_the_way = [name for name in present if name in files or name in in_either_format]
        edited = [name for name in in_the_way if _read_limited(folder / name) != files.get(name)]
        if edited and not force:
            raise ParleyError(
                f"{folder} already has its own {listing(edited)}. Choose another folder, or add --force."
            )
        for name, data in files.items():
            (folder / name).write_bytes(data)
        for name in set(in_the_way) - files.keys():
            (folder / name).unlink()
    except OSError as error:
        raise ParleyError(f"Cannot write {error.filename or folder} ({error.strerror}).") from None
