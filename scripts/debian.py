import os
import shutil
import subprocess
from pathlib import Path


def from_debian(*packages: str) -> None:
    """Does nothing unless this is a Debian-like system and we are root, as in CI."""
    if shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for arguments in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
            subprocess.run(["apt-get", "-qq", *arguments], env=unattended, stdout=subprocess.DEVNULL)


def unpack_from_debian(package: str, folder: Path) -> None:
    """Puts one package's files in the folder, without installing it or what it depends on."""
    if not shutil.which("apt-get"):
        return
    folder.mkdir(parents=True, exist_ok=True)
    download = ["apt-get", "-qq", "download", package]
    if subprocess.run(download, cwd=folder, capture_output=True).returncode:
        subprocess.run(["apt-get", "-qq", "update"], stdout=subprocess.DEVNULL)
        subprocess.run(download, cwd=folder)
    for archive in folder.glob("*.deb"):
        subprocess.run(["dpkg-deb", "--extract", archive, folder])
