from fastapi import APIRouter

router = APIRouter(prefix="/client", include_in_schema=False)
