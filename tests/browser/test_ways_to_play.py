import pytest
from playwright.sync_api import expect

from benchmarks.follower import Follower
from tests.support.devices import (
    PHONE,
    TABLET,
    TV,
    button,
    game_card,
    lan_url,
    looking_away,
    play_alone,
    review,
)
from tests.support.engines import webkit_screen
from tests.support.fingers import Finger
from tests.support.server import RemoteTable
from tests.support.torrent_hands import decide, task


def test_alone_against_bots_in_two_taps_and_the_game_is_listed_until_finished(server, devices):
    phone = devices.open(PHONE, lan_url(server))
    expect(button(game_card(phone, "Torrent Pirates"), "Play alone")).to_be_visible()
    review(phone, "phone-home")
    play_alone(phone, "Torrent Pirates")
    decide(phone, "prefer", ["video"])
    expect(task(phone, "draft")).to_be_visible()
    button(phone, "Rules").click()
    expect(phone.get_by_role("dialog")).to_contain_text("By Matt Saunders")
    review(phone, "phone-rulebook")
    phone.goto(lan_url(server))
    expect(phone.get_by_role("region", name="Your unfinished games")).to_contain_text("Under way")
    review(phone, "phone-unfinished")
    phone.get_by_role("link", name="Carry on").click()
    expect(phone.get_by_role("region", name="Your server")).to_contain_text("video")


def test_back_closes_a_sheet_and_only_then_leaves_the_game(server, devices):
    phone = devices.open(PHONE, lan_url(server))
    play_alone(phone, "Corporation Exploitation")
    expect(button(phone, "Hint")).to_be_enabled()
    assert phone.locator(".desk").evaluate("desk => desk.scrollHeight <= desk.clientHeight")
    button(phone, "Rules").click()
    phone.evaluate("history.back()")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(phone.locator(".corporation.hand")).to_be_visible()

    button(phone, "Deals").click()
    button(phone, "Close").click()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    phone.evaluate("history.back()")
    expect(game_card(phone, "Torrent Pirates")).to_be_visible()
    assert phone.evaluate("history.state") is None


def test_the_season_has_a_card_and_is_played_alone_as_chosen(server, devices):
    phone = devices.open(PHONE, lan_url(server))
    button(game_card(phone, "The Season"), "Play alone").click()
    expect(phone.get_by_role("radio", name="The Season")).to_be_checked()
    for choice in ("1", "Kitty", "Easy"):
        phone.get_by_role("radio", name=choice).check()
    expect(phone.get_by_role("radio", name="1")).to_be_disabled()
    review(phone, "phone-play-alone")
    button(phone, "Start").click()
    expect(button(phone, "Pause")).to_be_visible()
    with RemoteTable(server, phone.url[-5:], None).socket() as screen:
        assert screen.snapshot["rule_set"]["name"] == "The Season"
        assert [seat["bot"] for seat in screen.snapshot["seats"]] == ["random", "random", None]
    phone.go_back()
    expect(phone.get_by_role("region", name="Your unfinished games")).to_contain_text("The Season")
    button(game_card(phone, "Pride, Prejudice & Pirates"), "Play alone").click()
    for choice in ("Classic", "Kitty", "2", "Easy"):
        expect(phone.get_by_role("radio", name=choice)).to_be_checked()


def test_watching_bots_shows_files_travelling_and_has_a_speed_control(server, devices):
    tv = devices.open(TV, lan_url(server), motion="no-preference")
    button(game_card(tv, "Torrent Pirates"), "Watch").click()
    tv.get_by_label("Bot speed").select_option(label="Fast")
    tv.wait_for_selector(".flying", state="attached")
    tv.get_by_label("Bot speed").select_option(label="Instant")
    expect(tv.locator(".ledger")).to_have_count(4)
    tv.goto(lan_url(server))
    expect(button(game_card(tv, "Torrent Pirates"), "Watch")).to_be_visible()
    expect(tv.get_by_role("link", name="Carry on")).to_have_count(0)


