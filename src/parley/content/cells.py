"""Converts between a cell's text, as people type it, and its value."""

import json
import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from typing import Any

from msgspec import inspect

from parley.engine.content.custom import UNPRINTABLE
from parley.engine.content.sheets import bare
from parley.engine.errors import ParleyError
from parley.engine.labels import takes
from parley.engine.validation import allowed_values, quoted, read_json
from parley.tabular.formulas import guard, unguard

_PLAIN = str.maketrans("\u2018\u2019\u201a\u201c\u201d\u201e", "'''\"\"\"", "\u200b\u2060\ufeff\xad")
_MINUS = re.compile("[\u2010-\u2015\u2212]")
_SHEET_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|N/A|DIV/0!|NUM!|ERROR!)|Err:\d+")
_BOOLEANS = dict.fromkeys(("true", "yes", "y", "on", "1", "wahr", "vrai", "verdadero"), True)
_BOOLEANS |= dict.fromkeys(("false", "no", "n", "off", "0", "falsch", "faux", "falso"), False)


def tidy(text: str) -> str:
    """Removes the curly quotes, invisible characters and extra spaces that editors add."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_PLAIN).split())


def name_key(text: str) -> str:
    """Reduces a name to lower case and underscores, so that its spellings can be compared."""
    return re.sub(r"[\W_]+", "_", unicodedata.normalize("NFKC", tidy(text)).casefold()).strip("_")


def cell_for(value: Any) -> str | int | float:
    if isinstance(value, list) and not any(isinstance(each, list | dict) for each in value):
        return ", ".join(str(cell_for(each)) for each in value)
    if isinstance(value, bool | list | dict):
        return json.dumps(value, ensure_ascii=False)
    return "" if value is None else value


def protected(cell: str) -> str:
    """Guards only text that reading would take a guard off. It is for cells that cannot be formulas."""
    return guard(cell) if unguard(cell) != cell else cell


def _special_form(kind: inspect.Type) -> str | None:
    if isinstance(kind, inspect.Metadata) and (words := (kind.extra or {}).get("allows")):
        return str(words)
    if isinstance(found := bare(kind), inspect.StrType) and found.pattern:
        return f"up to {found.max_length} letters, digits and hyphens"
    return None


def describe_allowed(kind: inspect.Type) -> str:
    return _special_form(kind) or allowed_values(kind).replace("null", "an empty cell").replace('"', "")


def read_cell(text: str, name: str, kind: inspect.Type) -> Any:
    """Reads text that has been through `tidy`. Raises ParleyError if the column does not allow it."""
    if _SHEET_ERROR.fullmatch(text):
        raise ParleyError(f"{name} holds the spreadsheet's error {text}. Put an apostrophe before a formula.")
    if UNPRINTABLE.search(text):
        raise ParleyError(
            f"{name} holds a character that cannot be shown. Retype it, and save as UTF-8.",
            on_screen="This holds a character that cannot be shown. Retype it.",
        )
    try:
        return _value(unguard(text), kind)
    except ValueError as error:
        found = str(error) or (f", not {quoted(text)}" if text else ", but is empty")
        raise ParleyError(
            f"{name} allows {describe_allowed(kind)}{found}.",
            on_screen=f"This takes {_special_form(kind) or takes(kind)}{error if text else found}.",
        ) from None


def _value(text: str, kind: inspect.Type) -> Any:
    """Raises ValueError, with the end of a sentence if there is more to say."""
    match kind := bare(kind):
        case inspect.UnionType():
            for member in sorted(kind.types, key=lambda each: not isinstance(each, inspect.NoneType)):
                with suppress(ValueError):
                    return _value(text, member)
        case inspect.NoneType():
            if text.lower() in ("", "null"):
                return None
        case inspect.BoolType():
            if text.lower() in _BOOLEANS:
                return _BOOLEANS[text.lower()]
        case inspect.IntType():
            number = _number(text)
            if number == int(number) and _is_within(int(number), kind.ge, kind.le):
                return int(number)
        case inspect.FloatType():
            return (
                float(text.replace(",", ".")) if re.fullmatch(r"\d+[.,]\d+", text) else float(_number(text))
            )
        case inspect.LiteralType():
            for value in kind.values:
                if name_key(str(value)) == name_key(text):
                    return value
        case inspect.StrType():
            return _text(text, kind)
        case inspect.CollectionType() if not text.startswith(("[[", "[{")):
            marks = "[,;]" if isinstance(bare(kind.item_type), inspect.StrType) else "[,; ]"
            items = [each.strip(' "') for each in re.split(marks, text.strip("[]")) if each.strip()]
            if _is_within(len(items), kind.min_length, kind.max_length):
                return [_value(each, kind.item_type) for each in items]
        case _:
            with suppress(ParleyError):
                return read_json(text, "The cell")
    raise ValueError


def _is_within(number: int, low: int | None, high: int | None) -> bool:
    return (low is None or low <= number) and (high is None or number <= high)


def _text(text: str, kind: inspect.StrType) -> str:
    if kind.max_length is not None and len(text) > kind.max_length:
        raise ValueError(f", but has {len(text)} characters")
    if kind.pattern and not re.search(kind.pattern, text := _MINUS.sub("-", text.lower())):
        raise ValueError
    if len(text) < (kind.min_length or 0):
        raise ValueError
    return text


def _number(text: str) -> Decimal:
    text = _MINUS.sub("-", unicodedata.normalize("NFKC", text))
    text = re.sub(r"(?<=\d) (?=\d{3}\b)", "'", text)
    text = re.sub(r"(?<!\d) | (?!\d)|US\$|USD|[$\xa3\u20ac]|^'", "", text)
    if debit := re.fullmatch(r"\((.*)\)|(.*)-", text):  # Accountants write negatives this way.
        text = f"-{debit[1] or debit[2]}"
    if re.fullmatch(r"[+-]?[1-9]\d{0,2}\.\d{3}", text):
        raise ValueError(f", and {text} could be thousands or a fraction. Leave out the dot")
    if grouped := re.fullmatch(r"[+-]?[1-9]\d{0,2}([,.'])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?", text):
        text = text.replace(grouped[1], "")
    if not re.fullmatch(r"[+-]?\d{1,18}([.,]\d{0,18})?([eE][+-]?\d\d?)?", text):
        raise ValueError
    return Decimal(text.replace(",", "."))
