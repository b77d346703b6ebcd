"""Works out what a group of real games shows, and sets it beside a simulation of the same rules."""

from collections import Counter
from statistics import fmean, median

from msgspec import Struct, structs

from parley.bots import USUAL_BOT
from parley.engine.game import AnyGame
from parley.lab.played.groups import Group
from parley.lab.played.records import PEOPLE, Rating
from parley.lab.run.figures import BOT, SCORE, WINS
from parley.lab.run.job import Job
from parley.lab.run.tally import Tally
from parley.lab.stats.analysis import Analysis, analyse
from parley.lab.stats.comparison import Section, compare
from parley.lab.stats.statistics import percentile

PLAYER = "Player"


class Decision(Struct, frozen=True):
    """One kind of move, as people made it."""

    name: str
    made: int
    seconds: float | None
    """The median."""
    slow_seconds: float | None
    """One in ten took this long, or longer."""
    taken_back: int


class RealPlay(Struct, frozen=True, kw_only=True):
    group: Group
    analysis: Analysis
    simulated_games: int
    sections: list[Section]
    """Each line has the simulation's figure, and then that of the real games."""
    minutes: list[float]
    decisions: list[Decision]
    """The slowest comes first."""
    ratings: list[Rating]

    @property
    def usual_minutes(self) -> float | None:
        return median(self.minutes) if self.minutes else None

    @property
    def mean_stars(self) -> float | None:
        return fmean(each.stars for each in self.ratings) if self.ratings else None

    @property
    def stars(self) -> Counter[int]:
        return Counter(each.stars for each in self.ratings)


def job_of(game: AnyGame, group: Group, on_screen: bool = False) -> Job:
    """Describes the real games as the job that they might have been."""
    players = tuple(sorted(group.players, key=lambda name: (name != PEOPLE, name)))
    return Job(
        game=game.about.id,
        variants=(group.variant,),
        bots=players,
        games=group.tally.games,
        on_screen=on_screen,
    )


def decisions_in(group: Group) -> list[Decision]:
    found = []
    for name in {*group.thinking, *group.taken_back}:
        times = group.thinking.get(name, Counter())
        usual, slow = (percentile(times, part) if times else None for part in (0.5, 0.9))
        found.append(Decision(name, times.total(), usual, slow, group.taken_back[name]))
    return sorted(found, key=lambda each: (-(each.seconds or 0), each.name))


def _beside(game: AnyGame, real: Analysis, simulated: Tally) -> list[Section]:
    """Keeps the lines that both have. Scores by group mostly repeat the wins."""
    job = structs.replace(real.job, bots=(USUAL_BOT,))
    kept = []
    for section in compare([analyse(game, job, real.variant, simulated), real]).sections:
        lines = [
            line
            for line in section.lines
            if all(line.entries) and line.key[0] != SCORE and line.key[:2] != (WINS, BOT)
        ]
        kept += [Section(section.title, lines)] if lines else []
    return sorted(kept, key=lambda section: section.lines[0].key[0] != WINS)


def real_play(game: AnyGame, group: Group, on_screen: bool = False) -> RealPlay:
    analysis = analyse(game, job_of(game, group, on_screen), group.variant, group.tally)
    simulated = group.simulated if group.simulated and group.simulated.games else None
    sections = _beside(game, analysis, simulated) if simulated else []
    breakdowns = [
        structs.replace(each, trait=PLAYER) if each.trait == BOT else each for each in analysis.breakdowns
    ]
    analysis = structs.replace(analysis, breakdowns=sorted(breakdowns, key=lambda each: each.trait != PLAYER))
    if game.about.secrets_outlast_game:
        analysis = structs.replace(analysis, moves=[], unused_moves=[], heat=[])
    return RealPlay(
        group=group,
        analysis=analysis,
        simulated_games=simulated.games if simulated else 0,
        sections=sections,
        minutes=sorted(each.minutes for each in group.games if each.minutes is not None),
        decisions=decisions_in(group),
        ratings=[rating for each in reversed(group.games) for rating in each.ratings],
    )
