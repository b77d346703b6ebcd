from playwright.sync_api import expect

from tests.games.pride.seasons import ROLL, act, place_of, season
from tests.support.devices import PHONE, TABLET, button, review
from tests.support.scripted import rig
from tests.support.server import eventually

NAMES = ["Ann", "Bo", "Cleo", "Dev"]


def test_the_host_picks_the_season_and_a_phone_plays_it_to_the_weddings(own_server, devices):
    table = own_server.table(game="pride", seats=4, names=NAMES, first_seat=0)
    screen = devices.at_table(TABLET, table, host=True)
    button(screen, "The Season").click()
    expect(button(screen, "The Season")).to_have_attribute("aria-pressed", "true")
    button(screen, "Rules").click()
    expect(screen.get_by_role("heading", name="The weddings")).to_be_visible()
    screen.keyboard.press("Escape")
    button(screen, "Options").click()
    screen.get_by_text("The game's numbers").click()
    screen.get_by_label("season › rules › last round").fill("1")  # noqa: RUF001
    button(screen, "Save").click()
    expect(screen.get_by_text("The Season, with house rules.")).to_be_visible()
    button(screen, "Start").click()
    expect(screen.get_by_text("Waiting for Ann")).to_be_visible()
    opening = season(4)
    act(opening, ROLL, 5, 5, place_of(opening, "kraken"))
    rig(table, [(step["seat"], step["action"], step["chance"]) for step in opening.record()["steps"]])
    phone = devices.at_table(PHONE, table, 0, 1, 2, 3)

    expect(screen.get_by_role("article", name="Kraken in the Ornamental Lake")).to_be_visible()
    expect(screen.get_by_role("article", name="Kraken in the Ornamental Lake")).to_contain_text("Ann's card")
    review(screen, "season-card", must_fit=True)
    review(phone, "season-phone-card")
    button(phone, "Hitch up your skirts and run", exact=False).tap()
    expect(screen.locator(".destination")).to_have_count(2)
    button(phone, "Walk 5 to the Whist Table", exact=False).tap()
    expect(screen.locator(".pawn").first).to_have_attribute("data-distance", "5")
    button(phone, "Challenge Cleo", exact=False).tap()
    expect(screen.get_by_role("heading", name="Ann challenges Cleo at wit")).to_be_visible()
    button(phone, "Plead a headache", exact=False).tap()
    expect(screen.get_by_role("listitem", name="Ann")).to_contain_text("7 points")

    while not (state := table.state())["result"]:
        phone.locator(".prospect").first.tap()
        eventually(lambda before=state: table.state() != before)
    totals = [str(score) for score in sorted(state["result"]["scores"], reverse=True)]
    for page in (screen, phone):
        expect(page.locator("dd.total")).to_have_text(totals)
    review(screen, "season-weddings", must_fit=True)
