"""Puts a stored table into a chosen position, since a live server's dice cannot be loaded."""

import json
import sqlite3
from contextlib import closing

from parley.server.rooms.journal import apply_stored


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


def deal_the_tiles(table, setup):
    """Replaces the shuffle of a game that has just started."""
    with closing(sqlite3.connect(table.server.database)) as database, database:
        rewrite = "UPDATE entries SET body = json_set(body, '$.facts[#-1].chance', json(?)) WHERE body LIKE ?"
        database.execute(rewrite, [json.dumps(setup), '%"started"%'])


def catch_up(stored, server):
    """Brings a `Table` up to date from the server's log."""
    with closing(sqlite3.connect(server.database)) as database:
        query = "SELECT body FROM entries WHERE code = ? AND number > ? ORDER BY number"
        apply_stored(stored, [body for (body,) in database.execute(query, [stored.code, stored.version])])
    return stored
