"""Each check plays a seeded match, and raises `Nonconforming` if it finds a fault."""

import copy
import itertools
import json
import pickle
from collections.abc import Iterator
from typing import Any, Protocol

import msgspec

from parley.bots import SEARCH_BOT, bots_for
from parley.bots.search import SearchBot, playouts
from parley.conformance import scenes
from parley.conformance.faults import require
from parley.conformance.playing import OptionValues, ever_more_rarely, moves, sampled_moves
from parley.engine.chance import RandomChance
from parley.engine.errors import IllegalAction
from parley.engine.match import Match, Step, new_match, replay
from parley.engine.parts import Action, to_json
from parley.engine.secrecy import imagines, is_searchable
from parley.engine.wording import seat_names


class Check(Protocol):
    def __call__(self, game: str, seats: int, seed: int, options: OptionValues = None) -> None: ...


def _played(game: str, seats: int, seed: int, options: OptionValues, bot_name: str | None = None) -> Match:
    match = new_match(game, seats, seed, options)
    for _ in moves(match, seed, bot_name):
        pass
    return match


def _play_on(match: Match, seed: int, steps: int) -> None:
    """Plays a few random moves, which are much quicker to choose than varied ones."""
    for _ in itertools.islice(moves(match, seed, "random"), steps + 1):
        pass


def _known_to(match: Match, viewer: int | None) -> bytes:
    private = None if viewer is None else (match.observe(viewer), match.game.guide(match.state, viewer))
    events = [event for _, event in match.story(len(match.steps)) if event.is_known_to(viewer)]
    return msgspec.json.encode((match.view(viewer), match.to_act, match.layout, private, events))


def _viewers(match: Match) -> list[int | None]:
    return [None, *range(match.seats)]


def _position(match: Match) -> list[object]:
    return [len(match.steps), match.result, *(_known_to(match, viewer) for viewer in _viewers(match))]


def ends_with_a_result(game: str, seats: int, seed: int, options: OptionValues = None) -> None:
    match = new_match(game, seats, seed, options)
    layout = to_json(match.layout)
    for _ in moves(match, seed):
        require(match.to_act == sorted(set(match.to_act)), "to_act is not ascending.")
    result = match.result
    assert result is not None
    require(len(result.scores) == seats, "The result lacks a score for each seat.")
    require(set(result.winners) <= set(range(seats)), "A winner is not a seat.")
    require(not match.to_act, "A finished game still waits for someone.")
    require(not any(map(match.legal_actions, range(seats))), "A finished game has legal actions.")
    require(to_json(match.layout) == layout, "The layout changed during the match.")
    for _, event in match.story():
        require(match.game.tell(event, seat_names(seats)), f"{event} has no sentence.")


def every_bot_finishes_the_same_way_twice(
    game: str, seats: int, seed: int, options: OptionValues = None
) -> None:
    """The search bot is left out, because it is slow and has a quicker check of its own."""
    edition = new_match(game, seats, seed, options).game
    for bot in sorted(bots_for(edition).keys() - {SEARCH_BOT}):
        first, second = (_played(game, seats, seed, options, bot).record() for _ in range(2))
        require(first == second, f"The same seed gave two different matches with the {bot} bot.")


def replays_from_its_record(game: str, seats: int, seed: int, options: OptionValues = None) -> None:
    match = new_match(game, seats, seed, options)
    for _ in itertools.chain(sampled_moves(match, seed, ever_more_rarely), [None]):
        again = replay(json.loads(json.dumps(match.record())))
        require(_position(again) == _position(match), "A replay reached another position.")


def clones_are_independent(game: str, seats: int, seed: int, options: OptionValues = None) -> None:
    match = new_match(game, seats, seed, options)
    for seat, action in sampled_moves(match, seed):
        before, clone = _position(match), match.clone()
        require(_position(clone) == before, "A clone differs from its original.")
        clone.apply(seat, action)
        _play_on(clone, seed + 1, 20)
        require(_position(match) == before, "Playing a clone changed its original.")


def survives_deepcopy_and_pickle(game: str, seats: int, seed: int, options: OptionValues = None) -> None:
    seeded = new_match(game, seats, seed, options)
    for steps in (1, 30):
        _play_on(seeded, seed, steps)
        _require_true_copies(replay(seeded.record()), seed, is_seeded=False)
        _require_true_copies(seeded, seed, is_seeded=True)


def _require_true_copies(match: Match, seed: int, is_seeded: bool) -> None:
    before = _position(match)
    copies = copy.deepcopy(match), pickle.loads(pickle.dumps(match))
    for each in copies:
        require(_position(each) == before, "A copy differs from its original.")
        _play_on(each, seed, 10)
    require(_position(match) == before, "Playing a copy changed its original.")
    if is_seeded:
        _play_on(match, seed, 10)
        same = all(each.record() == match.record() for each in copies)
        require(same, "A copy of a seeded match went on differently.")


def accepts_every_legal_action(game: str, seats: int, seed: int, options: OptionValues = None) -> None:
    match = new_match(game, seats, seed, options)
    for _ in sampled_moves(match, seed):
        for seat in range(seats):
            actions = match.legal_actions(seat)
            require(len(set(actions)) == len(actions), "An action is listed twice.")
            for action in actions:
                require(_accepts(match.clone(), seat, to_json(action)), f"{action} is listed but refused.")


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


