"""The index must agree with what a plain look at the pieces gives."""

import copy
import pickle

import pytest
from msgspec import structs

import parley
from parley.engine.chance import RandomChance
from parley.games.rivendell.rules import movement

OPTIONS = {"fangirl_range": 24, "council_round": 12, "cards_needed": 2, "max_rounds": 40, "pursuit_steps": 3}


def random_play(seats, **options):
    match, chance = parley.new_match("rivendell", seats, seats, OPTIONS | options), RandomChance(seats)
    while match.result is None:
        yield match
        seat = match.to_act[0]
        match.apply(seat, chance.pick(match.legal_actions(seat)))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_index_lists_the_pieces_where_they_stand(seats):
    for match in random_play(seats):
        state, index = match.state, match.state.index
        los, pieces = state.on_board("lo"), state.position.pieces
        assert list(index.sues.items()) == [
            *state.on_board("sue").items(),
            *state.on_board("canon_sue").items(),
        ]
        assert index.agents == state.on_board("agent")
        assert index.blockers == state.on_board("agent") | state.on_board("canon")
        assert index.free_los == {lo: cell for lo, cell in los.items() if not pieces[lo].captor}
        assert index.captives == {lo: cell for lo, cell in los.items() if pieces[lo].captor}
        assert index.touched_by_sues == {
            cell for sue in index.sues.values() for cell in (sue, *index.geometry.steps[sue])
        }


@pytest.mark.parametrize(("flight", "pursuit"), [(4, 5), (7, 2), (0, 9), (0, 0)])
def test_the_short_cut_for_pieces_far_from_the_sues_changes_no_move(flight, pursuit):
    for match in random_play(3, flight_range=flight, pursuit_range=pursuit):
        state, seat = match.state, match.to_act[0]
        everywhere = frozenset(state.index.geometry.steps)
        index = structs.replace(state.index, near_sues=everywhere, touched_by_sues=everywhere)
        plain = structs.replace(state, index=index)
        assert movement.moves(state, seat) == movement.moves(plain, seat)


def test_asking_about_a_position_changes_nothing():
    for match in random_play(2, max_rounds=3):
        before, seat = copy.deepcopy(match.state), match.to_act[0]
        match.observe(seat)
        match.game.guide(match.state, seat)
        assert match.state == before


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))])
def test_a_copied_state_shares_the_maps_tables(duplicate):
    state = parley.new_match("rivendell", 2, 1).state
    assert duplicate(state).index.geometry is state.index.geometry
