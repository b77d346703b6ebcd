"""Gathers the parts of a game that describes its table, for a printed copy."""

from msgspec import Struct

from parley.engine.match import Match
from parley.scene.art import art_of
from parley.scene.checking import check_parts, typed_copy
from parley.scene.game import AnyTableGame, TableGame
from parley.scene.parts import Card, Deck, Hand, Token, within
from parley.scene.showing import Scene, scene_of


class PrintedParts(Struct, frozen=True, tag_field="type", tag="parley.parts"):
    scene: Scene
    box: list[Card | Token]
    is_box_listed: bool
    """If it is not, the box holds only what is face up at the start."""
    warning: str
    """It says what is plainly missing for want of a `box`, if anything is."""
    pictures: dict[str, str]
    """Each is a data URL, so that a saved copy needs no server."""


def lists_its_box(game: AnyTableGame) -> bool:
    return type(game).box is not TableGame.box


def box_of(game: AnyTableGame, match: Match) -> list[Card | Token]:
    """The match must be before its first move."""
    pieces = typed_copy(game.box(match.state), list[Card | Token], "box")
    check_parts(pieces, match.seats, art_of(game))
    return pieces


def _warning(game: AnyTableGame, scene: Scene, box: list[Card | Token]) -> str:
    hides_cards = any(
        isinstance(part, Hand | Deck) or (isinstance(part, Card) and part.face_down)
        for part in within(scene.table.parts)
    )
    if lists_its_box(game) or (box and not hides_cards):
        return ""
    missing = (
        "The cards in hands and decks are" if hides_cards else "Any pieces that come into play later are"
    )
    return f"{missing} not printed, since {game.about.title} has no box method to list them."


def printed_parts(game: AnyTableGame, match: Match) -> PrintedParts:
    scene = scene_of(game, match.view(None), match.seats)
    pictures = {name: picture.as_url() for name, picture in art_of(game).pictures.items()}
    box = box_of(game, match)
    return PrintedParts(scene, box, lists_its_box(game), _warning(game, scene, box), pictures)
