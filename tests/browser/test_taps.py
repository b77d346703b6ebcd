"""Real double taps on a touch screen, in the places where the second one would do harm."""

from playwright.sync_api import expect

from benchmarks.relay import Relay
from tests.support.devices import LAN_NAME, PHONE, TABLET, button, game_card, lan_url, review
from tests.support.server import RemoteClass, eventually


def centre(control):
    control.hover()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_quickly(control, times=2):
    """Each tap follows as soon as the page has taken the one before."""
    place = centre(control)
    for _ in range(times):
        control.page.touchscreen.tap(*place)


def settle(page):
    expect(page.locator(".tap-shield")).to_have_count(0)


def test_three_quick_taps_on_plus_are_three_and_a_neighbour_stays_live(server, devices):
    table = server.table(game="frio", seats=6, names=["Ann"], start=True)
    phone = devices.at_table(PHONE, table, 0)
    road = centre(button(phone, "More road"))
    tap_quickly(button(phone, "More defense"), 3)
    phone.touchscreen.tap(*road)
    expect(button(phone, "Seal: spend 4")).to_be_visible()


def test_two_quick_choices_side_by_side_both_count_and_a_doubled_one_counts_once(server, devices):
    phone = devices.at_table(PHONE, server.table(names=["Ann"], start=True), 0)
    video = centre(button(phone, "video"))
    tap_quickly(button(phone, "audio"))
    phone.touchscreen.tap(*video)
    settle(phone)
    expect(phone.locator(".kind-grid [aria-pressed=true]")).to_have_text(["audio", "video"])


def test_a_control_that_comes_late_on_a_slow_link_is_shielded_too(server, devices):
    table = server.table(game="frio", seats=6, names=["Ann"], start=True)
    with Relay(server.port) as relay:
        phone = devices.at_table(PHONE, table, 0, origin=f"http://{LAN_NAME}:{relay.port}")
        eventually(lambda: table.state()["to_act"] == [0])
        phone.wait_for_load_state("networkidle")
        phone.evaluate(
            """() => new MutationObserver(() => queueMicrotask(() => {
                if (!document.querySelector('.parchment > header').textContent.includes('Turn 2')) return;
                const box = document.querySelector('.parchment footer :enabled')?.getBoundingClientRect();
                if (!box) return;
                window.underFinger ??= document.elementFromPoint(box.x + box.width / 2, box.y + 20).className;
            })).observe(document.body, {subtree: true, childList: true, attributes: true})"""
        )
        relay.set_rate(5000)
        button(phone, "Seal: spend nothing").tap()
        assert eventually(lambda: phone.evaluate("window.underFinger")) == "tap-shield"


def test_impatient_taps_on_a_stalled_link_do_not_seal_the_next_turn(server, devices):
    table = server.table(game="frio", seats=6, names=["Ann"], start=True)
    with Relay(server.port) as relay:
        phone = devices.at_table(PHONE, table, 0, origin=f"http://{LAN_NAME}:{relay.port}")
        place = centre(button(phone, "Seal: spend nothing"))
        phone.wait_for_load_state("networkidle")
        relay.lose_answers()
        taps_on_the_next_turn = 0
        while taps_on_the_next_turn < 3:
            taps_on_the_next_turn += "Turn 1" not in phone.locator(".parchment > header").text_content()
            phone.touchscreen.tap(*place)
            phone.wait_for_timeout(600)
        expect(phone.locator(".tap-shield.shown")).to_be_visible()
        assert table.state()["view"]["turn"] == 2
        button(phone, "Seal: spend nothing").tap()
        eventually(lambda: table.state()["view"]["turn"] == 3)


def test_a_teammates_tap_on_ready_is_not_taken_for_reopening(server, devices):
    lecture = RemoteClass(server)
    with lecture.console() as console, lecture.socket() as sam:
        sam.do("enter", who="Sam", token="s" * 32)
        sam.do("choose_place", place=0)
        uma = devices.open(PHONE, f"{lan_url(server)}/c/{lecture.code}")
        uma.get_by_label("Your name").fill("Uma")
        button(uma, "Join").click()
        button(uma, "Anoka", exact=False).click()
        expect(uma.locator(".placard")).to_be_visible()
        console.do("open_turn", turn=1)
        expect(button(uma, "We are ready")).to_be_visible()
        uma.evaluate(
            """() => new MutationObserver(() => {
                const button = document.querySelector('.parchment footer button');
                if (button.textContent.includes('Reopen')) window.arrivedDisabled ??= button.disabled;
            }).observe(document.body, {subtree: true, childList: true, characterData: true})"""
        )
        sam.do("mark_ready", turn=1, ready=True, defense=0, road=0)
        expect(button(uma, "Reopen the draft")).to_be_enabled()
        assert uma.evaluate("window.arrivedDisabled")


def test_the_way_from_the_home_page_to_a_game_survives_double_taps(server, devices):
    phone = devices.open(PHONE, lan_url(server))
    tap_quickly(button(game_card(phone, "Torrent Pirates"), "Play"))
    tap_quickly(button(phone, "Pass this device round", exact=False))
    for name in ("Ann", "Bo"):
        phone.get_by_label("Add a player on this device").fill(name)
        tap_quickly(button(phone, "Add"))
        expect(phone.get_by_role("list", name="Seats")).to_contain_text(name)
    phone.get_by_label("Add a player on this device").fill("Cy")
    tap_quickly(button(phone, "Start", exact=False))
    expect(phone.get_by_text("Cy has no seat yet.")).to_be_visible()
    phone.get_by_label("Add a player on this device").clear()
    tap_quickly(button(phone, "Start", exact=False))
    expect(phone.get_by_role("heading", name="Pass the device to Ann")).to_be_visible()
    tap_quickly(button(phone, "Pause"))
    settle(phone)
    expect(phone.get_by_role("status")).to_have_text("Paused")
    assert len(phone.evaluate("localStorage['parley.tables']").split()) == 1


def test_on_rivendells_map_a_tap_picks_once_and_another_piece_is_not_taken_for_a_move(server, devices):
    table = server.table(game="rivendell", seats=2, names=["Ann", "Bo"], start=True)
    pieces = table.state()["view"]["pieces"]
    legal = table.state(0)["legal_actions"]
    onto_pippin = {"type": "move", "piece": "merry", "to": pieces["pippin"]["cell"]}
    assert onto_pippin in legal
    phone = devices.at_table(PHONE, table, 0)
    tap_quickly(phone.locator("[data-piece=merry]"))
    settle(phone)
    expect(phone.locator("[data-piece=merry] .halo")).to_have_count(1)
    pippin = phone.locator(f"[data-to={onto_pippin['to']}]")
    tap_quickly(pippin)
    review(phone, "rivendell-which")
    button(phone, "Pick Pippin instead").tap()
    expect(phone.locator("[data-piece=pippin] .halo")).to_have_count(1)
    assert table.state()["view"]["pieces"] == pieces


def test_a_held_enter_key_presses_one_button(server, devices):
    table = server.table(names=["Ann"], start=True)
    screen = devices.at_table(TABLET, table, 0)
    button(screen, "audio").focus()
    for _ in range(4):
        screen.keyboard.down("Enter")
    expect(button(screen, "audio")).to_have_attribute("aria-pressed", "true")
