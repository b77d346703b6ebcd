"""Everything that one device is shown, built up from the keys that it holds."""

from collections.abc import Callable, Collection, Container, Sequence
from typing import Any

from msgspec import Struct, structs

from parley.engine.match import Match
from parley.engine.parts import Result
from parley.rooms.state import Actor, Controls, Loss, Person
from parley.scene.showing import MoveLabel, move_labels, shown_to
from parley.tables import automatic_moves, devices, facts
from parley.tables.afterwards.ratings import owes_a_rating
from parley.tables.history import TallyRow, tally
from parley.tables.hosting import may_stand_in
from parley.tables.people import open_seats
from parley.tables.play import Play
from parley.tables.rule_sets import RuleSet, rule_set
from parley.tables.table import ChatLine, Status, Table


class SeatRequest(Struct, frozen=True):
    seat: int | None
    replaces: int | None
    shows_secrets: bool
    backed_by: list[str]
    your_say: devices.Say | None
    speaker: int | None
    """Which of this device's people has that say."""


class PersonInfo(Struct, frozen=True):
    id: int
    name: str
    seat: int | None
    hosts: bool
    online: bool
    request: SeatRequest | None
    waits: bool
    controls: Controls | None
    device: int
    """This is the same for people who share a device."""


class HostInfo(Struct, frozen=True):
    online: bool
    milliseconds_left: int | None
    """How long it is until a player may have the controls."""


PRESENT_HOST = HostInfo(online=True, milliseconds_left=None)


class SeatInfo(Struct, frozen=True):
    name: str
    bot: str | None
    open: bool
    milliseconds_left: int | None
    has_offer: bool
    """Whether bots are waiting for this seat to answer an offer."""


class Hand(Struct, frozen=True):
    seat: int
    person: int
    view: Any
    guide: Any
    legal_actions: Sequence[Any]
    labels: list[MoveLabel]
    """One for each legal action, if the game has no browser code to put them into words."""
    prompt: str
    can_take_back: bool


class Position(Struct, frozen=True):
    """What lies on the table, for all to see."""

    step: int
    view: Any
    to_act: list[int]
    result: Result | None


class StoryLine(Struct, frozen=True):
    step: int
    text: str
    event: Any


class Hint(Struct, frozen=True):
    seat: int
    prompt: str
    text: str
    action: Any


class HaltInfo(Struct, frozen=True):
    reason: str
    can_retry: bool


class You(Struct, frozen=True):
    hosts: bool
    has_controls: bool
    may_ask_for_controls: bool
    people: list[int]
    lost: Loss | None
    hands: list[Hand]
    host_actions: dict[str, Any]
    raters: list[int]
    """Those of its people who are asked to rate the latest finished game."""


class Snapshot(Struct, frozen=True, kw_only=True):
    code: str
    version: int
    status: Status
    game: str
    options: dict[str, Any]
    rule_set: RuleSet
    variant: facts.VariantMark | None
    seats: list[SeatInfo]
    people: list[PersonInfo]
    host: HostInfo
    paused: bool
    halt: HaltInfo | None
    """Why the game cannot go on. While this is set, there is no position."""
    turn_seconds: int | None
    pace: facts.Pace
    hints: bool
    is_playtest: bool
    records: list[bool]
    """For each game finished here, whether this device may download its record."""
    tally: list[TallyRow]
    talk_stays_in_seat: bool
    layout: Any
    position: Position | None
    you: You
    chat: list[ChatLine]
    hint: Hint | None


def position(match: Match) -> Position:
    return Position(len(match.steps), shown_to(match, None), match.to_act, match.result)


def whole_story(
    match: Match, names: Sequence[str], start: int = 0, stop: int | None = None
) -> list[StoryLine]:
    """The lines hold every seat's secrets, so they go to a device only through `known_to`."""
    return [StoryLine(step, match.told(event, names), event) for step, event in match.story(start, stop)]


def known_to(seats: Collection[int], lines: Sequence[StoryLine]) -> list[StoryLine]:
    return [line for line in lines if line.event.audience is None or any(map(line.event.is_known_to, seats))]


def _hand(table: Table, play: Play, seat: int, person: int) -> Hand:
    game, state = play.match.game, play.match.state
    legal, shown = game.legal_actions(state, seat), shown_to(play.match, seat)
    return Hand(
        seat,
        person,
        shown,
        game.guide(state, seat),
        legal,
        [] if game.client_types else move_labels(play.match, seat, legal, shown, table.seat_names()),
        play.prompt(seat),
        play.take_back_point(seat) is not None,
    )


def _host_actions(play: Play) -> dict[str, Any]:
    return dict(play.match.game.table_policy.host_actions(play.match.state)) if play.match.to_act else {}


