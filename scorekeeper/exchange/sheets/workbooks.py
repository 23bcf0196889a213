"""xlsx, ods and xls workbooks.

The libraries trust a file: they make room for every cell that it claims, and a failed allocation
ends the process. So they run in a process of their own, with limits on its memory and time.
"""

import json
import subprocess
import sys
from pathlib import Path

from scorekeeper.exchange import FileError
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.grid import MAX_CELLS, Grid, make_grid, quoted

MAX_UNPACKED_MB = 100
_MEMORY_MB = 700
_SECONDS = 60
_READER = Path(__file__).with_name("workbook_reader.py")


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read(data: bytes, reading: Reading) -> list[Grid]:
    limits = map(str, (_MEMORY_MB, MAX_UNPACKED_MB, MAX_CELLS))
    command = [sys.executable, "-P", str(_READER), *limits]
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise FileError(
            f"This workbook is too big: the limits are {MAX_CELLS:,} cells, counted from A1, and "
            f"{MAX_UNPACKED_MB} MB once unpacked. Copy the scores and paste them, or save as CSV."
        ) from None
    if not done.stdout:
        raise FileError(
            "This is not a workbook that can be read, or it has a password. Save it as xlsx or CSV."
        )
    grids = []
    for name, rows in json.loads(done.stdout):
        if rows is None:
            reading.note(f"The hidden worksheet {quoted(name)} was left out.")
        else:
            grids.append(make_grid(name, rows))
    return grids
