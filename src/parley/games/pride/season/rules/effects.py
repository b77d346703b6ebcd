"""The ways in which a sister's reputation and accomplishments change."""

from parley.games.pride.season.content.pieces import Accomplishment, Effect
from parley.games.pride.season.rules import events
from parley.games.pride.season.rules.state import Season, Source
from parley.kit import Announce


def change_reputation(season: Season, seat: int, amount: int, source: Source, announce: Announce) -> None:
    """Reputation never falls below nothing."""
    sister = season.sisters[seat]
    if amount := max(amount, -sister.has["reputation"]):
        sister.has["reputation"] += amount
        sister.ledger[source] = sister.ledger.get(source, 0) + amount
        announce(events.Changed(seat, "reputation", amount, sister.has["reputation"]))


def change_level(
    season: Season, seat: int, name: Accomplishment, amount: int, source: Source, announce: Announce
) -> None:
    """Levels beyond the top become reputation."""
    has = season.sisters[seat].has
    before, wanted = has[name], max(0, has[name] + amount)
    has[name] = level = min(wanted, season.layout.rules.top_level)
    if level != before:
        announce(events.Changed(seat, name, level - before, level))
    if wanted > level:
        change_reputation(season, seat, wanted - level, source, announce)


def take_effect(season: Season, effect: Effect, amount: int, source: Source, announce: Announce) -> None:
    seat = season.active
    if effect == "reputation":
        change_reputation(season, seat, amount, source, announce)
    elif effect == "rival":
        change_reputation(season, max(season.others(seat), key=season.score), amount, "gossip", announce)
    elif effect == "sisters":
        for sister in season.others(seat):
            change_reputation(season, sister, amount, "gossip", announce)
    else:
        name = season.sisters[seat].weakest if effect == "weakest" else effect
        change_level(season, seat, name, amount, source, announce)
