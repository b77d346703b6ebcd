"""Cards that are lists of steps."""

import pytest

import parley
from parley.games.pride.classic.content.cards import MOST_STEPS
from tests.content.folders import Folder
from tests.games.pride.positions import ENDURE, SHIELD, deck_with, race, roll
from tests.support.matches import play_out

CARD = "pride-1"


def drawn(steps, *others, start=11, **settings):
    """Seat 0 rolls a 1, and draws the card."""
    match = race(start, *others, content=deck_with(*steps), **settings)
    roll(match, 1, CARD)
    return match


def target(match, seat):
    match.apply(0, {"type": "target", "seat": seat})
    return match.view(None)


@pytest.mark.parametrize(
    ("steps", "others", "after"),
    [
        (["leaders swap 1"], [25, 30, 30], [30, 25, 12, 30]),  # No Jolly Rancher stirs.
        (["stragglers swap 1"], [25, 3, 3], [3, 25, 12, 3]),
        (["stragglers advance 4"], [25, 3, 3], [12, 25, 7, 7]),
        (["sisters advance 3"], [17, 5], [12, 10, 8]),  # The Jolly Rancher meets one of them.
        (["you advance 2"], [5], [14, 5]),  # She draws no second card.
        (["leaders back 9", "leaders back 1", "you advance 1"], [25, 22], [13, 16, 21]),
    ],
)
def test_steps_are_settled_in_order(steps, others, after):
    match = drawn(steps, *others)
    assert (match.view(None).positions, match.to_act) == (after, [1])


def test_she_chooses_once_and_is_told_what_each_choice_would_do():
    match = drawn(["you back 1", "chosen swap 1", "chosen skip 2"], 5, 25)
    assert match.view(None).positions == [12, 5, 25]
    assert match.game.guide(match.state, 0).targets == {
        1: "go on from 5 to 11 and miss 2 turns, and you would go back from 12 to 5",
        2: "go back from 25 to 11 and miss 2 turns, and you would go on from 12 to 25",
    }
    view = target(match, 2)
    assert (view.positions, view.skips) == ([25, 5, 11], [0, 0, 2])


def test_a_shield_cancels_one_step_and_is_not_offered_against_a_gain():
    match = drawn(["sisters advance 1", "leaders swap 1", "sisters back 2"], 25, hands={1: [SHIELD]})
    assert match.game.guide(match.state, 1).threat == "swap places, and go back from 26 to 12"
    match.apply(1, {"type": "play", "card": SHIELD})
    assert match.view(None).positions == [12, 24]
    match = drawn(["leaders swap 1"], 5, hands={0: [SHIELD], 1: ["honour-6"]})
    assert match.to_act == [0]
    match.apply(0, ENDURE)
    assert (match.view(None).positions, match.view(None).awaited) == ([5, 12], "roll")


def test_the_first_to_be_sent_to_the_altar_wins_and_nothing_follows():
    match = drawn(["sisters advance 5", "you advance 40"], 3, 36, 38)
    assert (match.result.winners, match.result.scores) == ([2], [12, 8, 39, 38])


@pytest.mark.parametrize(("steps", "best"), [(["chosen swap 1"], 2), (["chosen advance 4"], 1)])
def test_the_steady_bot_robs_the_leader_and_helps_the_last(steps, best):
    assert parley.make_bot("steady", "pride").choose(drawn(steps, 3, 36).observe(0)).seat == best


def test_the_rule_is_written_from_the_steps():
    layout = drawn(["chosen swap 1", "chosen skip 1", "stragglers advance 2"], 5).layout
    assert layout.rules[CARD] == (
        "You swap places with a sister you choose. Then the chosen sister misses a turn. "
        "Then your hindmost sister goes forward 2."
    )
    assert layout.cards[CARD].rule_about("ann").startswith("ann swaps places with a sister whom ann chooses.")


def test_such_cards_replay_and_the_search_bot_sees_the_steps_that_are_left():
    content = deck_with("sisters back 1", "chosen swap 1", "everyone advance 2")
    content["cards"] = {key: content["cards"][key] for key in (CARD, SHIELD, "honour-6")}
    match = play_out(parley.new_match("pride", 3, 2, {"content": content}), "steady")
    assert parley.replay(match.record()).result == match.result
    match = drawn(["chosen back 1", "chosen skip 1"], 25, hands={1: [SHIELD]})
    target(match, 1)
    imagined = match.game.tactics(match.game, match.observe(1)).imagine(None)
    assert (imagined.chosen, imagined.next_step) == (1, 1)


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("swap,sisters,1,T,S", "victims allows chosen, leaders or stragglers in a swap"),
        ("back,you,1,T,S,shield,you,1", "effect_2 allows shield only on a card with one step"),
        ("back,you,1,T,S,skip,you,6", "amount_2 allows up to 5 turns"),
        ("back,you,1,T,S,skip,,1", "victims_2: A step needs"),
        ("back,you,1,T,S,,,,skip,you,1", "effect_3: The step before this one is empty"),
    ],
)
def test_a_faulty_step_is_named(row, fault):
    (found,) = Folder("pride").add("deck.csv", f"new,pride,{row}").faults
    assert found.startswith(f"deck.csv, row 26: {fault}")


def test_a_sheet_holds_the_steps():
    folder = Folder("pride").add("deck.csv", "new,pride,back,you,1,T,S,Swap,leaders,,advance,sisters,3")
    then = folder.replace("deck.csv", "effect_2", "Effect2").options["content"]["cards"]["new"]["then"]
    assert [" ".join(map(str, step.values())) for step in then] == ["swap leaders 1", "advance sisters 3"]
    assert len(then) == MOST_STEPS - 1
