import shutil
from contextlib import closing
from pathlib import Path

from parley.store import runs, variants
from parley.store.opening import open_store
from tests.support.postgres import query

FIXTURES = Path(__file__).parents[1] / "fixtures" / "databases"
VARIANT = variants.StoredVariant("abc", "pride", "Zoé's 李", True, 5, 1)
RUN = runs.StoredRun("r1", "abc", 7, 7, "queued", '{"games": 3}')


def test_a_released_database_gains_a_workshop_that_backups_carry(shell, database, tmp_path, monkeypatch):
    monkeypatch.setattr("parley.store.copying.LARGE_ROWS_AT_ONCE", 1)
    if isinstance(database, str):
        query(database, (FIXTURES / "0001-every-game.sql").read_text("utf-8"))
    else:
        database.parent.mkdir()
        shutil.copy(FIXTURES / "0001-every-game.db", database)
    before = shell.output("backup", "before.db", "--db", database)
    with closing(open_store(database)) as store:
        assert f"Backed up {store.count()} tables" in before
        assert variants.create_variant(store, VARIANT, "{}", "[]", "{}")
        assert variants.add_version(store, "abc", 2, '{"a": 1}', '["A"]')
        assert variants.replace_draft(store, "abc", 0, '{"a": 2}')
        assert runs.add_run(store, RUN, {"a": "é", "b": "2"})
    shell.output("backup", "backup.db", "--db", database)
    shell.output("restore", "backup.db", "--db", "new.db")
    with closing(open_store(tmp_path / "new.db")) as store:
        assert [(each.name, each.version) for each in variants.list_variants(store)] == [(VARIANT.name, 2)]
        assert [variants.get_version(store, "abc", number) for number in (1, 2)] == ["{}", '{"a": 1}']
        assert variants.get_draft(store, "abc") == (1, '{"a": 2}')
        assert runs.runs_of(store, "abc") == [RUN]
        assert [runs.get_file(store, "r1", name) for name in "abc"] == ["é", "2", None]


def test_a_stale_write_changes_nothing_and_a_restore_spares_a_workshop(shell, database):
    with closing(open_store(database)) as store:
        assert variants.create_variant(store, VARIANT, "{}", "[]", "{}")
        assert not variants.create_variant(store, VARIANT._replace(name="Other"), "{}", "[]", "{}")
        assert not variants.add_version(store, "abc", 3, "{}", "[]")
        assert not variants.replace_draft(store, "abc", 1, "stale")
        assert (variants.get_variant(store, "abc"), variants.get_draft(store, "abc")) == (VARIANT, (0, "{}"))
    assert "There are games in" in shell.error("restore", FIXTURES / "0001.db", "--db", database)
    with closing(open_store(database)) as store:
        assert [runs.add_run(store, RUN, {"a": text}) for text in "12"] == [True, False]
        claims = [
            runs.change_run(store, "r1", ["queued"], {"state": "running"}, {"a": text}) for text in "34"
        ]
        assert (claims, runs.get_file(store, "r1", "a")) == (["running", None], "3")
        variants.delete_variant(store, "abc")
        assert variants.list_versions(store, "abc") == []
        assert (runs.get_run(store, "r1"), runs.get_file(store, "r1", "a")) == (None, None)
        assert not runs.add_run(store, RUN, {})