def _request(table: Table, asker: Person, actors: Sequence[Actor]) -> SeatRequest | None:
    if asker.asking is None:
        return None
    speakers = {devices.say_in(table, actor, asker): actor.person for actor in actors}
    say: devices.Say | None = (
        "decides" if "decides" in speakers else "vouches" if "vouches" in speakers else None
    )
    speaker = speakers[say] if say else None
    return SeatRequest(
        devices.seat_asked_for(table, asker),
        asker.asking.replaces,
        devices.shows_secrets(table, asker),
        [person.name for person in table.vouchers_for(asker)],
        say,
        speaker.id if speaker else None,
    )


def _people(table: Table, online: Container[str], actors: Sequence[Actor]) -> list[PersonInfo]:
    first_at: dict[str, int] = {}
    return [
        PersonInfo(
            person.id,
            person.name,
            person.seat,
            person.hosts,
            person.key in online,
            _request(table, person, actors),
            person.id in table.waiting,
            person.controls,
            first_at.setdefault(table.device_of(person), person.id),
        )
        for person in table.people.values()
    ]


def _seat_infos(table: Table, now: int) -> list[SeatInfo]:
    free = open_seats(table)
    infos = []
    for seat in range(table.seats):
        answer_due = automatic_moves.answer_deadline(table, seat)
        due = answer_due or automatic_moves.deadline(table, seat)
        left = None if due is None else max(0, due - now)
        infos.append(SeatInfo(table.seat_name(seat), table.bots[seat], seat in free, left, bool(answer_due)))
    return infos


def _you(table: Table, keys: Collection[str]) -> You:
    mine, is_host, play = table.people_behind(keys), table.is_hosted_by(keys), table.play
    # Someone who sits down after the end is shown no hand, since its secrets may outlast the game.
    holders = {
        table.insiders[each.id]: each.id for each in mine if table.insiders.get(each.id, -1) == each.seat
    }
    # A device speaks as its first person unless it names another.
    mine.sort(key=lambda person: (person.controls != "held", not may_stand_in(table, person)))
    has_controls = Actor(is_host, mine[0] if mine else None).has_controls
    return You(
        is_host,
        has_controls,
        bool(mine) and not has_controls and may_stand_in(table, mine[0]),
        [person.id for person in mine],
        None if mine else table.loss_behind(keys),
        [_hand(table, play, *holder) for holder in sorted(holders.items())] if play else [],
        _host_actions(play) if play and has_controls else {},
        [person.id for person in mine if owes_a_rating(table, person.id)],
    )


def changed_by_moves(
    table: Table, you: You, now: Callable[[], int], shared_position: Any
) -> dict[str, object]:
    """The fields of a snapshot that a move can change, by name.

    `you` is from a snapshot with the table's present `setting_version`, so it holds the same seats.
    """
    play = table.play
    assert play
    hands = [_hand(table, play, hand.seat, hand.person) for hand in you.hands]
    fields = {
        "version": table.version,
        "position": shared_position,
        "you": structs.replace(
            you, hands=hands, host_actions=_host_actions(play) if you.has_controls else {}
        ),
        "talk_stays_in_seat": play.match.game.table_policy.talk_stays_in_seat(play.match.state),
    }
    if table.turn_seconds is not None or play.match.game.has_deals:
        fields["seats"] = _seat_infos(table, now())
    return fields


def _options(table: Table, is_host: bool) -> dict[str, Any]:
    """Custom content is large and in the layout already, so only its presence is told."""
    may_know = is_host and table.status == "lobby"
    hidden = [option.name for option in table.game.option_infos if option.secret and not may_know]
    shown = {name: value for name, value in table.options.items() if name not in hidden}
    return shown | {"content": True} if shown.get("content") else shown


def snapshot(
    table: Table,
    keys: Collection[str],
    online: Container[str],
    now: int,
    hint: Hint | None = None,
    host: HostInfo = PRESENT_HOST,
) -> Snapshot:
    you = _you(table, keys)
    seats = [hand.seat for hand in you.hands]
    actors = [Actor(you.hosts), *(Actor(you.hosts, table.people[person]) for person in you.people)]
    match = table.play.match if table.play else None
    return Snapshot(
        code=table.code,
        version=table.version,
        status=table.status,
        game=table.game_id,
        options=_options(table, you.hosts),
        rule_set=rule_set(table.game, table.options, table.seats, table.variant),
        variant=table.variant,
        seats=_seat_infos(table, now),
        people=_people(table, online, actors),
        host=host,
        paused=table.paused,
        halt=HaltInfo(table.halt.reason, table.halt.play is not None) if table.halt else None,
        turn_seconds=table.turn_seconds,
        pace=table.pace or "normal",
        hints=table.hints,
        is_playtest=table.is_playtest,
        records=[each.is_readable(you.hosts) for each in table.finished],
        tally=tally(table.finished, table.people),
        talk_stays_in_seat=match is not None and match.game.table_policy.talk_stays_in_seat(match.state),
        layout=match.layout if match else None,
        position=position(match) if match else None,
        you=you,
        chat=table.chat.heard_in([None, *seats]),
        hint=hint if hint and hint.seat in seats else None,
    )
