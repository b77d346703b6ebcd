import pytest

import parley
from parley.games.torrent.guide import guide
from parley.games.torrent.rules.actions import Draft, DraftAll, Prefer
from tests.games.torrent.positions import drafting, offer_first_seeds, sharing
from tests.support.matches import decisions


def test_a_file_is_worth_its_influence_times_the_seats_multiplier():
    match = drafting("audio 12, video 12, audio 3, audio 21", bandwidth=20, largest_file=21)
    worth = guide(match.state, 0).worth
    assert [worth[file].points for file in (1, 2, 3)] == [24, 4, 6]
    assert [bool(worth[file].objection) for file in (1, 2, 3, 4)] == [False, False, False, True]


def test_the_forecast_gives_the_best_and_the_worst_bandwidth():
    match = sharing("audio 12", "video 9, video 87", "")
    offer_first_seeds(match)
    nothing, one = guide(match.state, 1).forecasts
    assert (nothing.best, nothing.worst, nothing.kicked_at_worst) == (10, 4, [])
    assert (one.best, one.worst, one.kicked_at_worst) == (6, -2, [1])


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_what_really_happens_lies_within_the_forecast(seats):
    match, bot = parley.new_match("torrent", seats, seed=seats), parley.make_bot("random", "torrent", 1)
    promised, checked = {}, 0
    while match.result is None:
        seat = match.to_act[0]
        action = bot.choose(match.observe(seat))
        if match.view(None).phase == "cohost":
            promised[seat] = next(
                each for each in guide(match.state, seat).forecasts if each.files == action.files
            )
        match.apply(seat, action)
        view = match.view(None)
        while view.phase != "cohost" and promised:
            seat, forecast = promised.popitem()
            assert view.servers[seat].free >= 0
            if any(kick.seat == seat for kick in view.last_kicks):
                assert forecast.kicked_at_worst
            else:
                assert forecast.worst <= view.servers[seat].free <= forecast.best
                checked += 1
    assert checked > seats


@pytest.mark.parametrize("seed", range(12))
def test_every_figure_on_a_hand_is_what_the_move_then_does(seed):
    options = [{}, {"unused_points": 0}, {"multiply_share_bonus": True, "balance_percent": 15}][seed % 3]
    for match, seat in decisions("torrent", 3 + seed % 4, seed, options):
        told, legal = guide(match.state, seat), match.legal_actions(seat)
        for file in match.view(seat).market:
            assert (told.worth[file.id].objection is None) == (Draft(file.id) in legal)
        for action in legal:
            after = match.clone()
            after.apply(seat, action)
            then = guide(after.state, seat)
            gain = then.points_so_far - told.points_so_far
            match action:
                case Prefer(kinds):
                    assert then.multipliers[kinds[0]] == told.preference_multipliers[len(kinds) - 1]
                case Draft(file):
                    assert gain == told.worth[file].gain
                case DraftAll():
                    assert (gain, told.draft_all_objection) == (told.draft_all_gain, None)
    for seat, final in enumerate(match.state.scores):
        told, server = guide(match.state, seat), match.state.servers[seat]
        files = sum(told.worth[file.id].points for file in server.seeds + server.cohosted)
        found = [
            (each.file.id, len(each.cohosts)) for each in match.state.shared.values() if each.seeder == seat
        ]
        cohosts = sum(told.worth[file].points_per_cohost * count for file, count in found)
        assert files + cohosts + final.unused_points == told.points_so_far == match.result.scores[seat]
