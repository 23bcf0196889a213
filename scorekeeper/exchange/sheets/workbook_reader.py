"""A program of its own, which `workbooks` runs: a workbook in, its cells out as JSON.

It prints nothing for a file that is no workbook, and fails for one that is too big.
"""

import io
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any

Worksheets = Iterator[tuple[str, list[list[str]] | None]]  # a hidden one has no rows


def main(memory_mb: int, unpacked_mb: int, cells: int) -> None:
    with suppress(ImportError, ValueError, OSError):  # only Linux is sure to take such a limit
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (memory_mb << 20,) * 2)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    data, worksheets = sys.stdin.buffer.read(), []
    try:
        for name, rows in _zipped(data, unpacked_mb, cells) if data[:2] == b"PK" else _xls(data):
            _within(sum(map(len, rows or ())), cells)
            cells -= sum(map(len, rows or ()))
            worksheets.append((name, rows))
    except (MemoryError, SystemExit):
        raise
    except BaseException:  # a panic in Rust is no Exception
        return
    _within(len(text := json.dumps(worksheets)), unpacked_mb << 20)
    print(text)


def _within(amount: int, most: int) -> None:
    if amount > most:
        sys.exit(1)


def _zipped(data: bytes, unpacked_mb: int, cells: int) -> Worksheets:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(file := io.BytesIO(), "w") as copy,
    ):
        parts = [p for p in source.infolist() if re.search(r"(xml|rels|mimetype)$", p.filename)]
        _within(sum(part.file_size for part in parts), unpacked_mb << 20)
        for part in parts:
            copy.writestr(part.filename, _errors_as_text(source.read(part)))
    file.seek(0)
    book = CalamineWorkbook.from_filelike(file)
    for index, about in enumerate(book.sheets_metadata):
        if about.visible != SheetVisibleEnum.Visible:
            yield about.name, None
        elif about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_index(index)
            last_row, last_column = sheet.end or (0, 0)
            _within((last_row + 1) * (last_column + 1), cells)
            yield about.name, [[*map(_text, row)] for row in sheet.to_python(skip_empty_area=False)]


def _errors_as_text(xml: bytes) -> bytes:
    """calamine gives an error such as #REF! as an empty cell, which would pass for an absence."""
    in_ods = rb'office:value-type="\w+" office:[\w-]+="[^"]{0,99}" calcext:value-type="error"'
    return re.sub(in_ods, b'office:value-type="string"', xml.replace(b' t="e"', b' t="str"'))


def _xls(data: bytes) -> Worksheets:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, ragged_rows=True, logfile=io.StringIO())

    def text(cell: Any) -> str:
        if cell.ctype == xlrd.XL_CELL_DATE:
            with suppress(OverflowError):  # a number too large for a date stays a number
                return _text(xlrd.xldate_as_datetime(cell.value, book.datemode))
        is_error = cell.ctype == xlrd.XL_CELL_ERROR
        return _text(xlrd.error_text_from_code[cell.value] if is_error else cell.value)

    for sheet in book.sheets():
        yield sheet.name, None if sheet.visibility else [[*map(text, r)] for r in sheet.get_rows()]


def _text(value: object) -> str:
    if isinstance(value, float):  # never three decimals, which would look like thousands
        return f"{value:.6f}".removesuffix(".000000")
    return str(value.date() if isinstance(value, datetime) else value)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
