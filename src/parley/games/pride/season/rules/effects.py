"""The ways in which a sister's reputation and accomplishments change."""

from parley.games.pride.season.content.pieces import Accomplishment, Effect
from parley.games.pride.season.rules import events
from parley.games.pride.season.rules.state import Season, Source
from parley.kit import Announce


def repute(season: Season, seat: int, amount: int, source: Source, announce: Announce) -> None:
    """Reputation never falls below nothing."""
    sister = season.sisters[seat]
    if amount := max(amount, -sister.has["reputation"]):
        sister.has["reputation"] += amount
        sister.ledger[source] = sister.ledger.get(source, 0) + amount
        announce(events.Changed(seat, "reputation", amount, sister.has["reputation"]))


def learn(
    season: Season, seat: int, name: Accomplishment, amount: int, source: Source, announce: Announce
) -> None:
    """Levels beyond the top become reputation."""
    has = season.sisters[seat].has
    before, wanted = has[name], max(0, has[name] + amount)
    has[name] = level = min(wanted, season.layout.rules.top_level)
    if level != before:
        announce(events.Changed(seat, name, level - before, level))
    if wanted > level:
        repute(season, seat, wanted - level, source, announce)


def take_effect(season: Season, effect: Effect, amount: int, source: Source, announce: Announce) -> None:
    seat = season.active
    if effect == "reputation":
        repute(season, seat, amount, source, announce)
    elif effect == "rival":
        repute(season, max(season.others(seat), key=season.score), amount, "gossip", announce)
    elif effect == "sisters":
        for sister in season.others(seat):
            repute(season, sister, amount, "gossip", announce)
    else:
        name = season.sisters[seat].weakest if effect == "weakest" else effect
        learn(season, seat, name, amount, source, announce)
