import pytest

import parley
from tests.games.torrent.positions import PASS, actions, drafting, free
from tests.support.matches import json_view

MARKET = "audio 3, video 10, software 18, document 7"
TAKE_ALL = {"type": "draft_all"}


def take(file):
    return {"type": "draft", "file": file}


def preferred(seats, seed=1, **options):
    match = parley.new_match("torrent", seats, seed, options)
    for seat in range(seats):
        match.apply(seat, {"type": "prefer", "kinds": ["audio"]})
    return match


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_there_are_2n_rounds_of_n_plus_1_files_and_the_opener_moves_on(seats):
    match = preferred(seats, first_seat=2)
    for round_number in range(2 * seats):
        assert len(match.view(None).market) == seats + 1
        for pick in range(seats):
            seat = (2 + round_number + pick) % seats
            assert match.to_act == [match.view(None).drafter] == [seat]
            match.apply(seat, PASS)
    assert match.view(None).phase == "over"


def test_the_first_seat_is_random_by_default():
    assert {preferred(4, seed).to_act[0] for seed in range(30)} == {0, 1, 2, 3}


def test_a_drafted_file_becomes_a_public_seed_at_full_size():
    match = drafting(MARKET)
    match.apply(0, take(2))
    view = json_view(match)
    assert [file["id"] for file in view["market"]] == [1, 3, 4]
    assert (
        view["servers"][0]["seeds"][0].items()
        >= {"id": 2, "kind": "video", "size": 10, "influence": 3}.items()
    )
    assert free(match) == [90, 100, 100]


def test_a_file_can_be_taken_once_and_only_in_turn():
    match = drafting(MARKET)
    with pytest.raises(parley.IllegalAction, match="not your turn"):
        match.apply(1, take(1))
    match.apply(0, take(1))
    with pytest.raises(parley.IllegalAction, match="not in the market"):
        match.apply(1, take(1))


def test_only_the_last_seat_may_take_all():
    match = drafting(MARKET)
    for seat in (0, 1):
        with pytest.raises(parley.IllegalAction, match="last player"):
            match.apply(seat, TAKE_ALL)
        match.apply(seat, take(seat + 1))
    assert actions(match, 2) == [take(3), take(4), TAKE_ALL, PASS]
    match.apply(2, TAKE_ALL)
    assert free(match) == [97, 90, 75]


@pytest.mark.parametrize(("bandwidth", "allowed"), [(38, True), (37, False)])
def test_taking_all_needs_room_for_all(bandwidth, allowed):
    match = drafting(MARKET, bandwidth=bandwidth)
    match.apply(0, PASS)
    match.apply(1, PASS)
    assert (TAKE_ALL in actions(match, 2)) == allowed


def test_a_file_must_fit_but_stays_in_the_market_if_it_does_not():
    match = drafting("audio 20, video 21, audio 3, audio 3", bandwidth=20, largest_file=21)
    assert actions(match, 0) == [take(1), take(3), take(4), PASS]
    assert len(match.view(0).market) == 4
    with pytest.raises(parley.IllegalAction, match="needs 21 bandwidth, and you have 20 free"):
        match.apply(0, take(2))


def test_leftovers_are_discarded():
    match = drafting(MARKET)
    for seat in range(3):
        match.apply(seat, PASS)
    assert [file.id for file in match.view(None).market] == [5, 6, 7, 8]


@pytest.mark.parametrize(("spare", "second_market"), [(0, [4, 5, 6]), (2, [6, 7, 8, 9, 10])])
def test_the_number_of_spare_files_is_an_option(spare, second_market):
    match = preferred(3, spare_files=spare, first_seat=0)
    for seat in range(3):
        match.apply(seat, PASS)
    assert [file.id for file in match.view(None).market] == second_market
