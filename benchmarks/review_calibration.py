"""Checks the review's chances against how games between normal bots really end."""

import argparse
import time
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean, stdev

from parley import make_bot
from parley.engine.chance import RandomChance
from parley.engine.match import Match, new_match
from parley.engine.outlook import final_chances
from parley.engine.record import read_record
from parley.engine.registry import find_game, game_ids
from parley.review import SECONDS, Effort, review_record
from parley.review.chart import charted_steps, samples_per_point
from parley.review.estimates import Estimator
from parley.review.reviewing import viewer_of

POSITIONS = 4
"""One is drawn from each quarter of a game."""
BANDS = (0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.001)

Forecast = tuple[list[float], list[float]]
"""The chances that were given, and the shares of the win."""


def finished(match: Match, seed: int) -> Match:
    bot = make_bot("steady", match.game.about.id, seed + 2**32)
    while match.result is None:
        match.apply(match.to_act[0], bot.choose(match.observe(match.to_act[0])))
    return match


def played(game: str, edition: str | None, seed: int) -> Match:
    """The seeds go through every seat count in turn."""
    about = find_game(game).about
    seats = about.min_seats + seed % (about.max_seats - about.min_seats + 1)
    options = about.recommended_for(seats) | ({"edition": edition} if edition else {})
    return finished(new_match(game, seats, seed, options), seed)


def forecasts(match: Match, seed: int) -> Iterator[Forecast]:
    assert match.result
    viewer, chance = viewer_of(match, None), RandomChance(seed + 2**33)
    estimator, steps = Estimator(match, viewer, Effort()), charted_steps(match, viewer)[:-1]
    # Each game takes its own samples, or one run of odd dice would colour them all.
    numbers = range(1000 * seed, 1000 * seed + samples_per_point(match, viewer))
    for quarter in range(POSITIONS):
        step = steps[(quarter * len(steps) + chance.between(0, len(steps) - 1)) // POSITIONS]
        yield estimator.chances(step, numbers), final_chances(match.result)


def squared_error(chances: Sequence[float], shares: Sequence[float]) -> float:
    return sum((chance - share) ** 2 for chance, share in zip(chances, shares, strict=True))


def by_band(found: Sequence[Forecast]) -> list[tuple[int, float, float]]:
    """Returns each band's number of seats, the mean chance that they were given, and what they won."""
    pairs = [pair for chances, shares in found for pair in zip(chances, shares, strict=True)]
    bands = [[pair for pair in pairs if low <= pair[0] < high] for low, high in pairwise(BANDS)]
    return [(len(band), fmean(p for p, _ in band), fmean(won for _, won in band)) for band in bands if band]


def report(title: str, games: Sequence[Sequence[Forecast]]) -> None:
    found = [each for game in games for each in game]
    errors = [fmean(squared_error(*each) for each in game) for game in games]
    even = fmean(squared_error([1 / len(shares)] * len(shares), shares) for _, shares in found)
    bands = by_band(found)
    gap = sum(count * abs(said - won) for count, said, won in bands) / sum(count for count, _, _ in bands)
    print(
        f"{title}, {len(games)} games: Brier score {fmean(errors):.3f} "
        f"± {1.96 * stdev(errors) / len(errors) ** 0.5:.3f}, even chances {even:.3f}, mean gap {gap:.1%}"
    )
    print(
        "  " + ", ".join(f"said {said:.0%} won {won:.0%} ({count})" for count, said, won in bands), flush=True
    )


def time_review(game: str, edition: str | None, seed: int) -> None:
    """Reviews one game as written, with its most seats."""
    seats, options = find_game(game).about.max_seats, {"edition": edition} if edition else {}
    match = finished(new_match(game, seats, seed, options), seed)
    began = time.process_time()
    review_record(read_record(match.record()), effort=Effort(lambda: (time.process_time() - began) / SECONDS))
    print(
        f"  A whole review of {len(match.steps)} moves took {time.process_time() - began:.1f} s.", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=game_ids())
    parser.add_argument("--games", type=int, default=100, help="for each game and edition")
    parser.add_argument("--seed", type=int, default=5000, help="of the first game; the next has one more")
    flags = parser.parse_args()
    every = []
    for game in flags.game:
        for edition in (None, *find_game(game).other_editions):
            seeds = range(flags.seed, flags.seed + flags.games)
            games = [list(forecasts(played(game, edition, seed), seed)) for seed in seeds]
            report(f"{game} {edition or ''}".strip(), games)
            time_review(game, edition, flags.seed)
            every += games
    report("All", every)


if __name__ == "__main__":
    main()
