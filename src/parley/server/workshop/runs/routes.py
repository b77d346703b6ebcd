"""Orders, lists, cancels and deletes runs, and hands out their reports."""

import asyncio
import shlex
from collections.abc import Sequence
from typing import Annotated, Any, cast

import msgspec
from fastapi import APIRouter, Path, Request, Response

from parley.engine.game import AnyGame
from parley.rooms.refusal import Refusal
from parley.server.context import Context
from parley.server.http.bodies import answer, attachment, read_body
from parley.server.rooms.journal import Journal
from parley.server.workshop.runs.choices import Baseline, choices_for, preset_options
from parley.server.workshop.runs.runner import UNFINISHED, Runner, facts_of, milliseconds
from parley.server.workshop.runs.shapes import (
    MAX_KEPT,
    MAX_UNFINISHED,
    PAGE,
    PLAN,
    Order,
    Preset,
    RunFacts,
    RunInfo,
    SavedVersion,
    State,
)
from parley.server.workshop.variants import ID_PATTERN, Version, find_variant, find_version
from parley.store import runs as stored
from parley.store import variants as stored_variants
from parley.store.runs import StoredRun
from parley.tables.rule_sets import rule_set

EARLIER_VERSIONS_OFFERED = 20

Id = Annotated[str, Path(pattern=ID_PATTERN)]
FileName = Annotated[str, Path(pattern=r"^[\w.-]{1,200}$")]
Labelled = tuple[str, dict[str, Any]]

router = APIRouter()


def _runner(request: Request) -> Runner:
    return cast(Runner, request.app.state.runner)


def _label(name: str, number: int) -> str:
    return f"{name}, version {number}"


async def _infos(journal: Journal, runs: Sequence[StoredRun]) -> list[RunInfo]:
    is_waiting = any(run.state == "queued" for run in runs)
    queue = [run.id for run in await journal.fetch(stored.runs_in, UNFINISHED)] if is_waiting else []
    return [
        RunInfo(
            run.id,
            run.created_at // 1000,
            cast(State, run.state),
            queue.index(run.id) if run.id in queue else 0,
            facts_of(run),
        )
        for run in runs
    ]


async def _info(journal: Journal, run_id: str) -> RunInfo:
    if (run := await journal.fetch(stored.get_run, run_id)) is None:
        raise Refusal("not_found", "That run is not on this server. It may have been deleted.")
    return (await _infos(journal, [run]))[0]


@router.get("/variants/{variant}/run-choices")
async def run_choices(variant: Id, context: Context) -> Response:
    journal = context.registry.journal
    latest = await find_version(journal, variant)
    mark, numbers = latest.mark, range(latest.mark.version - 1, 0, -1)[:EARLIER_VERSIONS_OFFERED]
    others = [Baseline(_label(mark.name, number), SavedVersion(variant, number)) for number in numbers]
    others += [
        Baseline(_label(each.name, each.version), SavedVersion(each.id, each.version))
        for each in await journal.fetch(stored_variants.list_variants)
        if each.game == latest.game.about.id and each.id != variant
    ]
    return answer(await asyncio.to_thread(choices_for, latest.game, latest.options, others))


@router.get("/variants/{variant}/runs")
async def runs_of(variant: Id, context: Context) -> Response:
    journal = context.registry.journal
    await find_variant(journal, variant)
    return answer(await _infos(journal, (await journal.fetch(stored.runs_of, variant))[::-1]))


def _labelled(version: Version) -> Labelled:
    return _label(version.mark.name, version.mark.version), version.options


async def _against(journal: Journal, order: Order, game: AnyGame) -> Labelled | None:
    if order.kind != "compare":
        return None
    if isinstance(order.against, Preset):
        options = preset_options(game, order.against, order.seats)
        game.read_options(order.seats, options)
        return rule_set(game, options, order.seats).name, options
    saved = order.against
    other = await find_version(journal, saved.variant, saved.number) if saved else None
    if other is None or other.game is not game:
        raise Refusal("bad_request", f"Choose other rules for {game.about.title} to compare it with.")
    return _labelled(other)


def _prepared(order: Order, version: Version, against: Labelled | None) -> tuple[RunFacts, dict[str, str]]:
    from parley.server.workshop.runs.plans import plan_for  # It loads the lab.

    plan = plan_for(order, version.game, _labelled(version), against)
    files, command = plan.content_files(), shlex.join(["parley", *plan.arguments()])
    facts = RunFacts(order=order, title=plan.title, command=command, needs=list(files))
    return facts, files | {PLAN: msgspec.json.encode(plan).decode()}


async def _require_room(journal: Journal, variant: str) -> None:
    if len(await journal.fetch(stored.runs_in, UNFINISHED)) >= MAX_UNFINISHED:
        raise Refusal(
            "too_fast", f"{MAX_UNFINISHED} runs are waiting already. Cancel one, or let one finish."
        )
    if len(await journal.fetch(stored.runs_of, variant)) >= MAX_KEPT:
        raise Refusal("table_full", f"A variant keeps {MAX_KEPT} runs. Delete one that you no longer need.")


@router.post("/runs")
async def order_a_run(request: Request, context: Context) -> Response:
    order, journal = await read_body(request, Order), context.registry.journal
    if not await journal.fetch(stored.get_run, order.id):
        variant = order.version.variant
        version = await find_version(journal, variant, order.version.number)
        against = await _against(journal, order, version.game)
        facts, files = await asyncio.to_thread(_prepared, order, version, against)
        await _require_room(journal, variant)
        now, body = milliseconds(), msgspec.json.encode(facts).decode()
        if not await journal.change(
            stored.add_run, StoredRun(order.id, variant, now, now, "queued", body), files
        ):
            await find_variant(journal, variant)
        _runner(request).wake()
    return answer(await _info(journal, order.id))


@router.get("/runs/{run}")
async def look_up(run: Id, context: Context) -> Response:
    return answer(await _info(context.registry.journal, run))


@router.get("/runs/{run}/files/{name}")
async def file_of(run: Id, name: FileName, context: Context) -> Response:
    if (body := await context.registry.journal.fetch(stored.get_file, run, name)) is None:
        raise Refusal("not_found", "That run has no such file. It may have been deleted.")
    return attachment(body.encode(), name, "text/html" if name == PAGE else "application/json")


@router.post("/runs/{run}/cancel")
async def cancel(run: Id, request: Request, context: Context) -> Response:
    await _runner(request).cancel(run)
    return answer(await _info(context.registry.journal, run))


@router.post("/runs/{run}/delete")
async def delete(run: Id, context: Context) -> Response:
    await context.registry.journal.change(stored.delete_run, run)
    return answer(None)
