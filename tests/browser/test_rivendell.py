import re

import pytest
from playwright.sync_api import expect

import parley
from tests.support.devices import PHONE, SIDEWAYS, TABLET, TV, button, review
from tests.support.matches import play_out
from tests.support.scripted import rig
from tests.support.server import eventually

OPTIONS = {"council_round": 5, "names": {"legolas": "Leggy"}}


def eventful_game():
    """A seeded game between bots that the Agents win, and the step at which each highlight comes."""
    for seed in range(200):
        match = play_out(parley.new_match("rivendell", 2, seed, OPTIONS), "steady", seed)
        highlights = {}
        for number, event in match.story():
            told = parley.to_json(event)
            highlights.setdefault(
                told.get("gait") or told.get("fate") or told.get("change") or told["type"], number - 1
            )
        if (
            match.result.winners == [1]
            and {"dash", "captured", "earns", "converted", "charged"} <= highlights.keys()
        ):
            return match.record()["steps"], highlights
    raise AssertionError("No seed gave such a game.")


def tap(page, action, names, on_map, occupied):
    if action["type"] not in ("move", "fangirl"):
        label = {
            "convert": re.compile(f"^Convert {names.get(action.get('piece'))} .*becomes your 'Sue"),
            "pass": "Pass",
            "discard": f"{action.get('card')} card Discard",
        }
        button(page, label[action["type"]]).click()
        return
    button(page, names[action["piece"]]).click()
    if on_map:
        kind = ".dash" if action["type"] == "fangirl" else ":not(.dash)"
        page.locator(f".target{kind}[data-to={action['to']}]").click()
        if action["to"] in occupied:
            button(page, f"Move {names[action['piece']]} here", exact=False).click()
    else:
        gait = "Dash" if action["type"] == "fangirl" else "(Step|Pursuit|Flight)"
        button(page, re.compile(rf"^{gait} to {action['to']}\b")).click()


def pinch(page, factor):
    touch = page.context.new_cdp_session(page)
    for kind, reach in (("touchStart", 50), ("touchMove", 70), ("touchMove", 50 * factor)):
        fingers = [{"x": 180 + side * reach, "y": 320} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_game_through_a_capture_a_dash_a_card_and_the_council_to_a_win(own_server, devices):
    steps, highlights = eventful_game()
    table = own_server.table(game="rivendell", seats=2, names=["Ann", "Bo"], council_round=5)
    screen = devices.at_table(TABLET, table, host=True)
    button(screen, "Options").click()
    screen.get_by_text("Names", exact=True).click()
    screen.get_by_label("Name for Legolas").fill("Leggy")
    review(screen, "rivendell-names")
    button(screen, "Save").click()
    button(screen, "Start").click()
    phone, laptop = devices.at_table(PHONE, table, 0), devices.at_table(TABLET, table, 1)
    names = eventually(lambda: table.state()["layout"])["names"]
    assert names["legolas"] == "Leggy"
    review(phone, "rivendell-phone")
    pictured = {highlights[name]: name for name in ("dash", "captured", "earns", "converted", "charged")}
    for number, step in enumerate(steps):
        page, action, before = (phone, laptop)[step["seat"]], step["action"], table.state()
        if number not in pictured and number < len(steps) - 1:
            table.act(step["seat"], action).raise_for_status()
            continue
        expect(page.locator(f"[data-step='{number}']")).to_be_visible()
        if pictured.get(number) == "converted":
            expect(button(page, "Pass")).to_be_in_viewport(ratio=1)
        if number in pictured and "to" in action:
            button(page, names[action["piece"]]).click()
            review(page, f"rivendell-{pictured[number]}", must_fit=True)
            button(page, "Back").click()
        occupied = [piece["cell"] for piece in before["view"]["pieces"].values()]
        tap(page, action, names, number in pictured, occupied)
        if number == len(steps) - 1:
            expect(page.get_by_role("dialog", name="This move ends the game")).to_contain_text("You win.")
            assert table.state() == before
            review(page, "rivendell-last-move")
            button(page, "Make the move").click()
        eventually(lambda before=before: table.state() != before)
        if pictured.get(number) == "charged":
            expect(screen.get_by_role("article", name="The charges")).to_contain_text("you are charged with")
            expect(screen.get_by_role("article", name="The charges")).to_contain_text("Charged by Bo")
            review(screen, "rivendell-table", must_fit=True)
            expect(phone.get_by_role("article", name="The charges")).to_be_visible()
            assert phone.locator(".valley").bounding_box()["width"] > 300
            review(phone, "rivendell-phone-charged")
    expect(screen.get_by_role("heading", name="Bo wins")).to_be_visible()
    review(screen, "rivendell-end", must_fit=True)
    review(phone, "rivendell-phone-end")


def test_a_picked_piece_stays_in_sight_when_the_phone_is_turned(server, devices):
    table = server.table(game="rivendell", seats=2, names=["Ann", "Bo"], start=True)
    phone = devices.at_table(PHONE, table, 0)
    phone.locator("[data-piece=sue-1]").click()
    expect(button(phone, "Zoom out")).to_be_visible()
    phone.set_viewport_size({"width": SIDEWAYS[0], "height": SIDEWAYS[1]})
    expect(phone.locator("[data-piece=sue-1]")).to_be_in_viewport(ratio=0.9, timeout=10_000)


def test_four_seats_with_crowded_cells_fit_and_a_phone_zooms(own_server, devices):
    table = own_server.table(
        game="rivendell", seats=4, names=["Ann", "Bo", "Cleo", "Dev"], start=True, pool_deliveries=True
    )
    first = table.state()["to_act"][0]
    rig(
        table,
        [
            (first, {"type": "move", "piece": piece, "to": to}, [])
            for piece, to in (("merry", "c8"), ("frodo", "g2"))
        ],
    )
    for size, name in ((TABLET, "tablet"), (TV, "tv")):
        review(devices.at_table(size, table), f"rivendell-four-{name}", must_fit=True)
    phone = devices.at_table(PHONE, table, first + 1)
    whole = phone.locator(".valley").bounding_box()["width"]
    phone.locator("[data-piece=agent-1]").click()
    expect(button(phone, "Zoom out")).to_be_visible()
    assert phone.locator(".valley").bounding_box()["width"] >= 13 * 44 > whole
    review(phone, "rivendell-phone-four")
    expect(phone.get_by_role("region", name="Your team")).to_contain_text(
        re.compile("Agents.*Round 1 Council by")
    )
    expect(phone.locator(".valley .team-mark")).to_have_count(4)
    button(phone, "Back").click()
    pinch(phone, 2)
    assert phone.locator(".valley").bounding_box()["width"] == pytest.approx(2 * whole, rel=0.05)
    button(phone, "Board").click()
    review(phone, "rivendell-phone-board", must_fit=True)
