import importlib
import os
import traceback
from pathlib import Path

from parley.engine.errors import ParleyError


def blame(error: BaseException) -> str:
    """An error in someone's own code, in a line that says where to look."""
    ours = (f"{Path(__file__).parents[1]}{os.sep}", str(Path(importlib.__file__).parent), "<frozen")
    frames = [
        each for each in traceback.extract_tb(error.__traceback__) if not each.filename.startswith(ours)
    ]
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"{error}{place}" if isinstance(error, ParleyError) else f"{type(error).__name__}: {error}{place}"
