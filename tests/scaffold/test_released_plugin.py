"""A plugin that was written against the first release keeps its generated table."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from parley import kit
from tests.support.devices import PHONE, TABLET, button, review
from tests.support.examples import installed
from tests.support.server import Server


@pytest.fixture(autouse=True)
def gem_grab(tmp_path):
    with installed(tmp_path / "site", Path(__file__).parent / "gem-grab"):
        yield


def test_it_still_conforms():
    for check in kit.CHECKS:
        check("gem-grab", 3, 3)


@pytest.mark.long
def test_it_is_played_to_its_end(tmp_path, devices):
    with Server(tmp_path / "server") as server:
        play_gem_grab(server, devices)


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
