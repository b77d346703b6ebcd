"""PARLEY_FUZZ=50 multiplies the number of examples."""

import copy
import io
import json
import os
import re
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import parley
from parley.classroom.roster import read_roster
from parley.content.faults import FaultyContent
from parley.engine.record import read_record
from parley.review import Effort, review_record
from parley.server.http.replays import replay_page
from parley.server.http.review_routes import position_in
from parley.tables.afterwards import playing_on
from tests.content.folders import Folder, upload
from tests.server.test_roles import CLASS, TABLE, Scene
from tests.support.server import Server
from tests.support.strategies import JSON
from tests.support.workshop import Bench

EFFORT = int(os.environ.get("PARLEY_FUZZ", 1))
RECORDS = sorted((Path(__file__).parents[1] / "fixtures" / "records").glob("*.json"))
NASTY = (
    st.sampled_from([-1, 0, 1, 2, 7, 2**31, 2**63, 10**30, "", "\x00", "a1", "%s", [], {}, None, True]) | JSON
)

pytestmark = pytest.mark.timeout(240 * EFFORT)


def mutated(data, value):
    """A copy with one part, at any depth, replaced or removed. Near misses reach further than noise does."""
    holder = [copy.deepcopy(value)]
    node, key = holder, 0
    while (
        isinstance(node[key], dict | list) and node[key] and (node is holder or data.draw(st.integers(0, 5)))
    ):
        node = node[key]
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
    if node is holder or data.draw(st.integers(0, 5)):
        node[key] = data.draw(NASTY)
    else:
        del node[key]
    return holder[0]


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
@settings(max_examples=40 * EFFORT)
@given(st.data())
def test_records(path, data):
    record = json.loads(path.read_bytes())["record"]
    record["steps"] = record["steps"][:25]
    record["options"] = parley.replay(record).record()["options"]
    raw = json.dumps(mutated(data, record)).encode()
    with suppress(parley.ParleyError):
        assert replay_page(raw, 0).positions
    with suppress(parley.ParleyError):
        assert playing_on.opening(position_in(raw, 3), "key").facts
    if data.draw(st.integers(0, 3)):  # Even a hurried review is slow, so only some records get one.
        return
    with suppress(parley.ParleyError):
        opening = read_record(json.loads(raw))
        assert review_record(replace(opening, steps=opening.steps[:1]), effort=Effort(lambda: 2)).chances


@pytest.mark.parametrize(("kind", "stage"), [("table", "playing"), ("class", "deciding")])
def test_socket_messages(own_server, kind, stage):
    @settings(max_examples=15 * EFFORT)
    @given(st.data())
    def every_message_is_answered(data):
        with Scene(own_server, kind, stage) as scene:
            commands = [
                {"type": name, **(fields(scene) if callable(fields) else fields)}
                for name, (_, _, fields) in (TABLE if kind == "table" else CLASS).items()
            ]
            for number in range(15):
                role, command = (
                    data.draw(st.sampled_from(["host", "player"])),
                    data.draw(st.sampled_from(commands)),
                )
                message = {"type": "send", "id": str(number), "person": 1 if role == "player" else None}
                spoilt = mutated(data, message | {"command": command}) if number % 5 == 0 else None
                scene.socket(role).raw.send(
                    json.dumps(spoilt or message | {"command": mutated(data, command)})
                )
                assert scene.socket(role).receive("answer")["error"] != "storage_failed"

    every_message_is_answered()


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["Name", "ID"], ["Ada Okafor", 7], ["Zoé Roy", "008"]):
        book.active.append(row)
    book.save(file)
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not re.search("theme|core", name)}


def spliced(data, raw):
    start = data.draw(st.integers(0, len(raw)))
    filler = st.binary(max_size=4) | st.sampled_from([b'"', b"9" * 12, b"-", b"<", b"\r", b"\t", b"&#0;"])
    return raw[:start] + data.draw(filler) + raw[start + data.draw(st.integers(0, 12)) :]


PARTS = workbook()


