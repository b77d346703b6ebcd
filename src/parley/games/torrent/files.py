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


class File(Struct, frozen=True, gc=False):
    id: int
    kind: Kind
    size: int
    influence: int
    title: str


def draw_files(ids: range, options: TorrentOptions, chance: Chance, used_titles: set[str]) -> list[File]:
    files = []
    for file_id in ids:
        kind = chance.pick(KINDS)
        size = chance.between(options.smallest_file, options.largest_file)
        # Titles draw no chance, so the list can change without breaking old records.
        titles, position = TITLES[kind], file_id * 11 + size * 7
        title = titles[position % len(titles)]
        if title in used_titles:
            title = _next_title(titles, position, used_titles)
        used_titles.add(title)
        files.append(File(file_id, kind, size, (size + 1) // options.size_per_influence, title))
    return files


def _next_title(titles: list[str], start: int, used: set[str]) -> str:
    step = 1
    while True:
        title = titles[(start + step) % len(titles)]
        if edition := step // len(titles):
            title += f" ({edition + 1})"
        if title not in used:
            return title
        step += 1
