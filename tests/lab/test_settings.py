import pytest
from msgspec import structs

import parley
from parley.engine.registry import find_game
from parley.lab.run.settings import read_variant


def test_a_number_follows_turn_order_and_not_the_seat():
    variant = read_variant(find_game("corporation"), 3, ["extra_cash.2nd=200", "3rd=450", "first_seat=2"], "")
    assert parley.new_match("corporation", 3, 0, variant.options).view(None).cash == [1200, 1450, 1000]


def test_a_starting_cell_can_be_set():
    variant = read_variant(find_game("rivendell"), 2, ["start.sue-1=f13"], "")
    match = parley.new_match("rivendell", 2, 0, variant.options)
    pieces = match.view(None).pieces
    assert (pieces["sue-1"].cell, pieces["sue-2"].cell, match.layout.start["sue-1"]) == ("f13", "i13", "f13")


def test_recommended_means_the_set_for_the_seats_wherever_they_are_set(monkeypatch):
    game = find_game("torrent")
    sets = {"recommended": {"one_kind": 7}, "recommended_by_seats": {4: {"one_kind": 6}}}
    monkeypatch.setattr(game, "about", structs.replace(game.about, **sets))
    assert read_variant(game, 3, ["recommended"], "").options == {"one_kind": 7}
    assert read_variant(game, 3, ["recommended", "seats=4"], "").options == {"one_kind": 6}


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("sweep rivendell sue-1=f13,g13", "sue-1 could mean names.sue-1 or start.sue-1."),
        ("simulate rivendell --set start.sue-1=a1", "start allows sue-1 a cell that is on the map"),
        ("simulate rivendell --set start.sue-1=i13", "sue-2 starts on i13, and so does sue-1"),
        ("simulate rivendell --set start.bilbo=g9", "start allows start.sue-1, start.sue-2"),
        ("simulate corporation --set extra_cash.5th=1", "extra_cash allows extra_cash.1st"),
        ("simulate corporation --set starting_cash=1,000", "starting_cash allows numbers without commas"),
        ("simulate corporation --set starting_cash=1,500", "starting_cash cannot be (1, 500)"),
        ("sweep corporation starting_cash=500,1,000", "starting_cash allows numbers without commas"),
        ("simulate corporation --set gold.cost=lots", "The number 'gold.cost' cannot be"),
    ],
)
def test_a_doubtful_setting_is_refused_with_its_name(shell, command, message):
    assert message in shell.error(*command.split())


def test_a_piece_is_renamed_by_its_id_when_the_value_cannot_be_a_cell():
    variant = read_variant(find_game("rivendell"), 2, ["sue-1=Raven"], "")
    assert variant.options == {"names": {"sue-1": "Raven"}}
