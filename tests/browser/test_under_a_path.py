"""A school's server: Parley under a path, behind a real nginx with HTTPS."""

from contextlib import closing

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.devices import LAPTOP, PHONE, button, game_card, join, scan
from tests.support.nginx import Nginx
from tests.support.server import Server

ROOT = "/t/Our-games"
"""It begins like a table's own path, which must confuse nothing."""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with closing(Nginx(tmp_path_factory.mktemp("nginx"))) as nginx:
        flags = "--public-url", f"{nginx.origin}{ROOT}/", "--log-level", "info"
        with Server(tmp_path_factory.mktemp("server"), *flags) as server:
            nginx.start(server, ROOT)
            yield nginx, server


def test_every_page_stays_under_the_path(site, devices):
    nginx, _ = site
    home, earlier = nginx.origin + ROOT, len(nginx.requests())
    laptop = devices.open(LAPTOP, home)
    button(game_card(laptop, "Torrent Pirates"), "Play").click()
    button(laptop, "Shared screen and phones", exact=False).click()
    expect(laptop.get_by_text(home, exact=True)).to_be_visible()
    link = scan(laptop)
    assert laptop.url == f"{link}/screen"
    assert link.startswith(f"{home}/t/")
    phone = devices.open(PHONE, link)
    join(phone, "Ann")
    button(laptop, "Start, with bots", exact=False).click()
    phone.reload()
    expect(phone.locator(".hand-panel")).to_be_visible()

    button(laptop, "Rules").click()
    laptop.goto(nginx.origin + laptop.get_by_role("link", name="Print and play").get_attribute("href"))
    expect(laptop.locator(".title-page")).to_be_visible()

    laptop.goto(f"{home}/")
    laptop.get_by_role("link", name="HTTP routes").click()
    expect(laptop.get_by_text("Create Table")).to_be_visible()

    laptop.goto(f"{home}/")
    button(laptop, "Start a class").click()
    projector = laptop.get_by_role("link", name="Open the projector page").get_attribute("href")
    laptop.goto(nginx.origin + projector)
    expect(laptop.get_by_text(home, exact=True)).to_be_visible()
    assert scan(laptop) == nginx.origin + projector.removesuffix("/projector")

    asked = nginx.requests()[earlier:]
    assert [path for path, _ in asked if not path.startswith(ROOT)] == []
    # nginx logs 499 when the browser leaves a page before an answer, which is no fault of the server's.
    assert [(path, status) for path, status in asked if status >= 400 and status != 499] == []
    assert {path.rpartition(".")[2] for path, _ in asked} >= {"js", "css", "woff2", "svg"}


def test_only_monitors_are_answered_outside_the_path(site):
    _, server = site
    assert f"Owner's page: {server.url}{ROOT}/owner" in server.output
    for path in ("", "/", "/owner", "/healthz", "/metrics"):
        assert server.http.get(ROOT + path).status_code == 200
    assert server.http.get(f"{ROOT}/openapi.json").json()["servers"] == [{"url": ROOT}]
    assert server.http.get("/metrics").status_code == 200
    for path in ("/", "/client/games", f"{ROOT}s/"):
        refused = server.http.get(path)
        assert (refused.status_code, f"under {ROOT}/." in refused.json()["message"]) == (404, True)


def test_the_site_hides_the_metrics(site):
    nginx, _ = site
    with httpx.Client(
        base_url=f"https://127.0.0.1:{nginx.port}{ROOT}", verify=False, trust_env=False
    ) as http:
        assert [http.get(path).status_code for path in ("/healthz", "/metrics")] == [200, 404]
