import os
import shutil
import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest

from parley.store import schema
from parley.store.opening import open_store
from tests.support.server import Server
from tests.tables.harness import AUDIO

FIXTURES = Path(__file__).parents[1] / "fixtures" / "databases"
NAMES = "Ann", "Bo", "Cleo"


def contents(database):
    with closing(open_store(database, visiting=True)) as store, store.transaction(writes=False) as connection:
        return [
            sorted(map(tuple, connection.execute(each.select()))) for each in (schema.tables, schema.entries)
        ]


def test_a_backup_taken_during_play_restores_to_a_game_that_plays_on(shell, database, tmp_path):
    with Server(tmp_path / "old", database=database) as server:
        table = server.table(seats=6, names="ABCDEF", start=True)
        table.play_until(lambda state: state["view"]["phase"] == "draft")
        player = threading.Thread(target=table.play_until)
        player.start()
        for _ in range(2):  # the second replaces the first
            assert "Backed up 1 table" in shell.output("backup", "backup.db", "--db", database)
        player.join()
    assert [path.name for path in tmp_path.glob("backup*")] == ["backup.db"]
    saved, final = contents(tmp_path / "backup.db")[1], contents(database)[1]
    assert saved == final[: len(saved)]
    assert "There are games in" in shell.error("restore", "backup.db", "--db", database)
    assert "Restored 1 table" in shell.output("restore", "backup.db", "--db", "new/parley.db")
    with Server(tmp_path / "new") as server:
        assert table.through(server).play_until()["result"]


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.db")), ids=lambda path: path.name)
def test_released_databases_move_to_postgresql_and_back_unchanged(
    shell, postgres, tmp_path, monkeypatch, fixture
):
    monkeypatch.setattr("parley.store.copying.ROWS_AT_ONCE", 7)
    url, file = postgres.new_database(), shutil.copy(fixture, tmp_path / "old.db")
    shell.output("migrate", "--db", file, "--to", url)
    shell.output("migrate", "--db", url, "--to", "back.db")
    assert contents(file) == contents(url) == contents(tmp_path / "back.db")
    assert contents(url)[1]


def test_pruning_counts_first_and_spares_what_is_in_use(shell, database, tmp_path):
    with Server(tmp_path / "server", database=database) as server:
        old, fresh = (server.table(names=NAMES, start=True) for _ in range(2))
        prompt = old.state(0)["prompt"]
        with closing(open_store(database, visiting=True)) as store, store.transaction() as connection:
            aged = (schema.entries.c.code == old.code) | (schema.entries.c.number == 1)
            connection.execute(
                schema.entries.update().where(aged).values(stored_at=int(time.time()) - 40 * 86400)
            )
        assert "1 table (1 unfinished).\nNothing was deleted" in shell.output(
            "prune", "--days", 30, "--db", database
        )
        assert "Deleted 0" in shell.output("prune", "--days", 50, "--db", database, "--yes")
        assert "Deleted 1" in shell.output("prune", "--days", 30, "--db", database, "--yes")
        assert old.act(0, AUDIO, prompt).status_code == 404
        assert fresh.act(0, AUDIO).is_success
    assert {row[0] for rows in contents(database) for row in rows} == {fresh.code}


def test_mistakes_are_refused_and_lose_nothing(shell, own_server):
    own_server.table()
    live, diary = own_server.database, Path("diary.txt")
    diary.write_text("Dear diary" * 100)
    for arguments, words in {
        ("backup", live, "--db", live): "the database itself",
        ("backup", diary, "--db", live): "not a database",
        ("backup", "nowhere/backup.db", "--db", live): "Cannot write",
        ("backup", "backup.db", "--db", "typo.db"): "There is no database",
        ("restore", diary, "--db", "new.db"): f"{diary.absolute()} is damaged or is not a database",
        ("restore", "typo.db", "--db", "new.db"): "There is no backup",
        ("migrate", "--db", live, "--to", "new.db"): "Another Parley is using",
        ("prune", "--days", 1, "--db", "typo.db"): "There is no database",
    }.items():
        assert words in shell.error(*arguments)
    assert diary.read_text() == "Dear diary" * 100
    assert not [name for name in ("typo.db", "new.db", "backup.db") if Path(name).exists()]


@pytest.mark.parametrize("is_old", [False, True], ids=["a new backup", "a released one in WAL mode"])
def test_a_backup_is_restored_without_writing_to_its_folder(shell, tmp_path, is_old):
    source, shelf = shutil.copy(FIXTURES / "0001.db", tmp_path), tmp_path / "shelf"
    shelf.mkdir()
    shell.output("backup", shelf / "backup.db", "--db", source)
    with closing(sqlite3.connect(shelf / "backup.db")) as backup:
        assert backup.execute("PRAGMA journal_mode").fetchone() == ("delete",)
        if is_old:
            backup.execute("PRAGMA journal_mode = WAL")
    os.utime(shelf, (0, 0))  # Root may write anywhere, but this shows whether it did.
    shelf.chmod(0o555)
    shell.output("restore", shelf / "backup.db", "--db", "new.db")
    shelf.chmod(0o755)
    assert shelf.stat().st_mtime == 0
    assert contents(tmp_path / "new.db") == contents(Path(source))


def test_a_killed_servers_database_is_restored_with_its_last_moves(shell, own_server):
    own_server.table()
    own_server.kill()
    assert "Restored 1 table" in shell.output("restore", own_server.database, "--db", "new.db")
