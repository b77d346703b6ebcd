"""A live table, and a browser's connection to one."""

import logging
from collections.abc import Iterable

from parley.bots import SEARCH_BOT, USUAL_BOT
from parley.engine.errors import IllegalAction
from parley.engine.parts import Action
from parley.server import messages
from parley.server.awake import AwakeClock
from parley.server.bot_pool import BotPool, fallback
from parley.server.connection import Connection
from parley.server.journal import Journal, Summary, summary_of
from parley.server.room import Room
from parley.tables import commands, duties, snapshots
from parley.tables.decide import decide
from parley.tables.facts import Fact
from parley.tables.gathering import Actor
from parley.tables.moves import moved
from parley.tables.table import Table

log = logging.getLogger(__name__)


class TableRoom(Room[Table]):
    def __init__(self, table: Table, journal: Journal, clock: AwakeClock, bots: BotPool) -> None:
        super().__init__(table, journal, clock)
        self._bots = bots
        self._declined: dict[int, duties.Duty] = {}

    def _decide(self, actor: Actor, command: commands.Command) -> Iterable[Fact]:
        return decide(self.state, actor, command)

    def _summary(self) -> tuple[Summary, bool]:
        return summary_of(self.state), duties.runs_unattended(self.state)

    def _pending(self) -> list[duties.Duty]:
        pending = duties.pending(self.state, watched=bool(self.followers))
        return [duty for duty in pending if self._declined.get(duty.seat) != duty]

    def next_due(self) -> int | None:
        timed = duties.timed(self.state)
        return min([*(duty.due for duty in self._pending()), *(timed[:1] if timed else ())], default=None)

    def _timed_action_due(self) -> Action | None:
        timed = duties.timed(self.state)
        return timed[1] if timed and timed[0] <= self.now() else None

    async def _discharge(self) -> None:
        await (self._queued(self._take_timed_action) if self._timed_action_due() else self._move_for_seat())

    async def _take_timed_action(self) -> None:
        if self.state.play and (action := self._timed_action_due()):
            await self._commit([moved(self.state.play, None, action, "clock")])

    async def _move_for_seat(self) -> None:
        table, duty = self.state, self._pending()[0]
        assert table.play
        match = table.play.match
        observation, awaited = match.observe(duty.seat), duty.chance_to_interject is None
        action = table.game.timeout_action(match.state, duty.seat) if duty.by == "clock" else None
        if action is None:
            action = await self._bots.think(duty.bot, table.game_id, observation, awaited)
            action = action or fallback(observation, awaited)

        async def in_turn() -> None:
            if duty not in self._pending():  # someone moved, paused or took the seat meanwhile
                return
            try:
                found = duties.discharge(table, duty, action)
            except IllegalAction as error:
                log.warning("The %s bot chose an illegal move in %s: %s", duty.bot, table.game_id, error)
                found = duties.discharge(table, duty, fallback(observation, awaited))
            if found:
                await self._commit(found)
            else:
                self._declined[duty.seat] = duty

        await self._queued(in_turn)

    async def hint(self, seat: int, prompt: str) -> messages.Hint | None:
        """What the best bot would do, knowing only what the seat knows."""
        table, play = self.state, self.state.play
        if not (table.hints and play and play.is_fresh(seat, prompt) and seat in play.match.to_act):
            return None  # the request was a repeat of an old one
        match = play.match.clone()
        bot = SEARCH_BOT if match.game.tactics else USUAL_BOT
        action = await self._bots.think(bot, table.game_id, match.observe(seat))
        text = match.game.word_action(match.state, seat, action) if action else "The bot is stumped too."
        return messages.Hint(prompt, text, action)


class TableConnection(Connection[TableRoom]):
    command_type = commands.Command
    chat_command = commands.Say

    _telling: object = None
    _steps_told = 0
    _chat_told = 0
    _hint: tuple[int, messages.Hint | None] = -1, None
    """With the seat that it is for."""

    def _follow_up(self, actor: Actor, command: commands.BaseCommand) -> None:
        if isinstance(command, commands.AskHint) and actor.person and actor.person.seat is not None:
            self._tasks.create_task(self._fetch_hint(actor.person.seat, command.prompt))

    async def _fetch_hint(self, seat: int, prompt: str) -> None:
        self._hint = seat, await self._room.hint(seat, prompt)
        self.nudge()

    def _version(self) -> int:
        return self._room.state.version

    def _update(self) -> messages.Update:
        room, table = self._room, self._room.state
        snapshot = snapshots.snapshot(table, self.keys, room.online_keys(), room.now())
        seats, names = [hand.seat for hand in snapshot.you.hands], table.seat_names()
        telling = table.play and (table.play.telling, seats, names)
        continues, story = telling == self._telling, []
        if table.play:
            story = snapshots.story(table.play.match, names, seats, self._steps_told + 1 if continues else 0)
            self._steps_told = len(table.play.match.steps)
        chat = [line for line in table.chat if line.number > self._chat_told and line.is_heard_in(seats)]
        self._telling, self._chat_told = telling, chat[-1].number if chat else self._chat_told
        hinted_seat, hint = self._hint
        return messages.Update(snapshot, story, continues, chat, hint if hinted_seat in seats else None)
