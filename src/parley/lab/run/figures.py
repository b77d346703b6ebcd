"""What one game adds to the statistics."""

from collections.abc import Sequence

from parley.engine.parts import Result
from parley.lab.run.playing import PlayedGame
from parley.lab.run.watching import Watcher

Key = tuple[str, str, str]
"""A figure's key is its kind, what it is grouped by, and its name or group."""
Figures = dict[Key, tuple[float, int]]
"""Each figure is a total and the number of seats that it was summed over."""

WINS, SCORE, SHARE, AMOUNT, LEADER = "wins", "score", "share", "amount", "leader"
SEAT, BOT, TURN_ORDER = "Seat", "Bot", "Turn order"

DRAWN: Key = (SHARE, "", "Drawn")
CUT_OFF: Key = (SHARE, "", "Never ended")
SHARED: Key = (SHARE, "", "Win shared")
LENGTH: Key = (AMOUNT, "", "Length")
SPREAD: Key = (AMOUNT, "", "First to last, in points")
LEAD_CHANGES: Key = (AMOUNT, "", "Lead changes")
STUDY = "study"

TENTHS = range(10, 100, 10)
WIN_DIGITS = 12


def figures_of(played: PlayedGame, bots: Sequence[str]) -> Figures:
    result, watcher = played.result, played.watcher
    figures: Figures = {DRAWN: (not (result and result.winners), 1), CUT_OFF: (result is None, 1)}
    if result is None:
        return figures
    for seat, (share, score) in enumerate(zip(result.shares(), result.scores, strict=True)):
        groups = [(SEAT, str(seat)), (BOT, bots[seat])]
        if watcher:
            groups += watcher.study.traits(seat).items()
        for trait, group in groups:
            wins, seats = figures.get((WINS, trait, group), (0, 0))
            figures[WINS, trait, group] = round(wins + share, WIN_DIGITS), seats + 1
            figures[SCORE, trait, group] = figures.get((SCORE, trait, group), (0, 0))[0] + score, seats + 1
    if watcher:
        figures |= {key: (value, 1) for key, value in _watched_figures(watcher, result).items()}
    return figures


def _watched_figures(watcher: Watcher, result: Result) -> dict[Key, float]:
    found: dict[Key, float] = {
        LENGTH: watcher.study.elapsed(),
        SPREAD: max(result.scores) - min(result.scores),
        SHARED: len(result.winners) > 1,
    }
    if watcher.leaders:
        found[LEAD_CHANGES] = watcher.lead_changes()
        for percent in TENTHS if result.winners else ():
            found[LEADER, "", str(percent)] = watcher.leaders_win(percent / 100, result.winners)
    for name, value in watcher.study.measures().items():
        found[SHARE if isinstance(value, bool) else AMOUNT, STUDY, name] = to_four_digits(value)
    return found


def to_four_digits(value: float) -> float:
    """Rounds to four significant digits, because a tally keeps a count for each distinct value."""
    return float(f"{value:.4g}")
