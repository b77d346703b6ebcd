"""Declares and carries out `parley print`, which makes a print-and-play copy."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from parley.cli.files import read_content, require_writable
from parley.cli.flags import Content, Encoding, Game, Settings
from parley.engine.errors import ParleyError
from parley.engine.registry import find_game
from parley.engine.validation import quoted
from parley.engine.wording import one_line

printing = typer.Typer()


@printing.command("print")
def print_game(
    game: Game,
    file: Annotated[Path, typer.Argument(help="Where to write it. The name ends in .pdf or .html.")],
    content: Content = None,
    encoding: Encoding = None,
    settings: Settings = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The paper's size.")] = "a4",
) -> None:
    """Make a print-and-play copy of a game: its board, cards, pieces and rules."""
    # These are slow to import, and every other command would pay for them.
    from parley.lab.run.settings import read_variant
    from parley.printing.pdf import make_pdf
    from parley.printing.printout import PAPERS, printout_of
    from parley.printing.standalone import standalone_page
    from parley.scene.printing import PrintedParts
    from parley.server.http.pages import CLIENT

    found, suffix = find_game(game), file.suffix.lower()
    if paper.lower() not in PAPERS:
        raise ParleyError(f"--paper allows a4 or letter, not {quoted(paper)}.")
    if suffix not in (".pdf", ".html"):
        raise ParleyError(f"The file's name must end in .pdf or .html, and {quoted(file.name)} does not.")
    require_writable(file)
    custom = read_content(content, game, encoding) if content else None
    variant = read_variant(found, found.about.max_seats, settings or (), "", custom)
    printout = printout_of(found, variant.seats, variant.options, with_secrets=True)
    if isinstance(printout.opening, PrintedParts) and printout.opening.warning:
        print(f"parley: {printout.opening.warning}", file=sys.stderr)
    page = standalone_page(CLIENT, printout, paper.lower())
    if suffix == ".html":
        _write(file, page.encode("utf-8", "replace"))
        print(f"Wrote {file}. Open it in a browser to check and print it.")
        return
    pdf, proof = make_pdf(page)
    _write(file, pdf)
    print(f"Wrote {file}: {proof.pages} pages. Print on one side, at 100%.")
    for name in proof.too_long:
        print(f"parley: too much text to fit, even in small type: {one_line(name)}", file=sys.stderr)


def _write(file: Path, data: bytes) -> None:
    try:
        file.write_bytes(data)
    except OSError as error:
        raise ParleyError(f"Cannot write {file} ({error.strerror}).") from None
