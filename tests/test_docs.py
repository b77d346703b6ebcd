import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_python_example_runs(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "interface.md").read_text("utf-8"), re.S)
    exec(example, {})
    assert re.match(r"\[\d+, \d+, \d+, \d+\] \[\[", capsys.readouterr().out)


def test_the_labs_examples_run(shell):
    text = (ROOT / "docs" / "lab.md").read_text("utf-8")
    bot, learning = re.findall(r"```python\n(.*?)```", text, re.S)
    Path("miser.py").write_text(bot)
    commands = re.findall(r"^ *parley (.*)", text, re.M)
    assert len(commands) == 6
    for command in commands:
        few = ("--trials", 2, "--jobs", 1) if command.startswith("tune") else ()
        assert "Bots are not people" in shell.output(*command.split(), "--games", 1, *few)
    exec(learning, found := {})
    assert found["env"].unwrapped.match.result


def test_the_workshops_commands_run(shell, browser):
    text = "".join((ROOT / "docs" / name).read_text("utf-8") for name in ("content.md", "printing.md"))
    commands = [line.split() for line in re.findall(r"^ *parley (.*)", text, re.M)]
    assert len(commands) == 7
    shell.output("content", "export", "corporation", "my-prices")
    for command in commands:
        assert shell.output(*command, *(["--games", 1] if command[0] == "compare" else []))
    assert Path("mine.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    # A link that is quoted as code is only an example.
    for file, section in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)(?!`)", page.read_text("utf-8")):
        target = page.parent / (file or page.name)
        assert target.exists()
        if section:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert section in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
