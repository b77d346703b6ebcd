"""The warning about network and synced folders. The drives are as psutil lists them on each system."""

from pathlib import Path, PurePosixPath, PureWindowsPath
from types import SimpleNamespace

import psutil
import pytest

from parley.cli.commands import run
from parley.store.folders import is_on_network, warning_about
from parley.store.opening import open_store
from tests.support.server import Server

DRIVES = [
    ("/", "ext4", "rw"),
    ("/home", "autofs", "rw"),
    ("/home", "nfs4", "rw"),
    ("/home/ann/usb", "vfat", "rw"),
    ("/mnt/far", "fuse.sshfs", "rw"),
    ("/Volumes/Staff", "smbfs", "rw,nosuid"),
    ("C:\\", "NTFS", "rw,fixed"),
    ("H:\\", "NTFS", "rw,remote"),
]


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        *((PurePosixPath(each), True) for each in ("/home/ann", "/mnt/far/a", "/Volumes/Staff/a")),
        *((PurePosixPath(each), False) for each in ("/homework", "/home/ann/usb/a", "/var/lib")),
        *((PureWindowsPath(each), True) for each in (r"h:\games", r"\\school\staff\ann")),
        *((PureWindowsPath(each), False) for each in (r"C:\Users\ann", r"\\?\C:\Users\ann")),
    ],
    ids=str,
)
def test_a_network_drive_is_recognised(monkeypatch, path, expected):
    drives = [SimpleNamespace(mountpoint=place, fstype=kind, opts=flags) for place, kind, flags in DRIVES]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: drives if all else drives[:1])
    assert is_on_network(path / "parley.db") == expected


def test_a_synced_folder_is_recognised(tmp_path):
    (tmp_path / "Shared" / ".stfolder").mkdir(parents=True)
    for name in ("Dropbox (Personal)", "OneDrive - Hill School", "Mobile Documents", "My Drive", "Shared"):
        assert f"in the synced folder {name}," in warning_about(tmp_path / name / "games" / "parley.db")
    assert warning_about(tmp_path / "Dropboxing" / "parley.db") is None


def test_a_server_and_a_restore_warn_but_a_backup_does_not(shell, capsys, tmp_path):
    with Server(tmp_path / "Dropbox") as server:
        assert "is in the synced folder Dropbox" in server.output
    open_store(Path("own.db").absolute()).close()
    shell.output("backup", "Dropbox/backup.db", "--db", "own.db")
    assert run(["restore", "Dropbox/backup.db", "--db", "OneDrive/parley.db"]) == 0
    assert "is in the synced folder OneDrive" in capsys.readouterr().err
