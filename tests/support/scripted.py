"""Puts a stored table into a chosen position, since a live server's dice cannot be loaded."""

import json
import sqlite3
from contextlib import closing


def rig(table, steps):
    """Restarts the server with these (seat, action, chance outcomes) added to the table's log."""
    server = table.server
    server.kill()
    with closing(sqlite3.connect(server.database)) as database, database:
        (last,) = database.execute("SELECT max(number) FROM entries WHERE code = ?", [table.code]).fetchone()
        for number, (seat, action, chance) in enumerate(steps, last + 1):
            fact = {"type": "moved", "seat": seat, "action": action, "chance": chance, "by": "person"}
            body = json.dumps({"time": 0, "facts": [fact]})
            database.execute("INSERT INTO entries VALUES (?, ?, 0, ?)", [table.code, number, body])
    server.start()
