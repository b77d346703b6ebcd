"""A match is one playing of a game. It holds the state and the steps that led to it."""

import copy
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

from parley.engine.chance import Chance, RandomChance, RecordingChance, ScriptedChance
from parley.engine.errors import IllegalAction, MisdeclaredAction, ParleyError
from parley.engine.game import AnyGame, edition_for
from parley.engine.memories import Memories
from parley.engine.parts import Action, Event, Observation, Result, to_json
from parley.engine.record import FORMAT, TOO_NEW, History, Record, RecordedStep, read_record
from parley.engine.registry import find_game
from parley.engine.secrecy import gives_history
from parley.engine.validation import quoted
from parley.engine.wording import with_names


class Step(Struct, frozen=True):
    seat: int | None
    action: Action
    chance: tuple[int, ...]
    events: tuple[Event, ...]

    @property
    def is_reversible(self) -> bool:
        """Whether it can be taken back, because nobody learned anything that would help on a second try."""
        return not (
            self.seat is None
            or self.chance
            or self.action.sealed_until
            or self.action.final
            or any(event.shows_secret for event in self.events)
        )


def _wrong_return(method: str, wanted: str, given: object) -> TypeError:
    """Left alone, the value would fail deep inside Parley, where nothing names the author's method."""
    kind = "None" if given is None else f"a value of type {type(given).__name__}"
    return TypeError(f"{method} must return {wanted}, not {kind}.")


