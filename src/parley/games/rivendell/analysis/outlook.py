"""How the review estimates the chances: steady bots play some turns, and then the position is scored."""

from collections.abc import Sequence

from parley.engine.outlook import Outlook, chances_by_lead, final_chances
from parley.engine.parts import discard_event
from parley.games.rivendell.bots.evaluation import margins
from parley.games.rivendell.content.cast import is_sue_seat
from parley.games.rivendell.rules.state import State
from parley.kit import Chance

TURNS_AHEAD = 10
EVEN_LEAD = 48.0
"""With this lead, the 'Sues are as likely to win as the Agents."""
RIVALS_HANDICAP = {3: 28.0, 4: 67.0}
"""By the number of seats, how much more lead the 'Sues need when they are not partners."""
CARD_LACKING = 12.5
"""Each card that the Agents lack adds this to the lead, since a 'Sue's own score makes too little of them."""
DELIVERY_LACKING = 12.0
"""Each delivery to go adds this, since her score makes too much of them."""
DOUBT = 24.0
RIVALS_DOUBT = 4.0
"""This is the doubt between two seats of one side."""


class RivendellOutlook(Outlook[State]):
    samples = 1000

    def sample(self, state: State, dice: Chance, bot_chance: Chance) -> Sequence[float]:
        game, choose, turns = self.game, self.tactics.playout_action, 0
        while (waiting := game.to_act(state)) and turns < TURNS_AHEAD:
            game.apply(state, waiting[0], choose(state, waiting[0], bot_chance), dice, discard_event)
            turns += game.to_act(state) != waiting
        result = game.result(state)
        return final_chances(result) if result else _chances(state)


def _lead(state: State, best_margin: float) -> float:
    options, position = state.layout.options, state.position
    seats, delivered = len(position.order), list(map(len, position.delivered))
    deliveries = options.deliveries_needed - (sum if options.pools_deliveries else max)(delivered)
    cards = max(0, options.cards_needed - max(map(len, position.cards)))
    handicap = 0 if options.partners else RIVALS_HANDICAP.get(seats, 0)
    return best_margin + CARD_LACKING * cards + DELIVERY_LACKING * deliveries - handicap


def _chances(state: State) -> list[float]:
    by_seat, partners = margins(state), state.layout.options.partners
    sues = [seat for seat in range(len(by_seat)) if is_sue_seat(seat)]
    agents = [seat for seat in range(len(by_seat)) if not is_sue_seat(seat)]
    by_side = chances_by_lead([_lead(state, max(by_seat[seat] for seat in sues)), EVEN_LEAD], DOUBT)
    chances = [0.0] * len(by_seat)
    for side, chance in zip((sues, agents), by_side, strict=True):
        shares = chances_by_lead([0 if partners else by_seat[seat] for seat in side], RIVALS_DOUBT)
        for seat, share in zip(side, shares, strict=True):
            chances[seat] = chance * share
    return chances
