"""A tablet, three phones and a bot, from the home page to the final score, through a crash."""

import json
from functools import partial

import pytest
from playwright.sync_api import expect

import parley
from tests.support.devices import PHONE, TABLET, TV, button, game_card, join, lan_url, review, scan
from tests.support.server import RemoteTable, eventually
from tests.support.torrent_hands import decide

NAMES = ["Ann", "Bo", "Cleo"]
KINDS = [("audio",), ("video", "software"), ("audio", "video", "software", "document")]


def gather(server, devices):
    tablet = devices.open(TABLET, lan_url(server))
    expect(button(game_card(tablet, "Torrent Pirates"), "Play")).to_be_visible()
    assert tablet.evaluate("[isSecureContext, !!crypto.randomUUID, !!navigator.wakeLock]") == [False] * 3
    review(tablet, "home")
    button(game_card(tablet, "Torrent Pirates"), "Play").click()
    review(tablet, "ways-to-play")
    button(tablet, "Shared screen and phones", exact=False).click()
    link = scan(tablet)
    phones = [devices.open(PHONE, link) for _ in NAMES]
    expect(phones[0].get_by_label("Your name")).to_be_visible()
    review(phones[0], "phone-door")
    for phone, name in zip(phones, NAMES, strict=True):
        join(phone, name)
    expect(button(tablet, "Cleo")).to_be_visible()
    review(tablet, "lobby", must_fit=True)
    review(phones[0], "phone-lobby")
    button(tablet, "Start, with bots in 1 open seat").click()
    button(tablet, "Table menu").click()
    tablet.get_by_label("Bot speed").select_option(label="Instant")
    review(tablet, "table-menu")
    button(tablet, "Close").click()
    return tablet, phones, RemoteTable(server, link.rpartition("/")[2], None)


def crash_and_return(server, pages):
    server.kill()
    for page in pages:
        expect(page.get_by_text("Offline. Reconnecting")).to_be_visible()
    review(pages[0], "phone-offline")
    server.start()
    for page in pages:
        expect(page.get_by_text("Offline. Reconnecting")).to_have_count(0)


@pytest.mark.long
def test_a_game_night_survives_a_killed_server(own_server, devices):
    tablet, phones, table = gather(own_server, devices)
    reviewed = set()

    def look_round(phone, phase):
        review(phone, f"phone-{phase}")
        review(tablet, f"table-{phase}", must_fit=True)

    def people_have_the_move():
        state = table.state()
        return state if state["result"] or (state["to_act"] and 3 not in state["to_act"]) else None

    while not (state := eventually(people_have_the_move))["result"]:
        seat, phase = state["to_act"][0], state["view"]["phase"]
        if phase not in reviewed and (phase == "prefer" or state["view"]["round"] >= 3):
            reviewed.add(phase)
            decide(phones[seat], phase, KINDS[seat], partial(look_round, phones[seat], phase))
            eventually(lambda before=state: table.state() != before)
            if phase in ("draft", "cohost"):
                settled = eventually(people_have_the_move)
                crash_and_return(own_server, [*phones, tablet])
                assert table.state() == settled
                review(phones[seat], f"phone-after-{phase}")
        else:
            decide(phones[seat], phase, KINDS[seat])
            eventually(lambda before=state: table.state() != before)
    assert reviewed == {"prefer", "draft", "offer", "cohost"}

    scores = state["result"]["scores"]
    for page in (tablet, *phones):
        expect(page.locator(".ledger .total")).to_have_text([str(score) for score in sorted(scores)[::-1]])
    for ledger in tablet.locator(".ledger").all():
        parts = [int(text) for text in ledger.locator(".sums b").all_inner_texts()]
        assert sum(parts) == int(ledger.locator(".total").inner_text())
    review(tablet, "table-scores", must_fit=True)
    review(phones[0], "phone-scores")
    tablet.set_viewport_size(dict(zip(("width", "height"), TV, strict=True)))
    review(tablet, "tv-scores", must_fit=True)

    with tablet.expect_download() as download:
        tablet.get_by_role("button", name="Record").click()
    record = json.loads(download.value.path().read_bytes())
    assert parley.replay(record).result.scores == scores
    assert record["names"][:3] == NAMES

    button(tablet, "Rematch").click()
    for phone, name in zip(phones, NAMES, strict=True):
        expect(phone.get_by_role("heading", name="Pick your loot")).to_be_visible()
        expect(phone.get_by_role("region", name="Your server")).to_contain_text(name)
        expect(button(phone, table.code)).to_be_visible()
