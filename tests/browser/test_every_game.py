import pytest
from playwright.sync_api import expect

import parley
from parley.engine.registry import find_game
from tests.support.devices import PHONE, TABLET, button, game_card, lan_url, play_alone, review


@pytest.mark.parametrize("game", parley.game_ids())
def test_it_can_be_watched_to_the_end_replayed_and_played_alone(server, devices, game):
    title = find_game(game).about.title
    screen = devices.open(TABLET, lan_url(server), motion="no-preference")
    button(game_card(screen, title), "Watch").click()
    screen.get_by_label("Bot speed").select_option(label="Instant")
    screen.get_by_role("link", name="Step through").click(timeout=120_000)
    button(screen, "On one move").click()
    expect(screen.get_by_role("status")).to_contain_text("Move 1 of")
    button(screen, "To the end").click()
    expect(screen.get_by_role("region", name="Scores")).to_be_visible()

    phone = devices.open(PHONE, lan_url(server))
    play_alone(phone, title)
    button(phone, "Pause").click()
    button(phone, "Rules").click()
    expect(phone.get_by_role("heading", level=2, name="Where we had to decide")).to_be_visible()
    review(phone, f"{game}-rulebook")
