import pytest
from playwright.sync_api import expect

from benchmarks.relay import Relay
from tests.support.devices import LAN_NAME, PHONE, TABLET, button, game_card, join, review, scan
from tests.support.server import Server
from tests.support.torrent_hands import decide


@pytest.fixture
def tunnel(tmp_path):
    with Relay() as proxy:
        url = f"http://{LAN_NAME}:{proxy.port}"
        with Server(tmp_path, "--public-url", url) as server:
            proxy.target = server.port
            yield proxy, server, url


def test_remote_friends_are_sent_to_the_public_url_and_play_through_it(tunnel, devices):
    _, server, public_url = tunnel
    host = devices.open(TABLET, server.url)
    button(game_card(host, "Torrent Pirates"), "Play").click()
    button(host, "Everyone on their own device", exact=False).click()
    join(host, "Ann")
    expect(host.get_by_text(public_url)).to_be_visible()
    link = scan(host)
    assert link.startswith(f"{public_url}/t/")
    friend = devices.open(PHONE, link)
    join(friend, "Bo")
    button(host, "Start", exact=False).click()
    decide(friend, "prefer")
    expect(host.get_by_role("region", name="Bo's server")).to_contain_text("Sealed")
    expect(host.get_by_role("region", name="Your server")).to_be_visible()
    review(host, "remote-tablet", must_fit=True)
    button(friend, "Board").click()
    expect(friend.get_by_role("region", name="Ann's server")).to_be_visible()
    review(friend, "remote-phone-board")


def test_a_phone_notices_a_silently_dead_socket_and_its_move_counts_once(tunnel, devices):
    proxy, server, public_url = tunnel
    table = server.table(first_seat=0)
    phone = devices.open(PHONE, f"{public_url}/t/{table.code}")
    join(phone, "Ann")
    table.join("Bo")
    table.join("Cleo")
    table.start()
    decide(phone, "prefer")
    table.play_until(lambda state: state["view"]["phase"] == "draft")
    decide(phone, "draft", before_sealing=proxy.lose_answers)
    expect(button(phone, "Take back my move")).to_be_enabled()
    assert [len(each["seeds"]) for each in table.state()["view"]["servers"]] == [1, 0, 0]
    expect(phone.locator(".toast.problem")).to_have_count(0)


def test_a_link_can_be_copied_without_a_clipboard_object(server, devices):
    screen = devices.at_table(TABLET, server.table())
    assert screen.evaluate("navigator.clipboard") is None
    button(screen, "Copy").click()
    expect(screen.get_by_text("Copied.")).to_be_visible()


def test_cant_join_offers_the_other_addresses(server, devices):
    table = server.table()
    screen = devices.at_table(TABLET, table, host=True)
    # The test server is on loopback alone, so a second network has to be made up.
    second = {"url": "http://hotspot.test:8642", "label": "wlan1"}
    screen.route(
        "**/client/addresses", lambda route: route.fulfill(json={"addresses": [second], "public": False})
    )
    screen.reload()
    button(screen, "Can't join?").click()
    for advice in ("firewall", "isolates its devices", "hotspot"):
        expect(screen.get_by_role("dialog")).to_contain_text(advice)
    review(screen, "cant-join")
    button(screen, "wlan1", exact=False).click()
    expect(screen.get_by_role("dialog")).to_have_count(0)
    assert scan(screen) == f"{second['url']}/t/{table.code}"
