from pathlib import Path

from parley.engine.errors import ParleyError


def read_file(path: Path, limit: int, what: str) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise ParleyError(f"Cannot read {path} ({error.strerror}).") from None
    if len(raw) > limit:
        raise ParleyError(f"{path} is larger than {what} may be ({limit // 2**20} MB).")
    return raw
