"""Finds what a setting's name means: an option, or one part of an option."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from msgspec import Struct

from parley.engine.content.custom import CONTENT, content_key
from parley.engine.content.numbers import numbers_in
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.options import OptionInfo
from parley.engine.validation import quoted
from parley.engine.wording import listing

MAX_MEANINGS = 8


class Setting(Struct, frozen=True):
    option: str
    key: str | int | None = None
    """A key of the option's object or a place in its list. `None` stands for the whole option."""
    name: str = ""
    """Its full name, as in `extra_cash.2nd`."""
    usual: Any = None
    """Its value in the game as written."""
    takes_text: bool = False

    def value_in(self, options: Mapping[str, Any]) -> Any:
        whole = options.get(self.option)
        if self.key is None:
            return options.get(self.option, self.usual)
        if isinstance(self.key, int):
            return whole[self.key] if whole else self.usual
        return (whole or {}).get(self.key, self.usual)


def item_key(item: str) -> str:
    return item.lower().replace(" ", "_")


def parts_of(game: AnyGame, option: OptionInfo, options: Mapping[str, Any]) -> Iterator[Setting]:
    name = option.name
    for place, item in enumerate(option.items):
        yield Setting(name, place, f"{name}.{item_key(item)}", option.default[place])
    for key, usual in option.labels.items():
        yield Setting(name, key, f"{name}.{key}", usual, takes_text=True)
    if option.numbers:
        for key, usual in numbers_in(game.content.for_key(content_key(options.get(CONTENT)))).items():
            yield Setting(name, key, f"{name}.{key}", usual)


def shortest_name(game: AnyGame, part: Setting) -> str:
    """A number of the content goes by its own name, unless an option has that too."""
    infos = {option.name: option for option in game.option_infos}
    return str(part.key) if infos[part.option].numbers and part.key not in infos else part.name


def find_setting(
    game: AnyGame, name: str, options: Mapping[str, Any], suits: Callable[[Setting], bool] | None = None
) -> Setting:
    """Any unique ending of a full name will do. Custom content in `options` has names of its own.

    Of several meanings that all take text, one that alone `suits` the value is taken.
    """
    infos = {option.name: option for option in game.option_infos}
    if name in infos:
        return Setting(name, None, name, infos[name].default)
    numbers = next((option.name for option in infos.values() if option.numbers), None)
    parts = [part for option in infos.values() for part in parts_of(game, option, options)]
    found = [part for part in parts if part.option == numbers and part.key == name] or [
        part for part in parts if f".{part.name}".endswith(f".{name}")
    ]
    if len(found) > 1 and suits and all(part.takes_text for part in found):
        found = suitable if len(suitable := list(filter(suits, found))) == 1 else found
    if len(found) > 1:
        meanings = [part.name.removeprefix(f"{numbers}.") for part in found]
        more = [f"{len(found) - MAX_MEANINGS} more"] if len(found) > MAX_MEANINGS else []
        raise ParleyError(f"{name} could mean {listing([*meanings[:MAX_MEANINGS], *more], 'or')}.")
    if found:
        return found[0]
    head = name.partition(".")[0]
    if head != numbers and (siblings := [part.name for part in parts if part.option == head]):
        raise ParleyError(f"There is no setting {quoted(name)}. {head} allows {listing(siblings, 'or')}.")
    # The name is unknown. It is passed on, so that the game's refusal lists what is allowed.
    return Setting(numbers, name, name) if numbers and "." in name else Setting(name, None, name)
