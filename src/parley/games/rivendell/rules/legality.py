"""What a seat may do now. `legal_actions` decides, and the rest only puts a refusal into words."""

from collections.abc import Sequence

from parley.games.rivendell.rules import council, movement
from parley.games.rivendell.rules.actions import PASS, Convert, Discard, Fangirl, Move, RivendellAction
from parley.games.rivendell.rules.state import State


def legal_actions(state: State, seat: int) -> Sequence[RivendellAction]:
    position = state.position
    if seat != position.active or position.phase == "over":
        return []
    if position.phase == "discard":
        return [Discard(card) for card in position.cards[seat]]
    if position.phase == "council":
        return [*map(Convert, council.convertible_los(state)), PASS]
    return movement.moves(state, seat) or [PASS]


def objection(state: State, seat: int, action: RivendellAction) -> str | None:
    """Why the seat may not do this now, or `None` if it may."""
    phase = state.position.phase
    if action in legal_actions(state, seat):
        return None
    if seat != state.position.active:
        return "It is not your turn."
    if phase == "move" and isinstance(action, Move | Fangirl):
        return why_immovable(state, seat, action.piece) or "That piece cannot get there that way."
    if phase == "council":
        return "Pass, or convert an LO who shares no cell with an Agent or a Canon."
    return "Discard one of your cards first." if phase == "discard" else "You must move a piece."


def why_immovable(state: State, seat: int, name: str) -> str | None:
    piece = state.position.pieces.get(name)
    if piece is None or piece.cell is None:
        return "That piece is not on the board."
    if piece.owner not in (None, seat):
        return "That piece is another player's."
    if piece.captor:
        return "A captive only follows its 'Sue."
    return "Your moves in a turn must be with different pieces." if name in state.position.moved else None
