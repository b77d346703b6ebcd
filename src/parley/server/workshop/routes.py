"""Gathers the workshop's routes under /client/workshop. Each of them needs the owner's key."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from fastapi import APIRouter, FastAPI

from parley.server.context import OWNER_ONLY, Services
from parley.server.workshop import draft_routes, variant_routes
from parley.server.workshop.played import routes as played_routes
from parley.server.workshop.played.reporter import Reporter
from parley.server.workshop.runs import routes as run_routes
from parley.server.workshop.runs.runner import Runner

router = APIRouter(prefix="/client/workshop", include_in_schema=False, dependencies=OWNER_ONLY)
router.include_router(variant_routes.router)
router.include_router(draft_routes.router)
router.include_router(run_routes.router)
router.include_router(played_routes.router)


@asynccontextmanager
async def running(app: FastAPI) -> AsyncIterator[None]:
    """Works through the queue of runs, and ends the workshop's processes when the server stops."""
    services: Services = app.state.services
    app.state.runner, app.state.reporter = Runner(services.registry.journal), Reporter(services.database)
    async with app.state.runner.running():
        with closing(app.state.reporter):
            yield
