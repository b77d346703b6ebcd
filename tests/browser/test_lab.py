"""A designer's way from a changed number to a report to a live table."""

from pathlib import Path

from playwright.sync_api import expect

from parley.lab.report.formats import USUAL_SERVER
from tests.support.devices import LAPTOP, PHONE, button, lan_url, review


def test_a_report_leads_to_a_table_with_its_variant_a_hard_bot_and_a_hint(shell, server, devices):
    changes = "--set", "grain.cost=150", "--set", "rounds=2", "--set", "first_seat=0"
    shell.output("simulate", "corporation", "--games", 20, "--jobs", 1, *changes, "--report", "report.html")
    report = devices.open(LAPTOP, Path("report.html").resolve().as_uri())
    review(report, "lab-report")
    link = report.get_by_role("link", name="Play grain.cost=150").get_attribute("href")

    phone = devices.open(PHONE, link.replace(USUAL_SERVER, lan_url(server)))
    expect(phone.get_by_text("Grain costs $150, not $200")).to_be_visible()
    review(phone, "lab-variant")
    button(phone, "Play alone").click()
    button(phone, "Start").click()
    button(phone, "Hint").click()
    expect(button(phone, "Do it")).to_be_visible()
    review(phone, "lab-hint")
    code = phone.url.rpartition("/")[2]
    before = server.http.get(f"/api/tables/{code}/state").json()
    assert before["layout"]["prices"]["industries"]["grain"]["cost"] == 150
    button(phone, "Do it").click()
    expect(button(phone, "Do it")).to_have_count(0)
    assert server.http.get(f"/api/tables/{code}/state").json()["view"] != before["view"]

    button(phone, "Table menu").click()
    level = phone.get_by_role("combobox", name="Seat 2")
    expect(level.get_by_role("option")).to_have_text(["Easy bot", "Normal bot", "Hard bot"])
    level.select_option(label="Hard bot")


def test_a_sweeps_page_fits_a_phone(shell, devices):
    shell.output("sweep", "frio", "upkeep=0..4", "--games", 30, "--jobs", 1, "--report", "sweep.html")
    review(devices.open(PHONE, Path("sweep.html").resolve().as_uri()), "lab-sweep")
