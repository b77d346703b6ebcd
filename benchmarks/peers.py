"""The environment that holds the Python peers, apart from Parley's own."""

import subprocess
import sys
import venv
from pathlib import Path

PEER = Path(__file__).parent / "peer"
PEERS = "catanatron==3.2.1", "open-spiel==2.0.2"


def peer_python() -> Path:
    python = PEER / ".venv" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    if not python.parent.exists():
        venv.create(PEER / ".venv", with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *PEERS], check=True)
    return python