@settings(max_examples=80 * EFFORT)
@given(st.data())
def test_class_lists(data):
    file, victim = io.BytesIO(), data.draw(st.sampled_from(sorted(PARTS)))
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in PARTS.items():
            archive.writestr(zipfile.ZipInfo(name), spliced(data, part) if name == victim else part)
    text = 'Last name,First name,ID\r\n"Okafor, Jr",Ada,7\r\nRoy,Zoé,008\r\n'.encode(
        data.draw(st.sampled_from(["utf-8", "utf-16"]))
    )
    for raw in (file.getvalue(), spliced(data, file.getvalue()), spliced(data, text)):
        with suppress(parley.ParleyError):
            assert all(student.name.strip() for student in read_roster(raw).students)


@settings(max_examples=80 * EFFORT)
@given(st.data())
def test_custom_content(data):
    folder = Folder(data.draw(st.sampled_from(["corporation", "frio", "pride", "rivendell", "torrent"])))
    victim = data.draw(st.sampled_from(sorted(folder)))
    folder[victim] = spliced(data, folder[victim])
    try:
        variant = folder.read()
    except FaultyContent as error:
        assert error.faults  # noqa: PT017
    else:
        about = variant.game.about
        assert parley.new_match(about.id, about.max_seats, 0, variant.options).to_act


def test_the_workshops_edits(own_server):
    benches = [Bench(own_server, game) for game in ("corporation", "frio", "pride", "rivendell", "torrent")]
    drafts = [bench.edit({})["draft"] for bench in benches]
    bodies = {
        "variants": {"game": "pride", "name": "A", "id": "a" * 12, "options": {"numbers": {"board.die": 4}}},
        "variants/upload": upload({"README.txt": b"game: frio", "options.csv": b"name,value\nturns,3"}),
        "variants/{}/upload": upload({"options.csv": b"name,value"}) | {"resets": True},
        "variants/{}/draft": {"edits": {"options/turns": "3"}},
        "variants/{}/copy": {"name": "B", "id": "b" * 12},
        "variants/{}/settings": {"name": "C", "in_lobbies": False},
        "variants/{}/tables": {"seats": 6},
    }

    @settings(max_examples=40 * EFFORT)
    @given(st.data())
    def every_edit_is_kept_and_judged(data):
        bench, draft = data.draw(st.sampled_from(list(zip(benches, drafts, strict=True))))
        # Without this, most keys would be among Pride's many cells, and few would be drawings.
        sheet = data.draw(st.sampled_from([key for key in draft if "/" not in key]))
        key = data.draw(st.sampled_from([key for key in draft if key.startswith(sheet)]))
        text = data.draw(
            st.sampled_from([None, "", "0", "nan", spliced(data, draft[key].encode()).decode("latin-1")])
        )
        state = bench.edit({key: text})
        assert text is None or state["draft"][key] == text
        if not state["faults"]:
            bench.save()
            assert bench.get(f"variants/{bench.id}/printout").is_success
        bench.edit({key: draft[key]})
        route, body = data.draw(st.sampled_from(list(bodies.items())))
        assert bench.post(route.format(benches[1].id), mutated(data, body)).status_code < 500

    every_edit_is_kept_and_judged()


@pytest.mark.long
def test_schemathesis_finds_no_server_error(database, tmp_path):
    with Server(tmp_path / "server", database=database) as server:
        table = server.table(names=["Ann"], start=True)
        # Left to itself it would never guess a code or a token, and would get no further than a 404.
        (tmp_path / "schemathesis.toml").write_text(
            f'headers = {{ Authorization = "Bearer {table.tokens[0]}" }}\n'
            f'[parameters]\n"path.code" = "{table.code}"\n'
        )
        checks = (
            "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
        )
        flags = (
            "--checks",
            checks,
            "--seed",
            "1",
            "--max-examples",
            str(10 * EFFORT),
            "--phases",
            "coverage,fuzzing",
        )
        command = [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            f"{server.url}/openapi.json",
            *flags,
        ]
        finished = subprocess.run(
            command, capture_output=True, text=True, cwd=tmp_path, env={**os.environ, "NO_PROXY": "*"}
        )
    assert finished.returncode == 0, finished.stdout + finished.stderr
    assert "Tested: 7" in finished.stdout
