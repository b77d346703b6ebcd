"""Each of a seat's choices in words, with what it would lead to."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from parley.engine.wording import counted, listing
from parley.games.pride.season.content.layout import effect_words
from parley.games.pride.season.content.pieces import Effect, Suitor
from parley.games.pride.season.rules.actions import Accept, Challenge, Dare, Decline, SeasonAction, Walk
from parley.games.pride.season.rules.effects import take_effect
from parley.games.pride.season.rules.events import Changed
from parley.games.pride.season.rules.flow import walk
from parley.games.pride.season.rules.legality import legal_actions
from parley.games.pride.season.rules.odds import challenge_odds, dare_odds
from parley.games.pride.season.rules.state import Season
from parley.kit import Event


class Prospect(Struct, frozen=True):
    action: SeasonAction
    label: str
    outcome: str


class SeasonGuide(Struct, frozen=True):
    prospects: list[Prospect]
    """There is one prospect for each legal action."""
    wants: dict[str, str]
    """What she still lacks for each suitor in town. The text is empty if she lacks nothing."""


def _describe_gamble(odds: float, won: str, lost: str) -> str:
    amount, _, what = lost.partition(" ")
    return f"{odds:.0%} chance of {won}, or else {amount if what == won.partition(' ')[2] else lost}"


def _reputation(amount: int) -> str:
    return effect_words("reputation", amount)


def _loss(season: Season, seat: int, amount: int) -> str:
    """Reputation never falls below nothing, so she may lose less than is at stake."""
    return _reputation(-min(amount, season.sisters[seat].has["reputation"]))


def _changes(events: list[Event]) -> list[str]:
    totals = Counter[Effect]()
    for event in events:
        if isinstance(event, Changed):
            totals[event.quality] += event.amount
    return [effect_words(what, amount) for what, amount in totals.items() if amount]


def _effect(season: Season, effect: Effect, amount: int) -> str:
    """Describes what a card's effect would come to now, given the limits on levels and reputation."""
    events: list[Event] = []
    take_effect(season.clone(), effect, amount, "letters", events.append)
    if effect not in ("rival", "sisters"):
        return " and ".join(_changes(events)) or "no change"
    amounts = [event.amount for event in events if isinstance(event, Changed)]
    words = effect_words(effect, max(amounts, key=abs, default=0))
    is_even = effect == "rival" or not amounts or amounts == amounts[:1] * (len(season.sisters) - 1)
    return words if is_even else f"up to {words}"


def _describe_walk(season: Season, seat: int, steps: int) -> str:
    after, space = season.clone(), season.space_ahead(seat, steps)
    events: list[Event] = []
    walk(after, seat, steps, events.append)
    parts, has_more_to_do = _changes(events), True
    if space.kind == "challenge" and after.open_to_challenge(seat):
        parts.append(f"challenge a sister at {space.accomplishment}")
    elif space.kind in ("letter", "pirate"):
        parts.append("open a letter" if space.kind == "letter" else "face pirates")
    else:
        has_more_to_do = False
    if (space.kind == "visit" or after.may_be_courted) and (proposals := after.proposals(seat)):
        parts.append(f"{proposals[0].name} {'may call' if has_more_to_do else 'calls'}")
    if after.is_last_round and not season.is_last_round:
        parts.append("the Season ends this round")
    return ", ".join(parts) or "nothing happens"


def _describe_answer(season: Season, seat: int, dares: bool) -> tuple[str, str]:
    assert season.card
    card = season.layout.cards[season.card]
    if not dares:
        return card.sure, _effect(season, card.sure_effect, card.sure_amount)
    odds = dare_odds(season.sisters[seat].has[card.test], card.target, season.layout.rules.die_faces)
    won = _effect(season, card.won_effect, card.won_amount)
    lost = _effect(season, card.lost_effect, card.lost_amount)
    if card.kind == "pirate":
        won += " and a pirate bested"
    return card.dare, f"by {card.test}, {_describe_gamble(odds, won, lost)}"


def _describe_duel(season: Season, seat: int, other: int) -> str:
    defender = other if seat == season.active else seat
    levels = (season.sisters[each].has[season.contest] for each in (season.active, defender))
    odds = challenge_odds(*levels, season.layout.rules.die_faces)
    won, lost = _reputation(season.prize(seat, other)), _loss(season, seat, season.prize(other, seat))
    return _describe_gamble(odds if seat == season.active else 1 - odds, won, lost)


def _describe_engagement(season: Season, seat: int, suitor: Suitor) -> str:
    gain, fiance = f"+{counted(season.gain_from(seat, suitor), 'point')}", season.sisters[seat].fiance
    if fiance:
        return f"{gain}, after jilting {season.layout.suitors[fiance].name}"
    return f"{gain}; to jilt him later costs {season.layout.rules.jilting_cost}"


def describe(season: Season, seat: int, action: SeasonAction, names: Sequence[str]) -> tuple[str, str]:
    """Returns a legal action's label and outcome."""
    match action, season.awaited:
        case Walk(steps), _:
            return f"Walk {steps} to {season.space_ahead(seat, steps).name}", _describe_walk(
                season, seat, steps
            )
        case Challenge(other), _:
            return f"Challenge {names[other]}", _describe_duel(season, seat, other)
        case Accept(chosen), _:
            suitor = season.layout.suitors[chosen]
            return f"Accept {suitor.name}", _describe_engagement(season, seat, suitor)
        case _, "answer":
            return _describe_answer(season, seat, isinstance(action, Dare))
        case Dare(), _:
            return "Stand your ground", _describe_duel(season, seat, season.active)
        case Decline(), "defend":
            forfeit = season.layout.rules.forfeit
            return "Plead a headache", f"{_loss(season, seat, forfeit)}, and she gains {forfeit}"
        case Decline(), "challenge":
            return "Keep the peace", "nothing is won or lost"
        case Decline(), _:
            return "Hold out for better", "a sister may take him meanwhile"
    helped = season.layout.rules.mammas_dice and season.trails_alone(seat)
    return "Roll", "you are last, so Mamma adds a third die" if helped else "then walk either die, or both"


def _describe_wants(season: Season, seat: int, suitor: Suitor) -> str:
    has, wants = season.sisters[seat].has, []
    for quality, least in season.layout.needs[suitor.id]:
        if (short := least - has[quality]) > 0:
            feat = {"pirates": "pirate", "challenges": "sister"}.get(quality)
            wants.append(f"{counted(short, f'more {feat}')} bested" if feat else f"{short} more {quality}")
    if 0 < suitor.reputation_at_most < has["reputation"]:
        wants.append(f"{has['reputation'] - suitor.reputation_at_most} less reputation")
    return listing(wants)


def guide(season: Season, seat: int, names: Sequence[str]) -> SeasonGuide:
    return SeasonGuide(
        [Prospect(action, *describe(season, seat, action, names)) for action in legal_actions(season, seat)],
        {suitor: _describe_wants(season, seat, season.layout.suitors[suitor]) for suitor in season.suitors},
    )
