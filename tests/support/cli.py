import json

from parley.cli.commands import run
from tests.support.server import run_parley


def one_line_error(*arguments):
    finished = run_parley(*arguments)
    assert (finished.returncode, finished.stdout, finished.stderr.count("\n")) == (2, "", 1), finished.stderr
    return finished.stderr


class Shell:
    """Runs commands in this process, which is far quicker than starting one."""

    def __init__(self, capsys):
        self._capsys = capsys

    def output(self, *arguments):
        status, printed = run(list(map(str, arguments))), self._capsys.readouterr()
        assert (status, printed.err) == (0, "")
        return printed.out

    def json(self, *arguments):
        return json.loads(self.output(*arguments, "--json"))

    def error(self, *arguments):
        status, printed = run(list(map(str, arguments))), self._capsys.readouterr()
        assert (status, printed.out, printed.err.count("\n")) == (2, "", 1), printed
        return printed.err
