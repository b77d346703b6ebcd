"""Finds or fetches the nginx that the tests put in front of a server."""

import os
import shutil
from pathlib import Path

from debian import unpack_from_debian

MISSING = "NO TEST RAN BEHIND NGINX: it could not be found or fetched. Put it on the path."

_OWN_COPY = Path(__file__).resolve().parent.parent / ".tools" / "nginx"


def find() -> str | None:
    folders = os.environ["PATH"], "/usr/sbin", str(_OWN_COPY / "usr" / "sbin")
    return shutil.which("nginx", path=os.pathsep.join(folders))


def install() -> str | None:
    print("Fetching nginx for the hosting tests.", flush=True)
    unpack_from_debian("nginx", _OWN_COPY)  # Installing it would start a web server on port 80.
    return find()
