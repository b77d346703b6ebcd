import pytest

import parley
from parley.engine.chance import ScriptedChance
from tests.games.rivendell.positions import FOUR_CARDS, move, valley


@pytest.mark.parametrize(
    ("rows", "captor"), [(("1 . f",), "sue-1"), (("1 .|f",), None), (("1 . .", ". . f"), None)]
)
def test_contact_captures_but_not_through_a_wall_or_diagonally(rows, captor):
    assert move(valley(*rows), "sue-1", "b1").pieces["frodo"].captor == captor


def test_only_the_last_cell_of_a_move_counts():
    assert move(valley("1 f . . . ."), "sue-1", "d1", "fangirl").pieces["frodo"].captor is None


def test_within_a_seat_the_mover_captures_and_else_the_first_sue():
    assert move(valley("1 f . 2"), "sue-2", "c1").pieces["frodo"].captor == "sue-2"
    assert move(valley("2 . 1", ". f ."), "frodo", "b1").pieces["frodo"].captor == "sue-1"


@pytest.mark.parametrize(("coin", "captor"), [(0, "sue-1"), (1, "sue-2")])
def test_a_coin_decides_between_rival_seats(coin, captor):
    view = move(valley("2 . 1", ". f .", seats=3), "frodo", "b1", chance=ScriptedChance([coin]))
    assert view.pieces["frodo"].captor == captor


def test_a_fight_frees_a_captive_for_as_long_as_both_touch_him():
    match = valley(". 1 f . 2", ". . . . G", seats=3, active=2, captives={"frodo": "sue-1"})
    assert move(match, "sue-2", "d1").pieces["frodo"].captor is None
    assert move(match, "gandalf", "d2").pieces["frodo"].captor is None
    assert move(match, "sue-1", "a1").pieces["frodo"].captor == "sue-2"


def test_a_rival_who_was_touching_already_starts_no_fight():
    match = valley("1 f 2", ". . G", seats=3, captives={"frodo": "sue-1"})
    assert move(match, "gandalf", "b2").pieces["frodo"].captor == "sue-1"


def delivering(delivered, **options):
    match = valley("f 1 b b", "2 . . G", seats=3, captives={"frodo": "sue-1"}, **options)
    match.state.position.delivered = [("sam",) * count for count in delivered]
    assert move(match, "sue-1", "c1").pieces["frodo"].cell == "b1"
    match.state.position.moved = ()
    assert move(match, "sue-1", "d1").pieces["frodo"].cell is None
    return match.result and match.result.winners


@pytest.mark.parametrize(
    ("delivered", "pooled", "winners"),
    [
        ((3, 0, 0), False, [0]),
        ((2, 0, 3), False, None),
        ((0, 0, 3), True, [2]),
        ((1, 0, 2), True, [0, 2]),
        ((1, 0, 1), True, None),
    ],
)
def test_four_deliveries_win(delivered, pooled, winners):
    assert delivering(delivered, pool_deliveries=pooled) == winners


def test_partners_pool_their_deliveries_and_win_together():
    assert delivering((0, 0, 3), partners=True) == [0, 2]
    assert delivering((0, 0, 2), partners=True) is None


def test_an_agent_shares_the_win_that_his_partner_makes():
    def winners(**options):
        match = valley("1 . A", "G . B", seats=4, active=1, cards={1: FOUR_CARDS}, **options)
        move(match, "agent-1", "b1")
        return match.result.winners

    assert (winners(), winners(partners=True)) == ([1], [1, 3])


def test_a_card_needs_an_agent_on_the_space_and_a_sue_in_the_zone_and_comes_once():
    match = valley("A R r r 1", "B . . . G", active=1)
    assert move(match, "agent-1", "b1").cards[1] == ()
    move(match, "agent-2", "b2")
    assert move(match, "sue-1", "d1").cards[1] == ("red",)
    match.state.position.cards[1] = ()
    assert move(match, "gandalf", "d2").cards[1] == ()


def test_four_cards_charge_a_sue_whoever_moved_and_free_her_captives():
    match = valley("f 1 . A . . 2", cards={1: FOUR_CARDS}, captives={"frodo": "sue-1"})
    view = move(match, "sue-1", "c1")
    assert (view.pieces["sue-1"].cell, view.pieces["frodo"].captor, view.cards[1], match.result) == (
        None,
        None,
        FOUR_CARDS,
        None,
    )
    assert "Starlyte, you are charged with singing" in "".join(
        match.game.tell(event, "xy") for event in match.steps[-1].events
    )


def test_a_freed_captive_can_be_taken_at_once_by_the_other_sue():
    match = valley("2 f 1 . A", active=1, cards={1: FOUR_CARDS}, captives={"frodo": "sue-1"})
    assert move(match, "agent-1", "d1").pieces["frodo"].captor == "sue-2"


def test_charging_both_wins_for_the_agents():
    match = valley("1 . 2", ". A .", active=1, cards={1: FOUR_CARDS})
    move(match, "agent-1", "b1")
    assert (match.result.scores, match.result.winners) == ([0, 1], [1])


def test_a_charged_seat_is_out_the_next_agent_seat_gets_the_credit_and_one_each_shares():
    match = valley("A . B . 2 . G", ". 1 . . . . .", seats=4, cards={1: FOUR_CARDS, 3: FOUR_CARDS})
    view = move(match, "sue-1", "b1")
    assert (view.out, view.active, view.charges[0].seat) == ((0,), 1, 1)
    match.state.position.active = 3
    move(match, "agent-2", "d1")
    assert match.result.winners == [1, 3]


def test_an_agents_own_move_into_contact_costs_a_card_of_its_choice():
    match = valley("A . 1 . G", active=1, cards={1: ("red", "council")})
    move(match, "agent-1", "b1")
    assert parley.to_json(match.legal_actions(1)) == [
        {"type": "discard", "card": card} for card in ("red", "council")
    ]
    match.apply(1, {"type": "discard", "card": "red"})
    assert move(match, "gandalf", "d1").cards[1] == ("council",)


@pytest.mark.parametrize(
    ("piece", "active", "fangirls", "cards"),
    [("sue-1", 0, (), ("red",)), ("agent-1", 1, ("sue-1",), ("red",)), ("agent-1", 1, (), ())],
)
def test_there_is_no_blunder_by_the_sues_move_in_fangirl_mode_or_with_no_card(piece, active, fangirls, cards):
    match = valley("A . 1 . G", active=active, cards={1: cards})
    match.state.position.fangirls = fangirls
    assert move(match, piece, "b1").phase == "move"


def test_the_guide_says_what_a_move_would_cause():
    match = valley("A . 1 . f", active=1, cards={1: ("red",)})
    told = {
        (each.action.piece, each.action.to): [what.text for what in each.consequences]
        for each in match.game.guide(match.state, 1).options
    }
    assert told == {
        ("agent-1", "b1"): ["a blunder costs you a card"],
        ("frodo", "d1"): ["Starlyte captures Frodo"],
    }
