"""Decisions within a turn: opening it, the shared drafts, the clock and the reveal."""

from collections.abc import Iterator
from typing import assert_never

from parley.bots import find_bot
from parley.classroom import commands, facts
from parley.classroom.facts import ClassFact
from parley.classroom.state import SEATS, Classroom, Draft, places_of
from parley.engine.chance import RandomChance
from parley.engine.match import Match
from parley.engine.parts import Bot, InterjectingBot, to_json
from parley.engine.wording import counted
from parley.games.frio import FRIO
from parley.games.frio.rules.actions import Pledge, Spend
from parley.games.frio.rules.legality import takes_pledges
from parley.rooms import log
from parley.rooms.commands import ExtendClock, Pause
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor

MIXED_COMPANY = ("steady", "free_rider", "road_builder", "steady", "altruist", "big_talker", "steady")
"""There are seven, so that neighbouring islands get different bots."""

Spending = tuple[int, int, facts.Decided]


def decide(room: Classroom, actor: Actor, command: commands.TurnCommand) -> Iterator[ClassFact]:
    match command:
        case commands.OpenTurn():
            yield from _open(room, command.turn)
        case commands.Debrief():
            if room.phase not in ("revealed", "debrief"):
                raise Refusal("wrong_moment", "The debrief can begin once a turn has been revealed.")
            yield facts.Debriefed(command.disclosure)
        case commands.ShowChart():
            if room.phase != "debrief":
                raise Refusal("wrong_moment", "The debrief has not begun.")
            yield facts.ChartShown(command.chart, command.scope)
        case Pause():
            room.require_open_turn(room.turn)
            yield log.Paused(command.paused)
        case ExtendClock():
            room.require_open_turn(room.turn)
            yield log.ClockExtended(command.seconds)
        case commands.CloseTurn():
            room.require_open_turn(command.turn)
            if (missing := _missing_slips(room)) and not command.without_slips:
                raise Refusal("wrong_moment", f"The turn is waiting for {counted(missing, 'slip')}.")
            yield close(room)
        case commands.EditDraft() | commands.MarkReady():
            room.require_open_turn(command.turn)
            yield _draft(room, actor, command)
        case _:
            assert_never(command)


def _open(room: Classroom, turn: int) -> Iterator[ClassFact]:
    if room.phase not in ("setup", "revealed") or turn != room.turn + 1:
        raise Refusal("wrong_moment", f"Turn {turn} cannot be opened now.")
    if room.phase == "setup":
        options = [
            to_json(FRIO.read_options(SEATS, room.options_of(island))) for island in range(room.islands)
        ]
        yield facts.Begun(FRIO.rules_version, options)
    elif not room.playing():
        raise Refusal("wrong_moment", "Every island has played its last turn.")
    yield facts.TurnOpened(room.settings.turn_seconds)
    if room.matches and (pledges := list(_bots_pledges(room))):
        yield facts.BotsPledged(pledges)


def _bot_for(room: Classroom, place: int) -> Bot:
    """The game's own bots answer in microseconds, so they think here and the class waits for no process."""
    character = room.settings.bot or MIXED_COMPANY[place % len(MIXED_COMPANY)]
    return find_bot(character, FRIO)(RandomChance())


def _bots_pledges(room: Classroom) -> Iterator[tuple[int, int, int]]:
    for number, match in enumerate(room.matches):
        for place in places_of(number) if takes_pledges(match.state) else ():
            # A region that had a slip will probably have another, so no bot speaks for it.
            if room.has_bot(place) and not room.had_slip(place):
                bot = _bot_for(room, place)
                said = (
                    bot.interject(match.observe(place % SEATS)) if isinstance(bot, InterjectingBot) else None
                )
                if isinstance(said, Pledge):
                    yield place, said.defense, said.road


def _why_not_by_phone(room: Classroom, place: int) -> str | None:
    if place in room.this_turn.slips:
        return "A slip counts for your region this turn. Only the instructor can withdraw it."
    if room.played_by(place) == "paper":
        return "Your region plays on paper. Hand in a slip."
    if room.played_by(place) == "bot":
        return "The instructor has given your region to a bot."
    return "Time is up, and your draft counts as it stands." if room.this_turn.is_time_up else None


def deciding_place(room: Classroom, actor: Actor) -> int:
    """Returns the sender's place, if her phone may decide for it now."""
    if actor.person is None or actor.person.seat is None:
        raise Refusal("forbidden", "Only a region's members can decide for it.")
    place = actor.person.seat
    room.playing_island(place)
    if reason := _why_not_by_phone(room, place):
        raise Refusal("wrong_moment", reason)
    return place


def _draft(room: Classroom, actor: Actor, command: commands.EditDraft | commands.MarkReady) -> facts.Drafted:
    place = deciding_place(room, actor)
    assert actor.person
    now = room.draft_of(place) or Draft(0, 0)
    if isinstance(command, commands.MarkReady):
        if command.ready and (command.defense, command.road) != (now.defense, now.road):
            raise Refusal("stale_prompt", "A teammate has just changed the draft. Look again.")
        return facts.Drafted(place, now.defense, now.road, command.ready, actor.person.id)
    if now.ready:
        raise Refusal("wrong_moment", "Your region is marked ready. Reopen the draft to change it.")
    defense, road = (
        (command.amount, now.road) if command.purpose == "defense" else (now.defense, command.amount)
    )
    FRIO.check(room.island(place // SEATS), place % SEATS, Spend(defense, road))
    return facts.Drafted(place, defense, road, ready=False, person=actor.person.id)


def _on_paper(room: Classroom) -> list[int]:
    playing = set(room.playing())
    return [at for at, by in room.not_on_phones.items() if by == "paper" and at // SEATS in playing]


def _missing_slips(room: Classroom) -> int:
    return sum(place not in room.this_turn.slips for place in _on_paper(room))


def when_time_runs_out(room: Classroom) -> ClassFact:
    """Wherever slips are in play, the instructor may still be typing or checking one, so she reveals."""
    turn = room.this_turn
    waits = turn.is_held or turn.slips or _on_paper(room) or any(map(room.had_slip, room.places))
    return facts.TimeRanOut() if waits else close(room)


def without_slip(room: Classroom, match: Match, place: int, draft: Draft | None, has_bot: bool) -> Spending:
    if draft:
        return draft.defense, draft.road, "made" if draft.ready else "timed_out"
    if not has_bot:
        return 0, 0, "timed_out"
    choice = _bot_for(room, place).choose(match.observe(place % SEATS))
    assert isinstance(choice, Spend)
    return choice.defense, choice.road, "bot"


def close(room: Classroom) -> facts.TurnClosed:
    played = []
    for island in room.playing():
        trial = room.with_pledges(island)
        spending: list[Spending] = [
            (*slip, "slip")
            if (slip := room.this_turn.slips.get(place))
            else without_slip(room, trial, place, room.draft_of(place), room.has_bot(place))
            for place in places_of(island)
        ]
        steps = [trial.play(seat, Spend(defense, road)) for seat, (defense, road, _) in enumerate(spending)]
        played.append(facts.IslandTurn(island, spending, steps[-1].chance))
    return facts.TurnClosed(played)
