"""Plays the matches that the checks examine, in a way that reaches every kind of action."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from typing import Annotated, Any, get_args, get_origin

from msgspec.structs import fields

from parley.bots import USUAL_BOT, find_bot
from parley.conformance.faults import require
from parley.engine.chance import RandomChance
from parley.engine.errors import IllegalAction
from parley.engine.match import Match
from parley.engine.parts import Action, InterjectingBot
from parley.engine.record import MAX_STEPS

OptionValues = Mapping[str, Any] | None
Move = tuple[int, Action]
"""A seat and its action."""

SAMPLE_EVERY = 7
"""The costly checks look at one position in this many."""
VARIED_STEPS = 1000
"""After this many steps play is uniformly random, in case favouring rare kinds keeps a game from ending."""
DEAL_EVERY = 5
"""A deal is tried before one move in this many."""
DEAL_AMOUNTS = (0, 100)


class BotPlayer:
    """Lets one bot play every seat, in turn and out of turn."""

    def __init__(self, match: Match, seed: int, bot_name: str) -> None:
        self._match = match
        self._bot = find_bot(bot_name, match.game)(RandomChance(seed))
        self._chance = RandomChance(seed + 1)

    def next_move(self) -> Move:
        match = self._match
        if isinstance(self._bot, InterjectingBot):
            for seat in match.game.interjectors(match.state):
                if (action := self._bot.interject(match.observe(seat))) is not None:
                    return seat, action
        seat = self._chance.pick(match.to_act)
        return seat, self._bot.choose(match.observe(seat))


class VariedPlayer:
    """Mixes the steady bot's moves with random ones that favour the kinds of action played least.

    Uniformly random play is not enough. Where one kind has hundreds of legal actions, the others hardly
    ever come up, and some only become legal after sensible play.
    """

    def __init__(self, match: Match, seed: int, invents_deals: bool) -> None:
        self._match = match
        self._invents_deals = invents_deals and match.game.has_deals
        self._steady = BotPlayer(match, seed, USUAL_BOT)
        self._random = BotPlayer(match, seed + 3, "random")
        self._chance = RandomChance(seed + 2)
        self._played: Counter[type[Action]] = Counter()
        self._has_just_dealt = False
        """Some deals are legal only while another is open, so a deal is often followed up."""

    def next_move(self) -> Move:
        if len(self._match.steps) >= VARIED_STEPS:
            return self._random.next_move()
        is_varied = self._chance.roll(2) == 1
        deal = self._deal() if is_varied else None
        self._has_just_dealt = deal is not None
        seat, action = deal or (self._listed_move() if is_varied else self._steady.next_move())
        self._played[type(action)] += 1
        return seat, action

    def _listed_move(self) -> Move:
        seat = self._chance.pick(self._match.to_act)
        actions = self._match.observe(seat).choices()
        kinds = list(dict.fromkeys(map(type, actions)))
        kind = self._chance.pick([kind for kind in kinds if not self._played[kind]] or kinds)
        return seat, self._chance.pick([action for action in actions if type(action) is kind])

    def _deal(self) -> Move | None:
        """Now and then, finds by trial an action that the rules allow but `legal_actions` leaves out."""
        match, chance = self._match, self._chance
        if not self._invents_deals or not (self._has_just_dealt or chance.roll(DEAL_EVERY) == 1):
            return None
        for kind in sorted(kinds_of_action(match), key=self._played.__getitem__):
            untried = list(_made_up_moves(kind, match.seats))
            while untried:
                seat, action = untried.pop(chance.between(0, len(untried) - 1))
                if _is_allowed(match, seat, action) and action not in match.legal_actions(seat):
                    return seat, action
        return None


@cache
def _made_up_moves(kind: type[Action], seats: int) -> tuple[Move, ...]:
    """Fills each required field with a seat, an amount or an empty tuple. Other types allow no moves."""
    values: dict[str, Sequence[object]] = {}
    for field in [field for field in fields(kind) if field.required]:
        plain_type = get_args(field.type)[0] if get_origin(field.type) is Annotated else field.type
        if plain_type is int:
            values[field.name] = range(seats) if field.name == "seat" else DEAL_AMOUNTS
        else:
            values[field.name] = [()] if get_origin(plain_type) is tuple else []
    actions = [kind(**dict(zip(values, each, strict=True))) for each in product(*values.values())]
    return tuple(product(range(seats), actions))


def _is_allowed(match: Match, seat: int, action: Action) -> bool:
    try:
        match.game.check(match.state, seat, match.game.read_action(action))
    except IllegalAction:
        return False
    return True


def kinds_of_action(match: Match) -> tuple[type[Action], ...]:
    return get_args(match.game.action_type) or (match.game.action_type,)


def moves(match: Match, seed: int, bot_name: str | None = None, invents_deals: bool = True) -> Iterator[Move]:
    """Plays to the end, and yields each move just before it is applied. With no bot named, play is varied."""
    player = (
        VariedPlayer(match, seed, invents_deals) if bot_name is None else BotPlayer(match, seed, bot_name)
    )
    while match.result is None:
        require(len(match.steps) < MAX_STEPS, "The game does not end.")
        require(match.to_act, "The game is not over, yet waits for nobody.")
        seat, answer = player.next_move()
        action = match.game.read_action(answer)
        yield seat, action
        match.apply(seat, action)


def every_few(steps: int) -> bool:
    return steps % SAMPLE_EVERY == 0


def ever_more_rarely(steps: int) -> bool:
    """Whether the number is 0 or a power of two."""
    return steps.bit_count() <= 1


def sampled_moves(
    match: Match, seed: int, is_due: Callable[[int], bool] = every_few, invents_deals: bool = True
) -> Iterator[Move]:
    """Plays to the end, but yields only the moves that are due and the first move of each kind."""
    seen: set[type[Action]] = set()
    for seat, action in moves(match, seed, invents_deals=invents_deals):
        if is_due(len(match.steps)) or type(action) not in seen:
            seen.add(type(action))
            yield seat, action
