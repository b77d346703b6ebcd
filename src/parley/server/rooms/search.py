"""Finds stored tables and classes by their summaries, without loading any.

SQLite and PostgreSQL disagree about case outside ASCII, and neither ignores accents, so Python compares.
"""

import unicodedata
from typing import Literal

from parley.engine.registry import find_game, game_ids
from parley.server.rooms.journal import Journal
from parley.server.rooms.summaries import ListedTable, Summary

Only = Literal["lobby", "playing", "over", "class"]

READ_AT_ONCE = 1000
"""Moves are stored between one batch and the next."""

_PLAIN = dict.fromkeys(range(0x300, 0x370)) | {0x2019: "'"}


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN)


def _titles() -> dict[tuple[str, str | None], str]:
    """What the pages call each installed game and edition."""
    titles: dict[tuple[str, str | None], str] = {}
    for game in map(find_game, game_ids()):
        titles[game.about.id, None] = game.about.title
        for option in game.option_infos:
            if option.edition:
                titles |= {(game.about.id, name): title for name, title in option.choices.items()}
    return titles


def _is_among(table: Summary, only: Only | None) -> bool:
    return table.kind != "table" if only == "class" else only in (None, table.status)


async def find_tables(journal: Journal, search: str, only: Only | None, most: int) -> list[ListedTable]:
    """Lists those whose code, name, games or players hold every word, with the most recently active first."""
    words, titles = _folded(search).replace(",", " ").split(), _titles()

    def matches(table: Summary) -> bool:
        games = (titles.get((game, None), game) for game in {table.game, *table.records})
        kind = "" if table.kind == "table" else table.kind
        edition = titles.get((table.game, table.edition), "")
        text = _folded(" ".join([table.code, table.title, kind, edition, *games, *table.names]))
        return all(word in text for word in words)

    found: list[ListedTable] = []
    after = ""
    while batch := await journal.listing_after(after, READ_AT_ONCE):
        found += (
            each for each in batch if _is_among(each.table, only) and (not words or matches(each.table))
        )
        after = batch[-1].table.code
        found = sorted(found, key=lambda each: -each.last_active)[:most]
    return found
