import shutil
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
        ("restore", diary, "--db", "new.db"): "not a database",
        ("migrate", "--db", live, "--to", "new.db"): "Another Parley is using",
        ("prune", "--days", 1, "--db", "typo.db"): "There is no database",
    }.items():
        assert words in shell.error(*arguments)
    assert diary.read_text() == "Dear diary" * 100
    assert not [name for name in ("typo.db", "new.db", "backup.db") if Path(name).exists()]
