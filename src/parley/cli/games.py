"""Carries out `parley games`."""

import json
import sys

from parley.bots import bots_for
from parley.engine.registry import broken_games, find_game, game_ids
from parley.lab.run.abstaining import PREFIX, move_kinds
from parley.lab.run.names import item_key


def print_games() -> None:
    for game in map(find_game, game_ids()):
        about = game.about
        print(f"{about.id}: {about.title}, by {about.designers}")
        print(f"  {about.seat_span} seats, {about.minutes} minutes. Bots: {', '.join(bots_for(game))}.")
        probes = dict.fromkeys([*game.study.probes, *(PREFIX + kind for kind in move_kinds(game))])
        print(f"  In the lab also: {', '.join(probes)}.")
        for option in game.option_infos:
            if option.numbers:
                print(f"  {option.name}: {option.description} --set takes any unique ending of one.")
                for name, usual in option.numbers.items():
                    print(f"      {name} = {json.dumps(usual)}")
                continue
            print(f"  {option.name} = {json.dumps(option.default)}")
            print(f"      {option.description} Allows {option.allows}.")
            if option.control == "texts":
                print("     ", ", ".join(f"{option.name}.{key} = {at}" for key, at in option.labels.items()))
            elif option.items:
                print(f"      One of them is set as {option.name}.{item_key(option.items[-1])}.")
        print()
    for fault in broken_games().values():
        print(f"parley: {fault}", file=sys.stderr)
