"""The passages of rulebook.md that follow a variant, where a bare number will not do."""

from parley.engine.wording import counted, in_words
from parley.games.frio.content import FrioOptions


def passages(options: FrioOptions, content: None) -> dict[str, str]:
    ships = " to ".join(map(in_words, dict.fromkeys((options.smallest_raid, options.largest_raid))))
    return {
        "starting": counted(options.start, "point"),
        "keeping": counted(options.upkeep, "point"),
        "raids": f"{ships.capitalize()} pirate {'ship attacks' if ships == 'one' else 'ships attack'}",
    }
