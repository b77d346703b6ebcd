"""Reads `NAME=VALUE` settings, as typed on a command line, into variants."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from parley.engine.content.custom import CONTENT, content_key
from parley.engine.content.numbers import numbers_in
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.validation import quoted, read_json
from parley.engine.wording import listing
from parley.lab.run.job import Variant

MAX_SWEEP = 50
AS_WRITTEN = "as written"

_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False, "none": None}
_RANGE = re.compile(r"(-?\d{1,9})\.\.(-?\d{1,9})(?::(\d{1,9}))?")


def split(setting: str) -> tuple[str, str]:
    name, equals, value = setting.partition("=")
    if not equals or not name.strip():
        raise ParleyError(f"A setting is NAME=VALUE, not {quoted(setting)}.")
    return name.strip(), value.strip()


def read_value(text: str) -> Any:
    """Reads JSON as JSON, `1,2,3` as a list, and anything else as text."""
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    for spelling in (text, f"[{text}]") if text else ():
        try:
            return read_json(spelling, "The value")
        except ParleyError:
            continue
    return text


def _option_and_key(game: AnyGame, name: str, custom: Any) -> tuple[str, str | None]:
    """Finds the option that a name means, and the key within it. Any unique ending of a key will do."""
    options = {option.name: option for option in game.option_infos}
    if name in options:
        return name, None
    numbers = next((option.name for option in options.values() if option.numbers), None)
    parts = [(option.name, key) for option in options.values() for key in option.labels]
    if numbers:
        parts += [(numbers, key) for key in numbers_in(game.content.for_key(content_key(custom)))]
    found = [part for part in parts if part[1] == name] or [
        part for part in parts if ".{}.{}".format(*part).endswith(f".{name}")
    ]
    if len(found) > 1:
        raise ParleyError(f"{name} could mean {listing((key for _, key in found[:8]), 'or')}.")
    if found:
        return found[0]
    # The name is unknown. It is passed on, so that the game's refusal lists what is allowed.
    return (numbers, name) if numbers and "." in name else (name, None)


def read_variant(
    game: AnyGame, seats: int, settings: Iterable[str], label: str, base: Mapping[str, Any] | None = None
) -> Variant:
    """The settings apply on top of the options in `base`."""
    options = dict(base or {})
    for setting in settings:
        if setting == "recommended":
            options |= game.about.recommended
            continue
        name, text = split(setting)
        if name == "seats":
            seats = read_value(text)
            continue
        option, key = _option_and_key(game, name, options.get(CONTENT))
        if key is None:
            options[option] = read_value(text)
        else:
            earlier = options.get(option)
            options[option] = {**(earlier if isinstance(earlier, dict) else {}), key: read_value(text)}
    game.read_options(seats, options)
    return Variant(label, seats, options)


def label_of(settings: Sequence[str], unchanged: str = AS_WRITTEN) -> str:
    return " ".join(settings) or unchanged


def sweep_settings(setting: str) -> list[str]:
    """Expands `NAME=1..9:2` or `NAME=1,2,4` into one setting for each value."""
    name, text = split(setting)
    values = list(_sweep_values(text))
    if not 2 <= len(set(values)) == len(values) <= MAX_SWEEP:
        raise ParleyError(
            f"A sweep allows 2 to {MAX_SWEEP} different values, as in {name}=1..5, {name}=0..100:20 "
            f"or {name}=1,2,4, not {quoted(text)}."
        )
    return [f"{name}={value}" for value in values]


def _sweep_values(text: str) -> Iterator[str]:
    if span := _RANGE.fullmatch(text):
        low, high, step = (int(part) for part in span.groups("1"))
        yield from map(str, range(low, high + 1, step)[: MAX_SWEEP + 1] if step else ())
    elif isinstance(values := read_value(f"[{text}]"), list):
        yield from (json.dumps(value, separators=(",", ":")) for value in values)
    else:
        yield from (value.strip() for value in text.split(","))
