"""Turns a file's bytes into text."""

import codecs
import re
from collections.abc import Callable
from contextlib import suppress

from parley.engine.errors import ParleyError
from parley.engine.validation import quoted
from parley.tabular.rows import within_line_limit

Notify = Callable[[str], object]
"""Receives a sentence that says which encoding was assumed for a file."""

SAVE_AS_TABLE = "Save it as CSV or xlsx."

_UNMARKED = ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-32", *_UNMARKED)
_CODE_PAGES = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman"}
# Python counts these as text encodings, but no file is saved in them, and some take minutes to decode.
_ESCAPE_CODECS = ("idna", "punycode", "raw-unicode-escape", "unicode-escape")
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
}


def check_encoding(name: str | None) -> None:
    """Refuses a name that is not a text encoding's. `None` leaves the encoding to be detected."""
    if name is None:
        return
    with suppress(LookupError, ValueError):
        if "a".encode(name) and codecs.lookup(name).name not in _ESCAPE_CODECS:
            return
    raise ParleyError(f"No encoding is named {quoted(name)}. Try utf-8, windows-1252 or mac-roman.")


def detect_encoding(raw: bytes) -> str | None:
    """Returns the likeliest of Unicode, Windows-1252 and Mac Roman, or `None` if the bytes look binary."""
    import chardet  # Most servers never read a file, so they are spared its memory.

    candidates = (*_UNICODE, *_CODE_PAGES)
    found = chardet.detect(raw, include_encodings=candidates, compat_names=False, max_bytes=len(raw) + 1)
    return found["encoding"]


def is_unicode(raw: bytes) -> bool:
    return detect_encoding(raw) in _UNICODE


def read_text(
    raw: bytes,
    subject: str,
    encoding: str | None = None,
    notify: Notify | None = None,
    remedy: str = SAVE_AS_TABLE,
) -> str:
    """Returns the text with plain line ends. `remedy` is the advice given for a file of another format."""
    for signature, kind in _OTHER_FORMATS.items():
        if raw.startswith(signature):
            raise ParleyError(f"{subject} is {kind}. {remedy}")
    used = encoding or detect_encoding(raw) or "utf-8"
    try:
        text = raw.decode(used)
    except UnicodeError:
        raise ParleyError(_why_undecodable(raw, subject, encoding, remedy)) from None
    text = re.sub("\r\n?|[\x85\u2028]", "\n", text).removeprefix("\ufeff").rstrip("\x00\x1a")
    # One stray NUL makes plain text look like UTF-16, in which it is a single line of nonsense.
    is_nonsense = used in _UNMARKED and not encoding and "\n" not in text.rstrip() and not text[:1].isascii()
    if is_nonsense or re.search("[\x00-\x08]", text):
        raise ParleyError(f"{subject} is not text. {remedy}")
    if re.match(r"\s*(<[!?a-z]|[\[{]\s*[\"{])", text, re.IGNORECASE):
        raise ParleyError(f"{subject} is a web page, XML or JSON. {remedy}")
    text = within_line_limit(text, subject)
    example = re.search(r"\w{0,12}[^\x00-\x7f]\w{0,12}", text) if used in _CODE_PAGES else None
    if notify and example and not encoding:
        notify(
            f"{subject} is not Unicode, so it was read as {_CODE_PAGES[used]}, "
            f"which gives {quoted(example[0])}."
        )
    return text


def _why_undecodable(raw: bytes, subject: str, encoding: str | None, remedy: str) -> str:
    if encoding:
        return f"{subject} is not in the encoding {quoted(encoding)}. Choose another, or save it as UTF-8."
    if is_unicode(raw):
        return f"{subject} mixes Unicode with another encoding, or is cut short. Save it again as UTF-8."
    return f"{subject} is not text. {remedy}"
