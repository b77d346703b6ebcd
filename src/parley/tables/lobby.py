"""Decisions about which game is played, by which rules and with which seats."""

from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile
from typing import Any, assert_never

from parley.bots import USUAL_BOT, bots_for
from parley.engine.content.custom import CONTENT
from parley.engine.errors import ParleyError
from parley.engine.match import new_match
from parley.engine.parts import to_json
from parley.engine.registry import find_game, game_ids
from parley.engine.validation import quoted
from parley.engine.wording import listing
from parley.rooms import log
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor
from parley.tables import commands, facts
from parley.tables.facts import Fact
from parley.tables.rule_sets import are_same_rules, options_for_seats
from parley.tables.table import Table


def opening(
    game_id: str,
    seats: int,
    options: dict[str, Any] | None,
    host_key: str,
    variant: facts.VariantMark | None = None,
) -> log.Entry[Fact]:
    find_game(game_id).read_options(seats, options)
    opened: list[Fact] = [facts.Arranged(game_id, options or {}, [None] * seats), log.HostKeyAdded(host_key)]
    if variant:  # Only the workshop opens a table with one, and it does so to learn what players think.
        opened += [facts.VariantChosen(variant), facts.PlaytestMarked(True)]
    return log.Entry(0, opened)


def decide(
    table: Table,
    actor: Actor,
    command: commands.LobbyCommand | commands.UseVariant,
    custom_bots: Collection[str],
) -> Iterator[Fact]:
    match command:
        case commands.SetBot():
            yield from _set_bot(table, actor, command.seat, command.bot, custom_bots)
        case commands.ChooseGame():
            yield from _choose_game(table, actor, command.game)
        case commands.Rematch():
            if table.status != "over":
                raise Refusal("wrong_moment", "A rematch follows a finished game.")
            yield from _choose_game(table, actor, table.game_id)
            yield from _start(table)
        case _ if table.status != "lobby":
            raise Refusal("wrong_moment", "The game has already started.")
        case commands.Start():
            yield from _start(table)
        case commands.SetOptions():
            options = command.options
            if options.get(CONTENT) is True:  # The content may have been dropped since the device was told.
                options = options | {CONTENT: table.options.get(CONTENT)}
            if not actor.hosts:  # She was not told the secret options, so she has not sent them back.
                secret = [option.name for option in table.game.option_infos if option.secret]
                options = {name: table.options[name] for name in secret if name in table.options} | options
            table.game.read_options(table.seats, options)
            if table.variant and not are_same_rules(table.game, table.options, options):
                yield facts.VariantChosen(None)
                yield facts.Noted(f"The rules were changed, so this is no longer {table.variant.name}.")
            yield facts.Arranged(table.game_id, table.without_content(options), list(range(table.seats)))
        case commands.UseVariant():
            yield from _use_variant(table, command)
        case commands.AddSeat():
            yield with_added_seat(table)
        case commands.DropSeat():
            table.require_seat(command.seat)
            yield _reseated(table, [seat for seat in range(table.seats) if seat != command.seat])
            if table.team(command.seat):
                yield facts.Noted(f"{table.seat_name(command.seat)}'s seat was taken away.")
        case commands.SwapSeats():
            table.require_seat(command.seat)
            table.require_seat(command.other)
            swap = {command.seat: command.other, command.other: command.seat}
            yield _reseated(table, [swap.get(seat, seat) for seat in range(table.seats)])
        case _:
            assert_never(command)


def _use_variant(table: Table, command: commands.UseVariant) -> Iterator[Fact]:
    """The table keeps its choice of who begins."""
    if command.game != table.game_id:
        raise Refusal("wrong_moment", f"{command.variant.name} is a variant of another game.")
    seated = [option.name for option in table.game.option_infos if option.control == "seat"]
    options = command.options | {
        name: table.options[name] for name in seated if table.options.get(name) is not None
    }
    table.game.read_options(table.seats, options)
    yield facts.Arranged(table.game_id, table.without_content(options), list(range(table.seats)))
    yield facts.VariantChosen(command.variant)


def with_added_seat(table: Table) -> facts.Arranged:
    return _reseated(table, [*range(table.seats), None])


def _options_for(table: Table, seats: int) -> dict[str, Any]:
    if table.variant:  # It is played as it was designed, whatever is recommended for that many seats.
        return dict(table.options)
    return options_for_seats(table.game, table.options, table.seats, seats)


def _reseated(table: Table, order: Sequence[int | None]) -> facts.Arranged:
    options = _options_for(table, len(order))
    for option in table.game.option_infos:
        if option.control == "seat" and (seat := options.get(option.name)) is not None:
            # An option that names a seat follows the person who sits there.
            options[option.name] = order.index(seat) if seat in order else None
    table.game.read_options(len(order), options)
    return facts.Arranged(table.game_id, table.without_content(options), list(order))


