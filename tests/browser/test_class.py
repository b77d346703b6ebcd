import csv
import os
import re
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from parley.games.frio.content import REGIONS
from tests.support.devices import LAPTOP, PHONE, TABLET, TV, button, lan_url, review, scan
from tests.support.server import RemoteClass, eventually

CHARTS = ["Contributions", "Road", "Raids", "Islands", "What if"]


def opened_by(page, name, size):
    with page.context.expect_page() as opened:
        page.get_by_role("link", name=name).click()
    opened.value.set_viewport_size({"width": size[0], "height": size[1]})
    return opened.value


def enter(devices, link, who):
    phone = devices.open(PHONE, link)
    phone.get_by_label("Your student id or name").fill(who)
    button(phone, "Join").click()
    return phone


def set_up(server, devices, roster):
    console = devices.open(LAPTOP, lan_url(server))
    button(console, "Start a class").click()
    button(console, "Upload a list").click()
    roster.write_text(
        "Name;ID\nInès Çelik;007\nRené Roy;0312\n=1+1;4410\nAda Okafor;5\nAbsent Friend;6\n", "cp1252"
    )
    console.get_by_label("Choose a CSV").set_input_files(roster)
    expect(console.get_by_role("table", name="Students")).to_contain_text("Inès Çelik 007")
    review(console, "class-roster")
    button(console, "Use 5 students").click()
    button(console, "Change condition A").click()
    console.get_by_label("Turns", exact=True).fill("3")
    button(console, "Save").click()
    button(console, "Compare a known end", exact=False).click()
    console.get_by_role("combobox", name="Islands").select_option(index=1)
    expect(console.get_by_text("Turns: 3; Announce the end: on")).to_be_visible()
    return console, opened_by(console, "Open the projector page", TABLET)


@pytest.mark.long
def test_a_small_class_from_the_console_to_the_export(own_server, devices, tmp_path):
    console, projector = set_up(own_server, devices, tmp_path / "list.csv")
    link = scan(projector)
    ines, rene, formula = (enter(devices, link, who) for who in ("7", "rene roy", "4410"))
    expect(button(ines, "Place me anywhere")).to_be_visible()
    review(ines, "class-phone-choose")
    button(ines, "Start a team", exact=False).click()
    expect(ines.locator(".placard")).to_have_text("Island 1 Anoka")
    button(rene, "Anoka", exact=False).click()
    button(formula, "Place me anywhere").click()
    expect(projector.get_by_text("3 students in")).to_be_visible()
    review(ines, "class-phone-placed")
    review(projector, "class-projector-setup", must_fit=True)
    review(console, "class-console-setup")

    # From here on, the lesson is run from the projector alone.
    button(projector, "Open turn 1").click()
    for _ in range(3):
        button(ines, "More road").click()
    expect(rene.get_by_role("group", name="Road")).to_contain_text("3")
    button(rene, "More defense").click()
    expect(ines.get_by_text("Last changed by René.")).to_be_visible()
    review(ines, "class-phone-draft")
    button(ines, "We are ready").click()
    expect(button(rene, "Reopen the draft")).to_be_visible()
    button(projector, "Slips").click()
    projector.get_by_role("textbox", name="Island 1, Cokato").fill("2 5")
    projector.keyboard.press("Enter")
    expect(projector.get_by_role("textbox", name="Island 1, Dilworth")).to_be_focused()
    expect(projector.get_by_role("textbox", name="Island 1, Cokato")).to_have_css(
        "-webkit-text-security", "disc"
    )
    button(projector, "Keep on paper").click()
    expect(projector.locator(".slip.entered p")).to_have_text("Entered")
    review(projector, "class-slips")
    button(projector, "Close").click()
    review(projector, "class-projector-turn", must_fit=True)
    button(projector, "Reveal early").click()
    button(projector, "Yes, do it").click()
    expect(ines.get_by_role("list", name="Turn 1")).to_contain_text("The road is built")
    review(ines, "class-phone-reveal")
    review(projector, "class-projector-reveal", must_fit=True)

    button(formula, "Chat").click()
    formula.get_by_role("combobox", name="To").select_option(label="The whole island")
    formula.get_by_label("Message", exact=True).fill("Who pays the upkeep?")
    button(formula, "Send").click()
    expect(ines.get_by_text("Who pays the upkeep?")).to_be_visible()
    review(formula, "class-phone-chat")
    button(projector, "Chat").click()
    projector.get_by_label("Announce to everyone").fill("Talk to your neighbours.")
    button(projector, "Announce").click()
    button(projector, "Close").click()
    expect(rene.get_by_text("Talk to your neighbours.")).to_be_visible()

    ada = enter(devices, link, "Ada Okafor")
    button(ada, "Place me anywhere").click()
    button(projector, "1 waiting").click()
    button(projector, "Let in").click()
    expect(ada.get_by_role("heading", name="Dilworth")).to_be_visible()
    new_phone = enter(devices, link, "0312")
    button(ines, "Let in").click()
    expect(new_phone.get_by_role("heading", name="Anoka")).to_be_visible()

    expect(console.locator(".secrets")).to_have_count(0)
    button(console, "Show secrets").click()
    expect(console.locator(".secrets").first).to_contain_text("Last turn: defense 1, road 3.")
    review(console, "class-console-secrets")
    button(console, "Use my phone").click()
    console.get_by_text("Whoever scans this code").click()
    pocket = devices.open(PHONE, scan(console))
    button(console, "Close").click()
    expect(pocket.get_by_role("heading", name="Turn 1 revealed")).to_be_visible()
    review(pocket, "class-console-phone")

    for turn in (2, 3):
        button(projector, f"Open turn {turn}").click()
        button(projector, "Reveal early").click()
        button(projector, "Yes, do it").click()
    button(projector, "Start the debrief").click()
    for chart in CHARTS:
        button(projector, chart).click()
        review(projector, f"class-chart-{chart}", must_fit=True)
    button(ines, "Debrief").click()
    expect(ines.get_by_text("Condition B: Turns: 3; Announce the end: on; Pledges: on.")).to_be_visible()
    review(ines, "class-phone-debrief")
    projector.get_by_role("combobox", name="The room sees").select_option(
        label="Each region's score and spending"
    )
    button(projector, "Show it to everyone").click()
    button(projector, "Regions").click()
    expect(projector.get_by_role("cell").first).to_contain_text("(1 + 3)")
    review(projector, "class-named", must_fit=True)

    # Next week: another address and a fresh browser.
    own_server.restart()
    later = devices.open(LAPTOP, f"{own_server.url}/owner#key={own_server.owner_key}")
    button(later, "Open as host").click()
    expect(later.get_by_role("heading", name="Final points")).to_be_visible()
    review(later, "class-console-debrief")
    for name, form in (("decisions", "csv"), ("participation", "xlsx")):
        with later.expect_download() as download:
            button(later, f"{name} as {form}").click()
        download.value.save_as(tmp_path / f"{name}.{form}")
    rows = list(csv.DictReader((tmp_path / "decisions.csv").read_text().splitlines()))
    assert (len(rows), [row["decision"] for row in rows[:4]]) == (36, ["made", "timed_out", "slip", "bot"])
    attendance = openpyxl.load_workbook(tmp_path / "participation.xlsx").active
    assert [(row[0], row[3]) for row in attendance.values][1:3] == [("=1+1", True), ("Absent Friend", False)]
    button(later, "Delete this class").click()
    button(later, "Yes, do it").click()
    expect(ines.get_by_role("heading", name="has been deleted")).to_be_visible()


