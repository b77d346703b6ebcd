"""The content of both editions as one struct, so that one folder of custom content serves either."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from parley.engine.content.custom import Flaw, refuse
from parley.games.pride.classic.content.cards import Card
from parley.games.pride.classic.content.pieces import Board, deck_flaws, number_flaws, read_classic
from parley.games.pride.season.content.pieces import FILES, SeasonContent, read_season, season_flaws
from parley.games.pride.shared.ids import Id


class Content(Struct, frozen=True, forbid_unknown_fields=True):
    board: Board
    cards: Annotated[dict[Id, Card], Meta(min_length=1, max_length=200)]
    season: SeasonContent


def read_content(board_file: bytes, deck_file: bytes) -> Content:
    board, cards = read_classic(board_file, deck_file)
    content = Content(board, cards, read_season(file.read_bytes() for file in FILES))
    refuse(content_flaws(content))
    return content


def content_flaws(content: Content) -> Iterator[Flaw]:
    yield from number_flaws(content.board, content.cards)
    yield from deck_flaws(content.cards)
    yield from season_flaws(content.season)
