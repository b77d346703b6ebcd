import re
from statistics import mean, stdev

import pytest

import parley
from parley.engine.chance import RandomChance
from parley.games.pride.classic.content.pieces import BOARD_FILE, DECK_FILE
from parley.games.pride.content import read_content
from parley.games.pride.game import Pride
from parley.games.pride.shared.actions import ROLL
from parley.games.pride.shared.options import PrideOptions

BOARD, DECK = BOARD_FILE.read_bytes(), DECK_FILE.read_bytes()
GAMES = 5000


def exact_mean_rolls(seats, exact_finish):
    """From the Markov chain of one lone runner, sharing no code with the game."""
    odds, unfinished = {0: 1.0}, [1.0]
    while unfinished[-1] > 1e-9:
        after = {}
        for space, chance in odds.items():
            for reached in range(space + 1, space + 7):
                reached = reached % 40 if exact_finish else min(reached, 39)
                reached = {10: 0, 20: 10, 30: 20}.get(reached, reached)
                after[reached] = after.get(reached, 0) + chance / 6
        odds = {space: chance for space, chance in after.items() if space != 39}
        unfinished.append(sum(odds.values()))
    # A roll happens if those before it in the round have failed once more than the others.
    return sum(
        unfinished[done + 1] ** earlier * unfinished[done] ** (seats - earlier)
        for done in range(len(unfinished) - 1)
        for earlier in range(seats)
    )


@pytest.mark.parametrize(("seats", "exact_finish"), [(2, False), (4, False), (3, True)])
def test_without_cards_the_game_lasts_as_long_as_the_markov_chain_says(seats, exact_finish):
    game = Pride(read_content(re.sub(rb"card_spaces = .*", b"card_spaces = []", BOARD), DECK))
    chance, lengths = RandomChance(1), []
    for _ in range(GAMES):
        race, rolls = game.setup(seats, PrideOptions(exact_finish=exact_finish), 1, chance, None), 0
        while race.winner is None:
            game.apply(race, race.active, ROLL, chance, lambda event: None)
            rolls += 1
        lengths.append(rolls)
    assert mean(lengths) == pytest.approx(
        exact_mean_rolls(seats, exact_finish), abs=3 * stdev(lengths) / GAMES**0.5
    )


@pytest.mark.parametrize(
    ("board", "deck", "words"),
    [
        (BOARD.replace(b"[2, ", b"[10, "), DECK, "each once"),
        (BOARD.replace(b"= 40", b"= 41"), DECK, "multiple of 4"),
        (BOARD, DECK.replace(b'"back"', b'"sideways"'), "sideways"),
        (BOARD, DECK.replace(b"pride-2", b"pride-1"), "same id"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_faulty_content_is_refused(board, deck, words):
    with pytest.raises(parley.ParleyError, match=words):
        read_content(board, deck)
