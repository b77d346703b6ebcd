import pytest

import parley
from tests.games.pride.positions import ENDURE, SHIELD, play, race, roll
from tests.support.matches import play_out

BARE = {"board.ranchers": [], "board.card_spaces": []}
HARSH = {f"cards.pride-{number}.amount": 40 for number in range(1, 5)}


def test_the_ring_and_the_die_can_change():
    match = play_out(race(0, 0, numbers={**BARE, "board.spaces": 60, "board.die": 3}), "steady")
    assert max(match.result.scores) == 59
    assert {step.chance for step in match.steps} == {(1,), (2,), (3,)}


def test_the_ranchers_and_letters_can_move():
    numbers = {"board.ranchers": [15, 7], "board.card_spaces": [3]}
    assert roll(race(14, 0, numbers=numbers), 1) == [7, 0]
    assert roll(race(9, 0, numbers=numbers), 1) == [10, 0]
    assert roll(race(0, 0, numbers=numbers), 3, "pride-1") == [1, 0]


def test_a_cards_amount_changes_its_effect_and_its_words():
    numbers = {"cards.pride-1.amount": 9, "cards.honour-1.amount": 7}
    match = race(27, 0, hands={1: ["honour-1"]}, numbers=numbers)
    assert roll(match, 1, "pride-1") == [19, 0]
    assert match.layout.rules["pride-1"] == "You go back 9."
    assert play(match, 1, "honour-1") == [19, 7]
    assert race(0, 0).layout.rules["pride-1"] == "You go back 2."


@pytest.mark.parametrize(("turns", "words", "choice"), [(1, "a turn", "endure"), (3, "3 turns", "play")])
def test_a_longer_detention_is_told_and_worth_a_shield(turns, words, choice):
    match = race(1, 0, hands={0: [SHIELD]}, numbers={"cards.pride-5.amount": turns})
    roll(match, 1, "pride-5")
    assert match.game.guide(match.state, 0).threat == f"miss {words}"
    assert parley.to_json(parley.make_bot("steady", "pride").choose(match.observe(0)))["type"] == choice
    assert match.game.tell(match.apply(0, ENDURE)[0], ["Ann", "Bo"]) == f"Ann will miss {words}."
    assert match.view(None).skips == [turns, 0]


@pytest.mark.parametrize(
    ("numbers", "words"),
    [
        ({"board.spaces": 32}, "spaces 1 to 30"),
        ({"board.spaces": 1000}, "board.spaces cannot be 1000"),
        ({"board.ranchers": [2]}, "each once"),
        ({**BARE, "board.die": 2, "board.ranchers": [5, 6]}, "at most 1 in a row"),
        ({"cards.honour-5.amount": 2}, "allows only 1"),
        ({**HARSH, "board.spaces": 200, "board.card_spaces": [*range(31, 199)]}, "last longer"),
    ],
)
def test_numbers_that_do_not_go_together_are_refused(numbers, words):
    with pytest.raises(parley.ParleyError, match=words):
        race(0, 0, numbers=numbers)
