import pytest

import parley
from parley import conformance
from parley.engine.registry import find_game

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
    check(game, seats, seed=seats)


@pytest.mark.parametrize("check", conformance.CHECKS)
@pytest.mark.parametrize(("game", "seats", "option", "edition"), OTHER_EDITIONS)
def test_every_other_edition_conforms(game, seats, option, edition, check):
    check(game, seats, seed=seats, options={option: edition})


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
            conformance.keeps_sealed_decisions_secret,
        ),
        ("clone", lambda self, state: state, conformance.clones_are_independent),
        ("check", lambda self, state, seat, action: None, conformance.refuses_bad_actions_unchanged),
        ("layout", lambda self, state: state.rounds_left, conformance.ends_with_a_result),
        ("view", lambda self, state, seat: id(state), conformance.replays_from_its_record),
    ],
)
def test_the_suite_catches_a_faulty_game(plugin, monkeypatch, method, faulty, check):
    monkeypatch.setattr(type(find_game("bazaar")), method, faulty)
    with pytest.raises(conformance.Nonconforming):
        check("bazaar", 3, seed=1)
