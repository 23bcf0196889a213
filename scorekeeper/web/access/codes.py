"""The household code, and the proofs that are made from it."""

import hmac
import secrets
from contextlib import suppress
from pathlib import Path

from flask import current_app

from scorekeeper.storage import folder

_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"  # without the look-alikes i, l, o, 0 and 1
_PASS_LENGTH = 20  # hex digits, which keep a QR code small


def new_code() -> str:
    """Nine characters in three groups: 44 bits."""
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(3)) for _ in range(3))


def plain(code: str) -> str:
    """The code without its case, spaces and dashes, which do not matter."""
    return "".join(code.casefold().replace("-", " ").split()) or code


def current() -> str:
    return str(current_app.config["HOUSEHOLD_CODE"])


def refresh() -> None:
    """Read the code's file again, since a person or another server may have changed it."""
    if not current_app.config["CODE_IS_FIXED"]:
        with suppress(folder.StorageError):
            current_app.config["HOUSEHOLD_CODE"] = folder.read_secret(_file()) or current()


def change(code: str) -> None:
    """Raises StorageError."""
    folder.write_secret(_file(), code)
    current_app.config["HOUSEHOLD_CODE"] = code


def is_current(guess: str) -> bool:
    return hmac.compare_digest(_proof(guess), household_proof())


def household_proof() -> str:
    return _proof(current())


def guest_pass(secret: str) -> str:
    """The pass that a game's guest link carries."""
    return _proof(f"{current()}\n{secret}")[:_PASS_LENGTH]


def edition() -> str:
    """A mark that changes whenever the code does, and that lets nobody in."""
    return guest_pass("edition")


def _proof(code: str) -> str:
    key = current_app.config["SECRET_KEY"].encode()
    return hmac.new(key, plain(code).encode(), "sha256").hexdigest()


def _file() -> Path:
    return Path(current_app.instance_path) / folder.CODE
