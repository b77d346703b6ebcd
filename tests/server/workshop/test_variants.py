"""Variants are edited, kept with their versions, moved about, and picked in lobbies."""

from concurrent.futures import ThreadPoolExecutor

from parley.server.http.replays import replay_page
from tests.content.folders import Folder, upload
from tests.support.server import Server, bearer
from tests.support.workshop import Bench

OIL = "industries/oil/cost"


def test_no_edit_is_lost_and_only_a_sound_draft_becomes_a_version(database, tmp_path):
    with Server(tmp_path / "server", database=database) as server:
        bench = Bench(server, "corporation", rounds=10)
        names = ["grain", "metal", "rubber", "oil", "gems"]
        with ThreadPoolExecutor(len(names)) as tabs:
            list(tabs.map(lambda name: bench.edit({f"industries/{name}/points": "99"}), names))
        assert [fault["key"] for fault in bench.edit({OIL: "7OO\0"})["faults"]] == [OIL]
        assert bench.save()["version"] == 1
        server.restart()
        assert bench.edit({})["draft"][OIL] == "7OO\0"
        bench.edit({OIL: "700", "options/rounds": "24"})
        second, first = bench.save()["versions"]
        assert (len(second["changes"]), first["changes"]) == (7, ["Rounds: 10"])
        assert {"Rounds: 24", "Oil costs $700, not $800"} < set(second["changes"])
        assert bench.save()["version"] == 2
        assert bench.get(f"variants/{bench.id}/versions/1").json()[OIL] == "800"
        assert bench.get(f"variants/{bench.id}/versions/{2**70}").status_code == 404
        assert bench.post(f"variants/{bench.id}/draft", {"edits": {OIL: "9" * 2**20}}).status_code == 413
        assert bench.edit({})["draft"][OIL] == "700"


def test_a_variant_is_copied_downloaded_uploaded_and_deleted(own_server):
    bench = Bench(own_server, "corporation", "Zoé's #2")
    bench.edit({OIL: "700"})
    path, options = f"variants/{bench.id}", bench.save()["options"]
    copies = [bench.post(f"{path}/copy", {"name": "zoé's #2", "id": "c" * 12}).json() for _ in range(2)]
    assert [(each["name"], each["options"]) for each in copies] == [("zoé's #2 2", options)] * 2
    files = bench.get(f"{path}/files.xlsx")
    assert 'filename="zoe-s-2-v2.zip"' in files.headers["content-disposition"]
    preview = bench.post("variants/upload", upload({"a.zip": files.content}) | {"preview": True}).json()
    assert (preview["variant"], preview["namesake"]["id"]) == (None, bench.id)
    made = bench.post("variants/upload", upload({"a.zip": files.content})).json()["variant"]
    assert bench.get(f"variants/{made}").json()["options"] == options
    civil = Folder("corporation").replace("civil.csv", "school,250", "school,5")["civil.csv"]
    laid = bench.post(f"{path}/upload", upload({"civil.csv": civil})).json()
    assert laid["verdict"]["changes"] == ["School costs $5, not $250"]
    assert {key.partition("/")[0] for key in laid["parts"]} == {"civil"}
    bench.post(f"{path}/delete").raise_for_status()
    assert sorted(each["name"] for each in bench.get("variants").json()) == ["Zoé's #2 3", "zoé's #2 2"]
    assert bench.post(f"{path}/draft", {"edits": {OIL: "1"}}).status_code == 404


def test_a_lobby_picks_a_variant_and_keeps_its_name_until_a_rule_changes(own_server):
    bench, other = Bench(own_server, "pride", "Brisk", head_start=True), Bench(own_server, "torrent")
    bench.edit({"deck/pride-1/amount": "3", "board": "die: 4\nS . . C . . . A"})
    table = own_server.table(game="pride", seats=2, first_seat=1)
    path, host = f"/client/tables/{table.code}", bearer(table.host_token)

    def pick(variant):
        return own_server.http.post(f"{path}/variants/{variant.id}", headers=host)

    assert [each["name"] for each in own_server.http.get(f"{path}/variants", headers=host).json()] == [
        "Brisk"
    ]
    assert "another game" in pick(other).json()["message"]
    pick(bench).raise_for_status()
    rulebook = own_server.http.get(f"{path}/rulebook").json()
    assert "a die of 4 faces" in rulebook
    assert "<mark>Whoever plays last starts on space 1" in rulebook
    assert own_server.http.get(f"{path}/printout").json()["rules_name"] == "Brisk, version 2"
    mark = {"id": bench.id, "version": 2, "name": "Brisk"}
    with table.socket(table.host_token) as screen:
        screen.do("add_seat")  # The head start is recommended only for two, but it is part of the variant.
        options = screen.sync()["options"]
        assert options == {"head_start": True, "first_seat": 1, "content": True}
        screen.do("set_options", options=options | {"first_seat": 0})
        screen.do("set_pace", pace="instant")
        screen.do("start")
        table.play_until()
        record = own_server.http.get(f"{table.path}/record")
        assert record.json()["variant"] == mark
        assert replay_page(record.content, 0).rule_set.name == "Brisk, version 2"
        screen.do("choose_game", game="pride")
        assert screen.sync()["variant"] == mark
        screen.do("set_options", options=options | {"exact_finish": True})
        assert screen.sync()["variant"] is None
    bench.post(f"variants/{bench.id}/settings", {"name": "Brisk", "in_lobbies": False}).raise_for_status()
    assert (own_server.http.get(f"{path}/variants", headers=host).json(), pick(bench).status_code) == (
        [],
        404,
    )
