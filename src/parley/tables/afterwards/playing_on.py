"""Opens a new table in a position from an earlier game."""

from parley.bots import USUAL_BOT
from parley.engine.match import Match
from parley.engine.parts import to_json
from parley.rooms import log
from parley.tables import facts
from parley.tables.facts import Fact


def opening(match: Match, host_key: str) -> log.Entry[Fact]:
    """Bots hold every seat, and the table is paused so that people can take theirs first."""
    options, played = to_json(match.options), len(match.steps)
    return log.Entry(
        0,
        [
            facts.Arranged(match.game.about.id, options, [None] * match.seats),
            log.HostKeyAdded(host_key),
            *(facts.BotSet(seat, USUAL_BOT) for seat in range(match.seats)),
            facts.Started(match.rules, options, match.setup_chance),
            # They count as the host's moves, which nobody can take back.
            *(facts.Moved(step.seat, to_json(step.action), step.chance, "host") for step in match.steps),
            log.Paused(True),
            facts.Noted(f"This game plays on from move {played} of an earlier one."),
        ],
    )
