"""Renders a game's rulebook as HTML."""

from markdown_it import MarkdownIt

from parley.engine.game import AnyGame, edition_named


def rulebook_html(game: AnyGame, edition: str | None) -> str:
    try:
        text = edition_named(game, edition).rulebook.read_text("utf-8")
    except (AttributeError, OSError):  # A plugin's first draft may have no rulebook.
        text = f"{game.about.blurb}\n\nThis game has no rulebook yet."
    return str(MarkdownIt("commonmark", {"html": False}).enable("table").render(text))
