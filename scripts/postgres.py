"""Finds or installs the PostgreSQL that the tests start for themselves."""

import os
import shutil
import subprocess
from pathlib import Path

from debian import from_debian

MISSING = (
    "NO POSTGRESQL TEST RAN: it could not be found or installed. "
    "Set PARLEY_POSTGRES to the folder that holds initdb."
)

_OWN_COPY = Path(__file__).resolve().parent.parent / ".tools" / "postgresql"
_USUAL = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Program Files/PostgreSQL/*/bin",
)


def find() -> Path | None:
    """The folder of its programs."""
    installed = [folder for pattern in _USUAL for folder in sorted(Path("/").glob(pattern), reverse=True)]
    chosen = os.environ.get("PARLEY_POSTGRES")
    folders = [chosen] if chosen else [*map(str, installed), os.environ["PATH"], str(_OWN_COPY / "bin")]
    initdb = shutil.which("initdb", path=os.pathsep.join(folders))
    return Path(initdb).resolve().parent if initdb else None


def install() -> Path | None:
    if "PARLEY_POSTGRES" in os.environ:
        return None
    print("Installing PostgreSQL for the hosting tests.", flush=True)
    from_debian("postgresql")
    if find() is None and (conda := shutil.which("micromamba") or shutil.which("conda")):
        only_conda_forge = "--override-channels", "-c", "conda-forge"
        subprocess.run([conda, "create", "-qy", "-p", str(_OWN_COPY), *only_conda_forge, "postgresql"])
    return find()
