"""A real PostgreSQL of the tests' own, on a socket in a scratch folder."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from contextlib import suppress
from pathlib import Path

import postgres as programs
import psycopg
import pytest

from tests.support.server import eventually

PASSWORD = "hunter2"


class Postgres:
    def __enter__(self):
        self._programs = programs.find()
        if self._programs is None or os.name != "posix":
            pytest.skip(programs.MISSING)
        self.folder = Path(tempfile.mkdtemp(prefix="parley-pg-"))
        self._as = {"cwd": self.folder}
        if os.geteuid() == 0:  # it refuses to run as root
            shutil.chown(self.folder, "nobody")
            self._as["user"] = "nobody"
        flags = "--username=parley", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
        subprocess.run(
            [self._programs / "initdb", "data", *flags], check=True, capture_output=True, **self._as
        )
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def url(self, database="postgres"):
        return f"postgresql://parley:{PASSWORD}@/{database}?host={self.folder}"

    def start(self):
        command = [self._programs / "postgres", "-D", "data", "-h", "", "-k", self.folder, "-B", "2000"]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._as)

        def is_ready():
            assert self.process.poll() is None
            with suppress(psycopg.OperationalError):
                return query(self.url(), "SELECT 1")

        eventually(is_ready)

    def crash(self):
        """With no checkpoint, so that it must recover from its log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def new_database(self, options=""):
        name = f"test_{uuid.uuid4().hex}"
        query(self.url(), f"CREATE DATABASE {name} {options}")
        return self.url(name)


def query(url, statement, values=None):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, values)
        return cursor.fetchall() if cursor.description else None
