"""A live table."""

import asyncio
import logging
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress

import msgspec
from msgspec import structs

from parley.bots import SEARCH_BOT, USUAL_BOT
from parley.engine.errors import IllegalAction, ParleyError, blame
from parley.engine.parts import Action
from parley.engine.secrecy import is_searchable
from parley.engine.wording import with_names
from parley.rooms.log import Paused
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor
from parley.server.bots.pool import fallback
from parley.server.rooms.presence import Report
from parley.server.rooms.room import Room, RoomServices
from parley.server.rooms.scheduler import RETRY_SECONDS
from parley.server.rooms.summaries import Summary, summary_of
from parley.server.rooms.upkeep import Upkeep
from parley.tables import automatic_moves, commands, halts, lobby, snapshots
from parley.tables.decide import decide
from parley.tables.facts import Fact, Halted, Noted
from parley.tables.moves import moved
from parley.tables.play import Play
from parley.tables.table import Table

log = logging.getLogger(__name__)


class TableRoom(Room[Table]):
    def __init__(self, table: Table, services: RoomServices) -> None:
        super().__init__(table, services)
        self._declined: dict[int, automatic_moves.AutomaticMove] = {}
        self._failed_bots: set[str] = set()
        self._summary_made: tuple[int, tuple[Summary, bool]] | None = None
        self._position = 0, msgspec.Raw()
        self._names: tuple[int, list[str]] = 0, []
        self._story: tuple[object, list[snapshots.StoryLine]] = None, []
        self._halting: asyncio.Task[None] | None = None
        self._halt_logged: halts.Halt | None = None
        self._setting_reviewed = 0
        self._is_for_authors = services.is_for_authors
        self._halt_to_lift = table.halt if services.is_for_authors else None
        if self._halt_to_lift and self._halt_to_lift.is_slip:
            table.halt, self._halt_to_lift = halts.told_to_author(table.game, self._halt_to_lift), None
        self._log_changed_rules()
        self.upkeep = Upkeep(table, self._is_host_online, self._awake, self._queue, self._replica)

    async def after_change(self) -> None:
        if self._setting_reviewed != self.state.setting_version:
            self._setting_reviewed = self.state.setting_version
            self._log_changed_rules()
            self.upkeep.review()
        await super().after_change()

    async def close(self) -> None:
        self.upkeep.stop()
        await super().close()

    def show_presence(self) -> None:
        self.upkeep.review()
        super().show_presence()

    def report(self) -> Report:
        return structs.replace(super().report(), hosted=self.state.is_hosted_by(self.presence.local_keys()))

    def _is_host_online(self) -> bool:
        return self.report().hosted or any(report.hosted for report in self.presence.reports)

    def _log_changed_rules(self) -> None:
        if (halt := self.state.halt) and halt.error and halt is not self._halt_logged:
            self._halt_logged = halt
            if halt is self._halt_to_lift:
                log.warning("%s no longer fits its rules, and starts afresh.", self.state.code)
            elif self._is_for_authors:
                log.error("%s has stopped. %s", self.state.code, halt.reason, exc_info=halt.error)
            else:
                log.error("%s has stopped. %s (%s)", self.state.code, halt.reason, blame(halt.error))

    @contextmanager
    def halting_on_failure(self) -> Iterator[None]:
        """If the game's rules raise in the block, this halts the table and raises a Refusal instead."""
        play = self.state.play
        try:
            yield
        except Exception as error:
            if play is None or isinstance(error, Refusal):
                raise
            reason = halts.failure(play.match.game, error, in_full=self._is_for_authors)
            if self._halting is None:
                log.exception("%s has stopped. %s", self.state.code, reason, extra={"event": "rules_failed"})
                self._halting = asyncio.create_task(self._halt(play, reason))
            raise Refusal("rules_failed", reason) from None

    async def _halt(self, play: Play, reason: str) -> None:
        async def in_turn() -> None:
            if self.state.play is play:
                await self._replica.append([Halted(reason), Paused(True)])

        try:
            while self.state.play is play and not self.is_discarded:
                try:
                    await self._queue.run(in_turn)
                except Refusal:  # The database has failed too.
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._halting = None
            self.tell_followers()

    def position(self) -> msgspec.Raw:
        """Returns the public position, which is encoded once for all who follow."""
        if self._position[0] != self.state.version and self.state.play:
            encoded = msgspec.json.encode(snapshots.position(self.state.play.match))
            self._position = self.state.version, msgspec.Raw(encoded)
        return self._position[1]

    def story(self, steps: range) -> list[snapshots.StoryLine]:
        """Returns the lines of those steps with every secret. They are written once for all who follow."""
        table = self.state
        if table.play is None or not steps:
            return []
        if self._story[0] != (table.version, steps):
            if self._names[0] != table.setting_version:
                self._names = table.setting_version, table.seat_names()
            lines = snapshots.whole_story(table.play.match, self._names[1], steps.start, steps.stop)
            self._story = (table.version, steps), lines
        return self._story[1]

    def _custom_bots(self) -> Collection[str]:
        return self._bots.custom_sources(self.state.game_id)

    def _decide(self, actor: Actor, command: commands.Command) -> Iterable[Fact]:
        try:
            return list(decide(self.state, actor, command, self._custom_bots()))
        except ParleyError:
            raise
        except Exception as error:  # Another move may well work, so this halts nothing.
            reason = halts.failure(self.state.game, error, in_full=self._is_for_authors)
            log.exception("At %s: %s", self.state.code, reason, extra={"event": "rules_failed"})
            raise Refusal(
                "rules_failed", f"{reason} Nothing has changed. Try something else, or tell the host."
            ) from None

    def _summary(self) -> tuple[Summary, bool]:
        table = self.state
        if self._summary_made is None or self._summary_made[0] != table.setting_version:
            self._summary_made = (
                table.setting_version,
                (summary_of(table), automatic_moves.runs_unattended(table)),
            )
        return self._summary_made[1]

    def _pending(self) -> list[automatic_moves.AutomaticMove]:
        pending = automatic_moves.pending(self.state, watched=self.presence.is_watched)
        return [move_due for move_due in pending if self._declined.get(move_due.seat) != move_due]

    def next_due(self) -> int | None:
        if self._halting is None:
            with suppress(Refusal), self.halting_on_failure():
                return self._next_due()
        return None

    def _next_due(self) -> int | None:
        if self._halt_to_lift:
            return 0
        if any(self.state.bots) and lobby.replacing_lost_bots(self.state, self._custom_bots()):
            return 0
        timed = automatic_moves.timed(self.state)
        if self.state.turn_seconds is None and not any(self.state.bots):
            return timed[0] if timed else None
        return min(
            [*(move_due.due for move_due in self._pending()), *(timed[:1] if timed else ())], default=None
        )

    def _timed_action_due(self) -> Action | None:
        timed = automatic_moves.timed(self.state)
        return timed[1] if timed and timed[0] <= self.now() else None

    async def act_when_due(self) -> None:
        with self.halting_on_failure():
            if self._halt_to_lift:
                await self._queue.run(self._lift_halt)
            elif lobby.replacing_lost_bots(self.state, self._custom_bots()):
                await self._queue.run(self._replace_lost_bots)
            elif self._timed_action_due():
                await self._queue.run(self._take_timed_action)
            else:
                await self._move_for_seat()

    async def _lift_halt(self) -> None:
        """This is tried once, since the rules cannot change until the next restart."""
        halt, self._halt_to_lift = self._halt_to_lift, None
        if halt is self.state.halt:
            await self._replica.append(list(lobby.after_reload(self.state)))

    async def _replace_lost_bots(self) -> None:
        if found := lobby.replacing_lost_bots(self.state, self._custom_bots()):
            await self._replica.append(found)

    async def _take_timed_action(self) -> None:
        if self.state.play and (action := self._timed_action_due()):
            await self._replica.append([moved(self.state.play, None, action, "clock")])

    async def _move_for_seat(self) -> None:
        table, move_due = self.state, self._pending()[0]
        assert table.play
        match = table.play.match
        observation, awaited = match.observe(move_due.seat), move_due.chance_to_interject is None
        action = (
            match.game.table_policy.timeout_action(match.state, move_due.seat)
            if move_due.by == "clock"
            else None
        )
        if action is None:
            action = await self._bots.think(move_due.bot, table.game_id, observation, awaited)

        async def in_turn() -> None:
            if move_due not in self._pending():  # Someone has moved, paused or taken the seat meanwhile.
                return
            try:
                found = automatic_moves.facts_for(table, move_due, action)
            except IllegalAction as error:
                log.warning("The %s bot chose an illegal move in %s: %s", move_due.bot, table.game_id, error)
                found = []
            if awaited and not found:
                found = automatic_moves.facts_for(table, move_due, fallback(observation, awaited))
                found += self._notice_of_failure(move_due.bot)
            if found:
                await self._replica.append(found)
            else:
                self._declined[move_due.seat] = move_due

        await self._queue.run(in_turn)

    def _notice_of_failure(self, bot: str) -> list[Fact]:
        """Without this, a user's bot that cannot play this game would just seem to be a poor one."""
        if bot in self._failed_bots or bot not in self._custom_bots():
            return []
        self._failed_bots.add(bot)
        return [Noted(f"The {bot} bot could not choose, so its move was random. The server's log says why.")]

    async def hint(self, seat: int, prompt: str) -> snapshots.Hint | None:
        """What the best bot would do, knowing only what the seat knows."""
        table, play = self.state, self.state.play
        if not (table.hints and play and play.is_fresh(seat, prompt) and seat in play.match.to_act):
            return None  # The request was a repeat of an old one.
        with suppress(Refusal), self.halting_on_failure():
            match = play.match.clone()
            bot = SEARCH_BOT if is_searchable(match.game) else USUAL_BOT
            action = await self._bots.think(bot, table.game_id, match.observe(seat))
            text = match.game.word_action(match.state, seat, action) if action else "The bot is stumped too."
            return snapshots.Hint(seat, prompt, with_names(text, table.seat_names()), action)
        return None
