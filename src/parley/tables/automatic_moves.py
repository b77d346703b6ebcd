"""What a table does unasked: its bots' moves, and the moves that its clock forces."""

from dataclasses import dataclass

from parley.bots import USUAL_BOT
from parley.engine.parts import Action
from parley.tables import facts
from parley.tables.moves import moved
from parley.tables.table import Table

PACE_MS: dict[facts.Pace, int] = {"slow": 3000, "normal": 1500, "fast": 500, "instant": 0}
HURRY = 5
"""How much faster a bot goes through routine moves."""
PASSING_SECONDS = 10
"""The time for handing a device over, which is added to the clock of each who shares it."""
ANSWER_SECONDS = 60
"""How long bots wait for a person to answer an offer, unless the turn clock is shorter."""


@dataclass(frozen=True)
class AutomaticMove:
    due: int
    """This is in the room's own time."""
    seat: int
    prompt: str
    bot: str
    by: facts.Mover
    chance_to_interject: int | None = None
    """If the bot is not awaited and may decline, this is the step after which it is asked."""


def deadline(table: Table, seat: int) -> int | None:
    play = table.play
    if play is None or table.turn_seconds is None or table.bots[seat] or seat not in play.match.to_act:
        return None
    if any(seat in line[1:] for line in table.lines_for_devices()):
        return None
    seconds = table.turn_seconds + (PASSING_SECONDS if table.shares_a_device(seat) else 0)
    return play.prompted_at[seat] + seconds * 1000


def answer_deadline(table: Table, seat: int) -> int | None:
    """Until when bots wait for this person's answer, since their playing on would let her offer lapse."""
    play = table.play
    if play is None or table.bots[seat] or not play.match.game.deal_policy.can_answer(play.match.state, seat):
        return None
    if not all(table.bots[each] for each in play.match.to_act):
        return None
    due = play.offered_at[seat] + min(ANSWER_SECONDS, table.turn_seconds or ANSWER_SECONDS) * 1000
    # A bot that has moved since then has stopped waiting.
    return due if all(play.prompted_at[each] < due for each in play.match.to_act) else None


def pending(table: Table, watched: bool) -> list[AutomaticMove]:
    """Lists the soonest first. Unless a pace was set, bots wait only while a browser is watching."""
    play = table.play
    if play is None or table.paused:
        return []
    delay = PACE_MS[table.pace or ("normal" if watched else "instant")]
    match, (shown_at, dwell) = play.match, play.spectacle
    if match.steps and match.steps[-1].action.routine:
        delay //= HURRY
    watched_by = shown_at + round(delay * dwell)
    answers_due = [answer_deadline(table, seat) or 0 for seat in range(table.seats) if watched]
    interjectors = match.game.interjectors(match.state) if match.to_act and any(table.bots) else ()
    awaits_person = not all(table.bots[seat] for seat in match.to_act)
    bots_listen = watched and awaits_person and match.game.table_policy.bots_move_last(match.state)
    moves = []
    for seat, bot in enumerate(table.bots):
        if bot and seat in interjectors:
            # Just ahead of any bot that is awaited, or it would never get its chance.
            moves.append(
                AutomaticMove(watched_by + delay - 1, seat, play.prompt(seat), bot, "bot", len(match.steps))
            )
        if bot and seat in match.to_act and not bots_listen:
            due = max([max(play.prompted_at[seat], watched_by) + delay, *answers_due])
            moves.append(AutomaticMove(due, seat, play.prompt(seat), bot, "bot"))
        elif (deadline_at := deadline(table, seat)) is not None:
            moves.append(AutomaticMove(deadline_at, seat, play.prompt(seat), USUAL_BOT, "clock"))
    return sorted(moves, key=lambda move_due: move_due.due)


def timed(table: Table) -> tuple[int, Action] | None:
    """The game's own timed action, and the table time at which it is due."""
    play = table.play
    if play is None or table.paused or table.status == "over":
        return None
    found = play.match.game.table_policy.timed_action(play.match.state)
    return found and (play.started_at + found[0] * 1000, found[1])


def facts_for(table: Table, move_due: AutomaticMove, action: Action | None) -> list[facts.Fact]:
    assert table.play
    if action is None:
        return []
    move = moved(table.play, move_due.seat, action, move_due.by)
    if move_due.by == "bot":
        return [move]
    return [move, facts.Noted(f"Time ran out, so a move was made for {table.seat_name(move_due.seat)}.")]


def runs_unattended(table: Table) -> bool:
    """Whether the table must be woken when the server starts, rather than by its first visitor."""
    is_running = table.status == "playing" and not table.paused and not table.halt
    return is_running and (table.turn_seconds is not None or all(table.bots))
