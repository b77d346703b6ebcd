from tests.support.server import run_parley


def one_line_error(*arguments):
    finished = run_parley(*arguments)
    assert (finished.returncode, finished.stdout, finished.stderr.count("\n")) == (2, "", 1), finished.stderr
    return finished.stderr
