"""Plans the games in which a bot abstains from each kind of move in turn."""

from math import ceil

from msgspec import structs

from parley.bots import USUAL_BOT
from parley.engine.game import AnyGame, edition_for
from parley.lab.run.abstaining import move_kinds, probes_of
from parley.lab.run.job import Job
from parley.lab.run.tally import Tally

USUAL_PART = 0.6
"""Unless told otherwise, all the probes together play this part of the job's number of games."""


def probe_job(game: AnyGame, job: Job, tally: Tally, games: int | None) -> Job | None:
    """Returns the job that follows one with that tally, or `None` if there is nothing to probe.

    A kind of move is left out if the bots never chose it over another, since abstaining would change nothing.
    """
    variant = job.variants[0]
    edition = edition_for(game, game.read_options(variant.seats, variant.options))
    # Random bots are not watched as they choose, and any other bot may have habits that steady lacks.
    is_known = set(job.bots) == {USUAL_BOT}
    kinds = [kind for kind in move_kinds(edition) if tally.kinds_chosen[kind] or not is_known]
    if games == 0 or not kinds or variant.seats == 1:
        return None
    if games is None:  # The abstaining bot takes each seat equally often.
        games = variant.seats * ceil(USUAL_PART * job.games / len(kinds) / variant.seats)
    return structs.replace(
        job, variants=probes_of(variant, kinds), games=games, studied=False, with_rows=False
    )
