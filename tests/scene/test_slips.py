"""Each slip that an author may make is named, by the conformance checks or as the table is drawn."""

import itertools
import re
from dataclasses import replace

import pytest

import parley
from parley import kit
from parley.conformance import scenes
from parley.engine.registry import find_game
from parley.engine.wording import with_names
from parley.kit import Card, Counter, Deck, Grid, Row, Space, Table, Token
from parley.printing.rulebook import rulebook_html
from parley.scene.art import MAX_PICTURE_BYTES, art_of
from parley.scene.looks import COLOURS, ICONS
from parley.scene.printing import printed_parts
from parley.scene.showing import move_labels, shown_to
from tests.scaffold.workshop import TUTORIAL

SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>'


@pytest.fixture
def change(examples, monkeypatch):
    """Replaces a member of the sampler's class."""
    art_of.cache_clear()
    yield lambda name, value: monkeypatch.setattr(type(find_game("sampler")), name, value, raising=False)
    art_of.cache_clear()


def fails(check, fault):
    with pytest.raises(AssertionError, match=re.escape(fault)):
        check("sampler", 2, 0)


@pytest.mark.parametrize(
    ("table", "fault"),
    [
        ([Token()], "table must return a Table, not a list."),
        (Table([Grid([[Space(3)]])]), "Table.parts[0].rows[0][0].id is wrong. Expected `str`, got `int`."),
        (Table([Grid([Space("a")])]), "Table.parts[0].rows[0] is wrong. Expected a list, got a part."),
        (Table([Space("a")]), "Table.parts[0] is wrong. A space cannot go there."),
        (Table([Grid([[Token()]])]), "Table.parts[0].rows[0][0] is wrong. A token cannot go there."),
        (Table([Row(Token() for _ in "ab")]), "may hold only parts, lists, text and numbers"),
        (Table([Token("king")]), "Table.parts[0].seat is wrong."),
        (Table([Token(2, id="king")]), "The Token 'king' has seat 2, but the seats are 0 to 1."),
        (Table([Token(id="a"), Grid([[Space("a")]])]), "Two parts have the id 'a'."),
        (Table([Token(colour="red; background: url(x)")]), "A colour is like '#3a7d44', or is red, orange"),
        (Table([Counter("Gold", 1, art="coin")]), "The Counter 'Gold' has the art 'coin', which is neither"),
        (Table([], art="trapp.svg"), "Did you mean 'trap.svg'"),
        (Table([Token(art="../sampler.py")]), "neither an icon nor among the 1 picture in"),
        (Table([Card("Ace", face_down=True)]), "its face would be sent to the device"),
        (Table([Deck(0, top=Card("Ace"))]), "has a top card, but a count of 0"),
        (Table([Grid([[None]])]), "A Grid has no spaces."),
        (Table([Row([Token()] * 2000)]), "allows 2,000 parts, spaces and pieces, not 2,001"),
        (Table([Card(text="x" * 301)]), "Table.parts[0].text is wrong. Expected `str` of length <= 300."),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_table_that_cannot_be_drawn(change, table, fault):
    change("table", lambda self, view: table)
    change("box", lambda self, state: [])
    fails(scenes.draws_every_position_and_action, fault)


@pytest.mark.parametrize(
    ("taps", "fault"),
    [
        ("0-1", "taps must return a list of ids, but gave '0-1' for Discard("),
        (None, "taps must return a list of ids"),
        ([1], "A tap is a part's id, or player(seat)."),
        (["pawns"], "no part on that seat's table has this id. Did you mean 'pawn'?"),
        ([kit.player(2)], "no part on that seat's table has this id"),
    ],
)
def test_a_tap_that_matches_no_part(change, taps, fault):
    change("taps", lambda self, view, action: taps)
    fails(scenes.draws_every_position_and_action, fault)


def test_actions_that_look_alike(change):
    change("word_action", lambda self, state, seat, action: "Go")
    fails(scenes.draws_every_position_and_action, "2 legal actions have the taps ['0-1'] and the words 'Go'")


def test_a_table_that_uses_more_than_its_view(change):
    calls = itertools.count()
    change("table", lambda self, view: Table([Counter("Calls", next(calls))]))
    change("taps", kit.TableGame.taps)
    fails(scenes.draws_every_position_and_action, "It must use nothing but the view.")
    change("table", lambda self, view: view.hands.clear() or Table([]))
    fails(scenes.draws_every_position_and_action, "table changes the view")


def test_a_piece_that_would_not_be_printed(change):
    change("box", lambda self, state: [Token(art="trap.svg")])
    fails(scenes.draws_every_position_and_action, "The Token 'pawn' is in play, but box has none like it")


def test_cards_that_are_not_printed_for_want_of_a_box(examples, monkeypatch):
    game = find_game("go-fish")
    assert printed_parts(game, parley.new_match("go-fish", 2)).warning == ""
    monkeypatch.delattr(type(game), "box")
    assert "has no box method" in printed_parts(game, parley.new_match("go-fish", 2)).warning
    with pytest.raises(AssertionError, match=r"would not be printed.*Add a method box"):
        scenes.draws_every_position_and_action("go-fish", 2, 0)


def test_a_legal_action_that_does_not_fit_its_class(examples, monkeypatch):
    match = parley.new_match("go-fish", 2)
    slip = type(match.legal_actions(0)[0])("crab-1", "Bo")
    monkeypatch.setattr(type(match.game), "legal_actions", lambda self, state, seat: [slip])
    with pytest.raises(parley.IllegalAction) as refusal:
        match.apply(0, {"type": "ask", "card": "crab-1", "seat": "Bo"})
    assert "has a slip: legal_actions offers Ask(card='crab-1', seat='Bo')" in refusal.value.for_screen()
    with pytest.raises(parley.IllegalAction, match=r"^The field seat"):
        match.apply(0, {"type": "ask", "card": "crab-1", "seat": "Cy"})


def test_each_way_to_leak_a_hand(change, monkeypatch):
    game = find_game("sampler")
    view, drew = type(game).view, type(game).drew
    change("drew", lambda self, seat, card: type(drew(self, seat, card))(card))
    fails(
        scenes.keeps_hands_secret,
        "in setup shows in the events of the shared screen. Give its event an audience.",
    )
    change("drew", drew)
    change("view", lambda self, state, seat: replace(state))
    fails(scenes.keeps_hands_secret, "The shared screen shows the cards of a Hand.")
    change("view", lambda self, state, seat: view(self, state, seat) if seat is None else replace(state))
    fails(scenes.keeps_hands_secret, "shows in the table of seat")

    def telltale(self, state, seat):
        return replace(view(self, state, seat), built=state.built | {"unused": [*map(sum, state.hands)]})

    change("view", telltale)
    fails(scenes.keeps_hands_secret, "shows in the view of the shared screen")


def test_a_leak_of_the_cards_that_are_drawn_later(examples, monkeypatch):
    game = type(find_game("go-fish"))
    apply = game.apply

    def aloud(self, state, seat, action, chance, announce):
        apply(self, state, seat, action, chance, lambda event: announce(type(event)(event.words)))

    monkeypatch.setattr(game, "apply", aloud)
    with pytest.raises(AssertionError, match="in Ask shows in the events"):
        scenes.keeps_hands_secret("go-fish", 2, 0)


def test_words_that_give_a_secret_away(change):
    change("word_action", lambda self, state, seat, action: f"{action}, against {state.hands[1 - seat]}")
    fails(scenes.words_give_nothing_away, "word_action tells seat 0 a secret")


def test_only_true_pictures_inside_the_folder_are_read(change, tmp_path):
    folder = tmp_path / "art"
    (folder / "inner").mkdir(parents=True)
    (tmp_path / "outside.svg").write_text(SVG)
    (folder / "link.svg").symlink_to(tmp_path / "outside.svg")
    written = {
        "fine.svg": SVG,
        "inner/deep.svg": SVG,
        "notes.txt": SVG,
        "plain.svg": "<svg/>",
        "photo.PNG": "JFIF",
    }
    for name, text in (written | {"huge.svg": SVG + " " * MAX_PICTURE_BYTES}).items():
        (folder / name).write_text(text)
    change("art", folder)
    art = art_of(find_game("sampler"))
    assert list(art.pictures) == ["fine.svg"]
    causes = {
        "huge.svg": "larger than 1 MB",
        "link.svg": "a link",
        "photo.PNG": "not a PNG",
        "plain.svg": "xmlns",
    }
    assert [cause in art.faults[name] for name, cause in causes.items()] == [True] * 4
    fails(scenes.draws_every_position_and_action, "The picture huge.svg cannot be used")
    art_of.cache_clear()
    change("art", "art")
    fails(scenes.draws_every_position_and_action, "art must be a folder")


def test_words_have_names_and_a_name_stays_text(examples):
    match = parley.new_match("sampler", 2, 0)
    labels = move_labels(match, 0, match.legal_actions(0), shown_to(match, 0), ["Ann", "{seat 0} \\1"])
    assert [label.words for label in labels[-2:]] == ["Accuse: {seat 0} \\1", "Rest"]
    assert with_names("{seat 7} {}", ["Ann"]) == "{seat 7} {}"


def test_a_rulebooks_comment_is_not_shown(change, tmp_path):
    (tmp_path / "rules.md").write_text(
        "<!-- my/rulebook.md -->\nPick `<!-- it -->`.\n\n<!-- Two\nlines -->\n"
    )
    change("rulebook", tmp_path / "rules.md")
    assert rulebook_html(find_game("sampler"), {}) == "<p>Pick <code>&lt;!-- it --&gt;</code>.</p>\n"


def test_every_colour_icon_and_field_is_documented():
    page = TUTORIAL.with_name("parts.md").read_text("utf-8")
    assert re.findall(r"\w+", " ".join(re.findall(r"^> (.*)", page, re.M))) == list(ICONS)
    assert all(f"`{colour}`" in page for colour in COLOURS)
    rows = re.findall(r"^\| `(\w+)` \| (\*\*.*?) \|", page, re.M)
    assert len(rows) == 12
    for name, fields in rows:
        assert tuple(re.findall(r"\w+", fields)) == getattr(kit, name).__struct_fields__
