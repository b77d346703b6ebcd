import pytest

import parley
from parley.engine.chance import RandomChance
from parley.games.rivendell.analysis.study import AGENTS_GO, CAPTURES, CHARGES, SUES_GO
from parley.games.rivendell.rules.actions import PASS, Convert, Discard, Fangirl, Move
from tests.games.rivendell.positions import valley


def searched_turn(match, seed):
    seat, bot = match.to_act[0], parley.make_bot("search", "rivendell", seed)
    while match.to_act == [seat]:
        match.apply(seat, bot.choose(match.observe(seat)))
    return match


@pytest.mark.parametrize("seed", range(3))
def test_search_clears_a_canon_from_the_door_before_it_delivers(seed):
    rows = (". # . # # #", ". 1 G b # A", ". f # b # B", ". . # # # #")
    match = valley(*rows, captives={"frodo": "sue-1"}, deliveries_needed=1)
    assert searched_turn(match, seed).view(None).pieces["sue-1"].cell == "c2"


@pytest.mark.parametrize("seed", range(3))
def test_search_dashes_short_of_an_lo_so_that_he_can_be_walked_into_the_bedroom(seed):
    match = valley("b . . 1 . A", "f . 2 . . .", ". . . . G .", deliveries_needed=1)
    assert searched_turn(match, seed).result.winners == [0]


@pytest.mark.parametrize("seed", range(3))
def test_a_steady_sue_waits_rather_than_enter_a_zone_whose_card_an_agent_would_take(seed):
    rows = ("b . 1 r . . . f", "# # # # # # # #", "# # # R A . G .")
    match = valley(*rows, cards_needed=1, deliveries_needed=1, fangirl_range=1)
    bot = parley.make_bot("steady", "rivendell", seed)
    while match.to_act == [0]:
        match.apply(0, bot.choose(match.observe(0)))
    assert match.view(None).pieces["sue-1"].cell == "c1"


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (Move("sue-1", "a2"), "Step to a2 with Starlyte"),
        (Fangirl("sue-1", "c1"), "Dash to c1 with Starlyte: Starlyte captures Bob"),
        (Move("frodo", "e2"), "Flee to e2 with Bob"),
        (Discard("red"), "Discard the red card"),
        (Convert("frodo"), "Convert Bob"),
        (PASS, "Pass"),
    ],
)
def test_a_hint_uses_the_names_shown_and_says_what_follows(action, words):
    match = valley("1 . . f .", ". . . . .", names={"frodo": "Bob"})
    assert match.game.word_action(match.state, 0, action) == words


def test_the_study_follows_a_capture_a_card_and_a_charge():
    match = valley("1 . . f . R . A", "G . . . . . . B", zoned="c1 d1", cards_needed=1)
    study, names = match.game.study(match.game, match.state), []

    def play(*actions):
        for action in actions:
            seat = match.to_act[0]
            study.see_action(seat, action)
            names.append(study.move_name(seat, action))
            match.game.apply(match.state, seat, action, RandomChance(0), study.see_event)

    play(Fangirl("sue-1", "c1"), Move("gandalf", "b2"), Move("agent-1", "f1"), Move("agent-2", "g2"))
    assert (study.elapsed(), study.standings()) == (1, [0, 0.5])
    play(Move("sue-1", "d1"), Move("gandalf", "a2"), Move("agent-1", "e1"))
    assert names[:3] == ["Dash with a 'Sue", "Step with a Canon", "Pursue with an Agent"]
    assert set(names) <= set(study.move_names())
    assert set(study.heat.elements()) == {
        *((SUES_GO, cell) for cell in ("c1", "d1")),
        *((AGENTS_GO, cell) for cell in ("f1", "g2", "e1")),
        (CAPTURES, "d1"),
        (CHARGES, "d1"),
    }
    assert (study.elapsed(), study.traits(1)) == (2, {"Side": "Agents", "Turn order": "2nd"})
    assert {name: value for name, value in study.measures().items() if value} == {
        "Agents win": True,
        "'Sues charged": 1,
        "Hall card earned": True,
    }


def test_a_move_keeps_its_number_wherever_the_piece_stands():
    left, right = valley("1 . . f"), valley(". 1 . f")
    encoding = left.game.encoding(left.layout, 2)
    step = encoding.number(left.observe(0), Move("sue-1", "b1"))
    assert step == encoding.number(right.observe(0), Move("sue-1", "c1"))
    assert step != encoding.number(left.observe(0), Fangirl("sue-1", "b1"))
    assert encoding.features(left.observe(0)) != encoding.features(right.observe(0))
