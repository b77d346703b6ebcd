"""How the search bot plays: whole races, run by the steady bot's rules of thumb."""

from collections.abc import Sequence

from parley.games.pride.classic.bots import steady
from parley.games.pride.classic.rules.actions import ENDURE, Play, PrideAction, Target
from parley.games.pride.classic.rules.paths import winning_cards
from parley.games.pride.classic.rules.state import Race
from parley.games.pride.shared.actions import ROLL
from parley.kit import Chance, Tactics


def _sure_winner(race: Race) -> int | None:
    """Returns the seat that has won, or that can win now by playing her cards, in turn or out of it."""
    if race.awaited != "roll":
        return race.winner
    for seat in race.forward_holders:
        if winning_cards(race.layout, race.positions[seat], race.hands[seat]):
            return seat
    return None


class PrideTactics(Tactics[Race, PrideAction]):
    iterations = 800
    grow_after = 1000  # The dice soon outweigh whatever a deeper tree could learn.
    first_candidate_bonus = 0.6

    def imagine(self, chance: Chance) -> Race:
        view, layout = self.observation.view, self.observation.layout
        drawn = set(view.discards).union(*view.hands)
        race = Race(
            layout=layout,
            active=view.active,
            positions=view.positions.copy(),
            skips=view.skips.copy(),
            hands=view.hands.copy(),
            deck=[card for card in layout.cards if card not in drawn],
            discards=view.discards.copy(),
            awaited=view.awaited,
            penalties=view.penalties.copy(),
            has_rolled=view.has_rolled,
            last_roll=view.last_roll,
            last_card=view.last_card,
            last_drawer=view.last_drawer,
            chosen=view.chosen,
            next_step=view.next_step,
        )
        for seat, held in enumerate(view.hands):
            race.set_hand(seat, held)
        return race

    def candidates(self, state: Race, seat: int) -> Sequence[PrideAction]:
        if state.awaited == "roll" and (
            winning := winning_cards(state.layout, state.positions[seat], state.hands[seat])
        ):
            return [Play(winning[0])]
        usual = self._usual_action(state, seat)
        return [usual, *(action for action in self.game.legal_actions(state, seat) if action != usual)]

    def playout_action(self, state: Race, seat: int, chance: Chance) -> PrideAction:
        return self._usual_action(state, seat)

    def is_far_enough(self, state: Race) -> bool:
        return _sure_winner(state) is not None

    def payoffs(self, state: Race) -> Sequence[float]:
        winner = _sure_winner(state)
        return [seat == winner for seat in range(len(state.positions))]

    def _usual_action(self, race: Race, seat: int) -> PrideAction:
        layout, space, held = race.layout, race.positions[seat], race.hands[seat]
        if race.awaited == "roll":
            return (steady.timely_card(layout, space, held) or ROLL) if seat in race.forward_holders else ROLL
        if race.awaited == "shield":
            worth_it = steady.is_worth_a_shield(layout, race.positions, race.penalties[0])
            return layout.hands[held].shields[0] if worth_it else ENDURE
        return Target(steady.victim(layout, race.positions, race.hands, seat, race.last_card))
