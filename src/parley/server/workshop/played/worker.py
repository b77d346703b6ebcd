"""What runs in the processes that read the server's finished games."""

import hashlib
import pickle
from contextlib import closing
from pathlib import Path

import msgspec

from parley.engine.game import AnyGame
from parley.engine.registry import find_game
from parley.engine.wording import counted
from parley.lab.experiment import carry_out
from parley.lab.played.figures import real_play
from parley.lab.played.files import write_zip
from parley.lab.played.groups import GameLine, Group, grouped, named_by_table
from parley.lab.played.logs import stored_games
from parley.lab.report import page
from parley.lab.report.formats import duration
from parley.lab.report.played import overall
from parley.lab.run.workers import Workers
from parley.server.background import Server
from parley.server.workshop.played.shapes import (
    MAX_GAMES_LISTED,
    MAX_GROUPS,
    ZIP_NAME,
    Findings,
    GroupReport,
    GroupSummary,
    RealGame,
)
from parley.server.workshop.reports.showing import shown
from parley.store.opening import Database, open_store

MAX_NOTICES = 10


def pack(server: Server, database: Database, path: Path) -> int:
    with closing(open_store(database, visiting=True)) as store:
        return write_zip(path, stored_games(store, None, lambda notice: None))


def _digest(*values: object) -> str:
    return hashlib.sha256(msgspec.json.encode(values, order="sorted")).hexdigest()[:16]


def _rules_key(group: Group) -> str:
    return _digest(group.variant.seats, group.variant.options)


def report(server: Server, database: Database, game_id: str, variant: str, kept: dict[str, bytes]) -> None:
    """Tells of the real games at once, and again as each simulation is added. That variant's come first."""
    game, notices = find_game(game_id), list[str]()
    with closing(open_store(database, visiting=True)) as store:
        groups = grouped(game, named_by_table(stored_games(store, game_id, notices.append)), notices.append)
    groups.sort(key=lambda group: (not (group.mark and group.mark.id == variant), not group.has_people))
    if left_out := groups[MAX_GROUPS:]:
        notices.insert(0, f"{counted(len(left_out), 'older set')} of rules did not fit in this report.")
    groups = groups[:MAX_GROUPS]
    simulations = {key: kept[key] for key in map(_rules_key, groups) if key in kept}
    book = _Book(game, groups, notices[:MAX_NOTICES], simulations)
    server.tell(book.findings())
    for group in groups:
        if group.has_people and _rules_key(group) not in simulations:
            job = group.simulation(game, None)
            (tally,) = carry_out(game, job, Workers(None, 1), 0, lambda step: None).tallies
            simulations[_rules_key(group)] = pickle.dumps(tally)
            server.tell(book.findings())


class _Book:
    """Writes a group's chapter again only when its simulation arrives."""

    def __init__(
        self, game: AnyGame, groups: list[Group], notices: list[str], simulations: dict[str, bytes]
    ) -> None:
        self._game, self._notices, self._simulations = game, notices, simulations
        self._groups = {
            _digest(each.mark and (each.mark.id, each.mark.version), _rules_key(each), each.has_people): each
            for each in groups
        }
        self._summaries: dict[str, GroupSummary] = {}
        self._reports: dict[str, GroupReport] = {}
        self._chapters: dict[str, page.Chapter] = {}

    def findings(self) -> Findings:
        for key, group in self._groups.items():
            if group.has_people and not group.simulated and _rules_key(group) in self._simulations:
                group.simulated = pickle.loads(self._simulations[_rules_key(group)])
                self._write(key, group)
            elif key not in self._chapters:
                self._write(key, group)
        return Findings(
            list(self._summaries.values()), self._reports, self._notices, self._page(), self._simulations
        )

    def _write(self, key: str, group: Group) -> None:
        play = real_play(self._game, group, on_screen=True)
        self._chapters[key] = chapter = page.chapter_on_real_play(play)
        games = [
            RealGame(each.code, each.number, _about(each)) for each in group.games[::-1][:MAX_GAMES_LISTED]
        ]
        self._reports[key] = GroupReport(shown(chapter), games, group.has_people and not group.simulated)
        figures = group.tally.games, play.usual_minutes, play.mean_stars
        self._summaries[key] = GroupSummary(key, group.title, group.mark, *figures)

    def _page(self) -> str:
        if not self._groups:
            return ""
        source = ["--db", "DATABASE"] if self._game.about.secrets_outlast_game else ["--records", ZIP_NAME]
        arguments = ["report", self._game.about.id, *source]
        return page.render_chapters(
            list(self._chapters.values()), overall(list(self._groups.values())), arguments
        )


def _about(game: GameLine) -> str:
    people = {0: "Bots only", 1: "1 person"}.get(game.people, f"{game.people} people")
    took = [] if game.minutes is None else [duration(60 * game.minutes)]
    return ", ".join([people, *took, *(["playtest"] if game.is_playtest else [])])
