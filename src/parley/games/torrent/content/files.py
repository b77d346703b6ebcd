"""The files that the pirates share."""

from collections.abc import Iterator
from importlib import resources
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from parley.engine.content.custom import Flaw
from parley.games.torrent.content.options import TorrentOptions
from parley.kit import Chance

Kind = Literal["audio", "video", "software", "document"]
KINDS: tuple[Kind, ...] = get_args(Kind)

MOST_TITLES = 1000

Title = Annotated[str, Meta(min_length=1, max_length=32)]
Titles = dict[Kind, Annotated[list[Title], Meta(max_length=MOST_TITLES)]]

TITLES = msgspec.toml.decode(resources.files(__package__).joinpath("titles.toml").read_bytes(), type=Titles)


class Content(Struct, frozen=True, forbid_unknown_fields=True):
    titles: Titles


def title_flaws(content: Content) -> Iterator[Flaw]:
    for kind in KINDS:
        if not (titles := content.titles.get(kind, [])):
            yield Flaw(("titles",), f"No {kind} file has a title.")
        firsts: dict[str, int] = {}
        for place, title in enumerate(titles):
            if firsts.setdefault(title, place) != place:
                yield Flaw(("titles", kind, place), f"Duplicate title: another {kind} file is {title!r}.")


class File(Struct, frozen=True, gc=False):
    id: int
    kind: Kind
    size: int
    influence: int
    title: str


def influence_of(size: int, options: TorrentOptions) -> int:
    return (size + 1) // options.size_per_influence


def draw_files(
    ids: range, options: TorrentOptions, chance: Chance, used_titles: set[str], all_titles: Titles = TITLES
) -> list[File]:
    files = []
    for file_id in ids:
        kind = chance.pick(KINDS)
        size = chance.between(options.smallest_file, options.largest_file)
        # Titles draw no chance, so the list can change without breaking old records.
        titles, position = all_titles[kind], file_id * 11 + size * 7
        title = titles[position % len(titles)]
        if title in used_titles:
            title = _next_title(titles, position, used_titles)
        used_titles.add(title)
        files.append(File(file_id, kind, size, influence_of(size, options), title))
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
