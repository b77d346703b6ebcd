"""Keeps a spreadsheet from running text as a formula."""

import re

# Apostrophes already in front count too, so that `unguard` gives back exactly what `guard` was given.
_FORMULA_START = "'*[=+\\-@\uff1d\uff0b\uff0d\uff20]"


def guard(text: str) -> str:
    """Puts an apostrophe before text that looks like a formula."""
    return f"'{text}" if re.match(_FORMULA_START, text) else text


def unguard(text: str) -> str:
    """Takes off the apostrophe that `guard`, or a person, put before such text."""
    return re.sub(f"^'(?={_FORMULA_START})", "", text)
