class ParleyError(Exception):
    """Bad input. The message is a sentence for the person who gave it."""


class IllegalAction(ParleyError):
    """An action that is malformed or against the rules. The match is unchanged."""
