"""Gathers the workshop's routes under /client/workshop. Each of them needs the owner's key."""

from fastapi import APIRouter

from parley.server.context import OWNER_ONLY
from parley.server.workshop import variant_routes

router = APIRouter(prefix="/client/workshop", include_in_schema=False, dependencies=OWNER_ONLY)
router.include_router(variant_routes.router)
