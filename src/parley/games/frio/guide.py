"""The wording of hints. The game has no previews, because a turn depends on the others' secret choices."""

from parley.engine.wording import counted, listing
from parley.games.frio.rules.actions import Spend


def word_action(action: Spend) -> str:
    purposes = {"defense": action.defense, "the road": action.road}
    parts = [f"{counted(points, 'point')} on {purpose}" for purpose, points in purposes.items() if points]
    return f"Spend {listing(parts) or 'nothing'}"