def refuses_bad_actions_unchanged(game: str, seats: int, seed: int, options: OptionValues = None) -> None:
    """Deals are left out of this check, because the rules may accept one that they do not list."""
    match, other = (new_match(game, seats, each, options) for each in (seed, seed + 1))
    other_moves = moves(other, seed + 1, invents_deals=False)
    listed_elsewhere = {action for seat, action in other_moves if action in other.legal_actions(seat)}
    for actor, action in sampled_moves(match, seed, invents_deals=False):
        before = _position(match)
        for bad in _malformed(to_json(action)) if action in match.legal_actions(actor) else ():
            require(not _accepts(match, actor, bad), f"The malformed action {bad} was accepted.")
        for seat in range(seats):
            for unlisted in listed_elsewhere.difference(match.legal_actions(seat)):
                require(not _accepts(match, seat, unlisted), f"{unlisted} is accepted but not listed.")
        require(_position(match) == before, "A refused action changed the match.")


def keeps_sealed_decisions_secret(game: str, seats: int, seed: int, options: OptionValues = None) -> None:
    """Two matches that differ in one sealed decision must look the same to others until it is revealed."""
    finished = _played(game, seats, seed, options)
    chance = RandomChance(seed)
    match = finished.rewound(0)
    for number, step in enumerate(finished.steps):
        if step.action.sealed_until and step.seat is not None:
            alike = (other for other in match.legal_actions(step.seat) if type(other) is type(step.action))
            if alternatives := [other for other in alike if other != step.action]:
                _compare_until_reveal(match, finished.steps[number:], chance.pick(alternatives))
        match.play_recorded(step)


def _compare_until_reveal(match: Match, steps: list[Step], alternative: Action) -> None:
    sealed = steps[0]
    assert sealed.action.sealed_until
    real, altered = match.clone(), match.clone()
    for distance, step in enumerate(steps):
        if any(isinstance(event, sealed.action.sealed_until) for event in step.events):
            return
        real.play_recorded(step)
        altered.play_recorded(msgspec.structs.replace(step, action=alternative) if step is sealed else step)
        for viewer in _viewers(match) if ever_more_rarely(distance) else ():
            same = viewer == sealed.seat or _known_to(real, viewer) == _known_to(altered, viewer)
            require(same, f"Viewer {viewer} can tell that seat {sealed.seat} sealed {sealed.action}.")


def imagines_what_was_observed(game: str, seats: int, seed: int, options: OptionValues = None) -> None:
    match, chance = new_match(game, seats, seed, options), RandomChance(seed)
    if not imagines(match.game) or (tactics := match.game.tactics) is None:
        return
    for mover, _ in sampled_moves(match, seed):
        seat = mover if mover in match.to_act else match.to_act[0]
        observation = match.observe(seat)
        before, imagined = to_json(observation), match.clone()
        imagined.state = tactics(match.game, observation).imagine(chance)
        require(to_json(imagined.observe(seat)) == before, "An imagined state does not fit its observation.")
        _play_on(imagined, seed, 10)
        require(to_json(observation) == before, "Playing an imagined state changed the observation.")


def search_repeats_its_legal_choices(game: str, seats: int, seed: int, options: OptionValues = None) -> None:
    match = new_match(game, seats, seed, options)
    for seat, _ in sampled_moves(match, seed, ever_more_rarely) if is_searchable(match.game) else ():
        if seat in match.to_act:
            bots = (SearchBot(match.game, RandomChance(seed), playouts(4)) for _ in range(2))
            first, second = (bot.choose(match.observe(seat)) for bot in bots)
            require(first == second, "The same seed and observation gave the search bot two choices.")
            require(_accepts(match.clone(), seat, first), f"The search bot chose {first}, which is refused.")
            require(match.game.word_action(match.state, seat, first), f"{first} has no words.")


def encodes_as_numbers(game: str, seats: int, seed: int, options: OptionValues = None) -> None:
    match = new_match(game, seats, seed, options)
    if match.game.encoding is None:
        return
    encoding = match.game.encoding(new_match(game, seats, seed + 1, options).layout, seats)
    width = len(encoding.features(match.observe(0)))
    for _ in itertools.chain(sampled_moves(match, seed), [None]):
        for observation in map(match.observe, range(seats)):
            features = encoding.features(observation)
            require(len(features) == width, "The number of features changed.")
            require(all(-1 <= feature <= 1 for feature in features), "A feature is outside -1 to 1.")
            numbers = {encoding.number(observation, action) for action in observation.legal_actions}
            require(len(numbers) == len(observation.legal_actions), "Two legal actions share a number.")
            require(all(0 <= each < encoding.action_count() for each in numbers), "A number is out of range.")


CHECKS: list[Check] = [
    ends_with_a_result,
    every_bot_finishes_the_same_way_twice,
    replays_from_its_record,
    clones_are_independent,
    survives_deepcopy_and_pickle,
    accepts_every_legal_action,
    refuses_bad_actions_unchanged,
    keeps_sealed_decisions_secret,
    imagines_what_was_observed,
    search_repeats_its_legal_choices,
    encodes_as_numbers,
    scenes.draws_every_position_and_action,
    scenes.keeps_hands_secret,
    scenes.words_give_nothing_away,
]
