"""A token is a secret that a device holds. A table keeps only its key, which is a hash of it."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    # Tokens are long and random, so a fast hash without salt is enough.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
