"""Reads a heap of files as a variant, and makes sure that it can be played."""

import re
import time
from collections.abc import Iterator

from msgspec import Struct

from parley.bots import USUAL_BOT, find_bot
from parley.content.faults import Fault, FaultyContent
from parley.content.files import File, game_of, sort_out, unpacked
from parley.content.reading import Reader
from parley.content.values import OPTIONS
from parley.engine.chance import RandomChance
from parley.engine.content import CONTENT, content_key
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.match import new_match
from parley.engine.parts import to_json
from parley.engine.record import MAX_STEPS
from parley.engine.sheets import Data
from parley.tabular.decoding import Notify, check_encoding

TRIAL_BOTS = (USUAL_BOT, "random")
TRIAL_SECONDS = 10
"""Of this thread's own time, for all of a variant's trial games."""


class Variant(Struct, frozen=True):
    game: AnyGame
    options: Data
    """Those that differ from the game as written."""
    files: dict[str, str]
    """The name of the file that each part came from."""
    unread: list[str]


def read_files(
    heap: list[File], game_id: str | None = None, encoding: str | None = None, notify: Notify | None = None
) -> Variant:
    """Reads the files as a variant of a game, or raises FaultyContent.

    Files that do not say which game they are for are taken to be for `game_id`. A file that is not Unicode
    is read in `encoding`. If none is given it is detected, and `notify` is told what was assumed.
    """
    check_encoding(encoding)
    files, faults = unpacked(heap), list[Fault]()
    game = game_of(files, game_id)
    reader = Reader(game, sort_out(game, files, faults), faults, encoding, notify)
    options = reader.read_options()
    reader.read_content()
    names = {part: file.name for part, file in reader.files.items()}
    is_sound = all(fault.file == names.get(OPTIONS) for fault in faults)
    try:
        if (
            is_sound
            and game.content.sheets
            and content_key(reader.content) != content_key(to_json(game.content.built_in))
        ):
            options[CONTENT] = reader.content
        for seats, chosen in _tables(game, options):
            game.read_options(seats, chosen)
    except ParleyError as error:
        named = [row for name, row in reader.option_rows.items() if re.search(rf"\b{name}\b", str(error))]
        blamed = names[OPTIONS] if named else ", ".join(_changed_files(reader))
        faults.append(Fault(blamed, named[0] if named else None, str(error)))
    if faults:
        raise FaultyContent(faults)
    return Variant(game, options, names, [file.name for file in files if file.name not in names.values()])


def _changed_files(reader: Reader) -> list[str]:
    usual = to_json(reader.game.content.built_in)
    parts = [part for part in reader.game.content.sheets if part.name in reader.files]
    changed = [part.name for part in parts if part.within(reader.content) != part.within(usual)]
    return [reader.files[name].name for name in changed or reader.files]


def _tables(game: AnyGame, options: Data) -> Iterator[tuple[int, Data]]:
    """The variant at each size of table that it allows, and its content in the other editions too."""
    about, variants = game.about, [options]
    for option in game.option_infos:
        if option.edition and CONTENT in options:
            others = (each for each in option.choices if each != options.get(option.name, option.default))
            variants += [{option.name: each, CONTENT: options[CONTENT]} for each in others]
    named = (options.get(option.name, 0) for option in game.option_infos if option.control == "seat")
    fewest = min(about.max_seats, max([about.min_seats, *((seat or 0) + 1 for seat in named)]))
    return ((seats, each) for seats in range(fewest, about.max_seats + 1) for each in variants)


def try_out(variant: Variant) -> int:
    """Plays seeded games between bots, and returns how many. Raises FaultyContent if one does not end."""
    game, deadline, played = variant.game, time.thread_time() + TRIAL_SECONDS, 0
    for name in TRIAL_BOTS:
        for seats, options in _tables(game, variant.options):
            match = new_match(game.about.id, seats, played, options)
            bots = [find_bot(name, game)(RandomChance(seat)) for seat in range(seats)]
            while waiting := match.to_act:
                is_late = time.thread_time() > deadline
                if is_late and played:
                    return played
                if is_late or len(match.steps) >= MAX_STEPS:
                    cause = f"A game of {seats} {name} bots had not ended after {len(match.steps):,} moves."
                    raise FaultyContent([Fault(", ".join(variant.files.values()), None, cause)])
                match.apply(waiting[0], bots[waiting[0]].choose(match.observe(waiting[0])))
            played += 1
    return played
