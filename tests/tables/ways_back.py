"""Tries a person's way back on a copy of a table, doing only what is offered to those who are there."""

import parley
from parley.rooms.log import HostKeyAdded
from parley.rooms.state import Actor
from parley.rooms.tokens import key_of
from tests.tables.harness import Sitting, keys_of, token


class Stranded(Sitting):
    """Whoever is not present now never comes back."""

    WAYS = "still there", "let in", "let in by stand-ins", "let in after the game", "owner's page"

    def __init__(self, log, name, tokens, present):
        super().__init__()
        self.log, self.name, self.device = list(log), name, list(tokens)
        self.devices = [self.device, *(each for each in present if each is not tokens)]
        self.reload()
        self.now = self.table.time
        self.keep_up()

    def is_online(self, key):
        return any(key in keys_of(device) for device in getattr(self, "devices", ()))

    @property
    def me(self):
        seen = self.seen_by(*self.device)
        held = (each for each in seen.people if each.id in seen.you.people and each.name == self.name)
        return next((each for each in held if not (each.request and each.request.replaces)), None)

    def get_back(self):
        if self.me:
            return "still there"
        seen = self.seen_by(*self.device)
        if not any(each.name == self.name and each.id in seen.you.people for each in seen.people):
            listed = next(each for each in seen.people if each.name == self.name)
            holding = list(self.device)
            self.device.append("fresh")
            self.on_device(holding, "reclaim", person=listed.id, token=token("fresh"))
        if self._answer_requests():
            return "let in"
        if not (controls := self._controls()):
            others = [self.seen_by(*device) for device in self.devices[1:]]
            assert not any(each.you.hands for each in others), "A player is here, and cannot help."
            self.device.append("owner")
            self.store([HostKeyAdded(key_of(token("owner")))])
            assert self._answer_requests()
            return "owner's page"
        if self._answer_requests():
            return "let in by stand-ins"
        assert self.table.game.about.has_secrets
        self.finish_the_game()
        self.on_device(controls, "choose_game", game=self.table.game_id)
        assert self._answer_requests()
        return "let in after the game"

    def _answer_requests(self):
        for device in self.devices:
            for person in self.seen_by(*device).people:
                if person.name == self.name and person.request and person.request.your_say and not self.me:
                    self.on_device(device, "admit", person.request.speaker, person=person.id, allow=True)
        return self.me

    def _controls(self):
        """Returns a device that has the controls, after taking them if need be."""
        for device in self.devices:
            if self.seen_by(*device).you.may_ask_for_controls:
                self.on_device(device, "ask_for_controls")
                self.wait(120)
            if self.seen_by(*device).you.has_controls:
                return device
        return None

    def get_a_seat(self):
        """Someone without a seat gets one at the latest when the table next plays a game for six."""
        if self.me.seat is None:
            self.on_device(self.device, "wait_for_seat", self.me.id, person=self.me.id)
        if self.me.seat is None and (controls := self._controls()):
            self.on_device(controls, "choose_game", game="torrent")
            assert self.me.seat is not None
        assert self.me.seat is not None or self.me.waits

    def finish_the_game(self):
        if self.table.status == "over" or not (controls := self._controls()):
            assert self.table.status == "over" or not self.seen_by(*self.device).you.hands
            return
        if self.table.status == "lobby":
            self.on_device(controls, "start")
        self.on_device(controls, "pause", paused=False)
        while self.table.status == "playing":
            seat = self.table.play.match.to_act[0]
            holders = [each for each in self.table.team(seat) if each.key in self.online]
            if self.table.bots[seat]:
                self.run_duty(seat=seat)
            elif holders:
                action = parley.to_json(self.table.play.match.legal_actions(seat)[0])
                self._obey(
                    Actor(person=holders[0]),
                    "move",
                    {"prompt": self.table.play.prompt(seat), "action": action},
                )
            else:
                self.on_device(controls, "set_bot", seat=seat, bot="steady")
