"""The checks that every game must pass. Each plays one seeded match and raises on a fault."""

import itertools
import json
from collections.abc import Iterator, Mapping
from typing import Any, Protocol

import msgspec

from parley.bots import SEARCH_BOT, bots_for, make_bot
from parley.bots.search import SearchBot, playouts
from parley.engine.chance import RandomChance
from parley.engine.errors import IllegalAction
from parley.engine.match import Match, Step, new_match, replay
from parley.engine.parts import Action, to_json
from parley.engine.record import MAX_STEPS
from parley.engine.wording import seat_names

SAMPLE_EVERY = 7  # the costly checks look at one position in this many

Chosen = Mapping[str, Any] | None
"""The options to play with."""


class Check(Protocol):
    def __call__(self, game: str, seats: int, seed: int, options: Chosen = None) -> None: ...


class Nonconforming(AssertionError):
    pass


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise Nonconforming(fault)


def _playing(match: Match, seed: int, bot_name: str = "random") -> Iterator[tuple[int, Action]]:
    """Plays to the end, yielding each seat and action just before it is applied."""
    bot = make_bot(bot_name, match.game.about.id, seed)
    order = RandomChance(seed)
    while match.result is None:
        _require(len(match.steps) < MAX_STEPS, "The game does not end.")
        _require(match.to_act, "The game is not over, yet waits for nobody.")
        seat = order.pick(match.to_act)
        action = bot.choose(match.observe(seat))
        yield seat, action
        match.apply(seat, action)


def _played(game: str, seats: int, seed: int, options: Chosen, bot_name: str = "random") -> Match:
    match = new_match(game, seats, seed, options)
    for _ in _playing(match, seed, bot_name):
        pass
    return match


def _known_to(match: Match, viewer: int | None) -> bytes:
    hand = None if viewer is None else (match.observe(viewer), match.game.guide(match.state, viewer))
    events = [event for _, event in match.story(len(match.steps)) if event.is_known_to(viewer)]
    return msgspec.json.encode((match.view(viewer), match.to_act, match.layout, hand, events))


def _viewers(match: Match) -> list[int | None]:
    return [None, *range(match.seats)]


def _position(match: Match) -> list[object]:
    return [len(match.steps), match.result, *(_known_to(match, viewer) for viewer in _viewers(match))]


def ends_with_a_result(game: str, seats: int, seed: int, options: Chosen = None) -> None:
    match = new_match(game, seats, seed, options)
    layout = to_json(match.layout)
    for _ in _playing(match, seed):
        _require(match.to_act == sorted(set(match.to_act)), "to_act is not ascending.")
    result = match.result
    assert result is not None
    _require(len(result.scores) == seats, "The result lacks a score for each seat.")
    _require(set(result.winners) <= set(range(seats)), "A winner is not a seat.")
    _require(not match.to_act, "A finished game still waits for someone.")
    _require(not any(map(match.legal_actions, range(seats))), "A finished game has legal actions.")
    _require(to_json(match.layout) == layout, "The layout changed during the match.")
    for _, event in match.story():
        _require(match.game.tell(event, seat_names(seats)), f"{event} has no sentence.")


def every_bot_finishes_the_same_way_twice(game: str, seats: int, seed: int, options: Chosen = None) -> None:
    for bot in bots_for(new_match(game, seats, seed, options).game).keys() - {
        SEARCH_BOT
    }:  # which has quicker checks of its own
        first, second = (_played(game, seats, seed, options, bot).record() for _ in range(2))
        _require(first == second, f"The same seed gave two different matches with the {bot} bot.")


def replays_from_its_record(game: str, seats: int, seed: int, options: Chosen = None) -> None:
    match = new_match(game, seats, seed, options)
    for _ in itertools.chain(_playing(match, seed), [None]):
        if match.result or len(match.steps).bit_count() <= 1:
            again = replay(json.loads(json.dumps(match.record())))
            _require(_position(again) == _position(match), "A replay reached another position.")


def clones_are_independent(game: str, seats: int, seed: int, options: Chosen = None) -> None:
    match = new_match(game, seats, seed, options)
    for _ in itertools.islice(_playing(match, seed), 0, None, SAMPLE_EVERY):
        before, fork = _position(match), match.clone()
        _require(_position(fork) == before, "A clone differs from its original.")
        for _ in itertools.islice(_playing(fork, seed + 1), 20):
            pass
        _require(_position(match) == before, "Playing a clone changed its original.")


def accepts_every_legal_action(game: str, seats: int, seed: int, options: Chosen = None) -> None:
    match = new_match(game, seats, seed, options)
    for _ in itertools.islice(_playing(match, seed), 0, None, SAMPLE_EVERY):
        for seat in range(seats):
            actions = match.legal_actions(seat)
            _require(len(set(actions)) == len(actions), "An action is listed twice.")
            for action in actions:
                _require(_accepts(match.clone(), seat, to_json(action)), f"{action} is listed but refused.")


def _accepts(match: Match, seat: int, action: Any) -> bool:
    try:
        match.apply(seat, action)
    except IllegalAction:
        return False
    return True


