import json

from parley.bots import bots_for
from parley.engine.registry import find_game, game_ids


def print_games() -> None:
    for game in map(find_game, game_ids()):
        about = game.about
        print(f"{about.id}: {about.title}, by {about.designers}")
        print(f"  {about.seat_span} seats, {about.minutes} minutes. Bots: {', '.join(bots_for(game))}.")
        for option in game.option_infos:
            print(f"  {option.name} = {json.dumps(option.default)}")
            print(f"      {option.description} Allows {option.allows}.")
        print()
