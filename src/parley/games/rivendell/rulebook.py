"""The passages of rulebook.md that follow a variant, where a bare number will not do."""

from parley.engine.wording import counted, counted_in_words, in_words
from parley.games.rivendell.content.board import Map
from parley.games.rivendell.content.cast import SUES, USUAL_NAMES
from parley.games.rivendell.content.options import RivendellOptions


def _steps(most: int) -> str:
    return f"{'Up to ' * (most > 2)}{counted_in_words(most, 'step')}".capitalize()


def passages(options: RivendellOptions, board: Map) -> dict[str, str]:
    moves, names, minutes = (
        options.moves_per_turn,
        USUAL_NAMES | (options.names or {}),
        options.council_minutes,
    )
    return {
        "deliveries": counted_in_words(options.deliveries_needed, "LO"),
        "charge_cards": counted_in_words(options.cards_needed, "charge card"),
        "cards": counted_in_words(options.cards_needed, "card"),
        "moves": f"{in_words(moves)} different pieces, one after the other" if moves > 1 else "one piece",
        "dash": counted(options.dash_length, "cell"),
        "pursuit": _steps(options.pursuit_steps),
        "flight": _steps(options.flight_steps),
        "sues": ", ".join(names[sue] for sue in SUES),
        "minutes": f"{minutes} minutes'" if minutes > 1 else "a minute's",
    }
