"""Replays, past games, the owner's page and the page of routes."""

import json

from playwright.sync_api import expect

from tests.support.devices import PHONE, TABLET, button, lan_url, review


def finished(server):
    table = server.table(seats=5, names=["Ann", "Bo"], start=True)
    return table, table.play_until()["result"]


def test_a_finished_game_is_stepped_through_downloaded_and_opened_again(server, devices, tmp_path):
    table, result = finished(server)
    screen = devices.at_table(TABLET, table)
    with screen.expect_download() as download:
        screen.get_by_role("button", name="Record").click()
    screen.get_by_role("link", name="Step through").click()
    for _ in range(5):
        button(screen, "On one move").click()
    expect(screen.get_by_role("status")).to_contain_text("Move 5 of")
    expect(screen.locator(".file-card")).to_have_count(6)
    review(screen, "replay", must_fit=True)
    button(screen, "Back one move").click()
    expect(screen.get_by_role("heading", name="Pick your loot")).to_be_visible()

    phone = devices.open(PHONE, lan_url(server))
    phone.get_by_role("link", name="Open a record").click()
    (tmp_path / "notes.json").write_text("shopping list")
    phone.get_by_label("Choose a record").set_input_files(tmp_path / "notes.json")
    expect(phone.get_by_role("alert")).to_contain_text("not the record of a game")
    review(phone, "phone-open-record")
    phone.get_by_label("Choose a record").set_input_files(download.value.path())
    button(phone, "To the end").click()
    expect(phone.locator(".total")).to_have_text([str(score) for score in sorted(result["scores"])[::-1]])
    review(phone, "phone-replay")

    phone.clock.install()
    button(phone, "Back one move").click()
    button(phone, "Play").click()
    expect(button(phone, "Play from the start")).to_be_visible()
    button(phone, "To the start").click()
    phone.clock.run_for(3000)
    expect(button(phone, "Play")).to_be_visible()
    expect(phone.get_by_role("status")).to_contain_text("Move 0 of")


def test_a_device_finds_its_past_games_but_no_table_that_it_was_removed_from(server, devices):
    (over, result), removed_from = finished(server), server.table(names=["Ann"])
    with over.socket(over.host_token) as host:
        host.do("rematch")
    with removed_from.socket(removed_from.host_token) as host:
        host.do("remove", person=1)
    kept = {f"{table.code}.seats": table.tokens[0] for table in (over, removed_from)}
    kept["tables"] = f"{over.code} BBBBB BBBBC BBBBD BBBBF BBBBG BBBBH {removed_from.code}"
    storage = [{"name": f"parley.{name}", "value": value} for name, value in kept.items()]
    origin = lan_url(server)
    phone = devices.open(PHONE, origin, storage={"origins": [{"origin": origin, "localStorage": storage}]})
    unfinished = phone.get_by_role("region", name="Your unfinished games")
    expect(unfinished).to_contain_text(over.code)
    expect(unfinished).not_to_contain_text(removed_from.code)

    with phone.expect_request("**/client/tables?*") as asked:
        phone.get_by_role("link", name="Your past games").click()
    assert "BBBB" not in asked.value.url  # Each code that is gone counts as a wrong guess.
    expect(phone.get_by_role("listitem")).to_contain_text(f"Ann {result['scores'][0]}")
    review(phone, "phone-past-games")
    with phone.expect_download() as download:
        button(phone, "Record").click()
    assert json.loads(download.value.path().read_bytes())["names"][:2] == ["Ann", "Bo"]
    phone.get_by_role("link", name="Step through").click()
    expect(phone.get_by_role("status")).to_contain_text("Move 0 of")


def test_the_owner_finds_downloads_deletes_and_takes_over_from_a_cleared_browser(own_server, devices):
    over, _ = finished(own_server)
    waiting = own_server.table(names=["Cleo"])
    laptop = devices.open(TABLET, f"{lan_url(own_server)}/owner#key=wrong")
    expect(laptop.get_by_text("not this server's owner key")).to_be_visible()
    expect(laptop.get_by_label("Owner key")).to_be_in_viewport()
    laptop.goto(f"{lan_url(own_server)}/owner#key={own_server.owner_key}")
    rows = laptop.get_by_role("listitem")
    expect(rows.filter(has_text=over.code)).to_contain_text("Finished")
    assert own_server.owner_key not in laptop.url
    review(laptop, "owner")

    laptop.get_by_label("Search").fill("ann")
    expect(rows).to_have_count(1)
    button(laptop, "1 game").click()
    with laptop.expect_download() as download:
        button(laptop, "Record").click()
    assert download.value.suggested_filename == f"torrent-{over.code}-1.json"
    laptop.get_by_role("link", name="Step through").click()
    button(laptop, "Close the replay").click()
    expect(laptop.get_by_label("Search")).to_have_value("ann")

    phone = devices.at_table(PHONE, over, 0)
    button(laptop, f"Delete {over.code}").dblclick()
    expect(laptop.get_by_role("dialog")).to_contain_text("1 finished game")
    assert over.state()["result"]
    button(laptop, "Delete for good").dblclick()
    expect(phone.get_by_role("heading", name=f"{over.code} has been deleted")).to_be_visible()
    expect(laptop.get_by_text("No table or class matches.")).to_be_visible()

    laptop.get_by_label("Search").clear()
    button(rows.filter(has_text=waiting.code), "Open as host").click()
    button(laptop, "None of these: go to the table").click()
    button(laptop, "Start", exact=False).click()
    expect(laptop.get_by_role("region", name="Cleo's server")).to_be_visible()


def test_the_page_of_routes_works_with_no_other_host(server, devices):
    laptop = devices.open(TABLET, f"{lan_url(server)}/docs")
    expect(laptop.get_by_text("/api/tables/{code}/actions")).to_be_visible()
    review(laptop, "routes")
    laptop.get_by_text("Create Table").click()
    button(laptop, "Try it out").click()
    button(laptop, "Execute").click()
    expect(laptop.locator(".live-responses-table")).to_contain_text("host_token")
