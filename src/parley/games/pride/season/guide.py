"""Each of a seat's choices in words, with what it would lead to."""

from collections.abc import Sequence

from msgspec import Struct

from parley.engine.parts import unheard
from parley.engine.wording import counted, listing
from parley.games.pride.season.actions import Accept, Challenge, Dare, Decline, SeasonAction, Walk
from parley.games.pride.season.content import Suitor
from parley.games.pride.season.layout import effect_words
from parley.games.pride.season.legality import legal_actions
from parley.games.pride.season.odds import challenge_odds, dare_odds
from parley.games.pride.season.rules import walk
from parley.games.pride.season.state import Season


class Prospect(Struct, frozen=True):
    action: SeasonAction
    label: str
    outcome: str


class SeasonGuide(Struct, frozen=True):
    prospects: list[Prospect]
    """One for each legal action."""
    wants: dict[str, str]
    """For each suitor in town, what she still lacks. Empty if nothing."""


def _gamble(odds: float, won: str, lost: str) -> str:
    amount, _, what = lost.partition(" ")
    return f"{odds:.0%} chance of {won}, or else {amount if what == won.partition(' ')[2] else lost}"


def _reputation(amount: int) -> str:
    return effect_words("reputation", amount)


def _walking(season: Season, seat: int, steps: int) -> str:
    after, space = season.clone(), season.space_ahead(seat, steps)
    walk(after, seat, steps, unheard)
    had, has = season.sisters[seat].has, after.sisters[seat].has
    parts = [f"+{has[quality] - had[quality]} {quality}" for quality in has if has[quality] > had[quality]]
    if space.kind == "challenge" and after.open_to_challenge(seat):
        parts.append(f"challenge a sister at {space.accomplishment}")
    elif space.kind in ("letter", "pirate"):
        parts.append("open a letter" if space.kind == "letter" else "face pirates")
    if (space.kind == "visit" or after.may_be_courted) and (proposals := after.proposals(seat)):
        parts.append(f"{proposals[0].name} calls")
    if after.is_last_round and not season.is_last_round:
        parts.append("the Season ends this round")
    return ", ".join(parts) or "nothing happens"


def _answering(season: Season, seat: int, dares: bool) -> tuple[str, str]:
    assert season.card
    card, words = season.layout.cards[season.card], season.layout.words[season.card]
    if not dares:
        return card.sure, words.sure
    odds = dare_odds(season.sisters[seat].has[card.test], card.target, season.layout.rules.die_faces)
    won = f"{words.won} and a pirate bested" if card.kind == "pirate" else words.won
    return card.dare, f"by {card.test}, {_gamble(odds, won, words.lost)}"


def _duelling(season: Season, seat: int, other: int) -> str:
    defender = other if seat == season.active else seat
    levels = (season.sisters[each].has[season.contest] for each in (season.active, defender))
    odds = challenge_odds(*levels, season.layout.rules.die_faces)
    won, lost = _reputation(season.prize(seat, other)), _reputation(-season.prize(other, seat))
    return _gamble(odds if seat == season.active else 1 - odds, won, lost)


def _accepting(season: Season, seat: int, suitor: Suitor) -> str:
    gain, fiance = f"+{counted(season.gain_from(seat, suitor), 'point')}", season.sisters[seat].fiance
    if fiance:
        return f"{gain}, after jilting {season.layout.suitors[fiance].name}"
    return f"{gain}; to jilt him later costs {season.layout.rules.jilting_cost}"


def describe(season: Season, seat: int, action: SeasonAction, names: Sequence[str]) -> tuple[str, str]:
    """A legal action's label and outcome."""
    match action, season.awaited:
        case Walk(steps), _:
            return f"Walk {steps} to {season.space_ahead(seat, steps).name}", _walking(season, seat, steps)
        case Challenge(other), _:
            return f"Challenge {names[other]}", _duelling(season, seat, other)
        case Accept(chosen), _:
            suitor = season.layout.suitors[chosen]
            return f"Accept {suitor.name}", _accepting(season, seat, suitor)
        case _, "answer":
            return _answering(season, seat, isinstance(action, Dare))
        case Dare(), _:
            return "Stand your ground", _duelling(season, seat, season.active)
        case Decline(), "defend":
            return "Plead a headache", f"{_reputation(-season.layout.rules.forfeit)}, which she gains"
        case Decline(), "challenge":
            return "Keep the peace", "nothing is won or lost"
        case Decline(), _:
            return "Hold out for better", "a sister may take him meanwhile"
    helped = season.layout.rules.mammas_dice and season.trails_alone(seat)
    return "Roll", "you are last, so Mamma adds a third die" if helped else "then walk either die, or both"


def _wants(season: Season, seat: int, suitor: Suitor) -> str:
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
        {suitor: _wants(season, seat, season.layout.suitors[suitor]) for suitor in season.suitors},
    )
