"""Works out which game a set of files is for, and which file holds each part of its content."""

import difflib
import re
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from msgspec import Struct

from parley.content.cells import name_key
from parley.content.exporting import README
from parley.content.faults import Fault, FaultyContent
from parley.content.sheets import Source
from parley.content.values import OPTIONS
from parley.engine.content.sheets import Drawing
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.registry import find_game
from parley.engine.wording import listing, one_line
from parley.tabular.archives import unzip

MAX_BYTES = 1024 * 1024
"""This limits all the files together."""
MAX_UNZIPPED_BYTES = 2 * MAX_BYTES
MAX_FILES = 100

_SHEET_ENDINGS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
ENDINGS = (*_SHEET_ENDINGS, ".txt", ".rtf", ".docx", ".zip")
"""A file with one of these endings could be meant as content."""


class File(Struct, frozen=True):
    name: str
    data: bytes


def is_temporary(name: str) -> bool:
    """Tells whether an editor or a file manager left the file behind."""
    return name.startswith((".", "~$"))


def unpack(files: list[File]) -> list[File]:
    """Opens a lone zip, and drops the names of folders and any temporary files."""
    if len(files) > MAX_FILES or sum(len(file.data) for file in files) > MAX_BYTES:
        cause = f"Content allows up to {MAX_FILES} files, and {MAX_BYTES // 2**20} MB in all."
        raise FaultyContent([Fault("", None, cause)])
    if len(files) == 1 and files[0].name.lower().endswith(".zip"):
        try:
            members = unzip(files[0].data, "The zip", MAX_UNZIPPED_BYTES)
        except ParleyError as error:
            raise FaultyContent([Fault(files[0].name[-100:], None, str(error))]) from None
        files = [File(name, data) for name, data in members.items()]
    named = (File(re.split(r"[/\\]", file.name)[-1][-100:], file.data) for file in files)
    return [file for file in named if not is_temporary(file.name)]


def _names_in(file_name: str) -> set[str]:
    """Returns the parts that a file name could mean, ignoring what downloading and copying add to it."""
    stem = re.sub(r"(\.(csv|txt)|\s*\(\d+\))+$", "", PurePosixPath(file_name).stem, flags=re.IGNORECASE)
    return {name_key(each) for each in stem.split(" - ")}


def _readme(files: list[File]) -> Source:
    found = next((file for file in files if file.name.lower() == README.lower()), File(README, b""))
    return Source(found.name, found.data)


def variant_name_in(files: list[File]) -> str | None:
    """Files that were downloaded from the workshop or from a table name their variant."""
    said = re.search(r"^variant: (.*\S)", _readme(files).text(), re.MULTILINE)
    return said[1] if said else None


def game_of(files: list[File], expected: str | None) -> AnyGame:
    note, number = _readme(files), None
    try:
        for number, line in note.lines():  # noqa: B007 (The fault below names the line.)
            if said := re.fullmatch(r"game ?[:=] ?(\S+)", line, re.IGNORECASE):
                game = find_game(said[1].lower())
                if expected not in (None, game.about.id):
                    wanted = find_game(expected).about.title
                    raise ParleyError(f"These files are for {game.about.title}, not for {wanted}.")
                return game
    except ParleyError as error:
        raise FaultyContent([Fault(note.name, number, str(error))]) from None
    if expected is None:
        cause = "Nothing says which game this is for. This file needs a line such as: game: pride"
        raise FaultyContent([Fault(note.name, None, cause)])
    return find_game(expected)


def files_for(part: str, names: Iterable[str]) -> list[str]:
    return [name for name in names if name.lower().endswith(ENDINGS) and name_key(part) in _names_in(name)]


def files_by_part(game: AnyGame, files: list[File], faults: list[Fault]) -> dict[str, File]:
    """Returns the file of each part that has one, and adds to `faults` for any that is extra."""
    parts, found = [OPTIONS, *(part.name for part in game.content.sheets)], {}
    for part in parts:
        if candidates := [file for file in files if files_for(part, [file.name])]:
            found[part], *others = candidates
            cause = f"{found[part].name} also holds the {part}. Keep only one of them."
            faults += [Fault(other.name, None, cause) for other in others]
    faults += _unknown_sheets(files, parts)
    if not found and not faults:
        faults.append(Fault("", None, f"There is no file to read. {game.about.title} has {listing(parts)}."))
    return found


def why_unread(game: AnyGame, name: str) -> str:
    parts = {f"{each.name}.{'txt' if isinstance(each, Drawing) else 'csv'}" for each in game.content.sheets}
    names = sorted({f"{OPTIONS}.csv", *parts})
    near = difflib.get_close_matches(name.lower(), names, 1)
    return one_line(
        f"{name} was not read. If it belongs to the game, name it {listing(near or names, 'or')}."
    )


def _unknown_sheets(files: list[File], parts: list[str]) -> Iterator[Fault]:
    """Reports each sheet that belongs to no part, since ignoring it would silently lose someone's edits."""
    for file in files:
        is_known = any(files_for(part, [file.name]) for part in parts)
        if file.name.lower().endswith(_SHEET_ENDINGS) and not is_known:
            yield Fault(file.name, None, f"Name the file {listing(parts, 'or')}, or take it out.")
