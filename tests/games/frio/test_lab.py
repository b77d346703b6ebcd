import pytest

import parley
from parley.engine.chance import RandomChance, ScriptedChance
from parley.games.frio.analysis.study import PLUNDER, SPENDING
from parley.games.frio.rules.actions import NOTHING, Spend
from tests.games.frio.test_rules import ANOKA, BEMIDJI, COKATO, EYOTA, island, spend, turn


def search(match, seat):
    return parley.make_bot("search", "frio", 1).choose(match.observe(seat))


def imagined(match, seat, count=50):
    tactics, chance = match.game.tactics(match.game, match.observe(seat)), RandomChance(1)
    return [tactics.imagine(chance) for _ in range(count)]


@pytest.mark.parametrize(("trade", "choice"), [(9, Spend(0, 4)), (0, NOTHING)])
def test_left_alone_search_builds_a_road_only_if_it_repays_its_builder(trade, choice):
    match = island(road_cost=4, trade=[1, 1, trade, 1, 1, 1], turns=5, announce_end=True)
    for _ in range(4):
        turn(match)
    assert search(match, COKATO) == choice


def test_search_cannot_tell_the_length_the_fund_who_paid_or_what_is_sealed():
    one, other = island(turns=2), island(turns=50)
    turn(one, defense={ANOKA: 2}, road={ANOKA: 7})
    turn(other, defense={BEMIDJI: 1, COKATO: 1})
    one.apply(ANOKA, spend(0, 1))
    assert imagined(one, EYOTA) == imagined(other, EYOTA)
    assert search(one, EYOTA) == search(other, EYOTA)


def test_search_guesses_the_length_only_while_it_is_secret():
    assert {world.options.turns for world in imagined(island(turns=30), ANOKA)} == set(range(1, 8))
    assert {world.options.turns for world in imagined(island(turns=30, announce_end=True), ANOKA)} == {30}


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (NOTHING, "Spend nothing"),
        (Spend(0, 3), "Spend 3 points on the road"),
        (Spend(1, 2), "Spend 1 point on defense and 2 points on the road"),
    ],
)
def test_advice_says_what_to_spend(action, words):
    match = island()
    assert match.game.word_action(match.state, ANOKA, action) == words


def test_the_study_follows_an_island():
    match = island(turns=2)
    study, names = match.game.study(match.game, match.state), []
    for action in (Spend(0, 8), Spend(2, 0)):
        names.append(study.move_name(COKATO, action))
        three_ships_at_anoka = ScriptedChance([0, 3])
        for seat in range(6):
            chosen = action if seat == COKATO else NOTHING
            match.game.apply(match.state, seat, chosen, three_ships_at_anoka, study.see_event)
    assert names == ["Build the road", "Defend"]
    assert (study.elapsed(), study.standings()) == (2, [6, 11, 1, 11, 12, 11])
    assert +study.heat == {(PLUNDER, "Anoka"): 6, (SPENDING, "Cokato"): 10}
    assert study.traits(COKATO) == {"Place": "Inland", "Trade": "1 point"}
    expected = {
        "Island's points": 52,
        "Road fell": True,
        "Turns with trade": 1,
        "Defense on the last turn": 2,
    }
    assert study.measures().items() >= expected.items()


def test_every_spend_has_a_number_and_none_is_unused():
    match = island(start=20)
    encoding, observation = match.game.encoding(match.layout, 6), match.observe(ANOKA)
    numbers = [encoding.number(observation, action) for action in observation.legal_actions]
    assert sorted(numbers) == list(range(encoding.action_count()))
