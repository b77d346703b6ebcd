"""The passages of rulebook.md that follow a variant, where a bare number will not do."""

from typing import Any

from parley.engine.wording import counted_in_words, in_words, listing, ordinal
from parley.games.pride.season.content.pieces import SeasonContent
from parley.games.pride.shared.options import PrideOptions

_LAPS = {1: "first", 2: "second", 3: "third"}
_THIRD_DIE = "with a third die. Walk any one die or any two. Hers makes no doubles"


def passages(options: PrideOptions, content: Any) -> dict[str, str]:
    season: SeasonContent = content.season
    rules, spare = season.rules, season.rules.spare_suitors
    gains = {
        kind: listing(
            map(str, sorted({each.amount for each in season.spaces if each.kind == kind} or {0})), "or"
        )
        for kind in ("lesson", "event", "visit", "challenge")
    }
    suitors = f"{in_words(spare)} more suitor{'s' * (spare > 1)} than" if spare else "as many suitors as"
    return gains | {
        "laps": counted_in_words(rules.laps, "lap"),
        "last_lap": _LAPS.get(rules.laps, ordinal(rules.laps)),
        "last_to_play": str(max(0, rules.first_reputation - rules.last_word_cost)),
        "head_start": str(min(rules.top_level, rules.first_level + 1)),
        "dice": "two dice" if rules.die_faces == 6 else f"two dice of {rules.die_faces} faces",
        "mamma": _THIRD_DIE if rules.mammas_dice else "though only with advice",
        "upset": str(rules.stake + rules.upset),
        "suitors": suitors.capitalize(),
    }