def _malformed(action: dict[str, Any]) -> Iterator[Any]:
    yield from (None, [], "pass", {}, {"type": "no_such_action"}, {**action, "no_such_field": 1})
    for name, value in action.items():
        yield {**action, name: {"nested": []}}
        if type(value) is int:
            yield from ({**action, name: wrong} for wrong in (True, str(value), value + 0.5, -(10**9)))


def refuses_bad_actions_unchanged(game: str, seats: int, seed: int, options: Chosen = None) -> None:
    match = new_match(game, seats, seed, options)
    earlier = {step.action for step in _played(game, seats, seed + 1, options).steps}
    for actor, action in itertools.islice(_playing(match, seed), 0, None, SAMPLE_EVERY):
        before = _position(match)
        for bad in _malformed(to_json(action)):
            _require(not _accepts(match, actor, bad), f"The malformed action {bad} was accepted.")
        for seat in range(seats):
            for unlisted in earlier.difference(match.legal_actions(seat)):
                _require(not _accepts(match, seat, unlisted), f"{unlisted} is accepted but not listed.")
        _require(_position(match) == before, "A refused action changed the match.")


def keeps_sealed_decisions_secret(game: str, seats: int, seed: int, options: Chosen = None) -> None:
    """Two matches that differ in one sealed decision look the same to others until its reveal."""
    finished = _played(game, seats, seed, options)
    chance = RandomChance(seed)
    match = finished.rewound(0)
    for number, step in enumerate(finished.steps):
        if step.action.sealed_until and step.seat is not None:
            alike = (other for other in match.legal_actions(step.seat) if type(other) is type(step.action))
            if rivals := [other for other in alike if other != step.action]:
                _compare_until_reveal(match, finished.steps[number:], chance.pick(rivals))
        match.play_recorded(step)


def _compare_until_reveal(match: Match, steps: list[Step], rival: Action) -> None:
    sealed = steps[0]
    assert sealed.action.sealed_until
    real, twin = match.clone(), match.clone()
    for distance, step in enumerate(steps):
        if any(isinstance(event, sealed.action.sealed_until) for event in step.events):
            return
        real.play_recorded(step)
        twin.play_recorded(msgspec.structs.replace(step, action=rival) if step is sealed else step)
        for viewer in _viewers(match) if distance.bit_count() <= 1 else ():  # ever more sparsely
            same = viewer == sealed.seat or _known_to(real, viewer) == _known_to(twin, viewer)
            _require(same, f"Viewer {viewer} can tell that seat {sealed.seat} sealed {sealed.action}.")


def imagines_what_was_observed(game: str, seats: int, seed: int, options: Chosen = None) -> None:
    match, chance = new_match(game, seats, seed, options), RandomChance(seed)
    if (tactics := match.game.tactics) is None:
        return
    for seat, _ in itertools.islice(_playing(match, seed), 0, None, SAMPLE_EVERY):
        observation = match.observe(seat)
        before, dream = to_json(observation), match.clone()
        dream.state = tactics(match.game, observation).imagine(chance)
        _require(to_json(dream.observe(seat)) == before, "An imagined state does not fit its observation.")
        for _ in itertools.islice(_playing(dream, seed), 10):
            pass
        _require(to_json(observation) == before, "Playing an imagined state changed the observation.")


def search_repeats_its_legal_choices(game: str, seats: int, seed: int, options: Chosen = None) -> None:
    match = new_match(game, seats, seed, options)
    for seat, _ in _playing(match, seed) if match.game.tactics else ():
        if len(match.steps).bit_count() <= 1:
            bots = (SearchBot(match.game, RandomChance(seed), playouts(4)) for _ in range(2))
            first, second = (bot.choose(match.observe(seat)) for bot in bots)
            _require(first == second, "The same seed and observation gave the search bot two choices.")
            _require(_accepts(match.clone(), seat, first), f"The search bot chose {first}, which is refused.")
            _require(match.game.word_action(match.state, seat, first), f"{first} has no words.")


def encodes_as_numbers(game: str, seats: int, seed: int, options: Chosen = None) -> None:
    match = new_match(game, seats, seed, options)
    if match.game.encoding is None:
        return
    encoding = match.game.encoding(new_match(game, seats, seed + 1, options).layout, seats)
    width = len(encoding.features(match.observe(0)))
    for _ in itertools.chain(itertools.islice(_playing(match, seed), 0, None, SAMPLE_EVERY), [None]):
        for observation in map(match.observe, range(seats)):
            features = encoding.features(observation)
            _require(len(features) == width, "The number of features changed.")
            _require(all(-1 <= feature <= 1 for feature in features), "A feature is outside -1 to 1.")
            numbers = {encoding.number(observation, action) for action in observation.legal_actions}
            _require(len(numbers) == len(observation.legal_actions), "Two legal actions share a number.")
            _require(
                all(0 <= each < encoding.action_count() for each in numbers), "A number is out of range."
            )


CHECKS: list[Check] = [
    ends_with_a_result,
    every_bot_finishes_the_same_way_twice,
    replays_from_its_record,
    clones_are_independent,
    accepts_every_legal_action,
    refuses_bad_actions_unchanged,
    keeps_sealed_decisions_secret,
    imagines_what_was_observed,
    search_repeats_its_legal_choices,
    encodes_as_numbers,
]
