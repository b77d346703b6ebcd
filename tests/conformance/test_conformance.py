from collections import defaultdict

import pytest

import parley
from parley import conformance
from parley.bots import RandomBot
from parley.conformance import checks, playing
from parley.engine.registry import find_game

SEEDS = defaultdict(lambda: 6, rivendell=8)
"""With these seeds, the matches between them reach even the rare kinds of action. A test checks this."""
TABLES = [
    (game, seats)
    for game in parley.game_ids()
    for seats in range(find_game(game).about.min_seats, find_game(game).about.max_seats + 1)
]
OTHER_EDITIONS = [
    (game, seats, option.name, edition)
    for game, seats in TABLES
    for option in find_game(game).option_infos
    for edition in option.choices
    if option.edition and edition != option.default
]


@pytest.mark.parametrize("check", conformance.CHECKS)
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_every_installed_game_conforms(game, seats, check):
    check(game, seats, seed=SEEDS[game])


@pytest.mark.parametrize("check", conformance.CHECKS)
@pytest.mark.parametrize(("game", "seats", "option", "edition"), OTHER_EDITIONS)
def test_every_other_edition_conforms(game, seats, option, edition, check):
    check(game, seats, seed=SEEDS[game], options={option: edition})


@pytest.mark.parametrize("check", conformance.CHECKS)
def test_frio_conforms_with_pledges(check):
    check("frio", 6, seed=SEEDS["frio"], options={"pledges": True})


def kinds_missed(game, seats, options=None):
    match = parley.new_match(game, seats, SEEDS[game], options)
    played = {type(action) for _, action in playing.moves(match, SEEDS[game])}
    return set(playing.kinds_of_action(match)) - played


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *((game, {"pledges": True} if game == "frio" else {}) for game in parley.game_ids()),
        *(
            (game, {option: name})
            for game, option, name in sorted({(row[0], *row[2:]) for row in OTHER_EDITIONS})
        ),
    ],
)
def test_the_checked_matches_reach_every_kind_of_action(game, options):
    missed = [kinds_missed(game, seats, options) for each, seats in TABLES if each == game]
    assert not set.intersection(*missed)


def test_two_corporations_are_enough_to_reach_purchases_conquests_and_deals():
    assert not kinds_missed("corporation", 2)


@pytest.mark.parametrize("check", conformance.CHECKS)
def test_every_check_plays_by_the_options(plugin, check):
    with pytest.raises(parley.ParleyError, match="no option 'colour'"):
        check("bazaar", 3, seed=1, options={"colour": 1})


@pytest.mark.parametrize("check", conformance.CHECKS)
def test_a_plugin_conforms(plugin, check):
    check("bazaar", 3, seed=1)


@pytest.mark.parametrize(
    ("method", "faulty", "check"),
    [
        (
            "view",
            lambda self, state, seat: sorted(state.bids.items()),
            checks.keeps_sealed_decisions_secret,
        ),
        ("clone", lambda self, state: state, checks.clones_are_independent),
        ("check", lambda self, state, seat, action: None, checks.refuses_bad_actions_unchanged),
        ("layout", lambda self, state: state.rounds_left, checks.ends_with_a_result),
        ("view", lambda self, state, seat: id(state), checks.replays_from_its_record),
        ("clone", lambda self, state: state, checks.survives_deepcopy_and_pickle),
    ],
)
def test_the_suite_catches_a_faulty_game(plugin, monkeypatch, method, faulty, check):
    monkeypatch.setattr(type(find_game("bazaar")), method, faulty)
    with pytest.raises(conformance.Nonconforming):
        check("bazaar", 3, seed=1)


@pytest.mark.parametrize("method", ["choose", "interject"])
def test_a_bot_that_crashes_fails_the_suite(plugin, monkeypatch, method):
    monkeypatch.setattr(RandomBot, method, lambda self, observation: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        checks.every_bot_finishes_the_same_way_twice("bazaar", 3, seed=1)


def test_the_suite_catches_a_bid_that_leaks_during_a_conquest(monkeypatch):
    corporation = find_game("corporation")
    honest_view, honest_apply, last_action = corporation.view, corporation.apply, {}

    def apply(self, state, seat, action, chance, announce):
        last_action[id(state)] = action if action.sealed_until else None
        honest_apply(state, seat, action, chance, announce)

    def view(self, state, seat):
        return honest_view(state, seat), last_action.get(id(state))

    match = checks._played("corporation", 2, 2, None)
    monkeypatch.setattr(checks, "_played", lambda *_: match)  # The steady bot cannot read the leaky view.
    monkeypatch.setattr(type(corporation), "apply", apply)
    monkeypatch.setattr(type(corporation), "view", view)
    with pytest.raises(conformance.Nonconforming, match="sealed Bid"):
        checks.keeps_sealed_decisions_secret("corporation", 2, seed=2)
