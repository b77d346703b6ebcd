"""The fifteen pieces."""

from collections.abc import Iterable
from typing import Literal

Kind = Literal["sue", "agent", "lo", "canon", "canon_sue"]

SUES = ("sue-1", "sue-2")
AGENTS = ("agent-1", "agent-2")
LOS = ("legolas", "frodo", "sam", "merry", "pippin", "boromir", "aragorn")
CANONS = ("elrond", "gimli", "arwen", "gandalf")

_GROUPS: dict[Kind, tuple[str, ...]] = {"sue": SUES, "agent": AGENTS, "lo": LOS, "canon": CANONS}
KINDS = {piece: kind for kind, pieces in _GROUPS.items() for piece in pieces}
_RANKS = {piece: rank for rank, piece in enumerate(KINDS)}
USUAL_NAMES = {
    "sue-1": "Starlyte",
    "sue-2": "Ravynne",
    "agent-1": "Agent Quill",
    "agent-2": "Agent Blot",
    **{piece: piece.capitalize() for piece in LOS + CANONS},
}

OWNERS = {
    2: {"sue-1": 0, "sue-2": 0, "agent-1": 1, "agent-2": 1},
    3: {"sue-1": 0, "sue-2": 2, "agent-1": 1, "agent-2": 1},
    4: {"sue-1": 0, "sue-2": 2, "agent-1": 1, "agent-2": 3},
}
"""Who owns each piece, for each number of seats. Even seats play 'Sues, and odd seats play Agents."""


def in_cast_order(pieces: Iterable[str]) -> list[str]:
    return sorted(pieces, key=_RANKS.__getitem__)


def is_sue_seat(seat: int) -> bool:
    return seat % 2 == 0
