"""The stored form of a match. It needs no seed, since it lists what chance gave."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from parley.engine.chance import ScriptedChance
from parley.engine.errors import ParleyError
from parley.engine.validation import read_struct

FORMAT = 1
MAX_STEPS = 50_000
MAX_RECORD_BYTES = 4 * 1024 * 1024

NOT_A_RECORD = "That file is not the record of a game, or it is damaged. Download the record again."
TOO_NEW = "This record was made by a newer Parley. The server needs an upgrade to open it."


class RecordedStep(Struct, frozen=True):
    seat: int | None
    """`None` is the host."""
    action: Any
    chance: tuple[int, ...] = ()


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: Annotated[int, Meta(ge=1)]
    game: str
    rules: Annotated[int, Meta(ge=1)]
    seats: int
    options: dict[str, Any]
    setup: tuple[int, ...]
    """The chance outcomes drawn before the first action."""
    steps: Annotated[list[RecordedStep], Meta(max_length=MAX_STEPS)]
    names: list[Annotated[str, Meta(max_length=4000)]] | None = None


class History(Struct, frozen=True):
    """How a game that hides nothing reached its position, so that the search bot needs no `imagine`.

    It stands in for the state, which may be any object and so cannot be sent to a bot's process.
    """

    seats: int
    options: Any
    rules: int
    setup: tuple[int, ...]
    steps: tuple[RecordedStep, ...]

    def replay(self, game: Any) -> Any:
        """Returns a new state of that game."""
        announce = list[object]().append
        state = game.setup(self.seats, self.options, self.rules, ScriptedChance(self.setup), announce)
        for step in self.steps:
            if step.seat is None:
                game.table_policy.apply_host(state, step.action, ScriptedChance(step.chance), announce)
            else:
                game.apply(state, step.seat, step.action, ScriptedChance(step.chance), announce)
        return state


def read_record(data: object) -> Record:
    version = data.get("format") if isinstance(data, Mapping) else None
    if type(version) is int and version > FORMAT:
        raise ParleyError(
            f"This record's format is newer than {FORMAT}. Upgrade Parley to open it.", on_screen=TOO_NEW
        )
    try:
        record = read_struct(data, Record, "The record")
    except ParleyError as error:
        raise ParleyError(str(error), on_screen=NOT_A_RECORD) from None
    if record.names is not None and len(record.names) != record.seats:
        raise ParleyError("The record's names must list one name for each seat.", on_screen=NOT_A_RECORD)
    return record
