"""Reads a set of files as a variant of a game, and checks that bots can finish it."""

import re
import time
from collections.abc import Iterator

from msgspec import Struct

from parley.bots import USUAL_BOT, find_bot
from parley.content.faults import Fault, FaultyContent
from parley.content.files import File, files_by_part, game_of, unpack
from parley.content.reading import ContentReader
from parley.content.values import OPTIONS
from parley.engine.chance import RandomChance
from parley.engine.content.custom import CONTENT, content_key
from parley.engine.content.sheets import Data
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.match import new_match
from parley.engine.parts import to_json
from parley.engine.record import MAX_STEPS
from parley.tabular.decoding import Notify, check_encoding

TRIAL_BOTS = (USUAL_BOT, "random")
TRIAL_SECONDS = 10
"""All of a variant's trial games together may take this much of the thread's own time."""


class Variant(Struct, frozen=True):
    game: AnyGame
    options: Data
    """Only the options that differ from the built-in game are here."""
    files: dict[str, str]
    """This maps each part to the name of the file that it came from."""
    unread: list[str]


def read_files(
    given: list[File], game_id: str | None = None, encoding: str | None = None, notify: Notify | None = None
) -> Variant:
    """Reads the files as a variant of a game, or raises FaultyContent.

    Files that do not say which game they are for are taken to be for `game_id`. A file that is not Unicode
    is read in `encoding`. If none is given it is detected, and `notify` is told what was assumed.
    """
    check_encoding(encoding)
    files, faults = unpack(given), list[Fault]()
    game = game_of(files, game_id)
    reader = ContentReader(game, files_by_part(game, files, faults), faults, encoding, notify)
    options = reader.read_options()
    reader.read_content()
    names = {part: file.name for part, file in reader.files.items()}
    is_content_valid = all(fault.file == names.get(OPTIONS) for fault in faults)
    try:
        if (
            is_content_valid
            and game.content.sheets
            and content_key(reader.content) != content_key(to_json(game.content.built_in))
        ):
            options[CONTENT] = reader.content
        for seats, chosen in _setups(game, options):
            game.read_options(seats, chosen)
    except ParleyError as error:
        named = [row for name, row in reader.option_rows.items() if re.search(rf"\b{name}\b", str(error))]
        blamed = names[OPTIONS] if named else ", ".join(_changed_files(reader))
        faults.append(Fault(blamed, named[0] if named else None, str(error)))
    if faults:
        raise FaultyContent(faults)
    return Variant(game, options, names, [file.name for file in files if file.name not in names.values()])


def _changed_files(reader: ContentReader) -> list[str]:
    usual = to_json(reader.game.content.built_in)
    parts = [part for part in reader.game.content.sheets if part.name in reader.files]
    changed = [part.name for part in parts if part.within(reader.content) != part.within(usual)]
    return [reader.files[name].name for name in changed or reader.files]


def _setups(game: AnyGame, options: Data) -> Iterator[tuple[int, Data]]:
    """Returns each seat count and options to check. Custom content is checked in every edition."""
    about, variants = game.about, [options]
    for option in game.option_infos:
        if option.edition and CONTENT in options:
            others = (each for each in option.choices if each != options.get(option.name, option.default))
            variants += [{option.name: each, CONTENT: options[CONTENT]} for each in others]
    named = (options.get(option.name, 0) for option in game.option_infos if option.control == "seat")
    fewest = min(about.max_seats, max([about.min_seats, *((seat or 0) + 1 for seat in named)]))
    return ((seats, each) for seats in range(fewest, about.max_seats + 1) for each in variants)


def play_trial_games(variant: Variant) -> int:
    """Plays seeded games between bots, and returns how many. Raises FaultyContent if one does not end."""
    game, deadline, played = variant.game, time.thread_time() + TRIAL_SECONDS, 0
    for name in TRIAL_BOTS:
        for seats, options in _setups(game, variant.options):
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
