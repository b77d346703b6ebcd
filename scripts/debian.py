import os
import shutil
import subprocess


def from_debian(*packages: str) -> None:
    """Does nothing unless this is a Debian-like system and we are root, as in CI."""
    if shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for arguments in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
            subprocess.run(["apt-get", "-qq", *arguments], env=unattended, stdout=subprocess.DEVNULL)
