"""One bot of a lobby's level against a table of the level below, with the time that a live table allows."""

import argparse
import time
from collections import Counter

from intervals import as_share

from parley.bots import SEARCH_BOT, find_bot
from parley.bots.search import SearchBot
from parley.engine.chance import Chance, RandomChance
from parley.engine.game import AnyGame
from parley.engine.match import new_match
from parley.engine.parts import Action, Observation
from parley.engine.registry import find_game
from parley.lab.run.players import BotFactory
from parley.lab.run.playing import play
from parley.server.bots.pool import SEARCH_SECONDS

LEVELS = {"easy": "random", "normal": "steady", "hard": SEARCH_BOT}
BELOW = {"normal": "easy", "hard": "normal"}


class LiveSearchBot(SearchBot):
    """Counts processor time, so that on a busy machine it still gets what an idle server would give it."""

    def __init__(self, game: AnyGame, chance: Chance) -> None:
        super().__init__(game, chance, lambda _: (time.process_time() - self._began) / SEARCH_SECONDS)
        self._began = 0.0

    def choose(self, observation: Observation[object, object]) -> Action:
        self._began = time.process_time()
        return super().choose(observation)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("level", choices=BELOW)
    parser.add_argument("--edition")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=5000, help="of the first game; the next has one more")
    flags = parser.parse_args()
    about = find_game(flags.game).about
    seats, options = (
        about.min_seats,
        about.recommended_for(about.min_seats) | ({"edition": flags.edition} if flags.edition else {}),
    )
    match = new_match(flags.game, seats, 0, options)
    factories: dict[str, BotFactory] = {level: find_bot(bot, match.game) for level, bot in LEVELS.items()}
    factories["easy"] = match.game.bots.get("easy", factories["easy"])
    factories["hard"] = lambda chance: LiveSearchBot(match.game, chance)
    shares: Counter[float] = Counter()
    for seed in range(flags.seed, flags.seed + flags.games):
        bots = [flags.level if seat == seed % seats else BELOW[flags.level] for seat in range(seats)]
        # The bots draw from the seed after the dice's, so games must not be given neighbouring ones.
        result = play(
            match.game, match.options, bots, factories, RandomChance(seed).roll(2**48), False
        ).result
        shares[result.shares()[seed % seats] if result else 0] += 1
    print(f"{flags.game}, {seats} seats: {flags.level} wins {as_share(shares)}. By share: {dict(shares)}")


if __name__ == "__main__":
    main()
