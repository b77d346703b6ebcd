"""A bot that plays like a sensible person: it aims for one suitor, and studies while there is time."""

from parley.games.pride.season.content.layout import Quality, SeasonLayout
from parley.games.pride.season.content.pieces import Accomplishment, Effect, Suitor
from parley.games.pride.season.rules.actions import Accept, Challenge, Dare, SeasonAction, Walk
from parley.games.pride.season.rules.legality import legal_actions
from parley.games.pride.season.rules.odds import challenge_odds, dare_odds
from parley.games.pride.season.rules.state import Season
from parley.games.pride.season.views import SeasonView, state_from_view
from parley.games.pride.shared.actions import ROLL
from parley.kit import Action, Chance, Observation

SeasonObservation = Observation[SeasonView, SeasonLayout]

# Worth is in points, and effort in turns.
LEVEL_WORTH_PER_TURN = 0.14
CARD_WORTH = {"letter": 2.2, "pirate": 1.2}
TURN_WORTH = 0.7
TURNS_TO_GAIN: dict[Quality, float] = {
    "wit": 1.8,
    "music": 1.8,
    "dancing": 1.8,
    "reputation": 0.35,
    "pirates": 4,
    "challenges": 3.5,
}


def turns_left(season: Season) -> float:
    layout = season.layout
    to_go = layout.finish - max([sister.distance for sister in season.sisters])
    return max(0, min(to_go / (layout.rules.die_faces * 0.85), layout.rules.last_round - season.round))


class Evaluator:
    """Estimates what each action is worth to one sister, in points."""

    def __init__(self, season: Season, seat: int) -> None:
        self.season, self.seat, self.has = season, seat, season.sisters[seat].has
        self.turns = turns_left(season)
        self.rivalry_factor = 1 + 1 / (len(season.sisters) - 1)
        """A point taken from a sister is worth more than one."""
        self.best_match_worth, self.wanted = 0.0, list[Quality]()
        """These are the worth of the best suitor within reach, and the qualities that she lacks for him."""
        for suitor in season.free_suitors():
            if (gain := season.gain_from(seat, suitor)) <= self.best_match_worth:
                break
            self._consider(suitor, gain)

    def _consider(self, suitor: Suitor, gain: int) -> None:
        has, effort, wanted = self.has, 0.0, []
        if 0 < suitor.reputation_at_most < has["reputation"]:
            return
        for quality, least in self.season.layout.needs[suitor.id]:
            if has[quality] < least:
                effort += (least - has[quality]) * TURNS_TO_GAIN[quality]
                wanted.append(quality)
        if (
            best_match_worth := gain * (1 - effort / (self.turns * 1.5 + 1)) - effort * TURN_WORTH / 2
        ) > self.best_match_worth:
            self.best_match_worth, self.wanted = best_match_worth, wanted

    def _courtship_worth(self, quality: Quality) -> float:
        return (
            TURNS_TO_GAIN[quality] * (0.6 + self.best_match_worth / (self.turns + 6))
            if quality in self.wanted
            else 0
        )

    def _levels(self, name: Accomplishment, amount: int) -> float:
        level = self.has[name]
        learnt = max(-level, min(amount, self.season.layout.rules.top_level - level))
        return learnt * (self.turns * LEVEL_WORTH_PER_TURN + self._courtship_worth(name)) + max(
            0, amount - learnt
        )

    def _effect(self, effect: Effect, amount: int) -> float:
        if effect == "reputation":
            return max(amount, -self.has["reputation"])
        if effect == "rival":
            return -amount * (1 if len(self.season.sisters) == 2 else 0.6)
        if effect == "sisters":
            return -amount
        return self._levels(self.season.sisters[self.seat].weakest if effect == "weakest" else effect, amount)

    def _duel(self, other: int, name: Accomplishment) -> float:
        season, seat, faces = self.season, self.seat, self.season.layout.rules.die_faces
        hers, theirs = self.has[name], season.sisters[other].has[name]
        challenges = seat == season.active
        odds = challenge_odds(hers, theirs, faces) if challenges else 1 - challenge_odds(theirs, hers, faces)
        won = season.prize(seat, other) + self._courtship_worth("challenges")
        return (odds * won - (1 - odds) * season.prize(other, seat)) * self.rivalry_factor

    def _walk(self, steps: int) -> float:
        season, seat, rules = self.season, self.seat, self.season.layout.rules
        space, comes_home = season.space_ahead(seat, steps), season.comes_home(seat, steps)
        name, worth = (
            space.accomplishment,
            space.amount + steps * rules.lap_reward / len(season.layout.spaces),
        )
        if space.kind == "lesson" and name != "none":
            worth += self._levels(name, space.amount) - space.amount
        elif space.kind == "event" and name != "none":
            worth += self.has[name]
        elif space.kind == "challenge" and name != "none":
            worth += max([0, *(self._duel(other, name) for other in season.open_to_challenge(seat))])
        elif space.kind in CARD_WORTH:
            worth += CARD_WORTH[space.kind] + (
                self._courtship_worth("pirates") / 2 if space.kind == "pirate" else 0
            )
        if (space.kind == "visit" or comes_home) and not self.wanted:
            worth += self.best_match_worth / 2
        if season.sisters[seat].distance + steps >= season.layout.finish:
            worth += rules.lap_reward + (3 if season.score(seat) == max(season.scores()) else -3)
        return worth

    def _answer(self, dares: bool) -> float:
        layout = self.season.layout
        assert self.season.card
        card = layout.cards[self.season.card]
        if not dares:
            return self._effect(card.sure_effect, card.sure_amount)
        odds = dare_odds(self.has[card.test], card.target, layout.rules.die_faces)
        won = self._effect(card.won_effect, card.won_amount)
        won += self._courtship_worth("pirates") if card.kind == "pirate" else 0
        return odds * won + (1 - odds) * self._effect(card.lost_effect, card.lost_amount)

    def worth(self, action: SeasonAction) -> float:
        season = self.season
        if type(action) is Walk:
            return self._walk(action.steps)
        if type(action) is Challenge:
            return self._duel(action.seat, season.contest)
        if type(action) is Accept:
            return season.gain_from(self.seat, season.layout.suitors[action.suitor])
        if season.awaited == "answer":
            return self._answer(type(action) is Dare)
        if season.awaited == "defend":
            stands = type(action) is Dare
            forfeit = season.layout.rules.forfeit * self.rivalry_factor
            return self._duel(season.active, season.contest) if stands else -forfeit
        return self.best_match_worth - season.layout.rules.jilting_cost if season.awaited == "proposal" else 0


def steady_action(season: Season, seat: int) -> SeasonAction:
    if season.awaited == "roll":
        return ROLL
    return max(legal_actions(season, seat), key=Evaluator(season, seat).worth)


class SeasonBot:
    def __init__(self, chance: Chance) -> None:
        pass

    def choose(self, observation: SeasonObservation) -> Action:
        observation.choices()  # This raises if the seat has nothing to decide.
        return steady_action(state_from_view(observation.view, observation.layout), observation.seat)
