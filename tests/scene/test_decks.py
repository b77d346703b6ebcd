"""A plugin's deck as content."""

import re
from pathlib import Path

import pytest

import parley
from parley import kit
from parley.content import read_folder
from parley.engine.registry import find_game
from parley.scene.printing import box_of

pytestmark = pytest.mark.usefixtures("examples")


class Spell(kit.DeckRow, frozen=True):
    text: str | None = None


def edited(shell, old, new):
    shell.output("content", "export", "go-fish", "mine")
    sheet = Path("mine", "deck.csv")
    text = sheet.read_text("utf-8-sig")
    assert old in text
    sheet.write_text(text.replace(old, new), "utf-8")


def test_an_edited_sheet_is_played_and_printed(shell):
    edited(shell, "whale,5,Whale,3,whale,blue", "kraken,6,Kraken,9,octopus,teal")
    shell.output("content", "check", "mine")
    game, options = read_folder("mine")
    match = parley.new_match(game, 2, 0, options)
    names = [card.name for card in box_of(find_game(game), match) if isinstance(card, kit.Card)]
    assert (names.count("Kraken"), names.count("Whale"), names.count("Crab")) == (6, 0, 3)
    while match.to_act:
        match.apply(
            seat := match.to_act[0],
            parley.make_bot("steady", game, len(match.steps)).choose(match.observe(seat)),
        )
    assert sum(parley.replay(match.record()).result.scores) == 18


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Whale,3,whale", "Whale,3,../secret", "row 8.*picture allows"),
        ("whale,5,Whale,3,whale,blue", "crab,5,Whale,3,whale,blue", "row 8.*Duplicate id"),
        (",4,", ",2,", None),
        (",3,Crab,1,crab,red", ",99,Crab,1,crab,red", "row 2.*copies allows"),
    ],
)
def test_a_faulty_sheet_names_its_row(shell, old, new, fault):
    edited(shell, old, new)
    if fault is None:
        assert read_folder("mine")[1]["content"]["cards"]["turtle"]["copies"] == 2
        return
    with pytest.raises(parley.ParleyError, match=fault):
        read_folder("mine")


def test_a_deck_too_small_to_deal_is_refused():
    content = parley.to_json(find_game("go-fish").content.built_in)
    del content["cards"]["whale"], content["cards"]["turtle"]
    with pytest.raises(parley.ParleyError, match="between 20 and 500, not 17"):
        parley.new_match("go-fish", 2, options={"content": content})


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ([], "needs a list of rows"),
        ([("a", 1)], "subclass of DeckRow"),
        ([Spell("a", 1), Spell("a", 2)], "Two rows of the DeckSheet have the id a."),
        ([Spell("a", "many")], "The DeckSheet is malformed: Expected `int`, got `str`"),
        ([Spell("a", 1, "")], "Use None for an empty cell."),
        (
            [Spell("Fire Ball", 1)],
            "A row's id allows up to 30 small letters, digits and hyphens, not 'Fire Ball'.",
        ),
    ],
)
def test_an_authors_slip_is_named(rows, fault):
    with pytest.raises(parley.ParleyError, match=re.escape(fault)):
        kit.DeckSheet(rows)
