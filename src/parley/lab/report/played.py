"""Puts what real games show into sentences, and into JSON data."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import structs

from parley.bots import USUAL_BOT
from parley.engine.game import AnyGame
from parley.engine.wording import counted, listing, one_line
from parley.lab.played.figures import Decision, RealPlay, job_of
from parley.lab.played.groups import Group
from parley.lab.played.records import BOTS, PEOPLE, UNKNOWN
from parley.lab.report.findings import Finding, some_of, who_wins_and_how
from parley.lab.report.formats import duration, games, number
from parley.lab.report.summary import summary_of
from parley.lab.run.figures import BOT, WINS
from parley.lab.run.job import Variant
from parley.lab.run.tally import Tally
from parley.lab.stats.comparison import uncapitalised

CAVEAT = (
    "Real games are few, and the same people play many of them, so they may show those people's habits "
    "more than the game's."
)
DISCRETION = "This game's secrets outlast it, so what its players chose is left out."
MOST_DIFFERENCES = 4
MOST_NAMED = 3
SLOWEST_SHOWN = 12
OFTEN_ENOUGH = 3
"""A move that people made fewer times than this is not called slow, if any was made more often."""


def setting(play: RealPlay) -> str:
    analysis, held = play.analysis, []
    for name in analysis.job.bots:
        who = {PEOPLE: PEOPLE, BOTS: BOTS, UNKNOWN: "unnamed players"}.get(name, f"{name} bots")
        held.append(f"{who} in {counted(analysis.samples[WINS, BOT, name].seats, 'seat')}")
    return f"{games(analysis.games)}, with {listing(held)}"


def overall(groups: Sequence[Group]) -> str:
    played = sum(group.tally.games for group in groups)
    return f"{games(played)} really played, by {counted(len(groups), 'set')} of rules and seats"


def shown_decisions(play: RealPlay) -> list[Decision]:
    return [each for place, each in enumerate(play.decisions) if place < SLOWEST_SHOWN or each.taken_back]


def _time(play: RealPlay) -> Iterator[Finding]:
    if play.usual_minutes is None:
        yield Finding("fact", "These records do not say how long anything took.")
        return
    usual, shortest, longest = (
        duration(60 * each) for each in (play.usual_minutes, *play.minutes[:1], play.minutes[-1])
    )
    if len(play.minutes) == 1:
        yield Finding("fact", f"The game took {usual}.")
    else:
        yield Finding(
            "fact", f"A middling game takes {usual}. The quickest took {shortest}, and the longest {longest}."
        )


def _decisions(play: RealPlay) -> Iterator[Finding]:
    timed = [each for each in play.decisions if each.made]
    if len(timed) == 1:
        yield Finding("fact", f"People usually think for {duration(timed[0].seconds or 0)} before a move.")
    elif slowest := ([each for each in timed if each.made >= OFTEN_ENOUGH] or timed)[:MOST_NAMED]:
        named = listing(f"“{each.name}” ({duration(each.seconds or 0)})" for each in slowest)
        text, rare = f"People think longest before {named}.", timed[0]
        if rare not in slowest:
            took, made = duration(rare.seconds or 0), counted(rare.made, "time")
            aside = f"“{rare.name}” took longest ({took}), but was made only {made}."
            text = f"{aside} Otherwise {uncapitalised(text)}"
        yield Finding("fact", text)
    regrets = sorted((each for each in play.decisions if each.taken_back), key=lambda each: -each.taken_back)
    if regrets:
        named = listing(
            f"“{each.name}” ({counted(each.taken_back, 'time')})" for each in regrets[:MOST_NAMED]
        )
        yield Finding("fact", f"People most often took back {named}.")
    elif timed:
        yield Finding("fact", "Nobody took a move back.")


def _against_bots(play: RealPlay) -> Iterator[Finding]:
    if not play.simulated_games:
        return
    lines = [(section, line) for section in play.sections for line in section.lines if line.strength]
    for section, line in sorted(lines, key=lambda each: -each[1].strength)[:MOST_DIFFERENCES]:
        bots, real = (number(each.value, line.is_share) for each in line.estimates if each)
        yield Finding(
            "signal", f"{section.subject(line)}: {real} in real play, and {bots} in the simulation."
        )
    if not lines:
        yield Finding(
            "noise", f"With {games(play.analysis.games)}, every difference from the simulation is only noise."
        )


def _opinions(play: RealPlay) -> Iterator[Finding]:
    if play.mean_stars is None:
        return
    text = f"Playtesters give it {play.mean_stars:.1f} out of 5, in {counted(len(play.ratings), 'rating')}."
    if said := [f"“{one_line(each.comment)}”" for each in play.ratings if each.comment]:
        text += f" {'The latest say' if said[MOST_NAMED:] else 'They say'} {listing(said[:MOST_NAMED])}"
    yield Finding("fact", text)


def findings(play: RealPlay) -> list[Finding]:
    analysis, found = play.analysis, [*_time(play), *_decisions(play)]
    found += [*_against_bots(play), *(Finding(each.tone, each.text) for each in who_wins_and_how(analysis))]
    if analysis.about.secrets_outlast_game:
        found.append(Finding("fact", DISCRETION))
    elif analysis.unused_moves:
        found.append(
            Finding("fact", f"Nobody used {some_of([f'“{move}”' for move in analysis.unused_moves])}.")
        )
    return [*_opinions(play), *sorted(found, key=lambda finding: finding.rank)]


def _group_summary(game: AnyGame, play: RealPlay, seed: int) -> dict[str, Any]:
    group, job = play.group, job_of(game, play.group)
    simulation = structs.replace(job, bots=(USUAL_BOT,), seed=seed)
    return {
        "variant": group.variant.label,
        **summary_of(job, group.variant, group.tally),
        "seed": None,
        "minutes": play.usual_minutes and round(play.usual_minutes, 2),
        "decisions": {
            each.name: {"made": each.made, "seconds": each.seconds, "taken_back": each.taken_back}
            for each in play.decisions
        },
        "ratings": [structs.asdict(each) for each in play.ratings],
        "simulated": group.simulated and summary_of(simulation, group.variant, group.simulated),
    }


def summary(game: AnyGame, plays: Sequence[RealPlay], seed: int) -> dict[str, Any]:
    """Has the fields of a simulation's, over all the games, and then the same for each variant."""
    groups, whole = [play.group for play in plays], Tally()
    for group in groups:
        whole.merge(group.tally)
    first, seats = groups[0].variant, {group.variant.seats for group in groups}
    players = tuple(dict.fromkeys(name for group in groups for name in group.players))
    job = structs.replace(job_of(game, groups[0]), bots=players)
    return {
        **summary_of(job, Variant("", max(seats), first.options), whole),
        "seats": first.seats if len(seats) == 1 else None,
        "options": first.options if all(each.variant.options == first.options for each in groups) else None,
        "seed": None,
        "variants": [_group_summary(game, play, seed) for play in plays],
    }