def _choose_game(table: Table, actor: Actor, game_id: str, is_stale: bool = False) -> Iterator[Fact]:
    about = find_game(game_id).about
    if game_id == table.game_id and _allows(table, table.seats):
        order: list[int | None] = list(range(table.seats))
        yield facts.Arranged(game_id, table.without_content(table.options), order)
    else:
        peopled = [seat for seat in range(table.seats) if table.team(seat)][: about.max_seats]
        order = [*peopled, *[None] * (about.min_seats - len(peopled))]
        yield facts.Arranged(game_id, about.recommended_for(len(order)), order)
        if table.variant:
            yield facts.VariantChosen(None)
        if left_out := [each for each in table.people.values() if each.seat not in (None, *peopled)]:
            yield from (facts.Queued(person.id) for person in left_out)
            names = listing(person.name for person in left_out)
            yield facts.Noted(f"{about.title} seats only {about.max_seats}, so {names} must wait for a seat.")
        if game_id == table.game_id:
            yield facts.Noted(f"{about.title} has changed, so its options were reset.")
    for seat, former in enumerate(order):
        if former is not None and table.team(former) and table.bots[former]:
            yield facts.BotSet(seat, None)
    if is_stale:
        yield facts.Noted("The rules have changed, so the game starts afresh.")
    elif table.status == "playing":
        yield facts.Noted(f"{actor.person.name if actor.person else 'The host'} ended the game early.")


def after_reload(table: Table) -> Iterator[Fact]:
    """Lets a halted game go on if it still fits the rules, and otherwise starts it afresh."""
    if table.halt and table.halt.play:
        yield from (facts.Retried(), log.Paused(False))
    elif table.game_id in game_ids():
        still_fits = _allows(table, table.seats)
        yield from _choose_game(table, Actor(hosts=True), table.game_id, is_stale=True)
        if still_fits:  # Otherwise the seats or the options have been reset, and the host should see that.
            yield from _start(table)


def _allows(table: Table, seats: int) -> bool:
    """The options may not suit that many seats, and a new version of a game may refuse saved ones."""
    try:
        table.game.read_options(seats, _options_for(table, seats))
    except ParleyError:
        return False
    return True


def seats_for_those_waiting(table: Table) -> dict[int, int]:
    """Who gets which seat before a game: empty seats first, then new ones, then the bots'."""
    if not table.waiting:
        return {}
    free = [seat for seat in range(table.seats) if not table.team(seat)]
    # A bot that only played on for someone who has left is not kept before a person.
    empty = [seat for seat in free if not table.bots[seat] or seat in table.insiders.values()]
    wanted = range(table.seats, table.seats + len(table.waiting) - len(empty))
    added = takewhile(lambda seat: _allows(table, seat + 1), wanted)
    seats = [*empty, *added, *(seat for seat in free if seat not in empty)]
    return dict(zip(seats, table.waiting, strict=False))


def seated_in_lobby(table: Table, places: dict[int, int]) -> Iterator[Fact]:
    if added := [seat for seat in places if seat >= table.seats]:
        yield _reseated(table, [*range(table.seats), *[None] * len(added)])
    for seat, person in places.items():
        yield from (log.Seated(person, seat), facts.BotSet(seat, None))


def _start(table: Table) -> Iterator[Fact]:
    places = seats_for_those_waiting(table)
    yield from seated_in_lobby(table, places)
    for seat, bot in enumerate(table.bots):
        if bot is None and not table.team(seat) and seat not in places:
            yield facts.BotSet(seat, USUAL_BOT)
    seats = len({*range(table.seats), *places})
    match = new_match(table.game_id, seats, options=_options_for(table, seats))
    yield facts.Started(match.rules, table.without_content(to_json(match.options)), match.setup_chance)


def _set_bot(
    table: Table, actor: Actor, seat: int, bot: str | None, custom_bots: Collection[str]
) -> Iterator[Fact]:
    table.require_seat(seat)
    if not actor.has_controls and (actor.person is None or actor.person.seat != seat):
        raise Refusal("forbidden", "Only the host can do that for another seat.")
    if table.status == "over":
        raise Refusal("wrong_moment", "The game is over.")
    if bot is not None:
        if bot not in (offered := [*bots_for(table.game), *custom_bots]):
            title = table.game.about.title
            raise ParleyError(f"bot allows {listing(offered, 'or')} for {title}, not {quoted(bot)}.")
    elif table.status != "lobby" and not table.team(seat):
        raise Refusal("wrong_moment", "Nobody sits there, so the bot must stay.")
    yield facts.BotSet(seat, bot)
    if table.team(seat):
        name = table.seat_name(seat)
        yield facts.Noted(f"A bot now plays for {name}." if bot else f"The bot hands back to {name}.")


def replacing_lost_bots(table: Table, custom_bots: Collection[str]) -> list[Fact]:
    """The usual bot takes over from any that the table was saved with, and that is no longer offered."""
    unusual = {seat: bot for seat, bot in enumerate(table.bots) if bot not in (None, USUAL_BOT, *custom_bots)}
    if not unusual or table.halt or table.status == "over" or table.game_id not in game_ids():
        return []
    found: list[Fact] = []
    for seat, bot in unusual.items():
        if bot not in bots_for(table.game):
            name = table.seat_name(seat)
            words = f"This server no longer offers the {bot} bot, so a normal bot plays for {name}."
            found += [facts.BotSet(seat, USUAL_BOT), facts.Noted(words)]
    return found
