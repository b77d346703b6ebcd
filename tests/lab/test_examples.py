from statistics import median_low

import pytest

import parley
from parley.engine.registry import find_game
from parley.lab.experiment import examples_in, record_of
from parley.lab.run.batches import play_batch
from parley.lab.run.job import Job, Variant

SHORT = {"corporation": {"rounds": 2}, "rivendell": {"max_rounds": 4}, "torrent": {"rounds_per_seat": 1}}


@pytest.mark.parametrize("name", parley.game_ids())
def test_an_examples_record_is_the_very_game_that_was_counted(name):
    game = find_game(name)
    seats = game.about.min_seats
    variant = Variant("", seats, SHORT.get(name, {}))
    bots = ("steady", *["random"] * (seats - 1))
    job = Job(game=name, variants=(variant,), bots=bots, games=9, seed=5, with_rows=True)
    early, late = play_batch(job, range(4)), play_batch(job, range(4, 9))
    late.tallies[0].merge(early.tallies[0])
    rows, chosen = early.rows + late.rows, examples_in(late.tallies[0])
    scores = [tuple(row[f"score_{seat}"] for seat in range(seats)) for row in rows]
    spreads, lengths = [max(each) - min(each) for each in scores], [row["length"] for row in rows]
    assert lengths[chosen["typical"].number] == median_low(lengths)
    assert rows[chosen["longest"].number] is max(rows, key=lambda row: (row["length"], row["steps"]))
    assert spreads[chosen["lopsided"].number] == max(spreads)
    for number in {example.number for example in chosen.values()}:
        match = parley.replay(parley.to_json(record_of(game, job, variant, number)))
        assert (tuple(match.result.scores), len(match.steps)) == (scores[number], rows[number]["steps"])
