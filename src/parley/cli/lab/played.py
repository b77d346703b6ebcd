"""Carries out `parley report`, from its flags to its files."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from parley.cli.lab.flags import ReportFlags
from parley.cli.lab.output import INTERRUPTED, keeping_rows, workers_for, write_page
from parley.cli.lab.progress import progress_bar
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.registry import find_game
from parley.engine.wording import one_line
from parley.lab.experiment import Step, carry_out
from parley.lab.played.figures import real_play
from parley.lab.played.files import filed_games
from parley.lab.played.groups import Group, grouped, named_by_table
from parley.lab.played.logs import stored_games
from parley.lab.played.records import Notify, PlayedRecord
from parley.lab.report import played as words
from parley.store.opening import database_at, name_of, open_store


def report(flags: ReportFlags, folder: Path | None, db: str | None, games: int | None) -> int:
    """Returns the exit status."""
    game, notices = find_game(flags.game), list[str]()
    if (folder is None) == (db is None):
        raise ParleyError("report needs either --records DIR or --db URL, and not both.")
    with keeping_rows(flags) as keep:
        groups = grouped(game, _records(game, folder, db, notices.append), notices.append, keep)
    if not groups:
        place = folder or name_of(database_at(db or ""))
        raise ParleyError(
            " ".join([f"There is no finished game of {game.about.title} in {place}.", *notices[:1]])
        )
    for notice in notices:
        print(f"parley: {one_line(notice)}", file=sys.stderr)
    is_written = bool(flags.report or not flags.as_json)
    is_whole = _simulate(flags, game, groups, games) if games or (games is None and is_written) else True
    plays = [real_play(game, group) for group in groups]
    if flags.report:
        from parley.lab.report import page

        chapters = list(map(page.chapter_on_real_play, plays))
        write_page(flags, page.render_chapters(chapters, words.overall(groups), _arguments(db)))
    if flags.as_json:
        print(json.dumps(words.summary(game, plays, flags.seed)))
    else:
        from parley.lab.report.terminal import print_real_play

        print_real_play(plays)
    return 0 if is_whole else INTERRUPTED


def _arguments(db: str | None) -> list[str]:
    """A database's address may hold its password, and a report gets passed round."""
    return [each.replace(db, "DATABASE") if db and "://" in db else each for each in sys.argv[1:]]


def _records(
    game: AnyGame, folder: Path | None, db: str | None, notify: Notify
) -> Iterator[tuple[str, PlayedRecord]]:
    if folder:
        yield from filed_games(folder, game.about.id, notify)
    else:
        with closing(open_store(database_at(db or ""), visiting=True)) as store:
            yield from named_by_table(stored_games(store, game.about.id, notify))


def _simulate(flags: ReportFlags, game: AnyGame, groups: Sequence[Group], games: int | None) -> bool:
    """Returns False if it was stopped."""
    jobs = [(group, group.simulation(game, games, flags.seed)) for group in groups if group.has_people]
    total, played = sum(job.games for _, job in jobs), 0
    with workers_for(flags, total or 1) as workers, progress_bar() as show:

        def on_step(step: Step) -> None:
            nonlocal played
            played += step.batch.tallies[0].games
            show("Simulating", played / total, f"{played}/{total}")

        for group, job in jobs:
            (group.simulated,) = carry_out(game, job, workers, 0, on_step).tallies
            if group.simulated.games < job.games:
                break
    if played < total:
        print(f"Stopped after {played:,} of {total:,} simulated games.", file=sys.stderr)
    return played == total
