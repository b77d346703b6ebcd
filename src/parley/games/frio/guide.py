"""The wording of hints. The game has no previews, because a turn depends on the others' secret choices."""

from parley.engine.wording import counted, listing
from parley.games.frio.rules.actions import FrioAction, Pledge


def word_action(action: FrioAction) -> str:
    purposes = {"defense": action.defense, "the road": action.road}
    parts = [f"{counted(points, 'point')} on {purpose}" for purpose, points in purposes.items() if points]
    verb = "Pledge" if isinstance(action, Pledge) else "Spend"
    return f"{verb} {listing(parts) or 'nothing'}"
