"""A designer lets bots test a variant, has people playtest it, and reads both reports."""

import re
import zipfile

from playwright.sync_api import expect

from tests.support.devices import LAPTOP, PHONE, button, lan_url, review
from tests.support.workshop import Bench

RUN_MS = 200_000
"""A run gives way to all else, and the other tests keep the machine busy."""


def test_bots_and_then_people_test_a_variant(own_server, devices):
    bench = Bench(own_server, "torrent", "Short <b>& sharp", rounds_per_seat=1)
    page = devices.open(LAPTOP, f"{lan_url(own_server)}/workshop/{bench.id}/test#key={own_server.owner_key}")
    page.get_by_label("Games of each").fill("1,5")
    button(page, "Start the comparison").click()
    expect(page.get_by_role("alert")).to_have_text("“Games” takes a whole number.")
    page.get_by_label("Games of each").fill("100,000")
    page.get_by_label("Players").select_option(label="3")
    page.reload()
    button(page, "Start the comparison").dblclick()
    expect(page.get_by_role("heading", name="Early figures")).to_be_visible(timeout=RUN_MS)
    button(page, "Cancel").click()
    expect(page.get_by_text(re.compile("Stopped after [0-9,]+ of 100,000 games"))).to_be_visible(
        timeout=RUN_MS
    )
    expect(page.locator(".findings")).to_contain_text(
        re.compile(r"rounds: falls [^(]+.Rules as written. to [^(]+.Short <b>& sharp")
    )
    review(page, "workshop-comparison")

    examples = page.get_by_role("list", name="Example games of Short")
    longest = examples.get_by_role("link", name="The longest game")
    moves = re.search(r"(\d+) moves", longest.inner_text())[1]
    longest.click()
    expect(page.get_by_role("dialog").get_by_role("status").first).to_have_text(f"Move 0 of {moves}")
    expect(page.get_by_role("dialog")).to_contain_text("Short <b>& sharp")
    button(page, "Close the replay").click()
    page.get_by_role("link", name="All tests").click()
    expect(page.get_by_role("list", name="Reports").get_by_role("link")).to_have_count(1)
    page.get_by_role("radio", name="Tune").click()
    page.get_by_label("Setting to vary").select_option("bandwidth")
    expect(page.get_by_text("Tries 60, 80, 100, 120 and 140.")).to_be_visible()
    page.set_viewport_size({"width": 360, "height": 640})
    review(page, "workshop-tune-form")

    table = bench.table(3, "Ann")
    phone = devices.at_table(PHONE, table, 0, host=True)
    expect(phone.get_by_label("Playtest").locator(":checked")).to_have_text("Yes")
    expect(phone.get_by_text("This is a playtest.")).to_be_visible()
    with table.socket(table.host_token) as host:
        host.do("set_pace", pace="instant")
        host.do("start")
        table.play_until()
        button(phone, "Rate it").click()
        phone.get_by_label("What would you change").fill("<i>Too quick</i>")
        host.do("rematch")
    phone.get_by_role("radio", name="4").click()
    review(phone, "phone-rating")
    button(phone, "Send").click()
    expect(phone.get_by_text("Your rating was sent.")).to_be_visible()
    expect(button(phone, "Rate it")).to_have_count(0)
    fetched = phone.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert not [name for name in fetched if re.search("workshop|RunsTab|PlayedTab", name, re.I)]

    page.get_by_role("link", name="Real play").click()
    expect(page.get_by_text("4.0 out of 5, in 1 rating. They say “<i>Too quick</i>”")).to_be_visible(
        timeout=RUN_MS
    )
    expect(page.locator("q")).to_have_text("<i>Too quick</i>")
    expect(page.get_by_role("link", name=f"Table {table.code}, game 1")).to_contain_text("1 person")
    expect(page.get_by_role("heading", name="Beside the simulation")).to_be_visible(timeout=RUN_MS)
    assert page.locator(".stars i").nth(1).bounding_box()["width"] > 100
    review(page, "workshop-real-play")
    with page.expect_download() as saved:
        button(page, "Download all records").click()
    with zipfile.ZipFile(saved.value.path()) as archive:
        assert archive.namelist() == ["README.txt", f"torrent/torrent-{table.code}-1.json"]
