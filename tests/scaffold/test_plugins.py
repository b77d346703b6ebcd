"""What Parley does for a plugin, and about a broken one."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import parley
from parley import kit
from parley.cli.commands import run
from parley.engine.registry import find_game
from parley.server.http.plain_lists import plain_lists
from tests.scaffold.medley import MARKUP
from tests.scaffold.workshop import TUTORIAL
from tests.support.devices import PHONE, TABLET, button, game_card, lan_url, review
from tests.support.server import Server

MEDLEY = (Path(__file__).parent / "medley.py").read_text("utf-8")
FAULTY = MEDLEY.replace('id="medley"', 'id="faulty"')


@pytest.fixture
def medley(install):
    install("medley", MEDLEY)


def test_every_name_in_the_kit_is_documented():
    reference = TUTORIAL.read_text("utf-8").partition("## Reference")[2]
    reference += TUTORIAL.with_name("parts.md").read_text("utf-8")
    assert [name for name in kit.__all__ if f"`{name}" not in reference] == []


def test_a_plugin_is_listed_studied_and_learned_from(medley, shell):
    assert "medley: Medley, by the tests" in shell.output("games")
    assert "Richest purse" in shell.output("simulate", "medley", "--games", 5, "--jobs", 1)
    for check in kit.CHECKS:
        check("medley", 2, 0)
    env = parley.rl.env("medley", 2)
    env.reset(seed=0)
    for number in (40 + 7, 0):
        env.step(number)
    assert parley.replay(env.unwrapped.match.record()).result.scores == [43, 57]


def test_search_says_that_it_needs_tactics(medley, shell):
    for bot in ("search", "search:50"):
        assert "the game sets no tactics" in shell.error("simulate", "medley", "--bots", bot)
    with pytest.raises(parley.ParleyError, match="sets no tactics"):
        parley.make_bot("search", "medley")


def test_lists_that_do_not_follow_the_seats_are_told_apart(medley):
    assert plain_lists(find_game("medley")) == ["dice", "land", "market"]


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("\nimport no_such_thing", "No module named 'no_such_thing' (faulty.py, line 2)"),
        ("def (", "SyntaxError"),
        ("raise SystemExit(1)", "SystemExit"),
        ("", "has no attribute 'GAME'"),
        (FAULTY.replace("GAME = Medley()", "GAME = Medley"), "must be an instance"),
        (FAULTY.replace("def tell", "def say"), "tell"),
        (FAULTY.replace("options_type", "options"), "must set options_type"),
        (FAULTY.replace('"steady"', '"lazy"'), "one named steady"),
        (FAULTY.replace('title="Medley"', "title=None"), "title"),
        (FAULTY.replace("usual_seats=3", "usual_seats=9"), "usual_seats"),
        (MEDLEY, "about.id is 'medley'"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_plugin_says_why_and_harms_no_other(install, capsys, source, reason):
    working = parley.game_ids()
    install("faulty", source)
    assert parley.game_ids() == working
    assert run(["games"]) == 0
    printed = capsys.readouterr()
    assert "torrent: Torrent Pirates" in printed.out
    assert printed.err.startswith("parley: The game faulty, from the package faulty, cannot be loaded")
    with pytest.raises(parley.ParleyError, match="cannot be loaded") as refusal:
        parley.new_match("faulty", 2)
    assert reason in printed.err
    assert reason in str(refusal.value)


def test_a_plugin_cannot_displace_one_of_our_games(install):
    install("torrent", "raise RuntimeError", module="usurper")
    assert find_game("torrent").about.title == "Torrent Pirates"


def test_any_view_is_drawn_and_many_actions_are_narrowed(medley, install, devices, tmp_path):
    install("faulty", "1 / 0")
    install(
        "crashing", MEDLEY.replace("edley", "rashing").replace("mrashing", "crashing").replace("50", "1 / 0")
    )
    with Server(tmp_path / "server") as server:
        screen = devices.open(TABLET, lan_url(server))
        expect(screen.get_by_text("ZeroDivisionError: division by zero (faulty.py, line 1)")).to_be_visible()
        button(game_card(screen, "Medley"), "Rules").click()
        expect(screen.get_by_text("This game has no rulebook yet.")).to_be_visible()
        assert "crashing failed in a trial" in server.output

        table = server.table(game="medley", names=["Ann", "Bo", "Cy"], start=True)
        screen, phone = devices.at_table(TABLET, table), devices.at_table(PHONE, table, 0)
        expect(screen.get_by_text(MARKUP)).to_be_visible()
        expect(screen.get_by_role("region", name="Bo", exact=True)).to_contain_text("Coins50TitleTrader")
        expect(screen.locator(".squares").get_by_role("img", name="Bo")).to_be_visible()
        expect(screen.get_by_role("row", name="Salt 2.5")).to_be_visible()
        expect(phone.locator(".secrets")).to_have_text("Handacetwo")
        review(screen, "generated-medley", must_fit=True)

        moves = phone.get_by_role("region", name="Your moves")
        expect(moves.get_by_role("button")).to_have_text(["Give", "Rest"])
        for answer in ("Give", "Bo", "Back", "Cy"):
            button(moves, answer).click()
        review(phone, "generated-medley-hand")
        button(moves, "33").click()
        expect(moves.get_by_role("heading")).to_have_text("Give · To Cy · Coins 33")
        button(moves, "Do it").click()
        expect(screen.get_by_role("region", name="Cy")).to_contain_text("Coins83")