class Match:
    """Make one with `new_match` or `replay`. docs/interface.md lists the public members."""

    def __init__(
        self, game: AnyGame, seats: int, options: object, rules: int, opening: Chance, chance: RandomChance
    ) -> None:
        if rules > game.rules_version:
            raise ParleyError(
                f"rules allows up to {game.rules_version} for {game.about.title}, not {quoted(rules)}. "
                "Upgrade Parley to open this game.",
                on_screen=TOO_NEW,
            )
        self.options = game.read_options(seats, options)
        self.game = edition_for(game, self.options)
        """The edition that is being played. Only this object can be given the match's state."""
        self.seats = seats
        self.rules = rules
        self.steps: list[Step] = []
        self._chance = chance
        recording = RecordingChance(opening)
        events: list[Event] = []
        self.state = self.game.setup(seats, self.options, rules, recording, events.append)
        self.setup_chance = tuple(recording.outcomes)
        self.setup_events = tuple(events)
        self._memories = Memories(seats)
        for event in events:
            self._memories.add(event)

    @property
    def to_act(self) -> list[int]:
        return self._to_act_in(self.state)

    def _to_act_in(self, state: Any) -> list[int]:
        seats = self.game.to_act(state)
        if type(seats) is not list and not isinstance(seats, Iterable):
            raise _wrong_return("to_act", "a list of seats, such as [0]", seats)
        return seats

    @property
    def result(self) -> Result | None:
        return self._result_of(self.state)

    def _result_of(self, state: Any) -> Result | None:
        result = self.game.result(state)
        if result is not None and not isinstance(result, Result):
            raise _wrong_return("result", "a Result or None", result)
        return result

    @property
    def layout(self) -> Any:
        return self.game.layout(self.state)

    def legal_actions(self, seat: int) -> list[Action]:
        self._require_seat(seat, ParleyError)
        actions = self.game.legal_actions(self.state, seat)
        if type(actions) is not list and not isinstance(actions, Iterable):
            raise _wrong_return("legal_actions", "a list of actions", actions)
        return list(actions)

    def view(self, seat: int | None) -> Any:
        if seat is not None:
            self._require_seat(seat, ParleyError)
        return self.game.view(self.state, seat)

    def observe(self, seat: int) -> Observation[Any, Any]:
        view, legal, events = self.view(seat), self.legal_actions(seat), self._memories.of(seat)
        return Observation(seat, view, self.layout, legal, events, self.seats, self._history())

    def _history(self) -> History | None:
        if not gives_history(self.game, self.seats, self.options):
            return None
        steps = tuple([RecordedStep(step.seat, step.action, step.chance) for step in self.steps])
        return History(self.seats, self.options, self.rules, self.setup_chance, steps)

    def apply(self, seat: int, action: Action | Mapping[str, Any]) -> list[Event]:
        """Plays the action, or raises IllegalAction and changes nothing. Returns its events."""
        self._require_seat(seat, IllegalAction)
        return list(self.play(seat, action).events)

    def play(self, seat: int | None, data: object, chance: Chance | None = None) -> Step:
        """Works like `apply`, but also takes the host (`None`) and the caller's own source of chance."""
        step = self._step(self.state, seat, data, chance or self._chance)
        self.steps.append(step)
        for event in step.events:
            self._memories.add(event)
        return step

    def rehearse(self, seat: int | None, data: object) -> Step:
        """Returns the step that `play` would, but leaves the match unchanged."""
        state = self.game.clone(self.state)
        step = self._step(state, seat, data, self._chance.clone())
        # Rules that cannot say how the game then stands must fail now, before the step is stored.
        self._to_act_in(state)
        self._result_of(state)
        return step

    def _step(self, state: Any, seat: int | None, data: object, chance: Chance) -> Step:
        game = self.game
        try:
            action = game.read_action(data, by_host=seat is None)
        except IllegalAction:
            if seat is not None and seat in range(self.seats):
                self._blame_the_rules_if_offered(game.legal_actions(state, seat), data)
            raise
        if self._result_of(state) is not None:
            raise IllegalAction("The game is over.")
        recording = RecordingChance(chance)
        events: list[Event] = []
        if seat is None:
            if action not in game.table_policy.host_actions(state).values():
                raise IllegalAction("The host cannot do that now.")
            game.table_policy.apply_host(state, action, recording, events.append)
        else:
            self._require_seat(seat, IllegalAction)
            game.check(state, seat, action)
            game.apply(state, seat, action, recording, events.append)
        return Step(seat, action, tuple(recording.outcomes), tuple(events))

    def _blame_the_rules_if_offered(self, offered: Iterable[Action], data: object) -> None:
        for action in offered:
            try:
                if data in (action, to_json(action)):
                    self.game.read_action(action)
            except IllegalAction as error:
                raise MisdeclaredAction(
                    f"The game's code has a slip: legal_actions offers {action}, but {error}"
                ) from None

    def play_recorded(self, step: RecordedStep | Step) -> Step:
        script = ScriptedChance(step.chance)
        played = self.play(step.seat, step.action, script)
        script.require_spent()
        return played

    def clone(self) -> "Match":
        clone = copy.copy(self)
        clone.state = self.game.clone(self.state)
        clone.steps = self.steps.copy()
        clone._memories = self._memories.clone()
        clone._chance = self._chance.clone()
        return clone

    def __copy__(self) -> "Match":
        """Without this, `copy.copy` would use `__reduce__` and replay the whole match."""
        shallow = object.__new__(Match)
        vars(shallow).update(vars(self))
        return shallow

    def __deepcopy__(self, memo: dict[int, object]) -> "Match":
        return self.clone()

    def __reduce__(self) -> tuple[object, ...]:
        """A match is pickled as its record and its source of chance, so a state need not be picklable."""
        return replay, (self.record(),), {"_chance": self._chance}

    def rewound(self, steps: int) -> "Match":
        """Returns a new match in the position that this one had after that many steps."""
        opening = ScriptedChance(self.setup_chance)
        earlier = Match(self.game, self.seats, to_json(self.options), self.rules, opening, RandomChance())
        for step in self.steps[:steps]:
            earlier.play_recorded(step)
        return earlier

    def story(self, start: int = 0, stop: int | None = None) -> Iterator[tuple[int, Event]]:
        """Yields each event with the number of its step, for the steps in a range. Setup is step 0."""
        if start == 0:
            yield from ((0, event) for event in self.setup_events)
        for number in range(max(start, 1), len(self.steps) + 1 if stop is None else stop):
            yield from ((number, event) for event in self.steps[number - 1].events)

    def told(self, event: Event, names: Sequence[str]) -> str:
        words: object = self.game.tell(event, names)
        if not isinstance(words, str):
            raise _wrong_return("tell", f"text for {type(event).__name__}", words)
        return with_names(words, names)

    def record(self) -> dict[str, Any]:
        """Returns plain JSON data that `replay` reads. It holds every secret."""
        record = Record(
            format=FORMAT,
            game=self.game.about.id,
            rules=self.rules,
            seats=self.seats,
            options=to_json(self.options),
            setup=self.setup_chance,
            steps=[RecordedStep(step.seat, step.action, step.chance) for step in self.steps],
        )
        data: dict[str, Any] = to_json(record)
        return data

    def _require_seat(self, seat: object, error: type[ParleyError]) -> None:
        if type(seat) is not int or not 0 <= seat < self.seats:
            raise error(f"seat allows 0 to {self.seats - 1}, not {quoted(seat)}.")


def new_match(
    game: str, seats: int, seed: int | None = None, options: Mapping[str, Any] | None = None
) -> Match:
    found = find_game(game)
    chance = RandomChance(seed)
    return Match(found, seats, options, found.rules_version, chance, chance)


def replay(record: Mapping[str, Any]) -> Match:
    """Returns the match that a record leads to, ready to play on."""
    return resume(read_record(record))


def resume(record: Record) -> Match:
    opening = ScriptedChance(record.setup)
    place, number = "The record's setup", 0
    try:
        match = Match(
            find_game(record.game), record.seats, record.options, record.rules, opening, RandomChance()
        )
        opening.require_spent()
        for number, step in enumerate(record.steps, 1):
            place = f"Step {number} of the record"
            match.play_recorded(step)
    except ParleyError as error:
        on_screen = (
            f"This record has been changed or damaged, at {f'move {number}' if number else 'its start'}."
        )
        raise ParleyError(
            f"{place} is wrong: {error}", on_screen=on_screen if number else error.on_screen or on_screen
        ) from None
    return match
