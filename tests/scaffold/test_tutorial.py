"""Follows docs/new-game.md to the letter. Installing needs the package registry."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.scaffold.workshop import TUTORIAL, Workshop
from tests.support.devices import PHONE, button, game_card, lan_url, play_alone, review


@pytest.mark.long
def test_from_parley_new_to_the_lab_and_the_table(tmp_path, devices):
    workshop = Workshop(tmp_path)
    workshop.follow_tutorial()
    check_what_was_built(workshop)
    with workshop.server(tmp_path / "server", "--reload") as server:
        phone = devices.open(PHONE, lan_url(server))
        button(game_card(phone, "Orchard"), "Rules").click()
        expect(phone.get_by_role("dialog").get_by_text(re.compile("^Each tree.*gold"))).to_be_visible()
        expect(phone.get_by_role("dialog")).not_to_contain_text("rulebook.md")
        button(phone, "Close").click()
        play_alone(phone, "Orchard")
        button(phone, "at c4", exact=False).click()
        expect(phone.get_by_role("img", name="c4, tree")).to_have_count(0)
        expect(phone.get_by_text("Player has the ladder")).to_be_visible()
        review(phone, "orchard-hand")
        edit_while_it_runs(tmp_path / "orchard" / "src" / "orchard", phone)
        assert (server.output.count("Traceback"), server.output.count("cannot be opened")) == (1, 1)
        assert "starts afresh" in server.output
        (server.folder / "output.txt").write_text("")  # The slip was meant, and a server checks for those.


def check_what_was_built(workshop):
    installed = json.loads(workshop.run("uv", "pip", "list", "--format", "json"))
    assert [each["name"] for each in installed] == ["parley-game-orchard"]
    workshop.run("ruff", "check", "orchard")
    workshop.run("ruff", "format", "--check", "orchard")
    assert " passed" in workshop.printed["pytest orchard"]
    workshop.run("mypy", "--cache-dir", workshop.folder / "mypy", inside="orchard")

    said = " ".join(workshop.printed.values())
    quoted = re.findall(r"\d+\.\d%", TUTORIAL.read_text("utf-8"))
    assert quoted
    assert [figure for figure in quoted if figure not in said] == []


def edit_while_it_runs(package, phone):
    def edit(name, old, new):
        text = (package / name).read_text("utf-8")
        assert old in text
        (package / name).write_text(text.replace(old, new), "utf-8")

    edit("table.py", "tree.svg", "tre.svg")
    expect(phone.get_by_text(re.compile(r"Did you mean 'tree.svg' or 'cover.svg'\?$"))).to_be_visible()
    edit("table.py", "tre.svg", "tree.svg")
    expect(phone.get_by_role("img", name=", tree")).to_have_count(23)

    edit("rules.py", '"12345"', '"123456')
    slip = re.compile(r"SyntaxError: .*\(rules.py, line 8\)\. Table \w+ is kept")
    expect(phone.get_by_text(slip)).to_be_visible()
    phone.reload()  # Now the page has never heard of the game.
    expect(phone.get_by_text(slip)).to_be_visible()
    edit("rules.py", '"123456', '"123456"')
    expect(phone.get_by_role("img", name=", tree")).to_have_count(30)
    button(phone, "at e6", exact=False).click()
    expect(phone.get_by_role("img", name="e6, tree")).to_have_count(0)

    edit("rules.py", '"123456"', '"12345"')
    expect(phone.get_by_text("so the game starts afresh")).to_be_visible()
