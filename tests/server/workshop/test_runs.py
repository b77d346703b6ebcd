"""The queue of runs, on real servers."""

import asyncio
import re
from contextlib import closing

import msgspec
import psutil
from hypothesis import given, settings
from hypothesis import strategies as st

from parley.server.rooms.journal import Journal
from parley.server.workshop.runs import runner
from parley.server.workshop.runs.shapes import MAX_UNFINISHED, PLAN, Order, RunFacts
from parley.store import runs, variants
from parley.store.opening import open_store
from tests.server.test_fuzzing import EFFORT, mutated
from tests.server.workshop.test_plans import USUAL, planned
from tests.support.postgres import query
from tests.support.server import Server, eventually
from tests.support.strategies import JSON
from tests.support.workshop import WRITTEN, Bench

ENDLESS = {"games": 100_000, "bots": ["steady"]}


def humble_processes(server):
    parent = psutil.Process(server.process.pid)
    return [each for each in parent.children() if each.nice() > parent.nice()]


def test_runs_take_turns_out_of_the_way_and_a_restart_loses_only_the_one_under_way(tmp_path):
    with Server(tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"}) as server:
        bench = Bench(server, "torrent", rounds_per_seat=1)
        assert server.table(start=True, rounds_per_seat=1).play_until()["result"]
        assert not re.search(r"\| +parley\.lab\b", server.output)

        order = bench.order(**ENDLESS)
        (first,) = {bench.post("runs", order).json()["id"] for _ in range(2)}
        assert re.search(r"\| +parley\.lab\b", server.output)
        second, *rest = (bench.start() for _ in range(MAX_UNFINISHED - 1))
        assert "waiting already" in bench.post("runs", bench.order()).json()["message"]
        assert [bench.post(f"runs/{each}/cancel").json()["state"] for each in rest] == ["cancelled"] * len(
            rest
        )
        bench.until(first, lambda run: run["facts"]["reports"])
        assert bench.until(second, "queued")["ahead"] == 1
        (process,) = humble_processes(server)

        server.restart()
        eventually(lambda: not process.is_running() or process.status() == psutil.STATUS_ZOMBIE)
        assert bench.until(first, "stopped")["facts"]["note"] == runner.SERVER_STOPPED
        assert bench.file(first, "report.json").json()["is_early"]
        bench.until(second, "done")
        assert "10 games" in bench.file(second, "report.html").text
        assert len(bench.get(f"variants/{bench.id}/runs").json()) == MAX_UNFINISHED

        for end in (
            lambda run: humble_processes(server)[0].kill(),
            lambda run: bench.post(f"runs/{run}/delete"),
        ):
            run = bench.start(**ENDLESS)
            eventually(lambda: humble_processes(server))
            end(run)
            eventually(lambda: not humble_processes(server))
        notes = [
            (each["state"], each["facts"]["note"]) for each in bench.get(f"variants/{bench.id}/runs").json()
        ]
        assert (len(notes), notes[0]) == (
            MAX_UNFINISHED + 1,
            ("failed", "The run could not be finished. Try again."),
        )


def test_servers_on_one_database_share_one_queue(postgres, tmp_path):
    database = postgres.new_database()
    with Server(tmp_path / "a", database=database) as one, Server(tmp_path / "b", database=database) as two:
        bench = Bench(one, "torrent", rounds_per_seat=1)
        first = bench.start(**ENDLESS)
        bench.until(first, lambda run: run["facts"]["progress"]["done"], two)
        second = bench.post("runs", bench.order(**ENDLESS), two).json()["id"]
        bench.post(f"runs/{first}/cancel", through=two)
        assert not humble_processes(two)
        assert "Stopped after" in bench.until(first, "cancelled", two)["facts"]["note"]

        owner = eventually(lambda: next(filter(humble_processes, (one, two)), None))
        other = two if owner is one else one
        owner.kill()
        query(database, "UPDATE runs SET changed_at = 0")  # The silence has now lasted long enough.
        assert bench.until(second, "stopped", other)["facts"]["note"] == runner.SERVER_STOPPED


def test_a_run_that_overstays_is_ended_and_says_so(tmp_path, monkeypatch):
    for name in ("LONGEST_SECONDS", "GRACE_SECONDS", "BEAT_SECONDS"):
        monkeypatch.setattr(runner, name, 0.05)
    facts = RunFacts(
        order=msgspec.convert(USUAL | {"kind": "simulate"}, Order), title="", command="", needs=[]
    )
    run = runs.StoredRun("r", "v", 0, 0, "queued", msgspec.json.encode(facts).decode())
    plan = msgspec.json.encode(planned("pride", {}, kind="simulate", games=100_000)).decode()

    async def ending(store):
        with closing(Journal(store, lambda: None)) as journal:
            async with runner.Runner(journal).running():
                while True:
                    if (found := await journal.fetch(runs.get_run, "r")).state not in runner.UNFINISHED:
                        return found.state, runner.facts_of(found).note
                    await asyncio.sleep(0.02)

    with closing(open_store(tmp_path / "parley.db")) as store:
        variants.create_variant(store, variants.StoredVariant("v", "pride", "", True, 0, 1), "{}", "[]", "{}")
        runs.add_run(store, run, {PLAN: plan})
        assert asyncio.run(ending(store)) == ("stopped", "A run may take 30 minutes.")


def test_spoilt_requests_never_break_the_server(own_server):
    bench = Bench(own_server, "pride", edition="season")
    blocker = bench.start(**ENDLESS)
    (process,) = eventually(lambda: humble_processes(own_server))
    process.suspend()  # Whatever is accepted then only waits.
    varied = [{"name": "seats", "values": [2, 3]}]
    orders = [bench.order("compare", against=WRITTEN), bench.order("sweep", varied=varied)]
    orders.append(bench.order("compare", against=orders[0]["version"]))
    routes = ["runs/{}", "runs/{}/files/plan.json", f"runs/{blocker}/files/{{}}", "variants/{}/runs"]
    routes += ["variants/{}/run-choices", f"variants/{{}}/played?visit={blocker}", "variants/{}/played/page"]

    @settings(max_examples=60 * EFFORT)
    @given(st.data())
    def every_request_is_answered(data):
        ordered = bench.post("runs", mutated(data, data.draw(st.sampled_from(orders))))
        if ordered.is_success:
            bench.post(f"runs/{ordered.json()['id']}/delete")
        word = "".join(f"%{byte:02x}" for byte in str(data.draw(JSON | st.just("f" * 12))).encode())
        route = data.draw(st.sampled_from(routes)).format(word)
        answers = (
            bench.get(route),
            bench.post(f"runs/{word}/{data.draw(st.sampled_from(['cancel', 'delete']))}"),
        )
        assert all(each.status_code < 500 for each in (ordered, *answers))

    try:
        every_request_is_answered()
    finally:
        process.kill()
