"""A designer who has no terminal, beyond starting the server."""

import re
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from parley.server.http.pages import CLIENT
from tests.support.devices import PHONE, TABLET, button, lan_url, review
from tests.support.server import Server
from tests.support.workshop import Bench

SERVE = [sys.executable, str(Path(__file__).parents[2] / "scripts" / "serve")]
RUN_MS = 200_000
RULE = "You swap places with your furthest sister. Then each of your sisters goes forward 2."


def link(page, name):
    return page.get_by_role("link", name=name)


def begin_variant(page, game, name):
    link(page, "Workshop").click()
    button(page, f"New variant of {game}").click()
    page.keyboard.type(name)
    button(page, "Create").dblclick()
    expect(page.get_by_role("heading", name=name)).to_be_visible()


def drag(page, *spots):
    for number, spot in enumerate(spots):
        page.locator(f"[data-spot='{spot}']").hover()
        if not number:
            page.mouse.down()
    page.mouse.up()


def printed(page):
    link(page, "Play and print").click()
    with page.context.expect_page() as opened:
        link(page, "Print and play").click()
    expect(button(opened.value, re.compile(r"Print \d+ pages"))).to_be_visible()
    return opened.value.locator("main")


@pytest.mark.long
@pytest.mark.timeout(600)
def test_a_variant_is_made_tested_played_and_printed(tmp_path, devices):
    with Server(tmp_path, serve=SERVE) as server:
        assert f"{server.url}/workshop" in server.output
        page = devices.open(TABLET, lan_url(server))
        link(page, "Workshop").click()
        page.get_by_label("Owner key").fill(server.owner_key)
        button(page, "Unlock").click()
        expect(page.get_by_role("heading", name="Begin a variant of")).to_be_visible()
        page.go_back()

        begin_variant(page, "Corporation Exploitation", "Cheap oil")
        page.get_by_label("Oil: Cost").fill("7OO")
        expect(page.get_by_label("Oil: Cost")).to_have_accessible_description(re.compile("whole number"))
        page.get_by_label("Oil: Cost").fill("700")
        copy = printed(page)
        expect(copy).to_contain_text("Oil costs $700, not $800")
        expect(copy.locator(".rules mark")).to_have_text("$700")

        begin_variant(page, "Pride, Prejudice & Pirates", "Musical chairs")
        button(page, "New card").click()
        expect(page.get_by_label("Title")).to_be_focused()
        page.keyboard.type("All <b>Change")
        page.get_by_label("Step 1: What").select_option(label="Swap places with you")
        page.get_by_label("Step 1: Who").select_option(label="Your furthest sister")
        button(page, "Add a step").click()
        page.get_by_label("Step 2: Who").select_option(label="Each of your sisters")
        picture = page.get_by_role("article", name="Picture of the card")
        expect(picture).to_contain_text(re.compile(f"All <b>Change.*{RULE}"))
        review(page, "workshop-card")
        button(page, "Ring").click()
        for _ in range(8):
            button(page, "Fewer spaces").click()
        page.get_by_role("radio", name="Plain").click()
        drag(page, 2, 4, 6)

        link(page, "Test").click()
        page.get_by_label("Games of each").fill("40")
        button(page, "Start the comparison").click()
        expect(page.get_by_text(re.compile(f"Only in Musical chairs.*{RULE}"))).to_be_visible(timeout=RUN_MS)
        examples = page.get_by_role("list", name="Example games of Musical chairs")
        examples.get_by_role("link", name="The longest game").click(timeout=RUN_MS)
        expect(page.get_by_role("dialog").locator(".space")).to_have_count(8)
        button(page, "Close the replay").click()

        link(page, "Play and print").click()
        button(page, "Play alone").click()
        page.get_by_role("radio", name="1", exact=True).click()
        button(page, "Start").click()
        roll, over = (
            button(page, "Roll", exact=False).and_(page.locator(":enabled")),
            link(page, "Step through"),
        )
        while expect(roll.or_(over).first).to_be_visible() or not over.count():
            roll.evaluate_all("buttons => buttons[0]?.click()")
        code = page.url.rpartition("/")[2]
        page.go_back()
        link(page, "Real play").click()
        expect(link(page, f"Table {code}, game 1")).to_contain_text("1 person", timeout=RUN_MS)

        copy = printed(page)
        expect(copy).to_contain_text("This copy: Musical chairs, version 2")
        expect(copy.locator(".card-face", has_text="All <b>Change")).to_contain_text(RULE)
        expect(copy.locator(".rules").first).to_contain_text("When two sisters swap places")


