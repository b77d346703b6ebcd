"""Draws a QR code with whatever the console can show."""

from itertools import zip_longest

import segno
from rich.console import Console
from rich.text import Text

_HALF_BLOCKS = {(0, 0): " ", (1, 0): "\u2580", (0, 1): "\u2584", (1, 1): "\u2588"}


def qr_code(url: str, console: Console) -> Text:
    rows = [list(row) for row in segno.make_qr(url, error="l").matrix_iter(border=2)]
    drawing = Text()
    if console.encoding.startswith("utf") and not console.legacy_windows:
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows)):
            cells = "".join(_HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
            drawing.append(cells, "black on bright_white").append("\n")
        return drawing
    for row in rows:
        for dark in row:
            drawing.append(*(("##", "black on black") if dark else ("  ", "on bright_white")))
        drawing.append("\n")
    return drawing
