"""Runs `parley` in a fork of a process that has done its imports, which saves a second each time."""

import multiprocessing
import os
import subprocess
import sys

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(
    ["uvicorn.protocols.websockets.websockets_sansio_impl", "uvloop"]
    + [
        f"parley.{each}"
        for each in ("cli.commands", "cli.serve", "server.app", "store.sqlite", "store.postgres")
    ]
)


def _run(arguments, output, env, cwd):
    from parley.cli.main import main

    with output.open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    sys.argv = ["parley", *arguments]
    main()


class Forked:
    """Has as much of Popen's interface as the tests use."""

    def __init__(self, arguments, output, env, cwd):
        self._process = _forks.Process(target=_run, args=(arguments, output, env, cwd))
        self._process.start()
        self.pid, self.kill, self.terminate = self._process.pid, self._process.kill, self._process.terminate

    def poll(self):
        return self._process.exitcode

    @property
    def returncode(self):
        return self.poll()

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.returncode is None:
            raise subprocess.TimeoutExpired("parley", timeout)
        return self.returncode
