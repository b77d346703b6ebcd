"""The review of a finished game."""

import re

from playwright.sync_api import expect

import parley
from tests.support.devices import PHONE, TABLET, button, review
from tests.support.server import RemoteTable

REVIEW_MS = 200_000
"""A review gives way to all else, and the other tests keep the machine busy."""


def test_a_phone_opens_the_review_and_plays_on_from_the_turning_point(server, devices):
    table = server.table(3, ["Ann", "Bo", "Cy"], start=True, rounds_per_seat=1)
    table.play_until()
    phone = devices.at_table(PHONE, table, 1)
    phone.route("**/review/1*", lambda route: route.abort())
    phone.get_by_role("link", name="Review").click()
    expect(phone.get_by_role("progressbar", name="Review")).to_be_visible()
    expect(phone.get_by_role("alert")).to_contain_text("does not answer")
    phone.unroute("**/review/1*")

    turning_point = phone.locator(".moment").first
    expect(turning_point).to_contain_text(re.compile("Luck|Choice"), timeout=REVIEW_MS)
    expect(phone.locator(".chances-now li")).to_have_count(3)
    review(phone, "phone-review")
    step = int(re.search(r"Move (\d+)\.", turning_point.inner_text())[1]) - 1
    expect(button(phone, "Play on from here")).to_be_enabled()
    phone.get_by_role("slider").press("End")
    turning_point.dblclick()
    expect(phone.get_by_role("status")).to_contain_text(f"Move {step} of")
    button(phone, "Play on from here").dblclick()
    expect(phone.get_by_label("You take")).to_have_value("1")
    with phone.expect_response("**/play-on/1?*") as opened:
        button(phone, "Start").dblclick()
    expect(phone.locator(".table-page .top-bar .code")).to_be_visible()

    new = RemoteTable(server, **opened.value.json())
    assert phone.url.endswith(f"/t/{new.code}")
    new.tokens[1] = phone.evaluate(f"localStorage['parley.{new.code}.seats']")
    with new.socket(new.host_token) as host:
        host.do("set_pace", pace="instant")
    new.play_until()
    old_record, new_record = (server.http.get(f"{each.path}/record").json() for each in (table, new))
    assert (new_record["setup"], new_record["steps"][:step]) == (
        old_record["setup"],
        old_record["steps"][:step],
    )
    assert parley.replay(new_record).result
    assert new_record["names"][1] == "Bo"

    screen = devices.at_table(TABLET, table)
    screen.get_by_role("link", name="Review").click()
    expect(screen.get_by_role("status")).to_contain_text(f"Move {step} of")
    review(screen, "review", must_fit=True)
