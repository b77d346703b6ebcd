"""The files that the pirates share."""

from importlib import resources
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from parley.engine.chance import Chance
from parley.games.torrent.options import TorrentOptions

Kind = Literal["audio", "video", "software", "document"]
KINDS: tuple[Kind, ...] = get_args(Kind)

TITLES = msgspec.toml.decode(
    resources.files(__package__).joinpath("titles.toml").read_bytes(),
    type=dict[Kind, Annotated[list[str], Meta(min_length=1)]],
)


class File(Struct, frozen=True):
    id: int
    kind: Kind
    size: int
    influence: int
    title: str


def draw_file(file_id: int, options: TorrentOptions, chance: Chance, used_titles: set[str]) -> File:
    kind = chance.pick(KINDS)
    size = chance.between(options.smallest_file, options.largest_file)
    return File(file_id, kind, size, (size + 1) // 3, _take_title(kind, file_id * 11 + size * 7, used_titles))


def _take_title(kind: Kind, position: int, used: set[str]) -> str:
    # Titles draw no chance, so the list can change without breaking old records.
    titles = TITLES[kind]
    start = position
    while True:
        edition = (position - start) // len(titles)
        title = titles[position % len(titles)] + (f" ({edition + 1})" if edition else "")
        if title not in used:
            used.add(title)
            return title
        position += 1
