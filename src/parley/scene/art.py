"""Reads a game's own pictures.

A picture is only ever found by its name in this listing, so no name can reach another file. Pages show it as
an image, in which a browser runs no script and fetches nothing.
"""

import hashlib
import re
from base64 import b64encode
from dataclasses import dataclass, field
from functools import cache
from importlib.resources.abc import Traversable
from pathlib import Path

from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.scene.game import TableGame

MAX_PICTURE_BYTES = 1024 * 1024
MEDIA_TYPES = {".svg": "image/svg+xml", ".png": "image/png"}

_SVG_ROOT = re.compile(rb"""<svg\b[^>]*\bxmlns\s*=\s*["']http://www\.w3\.org/2000/svg["']""")


@dataclass(frozen=True)
class Picture:
    media_type: str
    data: bytes

    def as_url(self) -> str:
        return f"data:{self.media_type};base64,{b64encode(self.data).decode()}"


@dataclass
class Art:
    pictures: dict[str, Picture] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)
    """For each file that cannot be shown, a sentence that says why."""
    version: str = ""
    """This changes with any picture, so that a browser may keep them."""

    def called(self, stem: str) -> str:
        """Returns the file with that name and any ending, or else nothing."""
        return next((stem + ending for ending in MEDIA_TYPES if stem + ending in self.pictures), "")


@cache
def art_of(game: AnyGame) -> Art:
    art, digest = Art(), hashlib.sha256()
    folder = game.art if isinstance(game, TableGame) else None
    if folder is None:
        return art
    if not isinstance(folder, Traversable) or not folder.is_dir():
        art.faults[""] = f'art must be a folder, as in files("my_game") / "art", but {folder} is not one.'
        return art
    for file in sorted(folder.iterdir(), key=lambda each: each.name):
        if media_type := MEDIA_TYPES.get(Path(file.name).suffix.lower()):
            try:
                art.pictures[file.name] = picture = _read(file, media_type)
                digest.update(file.name.encode(errors="replace") + picture.data)
            except (ParleyError, OSError) as error:
                art.faults[file.name] = f"The picture {file.name} cannot be used: {error}"
    art.version = digest.hexdigest()[:10]
    return art


def _read(file: Traversable, media_type: str) -> Picture:
    if isinstance(file, Path) and file.is_symlink():
        raise ParleyError("it is a link to another file. Copy that file into the folder.")
    with file.open("rb") as opened:
        data = opened.read(MAX_PICTURE_BYTES + 1)
    if len(data) > MAX_PICTURE_BYTES:
        raise ParleyError(f"it is larger than {MAX_PICTURE_BYTES // 1024**2} MB.")
    if media_type == "image/png" and not data.startswith(b"\x89PNG\r\n\x1a\n"):
        raise ParleyError("it is not a PNG file, whatever its name says.")
    if media_type == "image/svg+xml" and not _SVG_ROOT.search(data):
        raise ParleyError('it must be UTF-8, and its <svg> needs xmlns="http://www.w3.org/2000/svg".')
    return Picture(media_type, data)
