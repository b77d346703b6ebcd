"""Renders a game's rulebook as HTML, with a variant's own numbers.

A rulebook states the game as written. It marks what a variant may change, in ways that read well as they are:

    [24](#rounds)      is replaced by that option, that number of the content, or those `rulebook_words`
    <!-- land -->      on a line of its own, has the block after it replaced by those `rulebook_words`
"""

import re
import string
from collections.abc import Mapping
from itertools import zip_longest
from typing import Any

import msgspec
from markdown_it import MarkdownIt

from parley.engine.content.numbers import numbers_in
from parley.engine.game import AnyGame, edition_named
from parley.engine.parts import to_json
from parley.engine.wording import dollars, in_words
from parley.tables.changes import content_for, edition_in

PASSAGE = re.compile(r"\[([^][]+)\]\(#([\w.-]+)\)")
BLOCK = re.compile(r"^<!-- ([\w.-]+) -->\n((?:.+\n?)+)", re.MULTILINE)

_CHANGED = "#-changed"
_CHANGED_LINK = re.compile(f'<a href="{_CHANGED}">(.*?)</a>', re.DOTALL)
# With HTML switched off, an author's comment would be shown as text.
_COMMENT = re.compile(r"^<!--.*?-->", re.DOTALL | re.MULTILINE)


def rulebook_html(game: AnyGame, options: Mapping[str, Any]) -> str:
    """The game must have accepted the options. Whatever they change in a sentence is highlighted."""
    edition = edition_named(game, edition_in(game, options))
    try:
        text = edition.rulebook.read_text("utf-8")
    except (AttributeError, OSError):  # A plugin's first draft may have no rulebook.
        text = f"{game.about.blurb}\n\nThis game has no rulebook yet."
    words = words_for(edition, options)

    def passage(found: re.Match[str]) -> str:
        usual, name = found.groups()
        if name not in words:
            return found[0]
        if (own := spelled_like(usual, words[name])) == " ".join(usual.split()):
            return usual
        return _highlighted(own)

    text = BLOCK.sub(
        lambda found: _block(found[2], str(words.get(found[1], found[2]))), PASSAGE.sub(passage, text)
    )
    html = str(MarkdownIt("commonmark", {"html": False}).enable("table").render(_COMMENT.sub("", text)))
    return _CHANGED_LINK.sub(r"<mark>\1</mark>", html)


def _highlighted(text: str) -> str:
    escaped = "".join(f"\\{char}" if char in string.punctuation else char for char in text)
    return f"[{escaped}]({_CHANGED})"


def _block(usual: str, own: str) -> str:
    """In a table, it highlights each cell that differs from that of the usual row with the same heading."""
    rows = {cells[1]: cells for line in usual.splitlines() if len(cells := line.split("|")) > 2}
    lines = []
    for line in own.splitlines():
        cells = line.split("|")
        was = rows.get(cells[1], []) if len(cells) > 2 else cells
        pairs = zip_longest(cells, was[: len(cells)])
        lines.append(
            "|".join(cell if cell in ("", old) else _highlighted(cell.strip()) for cell, old in pairs)
        )
    return "\n".join([*lines, ""])


def words_for(edition: AnyGame, options: Mapping[str, Any]) -> dict[str, Any]:
    """Gives all that a rulebook may name. A secret option is never among it."""
    chosen, content = msgspec.convert(options, edition.options_type), content_for(edition, options)
    words = numbers_in(content) if content else {}
    for option in edition.option_infos:
        value = None if option.secret else to_json(getattr(chosen, option.name))
        if isinstance(value, list):
            words |= {f"{option.name}.{place}": each for place, each in enumerate(value, 1)}
        elif type(value) is int:
            words[option.name] = value
    return words | dict(edition.rulebook_words(chosen, content))


def spelled_like(usual: str, value: Any) -> str:
    """Writes a number as the rulebook does in that place: in dollars, in words or in figures."""
    if type(value) is not int:
        return str(value)
    if "$" in usual:
        return dollars(value)
    return in_words(value) if usual.isalpha() else str(value)
