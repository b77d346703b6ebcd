"""Reads `NAME=VALUE` settings, as typed on a command line, into variants."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from parley.engine.content.custom import CONTENT
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.validation import quoted, read_json
from parley.lab.run.job import Variant
from parley.lab.run.names import Setting, find_setting, shortest_name

MAX_SWEEP = 50
AS_WRITTEN = "as written"
RECOMMENDED, SEATS = "recommended", "seats"
CONTENT_FILE = f"{CONTENT}=@"
"""A command reads the content from the JSON file that is named after this."""

_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False, "none": None}
_THOUSANDS = re.compile(r"\d,0\d\d(?!\d)")
_RANGE = re.compile(r"(-?\d{1,9})\.\.(-?\d{1,9})(?::(\d{1,9}))?")


def split(setting: str) -> tuple[str, str]:
    name, equals, value = setting.partition("=")
    if not equals or not name.strip():
        hint = f" Did you mean --set {RECOMMENDED}?" if get_close_matches(name[:100], [RECOMMENDED]) else ""
        raise ParleyError(f"A setting is NAME=VALUE, not {quoted(setting)}.{hint}")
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


def _refuse_thousands(name: str, text: str) -> None:
    if _THOUSANDS.search(text):
        raise ParleyError(f"{name} allows numbers without commas in them, as in 1000, not {quoted(text)}.")


def _put(game: AnyGame, seats: int, options: dict[str, Any], name: str, text: str) -> None:
    def suits(meaning: Setting) -> bool:
        _put(game, seats, trial := dict(options), meaning.name, text)
        with suppress(ParleyError):
            return bool(game.read_options(seats, trial))
        return False

    setting = find_setting(game, name, options, suits)
    value, earlier = read_value(text), options.get(setting.option)
    if setting.takes_text and not isinstance(value, str):
        value = text
    elif not setting.takes_text and isinstance(value, str) and not value.startswith(("{", '"')):
        _refuse_thousands(name, text)
    if setting.key is None:
        options[setting.option] = value
    elif isinstance(setting.key, int):
        usual = find_setting(game, setting.option, options).usual
        row = list(earlier if isinstance(earlier, list) and len(earlier) == len(usual) else usual)
        row[setting.key] = value
        options[setting.option] = row
    else:
        options[setting.option] = {**(earlier if isinstance(earlier, dict) else {}), setting.key: value}


def read_variant(
    game: AnyGame, seats: int, settings: Iterable[str], label: str, base: Mapping[str, Any] | None = None
) -> Variant:
    """The settings apply on top of the options in `base`."""
    options = dict(base or {})
    changes = [(RECOMMENDED, None) if each == RECOMMENDED else split(each) for each in settings]
    for name, text in changes:  # What is recommended depends on the seats, wherever they are set.
        if name == SEATS and text is not None:
            seats = read_value(text)
    for name, text in changes:
        if text is None:
            for option, value in game.about.recommended_for(seats if type(seats) is int else 0).items():
                earlier = options.get(option)
                options[option] = earlier | value if type(earlier) is type(value) is dict else value
        elif name != SEATS:
            _put(game, seats, options, name, text)
    game.read_options(seats, options)
    return Variant(label, seats, options)


def spelled(value: Any) -> str:
    """Undoes `read_value`."""
    is_word = isinstance(value, str) and value.isidentifier() and read_value(value) == value
    return str(value) if is_word else json.dumps(value, separators=(",", ":"))


def settings_for(game: AnyGame, options: Mapping[str, Any]) -> list[str]:
    """Returns the settings that `read_variant` makes those options from."""
    infos, settings = {option.name: option for option in game.option_infos}, []
    # Custom content comes first, since it has numbers of its own.
    for name, value in sorted(options.items(), key=lambda option: option[0] != CONTENT):
        if infos[name].numbers and value:
            parts = ((Setting(name, key, f"{name}.{key}"), each) for key, each in value.items())
            settings += [f"{shortest_name(game, part)}={spelled(each)}" for part, each in parts]
        elif value not in (infos[name].default, {}):
            settings.append(f"{name}={spelled(value)}")
    return settings


def label_of(settings: Sequence[str], unchanged: str = AS_WRITTEN) -> str:
    return " ".join(settings) or unchanged


def sweep_settings(setting: str) -> list[str]:
    """Expands `NAME=1..9:2` or `NAME=1,2,4` into one setting for each value."""
    name, text = split(setting)
    _refuse_thousands(name, text)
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
        if low > high:
            raise ParleyError(f"A range allows its lower end first, as in {high}..{low}, not {quoted(text)}.")
        yield from map(str, range(low, high + 1, step)[: MAX_SWEEP + 1] if step else ())
    elif isinstance(values := read_value(f"[{text}]"), list):
        yield from (json.dumps(value, separators=(",", ":")) for value in values)
    else:
        yield from (value.strip() for value in text.split(","))