def test_painting_shows_faults_and_nothing_is_lost_offline_or_to_a_second_tab(own_server, devices):
    bench = Bench(own_server, "rivendell", "Walled in")
    page = devices.open(TABLET, f"{lan_url(own_server)}/workshop/{bench.id}#key={own_server.owner_key}")
    drag(page, "g2", "g6")
    expect(page.get_by_text("Pick a brush first.")).to_be_visible()
    expect(page.locator(".canvas > svg")).to_have_css("touch-action", "auto")
    button(page, "Fewer columns").click()
    button(page, "More columns").click()
    expect(page.get_by_role("img", name="changed")).to_have_count(0)
    page.get_by_role("radio", name="Wall", exact=True).click()
    drag(page, "d13|")
    drag(page, "e13|")
    expect(page.get_by_text("Starlyte starts on e13, which is cut off from the others.")).to_be_visible()
    expect(button(page, "Map has a fault")).to_be_visible()
    page.get_by_role("radio", name="Water").click()
    expect(page.locator(".canvas .faulty")).to_have_attribute("data-spot", "e13")
    review(page, "workshop-map")
    button(page, "Undo").click()
    page.get_by_role("application").focus()
    for key in ("ArrowDown", "Space"):
        page.keyboard.press(key)
    expect(button(page, "1 change")).to_be_visible()

    second = page.context.new_page()
    second.goto(page.url)
    button(second, "Options").click()
    second.get_by_label("Dash length").fill("5")
    expect(button(second, "2 changes")).to_be_visible()
    second.close()
    page.route("**/draft", lambda route: route.abort())
    button(page, "Options").click()
    page.get_by_label("Last round").fill("5O")
    expect(page.get_by_text("Your edits are kept on this device.")).to_be_visible()
    page.reload()
    page.unroute("**/draft")
    expect(page.get_by_label("Last round")).to_have_value("5O")
    expect(page.get_by_label("Dash length")).to_have_value("5")
    button(page, "Undo").click()
    expect(page.get_by_label("Last round")).not_to_have_value("5O")
    button(page, "Redo").click()
    link(page, "Versions").click()
    link(page, "Mend it").click()
    page.get_by_label("Last round").fill("50")
    link(page, "Versions").click()
    expect(page.get_by_role("listitem", name="Version 2")).to_contain_text("Last round: 50.")
    content = bench.get(f"variants/{bench.id}").json()["options"]["content"]
    assert (["d13", "e13"] in content["walls"], ["e13", "f13"] in content["walls"]) == (True, False)
    assert "a2" in content["terrain"]["water"]

    phone = devices.at_table(PHONE, own_server.table(2, ["Ann"], "rivendell"), 0, host=True)
    button(phone, "Variants").click()
    button(phone, "Walled in").click()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(phone.get_by_text("Walled in, version 2.")).to_be_visible()
    button(phone, "Rules").click()
    expect(phone.locator(".rulebook mark").first).to_have_text("5 cells")

    def code_in(device):
        fetched = device.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
        files = (
            CLIENT / "assets" / name.rpartition("/")[2] for name in fetched if name.endswith(("js", "css"))
        )
        return "".join(file.read_text("utf-8") for file in files)

    for sign in ("/client/workshop/variants", "the space bar paints", "Remove wall", ".card-sheet"):
        assert (sign in code_in(page), sign in code_in(phone)) == (True, False), sign
