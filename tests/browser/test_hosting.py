import pytest
from playwright.sync_api import expect

from tests.support.devices import PHONE, TABLET, button, join, lan_url, review, scan
from tests.support.torrent_hands import decide, task
from tests.tables.harness import AUDIO

NAMES = ["Ann", "Bo", "Cleo"]


def manage(host, name):
    button(host, "Table menu").click()
    button(host, name, exact=False).click()


def test_the_host_arranges_seats_bots_and_options(server, devices):
    table = server.table(names=["Ann", "Bo"])
    host, phone = devices.at_table(TABLET, table, host=True), devices.at_table(PHONE, table, 0)
    button(host, "Move seat 2 up").click()
    button(host, "Add a seat").click()
    host.get_by_role("combobox", name="Seat 4").select_option(label="Easy bot")
    button(host, "Options").click()
    host.get_by_label("Smallest file").fill("30")
    button(host, "Save").click()
    expect(host.get_by_role("dialog")).to_contain_text("cannot be more than \u201cLargest file\u201d")
    review(host, "options")
    host.get_by_label("Smallest file").fill("4")
    host.get_by_label("First to play").select_option(label="Ann")
    button(host, "Save").click()
    expect(phone.get_by_text("House rules. Smallest file: 4.")).to_be_visible()
    expect(phone.locator(".seat-row")).to_contain_text(["Bo", "Ann", "Open seat", "easy bot"])
    button(host, "Start", exact=False).click()
    expect(phone.get_by_role("banner")).to_contain_text("House rules")
    assert table.state()["layout"]["options"]["first_seat"] == 1


def test_a_playing_host_runs_the_table_from_her_phone(server, devices):
    table = server.table(names=NAMES, start=True)
    screen = devices.at_table(TABLET, table, host=True)
    ann, bo = devices.at_table(PHONE, table, 0), devices.at_table(PHONE, table, 1)
    manage(screen, "Ann")
    button(screen, "Give the host's controls").click()

    button(ann, "Pause").click()
    expect(bo.get_by_role("status")).to_have_text("Paused")
    button(ann, "Resume").click()
    button(ann, "Table menu").click()
    ann.get_by_label("Turn clock").select_option(label="5 minutes")
    expect(bo.get_by_role("timer")).to_contain_text("4:")
    review(ann, "phone-host-menu")
    button(ann, "Bo").click()
    review(ann, "phone-person")
    button(ann, "Hand the seat to a bot").click()
    expect(button(bo, "Take my seat back")).to_be_visible()
    review(bo, "phone-bot-plays")
    button(bo, "Take my seat back").click()
    expect(button(bo, "Take my seat back")).to_have_count(0)

    button(ann, "Bo").click()
    button(ann, "Remove from the table").click()
    button(ann, "Yes, do it").click()
    expect(bo.get_by_text("You are no longer at this table.")).to_be_visible()
    button(ann, "End the game").click()
    button(ann, "Yes, do it").click()
    expect(ann.get_by_role("list", name="Seats")).to_contain_text("Cleo")
    expect(button(ann, "Start", exact=False)).to_be_visible()


@pytest.mark.parametrize("way", ["link", "approval"])
def test_a_seat_moves_to_another_phone(server, devices, way):
    table = server.table(names=NAMES, start=True)
    table.act(0, AUDIO)
    screen, old = devices.at_table(TABLET, table, host=True), devices.at_table(PHONE, table, 0)
    if way == "link":
        manage(screen, "Ann")
        button(screen, "Move to another device").click()
        link = screen.get_by_label("Transfer link").input_value()
        assert scan(screen) == link
        review(screen, "transfer")
        new = devices.open(PHONE, link)
        expect(button(new, "Play on this device")).to_be_visible()
        assert table.state(0)["prompt"]  # opening the link has moved nothing
        review(new, "phone-transfer")
        button(new, "Play on this device").click()
    else:
        new = devices.open(PHONE, f"{lan_url(server)}/t/{table.code}")
        new.get_by_text("I was already playing").click()
        button(new, "I am Ann").click()
        expect(new.get_by_text("Waiting for the host to let you in.")).to_be_visible()
        review(screen, "request", must_fit=True)
        button(screen, "Let in").click()
    expect(new.get_by_role("region", name="Your server")).to_contain_text("audio")
    expect(old.get_by_text("Your seat has moved to another device.")).to_be_visible()


def test_latecomers_type_the_code_then_take_a_bots_seat_or_join_a_team(server, devices):
    table = server.table(names=["Ann"], start=True)
    ann, late = devices.at_table(PHONE, table, 0), devices.open(PHONE, lan_url(server))
    late.get_by_label("Table code").fill("aaaaa")
    button(late, "Join").click()
    expect(late.get_by_role("alert")).to_contain_text("No table has the code 'AAAAA'")
    late.get_by_label("Table code").fill(f" {table.code.lower()} ")
    button(late, "Join").click()
    join(late, "Bo")
    expect(late.get_by_role("region", name="Your server")).to_contain_text("Bo")

    later = devices.open(PHONE, late.url)
    join(later, "Cleo", "Team up with Ann")
    button(ann, "Let in").click()
    decide(later, "prefer", ["document"])
    expect(ann.get_by_role("region", name="Your server")).to_contain_text("document")


def test_chat_stays_text_and_a_move_is_taken_back_by_keyboard(server, devices):
    table = server.table(names=NAMES, start=True, first_seat=0)
    table.play_until(lambda state: state["view"]["phase"] == "draft")
    ann, bo = devices.at_table(PHONE, table, 0), devices.at_table(PHONE, table, 1)
    button(bo, "Chat").click()
    bo.get_by_label("Message", exact=True).fill("<b>Take the big one</b>")
    bo.keyboard.press("Enter")
    expect(ann.get_by_text("Bo: <b>Take the big one</b>")).to_be_visible()
    review(bo, "phone-chat")

    task(ann, "draft").focus()
    ann.keyboard.press("Tab")
    ann.keyboard.press("Enter")
    expect(button(ann, "Take back my move")).to_be_enabled()
    button(ann, "Take back my move").press("Enter")
    expect(task(ann, "draft").get_by_role("button")).to_have_count(4)
    expect(bo.get_by_role("region", name="Messages")).to_contain_text("Ann took back a move.")
