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
    assert len(commands) == 4
    for command in commands:
        assert "Bots are not people" in shell.output(*command.split(), "--games", 1)
    exec(learning, found := {})
    assert found["env"].unwrapped.match.result


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
