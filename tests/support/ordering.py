"""Orders the tests so that the processes which share them finish together."""

MARKS_BY_LENGTH = ("long", "install", "browser", "postgres")


def _rank(test):
    return next((rank for rank, mark in enumerate(MARKS_BY_LENGTH) if test.get_closest_marker(mark)), None)


def slow_ones_first(tests, processes):
    """xdist gives each process one stretch of the list, and an idle process takes from the end of another's.

    So each stretch begins with its share of the slow tests, and ends with quick ones that even out the rest.
    """
    slow = sorted((test for test in tests if _rank(test) is not None), key=_rank)
    quick = [test for test in tests if _rank(test) is None]
    ordered = []
    for process in range(processes):
        stretch = slow[process::processes]
        room = max(0, (len(tests) - len(ordered)) // (processes - process) - len(stretch))
        ordered += stretch + quick[:room]
        del quick[:room]
    return ordered + quick
