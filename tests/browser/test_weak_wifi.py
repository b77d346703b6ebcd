import random

from playwright.sync_api import expect

from benchmarks.relay import Relay
from tests.support.devices import LAN_NAME, PHONE, button, review
from tests.support.server import RemoteClass, eventually


def test_what_is_unsent_looks_unsent_and_a_student_is_told_that_it_came_too_late(server, devices):
    lecture = RemoteClass(server)
    with Relay(server.port) as relay, lecture.console() as console:
        phone = devices.open(PHONE, f"http://{LAN_NAME}:{relay.port}/c/{lecture.code}")
        phone.get_by_label("Your name").fill("Ada")
        button(phone, "Join").click()
        button(phone, "Place me anywhere").click()
        expect(phone.locator(".placard")).to_be_visible()
        console.do("open_turn", turn=1)
        button(phone, "More road").click()
        expect(phone.get_by_text("Last changed by Ada.")).to_be_visible()
        phone.evaluate("document.fonts.ready")
        relay.go_down()
        button(phone, "More defense").click()
        expect(phone.get_by_text("Not sent yet. For now, defense 0 and road 1 would count.")).to_be_visible()
        expect(phone.locator(".purse .unsent")).to_have_text(["1"])
        expect(phone.get_by_text("Offline.")).to_contain_text("may not have arrived")
        review(phone, "class-phone-unsent")
        console.do("close_turn", turn=1)
        console.do("open_turn", turn=2)
        button(phone, "Chat").click()
        relay.come_back()
        late = "Your last change came too late. Turn 1 counted defense 0 and road 1."
        expect(phone.get_by_text(late)).to_be_visible()
        button(phone, "Region").click()
        expect(phone.locator(".purse fieldset > b")).to_have_text(["0", "0"])
        review(phone, "class-phone-too-late")
        button(phone, "OK").click()
        expect(phone.get_by_text(late)).to_have_count(0)

        button(phone, "Pledge").click()
        relay.go_down()
        button(phone, "Tell the island").click()
        expect(phone.get_by_text("Your pledge is not sent yet.")).to_be_visible()
        expect(phone.locator(".pledges .own")).to_contain_text("silent")
        relay.come_back()
        expect(phone.locator(".pledges .own")).not_to_contain_text("silent")
        expect(phone.get_by_text("Your pledge is not sent yet.")).to_have_count(0)


def test_a_snapshot_that_takes_longer_than_the_browsers_patience_arrives_on_one_socket(server, devices):
    table, noise = server.table(seats=6, names="ABCDEF"), random.Random(0)
    for token in table.tokens.values():
        with table.socket(token) as talker:
            for _ in range(16):
                talker.do("say", text=noise.randbytes(250).hex())
    with Relay(server.port) as relay:
        phone = devices.at_table(PHONE, table, 0, origin=f"http://{LAN_NAME}:{relay.port}")
        phone.wait_for_load_state("networkidle")
        sockets = []
        phone.on("websocket", lambda socket: sockets.append(socket))
        relay.set_rate(32_000)  # The chat alone then takes seven seconds.
        phone.reload()
        expect(phone.locator(".table-page")).to_be_visible()
        assert len(sockets) == 1


def test_the_log_of_a_long_game_is_fetched_when_asked_for(server, devices):
    table = server.table(game="corporation", seats=2, start=True, rounds=8)
    table.play_until()
    with table.socket() as screen:
        whole = [line["text"] for line in screen.whole_story()]
    phone = devices.at_table(PHONE, table)
    button(phone, "Log").click()
    lines = phone.locator(".feed p")
    expect(lines.last).to_have_text(whole[-1])
    while (shown := lines.count()) < len(whole):
        button(phone, "Show earlier moves").click()
        eventually(lambda: lines.count() > shown)
        expect(lines.nth(lines.count() - shown)).to_be_in_viewport()
    assert lines.all_text_contents() == whole
    expect(button(phone, "Show earlier moves")).to_have_count(0)
