"""How a check reports that a game is faulty."""


class Nonconforming(AssertionError):
    pass


def require(holds: object, fault: str) -> None:
    if not holds:
        raise Nonconforming(fault)
