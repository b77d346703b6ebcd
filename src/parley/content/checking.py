"""Reads a set of files as a variant of a game, and checks that bots can finish it."""

import re
import time
from collections.abc import Iterator

from msgspec import Struct

from parley.bots import USUAL_BOT, find_bot
from parley.content.exporting import README
from parley.content.faults import Fault, FaultyContent
from parley.content.files import File, files_by_part, game_of, unpack, variant_name_in, why_unread
from parley.content.reading import ContentReader
from parley.content.sheets import Source
from parley.content.values import OPTIONS, content_data, options_with, values_in
from parley.engine.chance import RandomChance
from parley.engine.content.changes import part_changes
from parley.engine.content.custom import CONTENT, content_key
from parley.engine.content.sheets import Data, RowSheet
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.match import new_match
from parley.engine.record import MAX_STEPS
from parley.tables.changes import changes_between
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
    name: str | None = None
    """Files that were downloaded as a whole variant have its name."""
    spared: list[str] = []
    """Says which of the earlier options were kept, although the files give their usual values."""
    cautions: list[str] = []
    """Each points out something in the files that is sound, but easily meant otherwise."""

    @property
    def warnings(self) -> list[str]:
        return [why_unread(self.game, name) for name in self.unread if name.lower() != README.lower()]


class Earlier(Struct, frozen=True):
    """What a table or a variant has already. Files change only the parts that they hold."""

    options: Data = {}
    seats: int | None = None
    """If this is set, no other number of seats is checked."""
    resets: bool | None = None
    """Whether an option's usual value in the files undoes an earlier change to it.

    Most such rows were simply never touched. So by default it does only if the files are a whole variant.
    """


def read_files(
    given: list[File],
    game_id: str | None = None,
    encoding: str | None = None,
    notify: Notify | None = None,
    earlier: Earlier | None = None,
) -> Variant:
    """Reads the files as a variant of a game, or raises FaultyContent.

    Files that do not say which game they are for are taken to be for `game_id`. A file that is not Unicode
    is read in `encoding`. If none is given it is detected, and `notify` is told what was assumed.
    """
    check_encoding(encoding)
    files, faults, earlier = unpack(given), list[Fault](), earlier or Earlier()
    game, name = game_of(files, game_id), variant_name_in(files)
    found = files_by_part(game, files, faults)
    sources = {part: Source(file.name, file.data, encoding, notify) for part, file in found.items()}
    reader = ContentReader(game, sources, faults, content_data(game, earlier.options))
    before, stated = values_in(game, earlier.options), reader.read_options()
    usual, whole = values_in(game, {}), options_with(game, before | stated)
    touched = {name: value for name, value in stated.items() if value != usual[name]}
    resets = bool(name) if earlier.resets is None else earlier.resets
    options = whole if resets else options_with(game, before | touched)
    spared = changes_between(game, whole, options) if not faults else []
    options = checked_options(reader, options, earlier.seats)
    if faults:
        raise FaultyContent(faults)
    names = {part: file.name for part, file in found.items()}
    unread = [file.name for file in files if file not in found.values()]
    cautions = list(_cautions(reader, content_data(game, earlier.options)))
    return Variant(game, options, names, unread, name, spared, cautions)


def _cautions(reader: ContentReader, before: Data) -> Iterator[str]:
    for sheet in reader.game.content.sheets:
        if isinstance(sheet, RowSheet) and (key := sheet.key):
            earlier = {row[key]: row for row in sheet.rows(before)}
            for row in reader.rows.get(sheet.name, {}).values():
                yield from sheet.cautions(row, earlier.get(row[key]))


def checked_options(reader: ContentReader, options: Data, seats: int | None = None) -> Data:
    """Reads the content into the options. If the game refuses them, that joins the reader's faults."""
    game, names = reader.game, {part: source.name for part, source in reader.sources.items()}
    reader.read_content()
    is_content_valid = all(fault.file == names.get(OPTIONS) for fault in reader.faults)
    try:
        if is_content_valid and content_key(reader.content) != content_key(content_data(game, {})):
            options = options | {CONTENT: reader.content}
        for count, chosen in _setups(game, options):
            if seats in (None, count):
                game.read_options(count, chosen)
    except ParleyError as error:
        named = [row for name, row in reader.option_rows.items() if re.search(rf"\b{name}\b", str(error))]
        blamed = names[OPTIONS] if named else ", ".join(_changed_files(reader))
        reader.faults.append(Fault(blamed, named[0] if named else None, str(error), None, error.for_screen()))
    return options


def _changed_files(reader: ContentReader) -> list[str]:
    usual = content_data(reader.game, {})
    parts = [part for part in reader.game.content.sheets if part.name in reader.sources]
    changed = [part.name for part in parts if any(part_changes(part, usual, reader.content))]
    return [reader.sources[name].name for name in changed or reader.sources]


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


def play_trial_games(variant: Variant, only_seats: int | None = None) -> int:
    """Plays seeded games between bots, and returns how many. Raises FaultyContent if one does not end."""
    game, deadline, played = variant.game, time.thread_time() + TRIAL_SECONDS, 0
    for name in TRIAL_BOTS:
        for seats, options in _setups(game, variant.options):
            if only_seats not in (None, seats):
                continue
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