def test_a_rehearsal_checks_for_a_real_phone_and_then_runs_on_bots(server, devices):
    console = devices.open(LAPTOP, lan_url(server))
    button(console, "Rehearse with bots").click()
    expect(console.get_by_text("Waiting for a phone")).to_be_visible()
    review(console, "rehearsal-check")
    phone = devices.open(PHONE, scan(console))
    expect(console.get_by_text("That was this computer.")).to_be_visible()
    review(phone, "class-phone-door")
    lecture = RemoteClass(server)
    lecture.path = f"/client/classes/{phone.url.rpartition('/')[2]}"
    with lecture.socket(
        additional_headers={"X-Forwarded-For": "192.0.2.7"}
    ):  # as a local proxy reports another device
        button(console, "On to the rehearsal").click()

    handout = opened_by(console, "Handout and slips", LAPTOP)
    expect(handout.get_by_text("You are not told how many turns")).to_be_visible()
    expect(handout.get_by_text("The game lasts 8 turns.")).to_be_visible()
    expect(handout.get_by_text("you may hand in a pledge slip")).to_have_count(2)
    expect(handout.get_by_role("region", name="Pledge slips")).to_be_visible()
    review(handout, "handout")
    for paper in ("A4", "Letter"):
        kept = (
            Path(os.environ["PARLEY_SCREENSHOTS"], f"{paper}.pdf")
            if "PARLEY_SCREENSHOTS" in os.environ
            else None
        )
        assert len(re.findall(rb"/Type\s*/Page\b", handout.pdf(format=paper, path=kept))) == 4

    button(console, "Open turn 1").click()
    button(console, "Reveal now").click()
    button(console, "End and debrief").click()
    button(console, "Yes, do it").click()
    button(console, "What if").click()
    expect(console.get_by_text("not a failure by itself")).to_be_visible()


def test_the_projector_fits_any_number_of_islands_and_acts_out_the_reveal(server, devices):
    for islands, size in ((1, TABLET), (11, TV), (34, TABLET)):
        lecture = RemoteClass(server)
        projector = devices.open(
            size, f"{lan_url(server)}/c/{lecture.code}/projector#host={lecture.host_token}", "no-preference"
        )
        with lecture.console() as console:
            settings = {
                "bot": None,
                "conditions": [{"road_cost": 1}, {"road_cost": 1, "public_scores": True}],
            }
            console.do("configure", settings=console.snapshot["console"]["plan"]["settings"] | settings)
            console.do("set_islands", count=islands)
            button(projector, "Open turn 1").click()
            button(projector, "Reveal now").click()
            expect(projector.locator(".live .fleet")).to_have_count(islands)
            eventually(
                lambda page=projector: (
                    not page.evaluate("document.getAnimations().some(each => each.playState === 'running')")
                )
            )
            review(projector, f"projector-{islands}", must_fit=True)
            tiles = projector.locator(".island-tile")
            reports = [island["latest"][-1] for island in console.sync()["islands"]]
            expect(tiles.locator("p")).to_contain_text([REGIONS[each["target"]] for each in reports])
            expect(tiles.first.locator(".coin")).to_have_text(["+2", "+1", "+1", "+1", "+2", "+1"])
            if islands > 1:
                scores = console.snapshot["islands"][1]["points"]
                expect(tiles.nth(1).locator(".score")).to_have_text(list(map(str, scores)))
                expect(tiles.first.locator(".score")).to_have_count(0)
                button(projector, "Enlarge island 2").click()
                expect(projector.get_by_role("dialog").locator(".caption")).to_contain_text(
                    list(map(str, scores))
                )
                button(projector, "Close").click()
            for turn in range(2, 9):
                console.do("open_turn", turn=turn)
                console.do("close_turn", turn=turn)
            console.do("debrief")
        button(projector, "Islands").click()
        review(projector, f"projector-{islands}-islands", must_fit=True)
        projector.close()
