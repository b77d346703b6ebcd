"""What a game provides. The engine, the table and the conformance suite need nothing else."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from msgspec import Struct

from parley.engine.chance import Chance
from parley.engine.content.custom import GameContent
from parley.engine.content.numbers import require_numbers
from parley.engine.encoding import Encoding
from parley.engine.errors import IllegalAction, ParleyError
from parley.engine.labels import label
from parley.engine.options import OptionInfo, describe_options, with_labels
from parley.engine.outlook import Outlook
from parley.engine.parts import Action, Announce, Bot, Event, Observation, Options, to_json
from parley.engine.policies import DealPolicy, TablePolicy
from parley.engine.rules import Rules
from parley.engine.study import Study
from parley.engine.tactics import Tactics
from parley.engine.validation import quoted, read_struct, read_tagged
from parley.engine.wording import listing

StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT", bound=Action)
EventT = TypeVar("EventT", bound=Event)
OptionsT = TypeVar("OptionsT", bound=Options)


class About(Struct, frozen=True, kw_only=True):
    """The facts about a game that would be printed on its box."""

    id: str
    title: str
    designers: str
    blurb: str
    minutes: str
    min_seats: int
    max_seats: int
    usual_seats: int
    has_secrets: bool
    secrets_outlast_game: bool = False
    """If this is true, the record goes only to a host who did not play."""
    seat_titles: tuple[str, ...] = ()
    """The seats' names, in a game where the seats differ."""
    first_seat_question: str = ""
    """The question that the lobby asks, if the designers have a rule for who begins."""
    recommended: dict[str, Any] = {}
    """Options that play better than the game as written, if any are known."""
    recommended_by_seats: dict[int, dict[str, Any]] = {}
    """For a number of seats, further recommended options. Each replaces any of its name in `recommended`."""
    recommended_because: str = ""

    def recommended_for(self, seats: int) -> dict[str, Any]:
        options: dict[str, Any] = to_json(self.recommended | self.recommended_by_seats.get(seats, {}))
        return options

    @property
    def seat_span(self) -> str:
        return (
            f"{self.min_seats} to {self.max_seats}"
            if self.min_seats < self.max_seats
            else str(self.min_seats)
        )


@dataclass(frozen=True)
class Edition:
    """Another way to play a game, with its own rules, bots and rulebook.

    It has the same id, options, content and bot names as the game that lists it.
    """

    game: "AnyGame"
    layout_type: type
    """The class of its layout. This is how a bot tells from an observation which edition is being played."""


class Game(Rules[StateT, ActionT], Generic[StateT, ActionT, EventT, OptionsT]):
    about: ClassVar[About]
    rules_version: ClassVar[int] = 1
    """Raise this with any change to a rule. `setup` is told which version a match plays by."""
    rulebook: ClassVar[Traversable]
    lesson: ClassVar[Traversable | None] = None
    """A script for "Teach me". It needs the game's own browser code."""
    bots: ClassVar[Mapping[str, Callable[[Chance], Bot]]]
    """The game's own bots. Every game has a `steady` one."""

    tactics: ClassVar[type[Tactics[Any, Any]] | None] = None
    """A game that has tactics can be played by the search bot, which also gives the hints."""
    outlook: ClassVar[type[Outlook[Any]]] = Outlook
    study: ClassVar[type[Study[Any, Any]]] = Study
    encoding: ClassVar[type[Encoding[Any, Any]] | None] = None
    content: GameContent[Any] = GameContent(None)
    table_policy: ClassVar[TablePolicy[Any]] = TablePolicy()
    deal_policy: ClassVar[DealPolicy[Any]] = DealPolicy()
    other_editions: Mapping[str, Edition] = {}
    """The other editions, by their values of the option that is marked as the edition.

    That option's default stands for this game itself.
    """

    options_type: type[OptionsT]
    client_types: ClassVar[Mapping[str, Any]] = {}
    """Types that the game's browser code needs, by the name to give them in TypeScript."""

    @abstractmethod
    def setup(
        self, seats: int, options: OptionsT, rules_version: int, chance: Chance, announce: Announce
    ) -> StateT: ...

    @abstractmethod
    def tell(self, event: EventT, names: Sequence[str]) -> str:
        """Returns the event as a sentence."""

    def check_options(self, seats: int, options: OptionsT) -> None:
        """Raises ParleyError for values that are each in range but do not go together."""

    def rulebook_words(self, options: OptionsT, content: Any) -> Mapping[str, str]:
        """Returns the passages of the rulebook that a variant may change, where a bare number will not do."""
        return {}

    @property
    def has_deals(self) -> bool:
        return type(self.deal_policy) is not DealPolicy

    @cached_property
    def option_infos(self) -> tuple[OptionInfo, ...]:
        return describe_options(self.options_type, self.content.built_in)

    def read_options(self, seats: object, data: object) -> OptionsT:
        about = self.about
        if type(seats) is not int or not about.min_seats <= seats <= about.max_seats:
            raise ParleyError(
                f"seats allows {about.seat_span} for {about.title}, not {quoted(seats)}.",
                on_screen=f"{about.title} is for {about.seat_span} players.",
            )
        for option in self.option_infos:
            if option.control == "numbers" and isinstance(data, Mapping):
                require_numbers(self.content.built_in, data.get(option.name))
        options = read_struct({} if data is None else data, self.options_type, about.title, "option")
        for option in self.option_infos:
            value = getattr(options, option.name)
            if option.control == "seat" and value is not None and not 0 <= value < seats:
                raise ParleyError(
                    f"The option {option.name} allows 0 to {seats - 1}, or null, not {quoted(value)}.",
                    on_screen=f"{label(option.title)} names a seat that the table does not have.",
                )
        try:
            edition_for(self, options).check_options(seats, options)
        except ParleyError as error:
            error.on_screen = error.on_screen or with_labels(str(error), self.option_infos)
            raise
        return options

    def read_action(self, data: object, *, by_host: bool = False) -> Any:
        union = self.table_policy.host_action_type if by_host else self.action_type
        if union is None:
            raise IllegalAction(f"{self.about.title} has no host actions.")
        fault = ""
        if isinstance(data, Action):  # A struct's constructor checks no types.
            fault = f"{type(data).__name__} does not fit the game's action_type. "
            data = {"type": data.__struct_config__.tag, **msgspec.structs.asdict(data)}
        try:
            return read_tagged(data, union, "action")
        except ParleyError as error:
            raise IllegalAction(f"{fault}{error}", on_screen=error.on_screen) from None


AnyGame = Game[Any, Any, Any, Any]


def edition_named(game: AnyGame, name: str | None) -> AnyGame:
    """Returns the edition with that name. `None` stands for the game as written."""
    if name is None or not game.other_editions:
        return game
    if name in game.other_editions:
        return game.other_editions[name].game
    option = _edition_option(game)
    if name != option.default:
        raise ParleyError(
            f"edition allows {listing(option.choices, 'or')}, not {quoted(name)}.",
            on_screen=f"{game.about.title} has no such edition.",
        )
    return game


def edition_for(game: AnyGame, options: Options) -> AnyGame:
    """Returns the edition that the options choose. A game with one edition is returned as it is."""
    return edition_named(game, getattr(options, _edition_option(game).name)) if game.other_editions else game


def edition_observed(game: AnyGame, observation: Observation[Any, Any]) -> AnyGame:
    """Returns the edition that an observation comes from."""
    for edition in game.other_editions.values():
        if isinstance(observation.layout, edition.layout_type):
            return edition.game
    return game


def _edition_option(game: AnyGame) -> OptionInfo:
    (option,) = (option for option in game.option_infos if option.edition)
    return option
