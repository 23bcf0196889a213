"""The commands that end by themselves, run in this process for speed."""

import io
from contextlib import redirect_stdout

import pytest

from scorekeeper import cli


def output(*args):
    """The bytes on standard output."""
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding="utf-8")) as stdout:
        cli.main([str(arg) for arg in args])
    stdout.flush()
    return stdout.buffer.getvalue()


def run(*args):
    return output(*args).decode().replace("\r\n", "\n")


def refusal(*args):
    """The one line with which the command gives up."""
    with pytest.raises(SystemExit) as stop:
        output(*args)
    (line,) = stop.value.code.splitlines()
    return line
