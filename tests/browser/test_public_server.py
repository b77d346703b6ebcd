import os

import pytest
from playwright.sync_api import expect

from tests.support.devices import PHONE, button, lan_url, play_alone, review
from tests.support.server import Server


@pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file be moved.")
def test_a_key_is_asked_for_and_an_outage_is_shown_until_it_ends(tmp_path, devices):
    with Server(tmp_path, "--create-key", "open-sesame") as server:
        phone = devices.open(PHONE, lan_url(server))
        play_alone(phone, "Torrent Pirates")
        phone.get_by_label("Key", exact=True).fill("wrong")
        button(phone, "Open").click()
        expect(
            phone.get_by_role("dialog", name="has a key").get_by_text("That is not the key.")
        ).to_be_visible()
        review(phone, "server-key")
        phone.get_by_label("Key", exact=True).fill("open-sesame")
        button(phone, "Open").click()
        expect(button(phone, "Pause")).to_be_visible()

        away = server.database.rename(tmp_path / "elsewhere")
        button(phone, "Pause").click()
        expect(phone.get_by_role("alert").first).to_contain_text("database has gone missing")
        review(phone, "server-trouble")
        away.rename(server.database)
        expect(phone.get_by_role("alert").first).to_be_empty()
