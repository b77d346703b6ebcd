"""The owner's side of the workshop's runs and reports, over HTTP."""

import uuid

from tests.support.server import RemoteTable, bearer, eventually

WRITTEN = {"type": "preset", "edition": None, "is_recommended": False}


class Bench:
    """One variant on a server."""

    def __init__(self, server, game, name="Mine", **options):
        self.server = server
        created = self.post("variants", {"game": game, "name": name, "options": options})
        self.id = created.raise_for_status().json()["id"]

    def get(self, route, through=None):
        headers = bearer(self.server.owner_key)
        return (through or self.server).http.get(f"/client/workshop/{route}", headers=headers)

    def post(self, route, body=None, through=None):
        headers = bearer(self.server.owner_key)
        return (through or self.server).http.post(f"/client/workshop/{route}", headers=headers, json=body)

    def edit(self, edits):
        return self.post(f"variants/{self.id}/draft", {"edits": edits}).raise_for_status().json()

    def save(self):
        return self.post(f"variants/{self.id}/versions").raise_for_status().json()

    def order(self, kind="simulate", **fields):
        version = {"type": "version", "variant": self.id, "number": 1}
        usual = {"id": uuid.uuid4().hex, "version": version, "seats": 3, "bots": ["random"], "games": 10}
        return {**usual, "kind": kind, **fields}

    def start(self, kind="simulate", **fields):
        started = self.post("runs", self.order(kind, **fields))
        assert started.is_success, started.text
        return started.json()["id"]

    def until(self, run, holds, through=None):
        """Waits for a state, or for a function of the run to be true. Returns the run."""

        def probe():
            found = self.get(f"runs/{run}", through).raise_for_status().json()
            assert found["state"] != "failed" or holds == "failed", found
            return found if (holds(found) if callable(holds) else found["state"] == holds) else None

        return eventually(probe)

    def file(self, run, name):
        return self.get(f"runs/{run}/files/{name}").raise_for_status()

    def table(self, seats, *names):
        created = self.post(f"variants/{self.id}/tables", {"seats": seats}).raise_for_status()
        table = RemoteTable(self.server, **created.json())
        for name in names:
            table.join(name).raise_for_status()
        return table
