"""Follows docs/new-game.md to the letter, then plays both games. Installing needs the package registry."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.scaffold.workshop import TUTORIAL, Workshop
from tests.support.devices import PHONE, TABLET, TV, button, game_card, lan_url, play_alone, review


@pytest.mark.long
def test_from_parley_new_to_the_lab_and_the_table(tmp_path, devices):
    workshop = Workshop(tmp_path)
    workshop.follow_tutorial()
    check_what_was_built(workshop)
    with workshop.server(tmp_path / "server") as server:
        play_gem_grab(server, devices)
        play_orchard(server, devices)
        assert "WARNING" not in server.output  # the bots ran, rather than falling back


def check_what_was_built(workshop):
    installed = json.loads(workshop.run("uv", "pip", "list", "--format", "json"))
    assert [each["name"] for each in installed] == ["parley-game-gem-grab", "parley-game-orchard"]
    workshop.run("ruff", "check", "gem-grab", "orchard")
    workshop.run("ruff", "format", "--check", "gem-grab", "orchard")
    for game in ("gem-grab", "orchard"):
        assert " passed" in workshop.printed[f"pytest {game}"]
        workshop.run("mypy", "--cache-dir", workshop.folder / "mypy", inside=game)

    said = " ".join(workshop.printed.values())
    quoted = re.findall(r"\d+\.\d%", TUTORIAL.read_text("utf-8"))
    assert quoted
    assert [figure for figure in quoted if figure not in said] == []

    flags = "--bots", "steady,random", "--games", 100, "--jobs", 1, "--json"
    wins = json.loads(workshop.run("parley", "simulate", "gem-grab", *flags))["wins_by_bot"]
    assert wins["steady"] > 1.5 * wins["random"]


def play_gem_grab(server, devices):
    table = server.table(game="gem-grab", names=["<b>Ann</b>"], rounds=3)
    with table.socket(table.host_token) as host:
        host.do("allow_hints", allowed=True)
        host.do("start")
    screen, phone = devices.at_table(TABLET, table), devices.at_table(PHONE, table, 0)
    expect(screen.get_by_role("region", name="<b>Ann</b>")).to_contain_text("Cards123")
    expect(phone.locator(".secrets")).to_have_text(
        f"Your favourite{table.state(0)['view']['your_favourite']}"
    )
    expect(screen.get_by_text("favourite")).to_have_count(0)

    button(phone, "Bid 3").click()
    assert table.state(0)["view"]["cards"][0] == [1, 2, 3]
    assert table.state(0)["view"]["your_bid"] is None
    button(phone, "Seal it").click()
    expect(screen.get_by_text("2 of 3")).to_be_visible()
    review(screen, "generated-board", must_fit=True)
    review(phone, "generated-hand")

    server.restart()
    phone.reload()
    expect(phone.get_by_role("region", name="Your moves").get_by_role("button")).to_have_text(
        ["Bid 1", "Bid 2"]
    )
    button(phone, "Hint").click()
    expect(phone.locator(".bots-advice")).to_contain_text("Bid ")
    button(phone, "Do it").click()
    expect(phone.get_by_text("3 of 3")).to_be_visible()
    button(phone, "Bid ", exact=False).click()
    button(phone, "Seal it").click()

    expect(screen.get_by_role("region", name="Scores")).to_be_visible()
    scores = [str(score) for score in sorted(table.state()["result"]["scores"], reverse=True)]
    expect(screen.locator(".final-score")).to_have_text(scores)
    review(screen, "generated-ending", must_fit=True)
    screen.get_by_role("link", name="Step through").click()
    expect(screen.get_by_text("1 of 3")).to_be_visible()
    button(screen, "To the end").click()
    expect(screen.locator(".final-score")).to_have_text(scores)


def play_orchard(server, devices):
    phone = devices.open(PHONE, lan_url(server))
    expect(game_card(phone, "Orchard").locator(".generic-cover")).to_be_visible()
    play_alone(phone, "Orchard")
    expect(phone.get_by_role("heading", name="Pick: which row?")).to_be_visible()
    screen = devices.open(TV, f"{phone.url}/screen")
    button(phone, "C").click()
    review(phone, "generated-narrowed-hand")
    button(phone, "at C4", exact=False).click()
    expect(screen.locator(".feed")).to_contain_text(re.compile(r"Player picks \d at C4"))
    expect(screen.locator(".squares td:not(.corner)")).to_have_count(25)
    review(screen, "generated-grid", must_fit=True)
