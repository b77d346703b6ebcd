"""The passages of rulebook.md that follow a variant, where a bare number will not do."""

from collections.abc import Collection, Iterator
from typing import Any

from parley.engine.wording import counted
from parley.games.pride.classic.content.cards import Card
from parley.games.pride.classic.content.pieces import Board
from parley.games.pride.shared.options import PrideOptions


def _about_steps(cards: Collection[Card]) -> Iterator[str]:
    """Explains only what this deck does."""
    steps = [step for card in cards for step in card.steps]
    if any(card.then for card in cards):
        yield (
            "Some cards have several steps. If there is a sister to choose, choose her first. Then settle "
            "the steps in order. A shield cancels one step."
        )
    if any(step.victims == "stragglers" for step in steps):
        yield "Your *hindmost sister* is whichever of the others is nearest the start, or all who are level."
    if any(step.effect == "advance" for step in steps):
        yield "A sister who is sent *forward* cannot refuse. She may meet a Jolly Rancher, or win."
    if any(step.effect == "swap" for step in steps):
        yield (
            "When two sisters *swap places*, whoever would lose ground may use a shield, and no Jolly "
            "Rancher stirs. Among level sisters, you swap with the next to play."
        )


def passages(options: PrideOptions, content: Any) -> dict[str, str]:
    board: Board = content.board
    are_in_corners = board.ranchers == tuple(side * board.spaces // 4 for side in (1, 2, 3))
    head_start = "Whoever plays last starts on space 1, everyone else starts at the house"
    return {
        "start": head_start if options.head_start else "Everyone starts at the house",
        "beyond": ", exactly" if options.exact_finish else ", or beyond",
        "die": "the die" if board.die == 6 else f"a die of {board.die} faces",
        "corners": ", in a corner" if are_in_corners else ", wherever he stands",
        "previous": "the corner before" if are_in_corners else "the Jolly Rancher before",
        "parts": f"{board.spaces} spaces and the deck of {counted(len(content.cards), 'card')}",
        "steps": " ".join(_about_steps(content.cards.values())) or "Every card does one thing.",
    }
