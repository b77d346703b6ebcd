"""Lessons on a small phone, by someone who knows nothing but what the screen shows."""

import pytest
from playwright.sync_api import expect

from tests.support.devices import PHONE, TABLET, button, game_card, lan_url, review
from tests.support.server import RemoteTable

LESSONS = [
    "Corporation Exploitation",
    "The Isle of Frio",
    "Pride, Prejudice & Pirates",
    "The Season",
    "PPC: The Boardgame",
    "Torrent Pirates",
]
JUMP_MS = 3000

_LIT = """() => {
    const ring = document.querySelector('.spotlight.tapped')?.getBoundingClientRect();
    return ring && [ring.x + ring.width / 2, ring.y + ring.height / 2];
}"""


def title(page):
    return page.locator(".coach h1")


def stop_the_clock(page):
    """The test then moves time itself, so that it never races a lesson's animation."""
    page.clock.pause_at(3600)


def settle(page):
    """Each jump of the clock fires a timer once, and the shield against double taps chains three."""
    quiet = 0
    while quiet < 4:
        page.clock.fast_forward(JUMP_MS)
        quiet = 0 if page.evaluate("!!document.querySelector('.happening')") else quiet + 1


def do_as_told(page):
    """Taps where the finger points, or else on Next."""
    if lit := page.evaluate(_LIT):
        page.touchscreen.tap(*lit)
    else:
        assert button(page, "Next").count(), f"Nothing is lit in “{title(page).inner_text()}”."
        button(page, "Next").tap()
    settle(page)


@pytest.mark.parametrize("game", LESSONS)
def test_a_lesson_is_finished_by_doing_what_it_says_and_ends_against_easy_bots(server, devices, game):
    phone = devices.open(PHONE, lan_url(server))
    expect(phone.get_by_role("link", name="Teach me")).to_have_count(len(LESSONS))
    phone.clock.install(time=0)
    with phone.expect_response("**/lesson*") as fetched:
        game_card(phone, game).get_by_role("link", name="Teach me").tap()
    expect(title(phone)).to_be_visible()
    stop_the_clock(phone)
    settle(phone)
    for step in fetched.value.json()["steps"]:
        expect(title(phone)).to_have_text(step["title"])
        assert phone.locator(".spotlight").count() == bool(step["look"] or step["taps"]), step["title"]
        for _ in step["taps"] or ["Next"]:
            do_as_told(phone)
    expect(title(phone)).to_have_text("Lesson complete")

    phone.clock.resume()
    with phone.expect_response("**/api/tables") as opened:
        button(phone, "Play against easy bots").tap()
    expect(phone.locator(".hand-panel")).to_be_visible()
    table = RemoteTable(server, **opened.value.json())
    with table.socket() as watcher:
        assert {seat["bot"] for seat in watcher.snapshot["seats"]} == {
            None,
            "easy" if game.startswith("Corporation") else "random",
        }
        assert fetched.value.url.endswith("season") == (
            watcher.snapshot["options"].get("edition") == "season"
        )


def test_a_careless_guest_learns_in_the_lobby_and_keeps_her_seat(server, devices):
    table = server.table(names=["Ann", "Bo"])
    phone = devices.at_table(PHONE, table, 0)
    button(phone, "Teach me while we wait").click()
    expect(button(phone, "Next")).to_be_visible()
    phone.evaluate("history.back()")
    button(phone, "Teach me while we wait").dblclick()
    button(phone, "Next").dblclick()
    expect(title(phone)).to_have_text("Pick your loot")
    button(phone, "video").click()
    expect(phone.locator(".correction")).to_contain_text("pick audio alone")
    expect(button(phone, "video")).to_have_attribute("aria-pressed", "false")
    review(phone, "phone-lesson", must_fit=True)

    button(phone, "audio").click()
    phone.reload()
    expect(title(phone)).to_have_text("Pick your loot")
    expect(button(phone, "audio")).to_be_focused()
    phone.context.set_offline(True)
    phone.keyboard.press("Enter")
    expect(button(phone, "Seal my preference")).to_be_focused()
    phone.keyboard.press("Enter")
    expect(title(phone)).to_have_text("Draft a file")
    button(phone, "Pass").click()
    expect(phone.locator(".correction")).to_contain_text("Passing would give up")
    phone.context.set_offline(False)

    with table.socket(table.host_token) as host:
        host.until(lambda snapshot: snapshot["people"][0]["online"])
        host.do("start")
    button(phone.get_by_role("dialog", name="The game has begun"), "Finish the lesson first").click()
    expect(phone.locator(".banner", has_text="The table is waiting for you")).to_be_visible()
    button(phone, "Siren Demo Tape", exact=False).click()
    expect(title(phone)).to_have_text("Last takes all")
    assert table.state(0)["view"]["preferences"][0] is None
    button(phone, "Go to the game").click()
    expect(phone.get_by_role("status")).to_have_text("Your turn")
    phone.goto(f"{lan_url(server)}/learn/torrent")
    expect(title(phone)).to_have_text("Last takes all")


def test_the_shared_screen_introduces_the_game_in_a_minute_and_gives_way_to_it(server, devices):
    table = server.table(2, ["Ann"], "pride", edition="season")
    screen = devices.at_table(TABLET, table, host=True)
    screen.clock.install(time=0)
    button(screen, "One-minute introduction").click()
    expect(screen.locator(".saying")).to_be_visible()
    stop_the_clock(screen)
    said = set()
    for _ in range(120):
        if not (saying := screen.locator(".saying").all_inner_texts()):
            break
        said.update(saying)
        screen.clock.fast_forward(JUMP_MS)
    assert any("weddings" in each for each in said)
    screen.clock.resume()

    button(screen, "One-minute introduction").click()
    button(screen, "Pause").click()
    expect(screen.locator(".coach")).to_contain_text(table.code)
    review(screen, "introduction", must_fit=True)
    table.start()
    expect(screen.locator(".top-bar")).to_contain_text("Waiting for")