def test_one_device_passed_round_drops_a_curtain_between_hands(server, devices):
    tablet = devices.open(TABLET, lan_url(server))
    button(game_card(tablet, "Torrent Pirates"), "Play").click()
    button(tablet, "Pass this device round", exact=False).click()
    for name in ("Ann", "Bo"):
        tablet.get_by_label("Add a player on this device").fill(name)
        button(tablet, "Add").click()
        expect(tablet.get_by_role("list", name="Seats")).to_contain_text(name)
    review(tablet, "pass-lobby")
    button(tablet, "Start", exact=False).click()
    button(tablet, "I am Ann: show my hand").click()
    decide(tablet, "prefer", ["software"])
    expect(tablet.get_by_role("heading", name="Pass the device to Bo")).to_be_visible()
    expect(tablet.locator(".hand")).to_have_count(0)
    review(tablet, "pass-curtain", must_fit=True)
    button(tablet, "I am Bo: show my hand").click()
    button(tablet, "Log").click()
    expect(tablet.get_by_role("region", name="What has happened")).to_contain_text("Ann seals a preference")
    assert "secretly" not in tablet.content()
    button(tablet, "Hand").click()
    button(tablet, "Put down Bo's hand").click()
    button(tablet, "Peek as Ann").click()
    expect(tablet.get_by_role("region", name="Your server")).to_contain_text("software")


def test_the_shared_screen_shows_no_hand_even_in_a_players_browser(server, devices):
    table = server.table(names=["Ann", "Bo", "Cleo"], start=True)
    table.act(0, {"type": "prefer", "kinds": ["audio"]})
    laptop, frames = devices.at_table(TV, table, 0, host=True), []
    laptop.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    laptop.goto(f"{laptop.url}/screen")
    expect(laptop.get_by_text("Waiting for Bo (offline) and Cleo (offline)")).to_be_visible()
    follower = Follower()
    heard = [message for frame in frames for message in follower.read(frame)]
    follower.apply(heard[0])
    assert follower.snapshot["you"]["hands"] == []
    assert "seals a preference" in str(heard)
    assert "secretly" not in str(heard)


@pytest.mark.long
def test_six_full_servers_with_long_names_fit_every_screen(server, devices):
    names = [
        "Wilhelmina Featherstonehaugh-Cholmondley",
        "<img src=x onerror=alert(1)>",
        "李小龙",
        "Bo",
        "Cleo",
        "Dev",
    ]
    table = server.table(seats=6, names=names, start=True)
    screens = {"tablet": devices.at_table(TABLET, table), "tv": devices.at_table(TV, table)}
    phone = devices.at_table(PHONE, table, 0)

    def play_greedily_until(done):
        with looking_away(phone, *screens.values()):
            while not done(state := table.state()):
                seat = state["to_act"][0]
                table.act(seat, table.state(seat)["legal_actions"][-1 if state["view"]["offers"] else 0])
        for screen in screens.values():
            expect(screen.locator(".bay h2, .ending h2")).to_contain_text(
                "win" if state["result"] else f"round {state['view']['round']} "
            )

    moments = {
        "draft": lambda state: state["view"]["round"] == 7 and len(state["view"]["picks"]) == 2,
        "sharing": lambda state: state["view"]["phase"] == "offer" and state["view"]["round"] == 6,
        "scores": lambda state: state["result"],
    }
    for moment, done in moments.items():
        play_greedily_until(done)
        for size, screen in screens.items():
            review(screen, f"six-{size}-{moment}", must_fit=True)
        if moment == "sharing":
            sizes = "all => all.map(each => each.offsetHeight && parseFloat(getComputedStyle(each).fontSize))"
            assert min(screens["tablet"].locator(".cargo b").evaluate_all(sizes)) >= 14
        button(phone, "Board").click()
        review(phone, f"six-phone-{moment}")
    expect(screens["tv"].get_by_role("heading", name=names[1], level=3)).to_be_visible()


@pytest.mark.browser
def test_in_webkit_a_form_keeps_its_height_under_the_finger(server):
    with webkit_screen(PHONE) as screen:
        screen.goto(f"http://127.0.0.1:{server.port}/")
        finger = Finger(screen)
        finger.tap("^Play alone", "article[aria-label^=Pride] button")
        finger.wait_for("Level of the bots", "dialog")
        measure = "() => document.querySelector('dialog').offsetHeight"
        before = screen.evaluate(measure)
        for choice in ("Hard", "Kitty"):
            finger.tap(choice, "label")
        assert screen.evaluate(measure) == pytest.approx(before, abs=2)
