"""The main ways on for a guest, once a host, a browser or a seat has gone."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.devices import PHONE, TABLET, button, game_card, join, lan_url, review
from tests.support.server import Server, waiting_for_hosts
from tests.tables.harness import AUDIO

NAMES = ["Ann", "Bo", "Cleo"]


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("impatient"), command=waiting_for_hosts(2000)) as running:
        yield running


def own_server_panel(page):
    return page.get_by_role("region", name="Your server")


def test_players_carry_on_without_the_host_and_let_a_friend_back_in(impatient, devices):
    table = impatient.table(seats=4, names=[*NAMES, "Hana"], start=True)
    table.act(2, AUDIO)
    ann, bo = devices.at_table(PHONE, table, 0), devices.at_table(PHONE, table, 1)
    expect(button(ann, "Take the controls")).to_be_enabled()
    review(ann, "phone-host-offline")
    button(ann, "Take the controls").click()
    button(ann, "Let a bot play for Hana").click()
    expect(bo.get_by_text("A bot now plays for Hana.")).to_be_visible()

    cleo = devices.open(PHONE, f"{lan_url(impatient)}/t/{table.code}")
    cleo.get_by_label("Your name").fill(" cleo ")
    button(cleo, "Join").click()
    review(cleo, "phone-namesake")
    button(cleo, "Yes, move my place here").click()
    expect(cleo.get_by_text("two players must let you in")).to_be_visible()
    review(cleo, "phone-knocking")
    button(bo, "Let in").click()
    expect(ann.get_by_text("Bo agrees.")).to_be_visible()
    review(ann, "phone-vouching")
    button(ann, "Let in").click()
    expect(own_server_panel(cleo)).to_contain_text("audio")

    hana = devices.at_table(PHONE, table, 3, host=True)
    button(hana, "Take my seat back").click()
    expect(button(ann, "Pause")).to_have_count(0)
    expect(button(hana, "Pause")).to_be_visible()


def test_a_host_with_a_cleared_browser_gets_every_hand_back_and_takes_the_controls_along(server, devices):
    tablet = devices.open(TABLET, lan_url(server))
    button(game_card(tablet, "Torrent Pirates"), "Play").click()
    button(tablet, "Pass this device round", exact=False).click()
    expect(tablet.get_by_label("Add a player on this device")).to_be_visible()
    code = tablet.url.rsplit("/", 1)[1]
    tablet.goto(lan_url(server))
    tablet.get_by_role("link", name="Carry on").click()
    for name in ("Hana", "Bo"):
        tablet.get_by_label("Add a player on this device").fill(name)
        button(tablet, "Add").click()
        expect(tablet.get_by_role("list", name="Seats")).to_contain_text(name)
    button(tablet, "Start", exact=False).click()
    expect(button(tablet, "I am Hana: show my hand")).to_be_visible()

    tablet.evaluate("localStorage.clear()")
    tablet.goto(f"{lan_url(server)}/owner#key={server.owner_key}")
    button(tablet.get_by_role("listitem").filter(has_text=code), "Open as host").click()
    expect(button(tablet, "I am Hana")).to_be_visible()
    review(tablet, "hosts-door")
    button(tablet, "We are Hana and Bo").click()
    expect(button(tablet, "Peek as Bo")).to_be_visible()

    button(tablet, "Table menu").click()
    button(tablet.get_by_role("list", name="Seats"), "Hana").click()
    button(tablet, "Move to another device").click()
    first_link = tablet.get_by_label("Transfer link").input_value()
    tablet.get_by_label("Take the host's controls along").check()
    expect(tablet.get_by_label("Transfer link")).not_to_have_value(first_link)
    review(tablet, "transfer-with-controls")
    phone = devices.open(PHONE, tablet.get_by_label("Transfer link").input_value())
    button(phone, "Play on this device").click()
    expect(button(phone, "Pause")).to_be_visible()


def test_a_guest_at_a_full_table_plays_the_next_game_and_the_last_stays_in_reach(server, devices):
    table = server.table(seats=6, names=[*NAMES, "Dev", "Eve", "Fay"])
    gus = devices.open(PHONE, f"{lan_url(server)}/t/{table.code}")
    join(gus, "Gus")
    expect(gus.get_by_role("status")).to_contain_text("You have no seat, since all 6")
    review(gus, "phone-no-seat")
    with table.socket(table.host_token) as host:
        host.do("start")
        expect(gus.get_by_text("will get the next free seat")).to_be_visible()
        table.play_until()
        verdict = gus.get_by_role("banner").get_by_role("status")
        expect(verdict).to_contain_text("win")
        said, winner = verdict.inner_text(), table.state()["result"]["winners"][0]
        host.do("remove", person=winner + 1)
        expect(gus.get_by_text("was removed")).to_be_visible()
        expect(verdict).to_have_text(said)
        gus.get_by_role("link", name="Step through").click()
        expect(gus.get_by_text("Move 0 of")).to_be_visible()
        host.do("rematch")
    expect(gus.get_by_text("Another game is under way")).to_be_visible()
    expect(gus.get_by_role("slider", name="Move")).to_be_in_viewport(ratio=1)
    review(gus, "phone-replay-during-a-game")
    gus.get_by_role("link", name="Go to it").click()
    expect(own_server_panel(gus)).to_contain_text("Gus")

    gus.evaluate("key => localStorage[key] += ' from-a-used-link'", f"parley.{table.code}.seats")
    button(gus, "Table menu").click()
    button(gus, "1 game so far", exact=False).click()
    expect(gus.get_by_role("list", name="Finished games")).to_contain_text(said)
    review(gus, "phone-history")
    with gus.expect_download() as download:
        button(gus, "Record").click()
    assert json.loads(download.value.path().read_text("utf-8"))["names"][:3] == NAMES


def test_a_host_who_was_removed_is_told_and_takes_her_seat_back(server, devices):
    table = server.table(names=NAMES, start=True)
    with table.socket(table.host_token) as host:
        host.do("remove", person=1)
    ann = devices.at_table(PHONE, table, 0, host=True)
    button(ann, "None of these", exact=False).click()
    button(ann, "Take a seat").click()
    ann.get_by_label("Your name").fill("Ann")
    button(ann, "Join").click()
    expect(own_server_panel(ann)).to_contain_text("Ann")


def test_a_curtain_that_changes_hands_by_itself_takes_no_tap_at_first(server, devices):
    table = server.table(names=NAMES, start=True)
    tablet = devices.at_table(TABLET, table, 0)
    tablet.evaluate(
        "([key, seats]) => localStorage[key] = seats",
        [f"parley.{table.code}.seats", " ".join(table.tokens.values())],
    )
    tablet.goto(f"{lan_url(server)}/t/{table.code}")
    expect(button(tablet, "I am Ann: show my hand")).to_be_enabled()
    tablet.evaluate("""() => { window.firstSeen = new Promise((seen) => new MutationObserver(() => {
        const first = document.querySelector('.curtain .primary');
        if (first?.textContent.includes('Bo')) seen(first.disabled);
    }).observe(document.body, {subtree: true, childList: true, characterData: true})); }""")
    table.act(0, AUDIO).raise_for_status()
    assert tablet.evaluate("firstSeen") is True
    button(tablet, "I am Bo: show my hand").click()
    expect(own_server_panel(tablet)).to_contain_text("Bo")
