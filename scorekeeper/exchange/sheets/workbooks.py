"""xlsx and ods workbooks.

calamine reads them, but it trusts them: it makes room for every cell that a file claims, and a
failed allocation ends the process. So each part is measured first, and calamine is given a new
zip that holds only what was measured.
"""

import io
import re
import zipfile
import zlib
from datetime import datetime
from xml.parsers import expat

from scorekeeper.exchange import FileError
from scorekeeper.exchange.sheets.grid import MAX_CELLS, Grid, make_grid, quoted

MAX_UNPACKED_MB = 100
MAX_PARTS = 10_000
MAX_ROWS = 200_000

_MAX_ELEMENTS = 3 * MAX_CELLS
_MAX_COPIED_TEXT = 250_000_000
_DAMAGED = "This is not a workbook that can be read. Save it again as xlsx, ods or CSV."


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read(data: bytes, notes: list[str]) -> list[Grid]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    if not data.startswith(b"PK"):
        raise FileError("This is an old xls file, or has a password. Save it as xlsx or CSV.")
    measured, grids = _repack(data), []
    try:
        book = CalamineWorkbook.from_filelike(measured)
        cells = 0  # counted again, because many worksheets can name one part
        for index, about in enumerate(book.sheets_metadata):
            if about.visible != SheetVisibleEnum.Visible:
                notes.append(f"The hidden worksheet {quoted(about.name)} was left out.")
            elif about.typ == SheetTypeEnum.WorkSheet:
                rows = book.get_sheet_by_index(index).to_python(skip_empty_area=False)
                cells += sum(map(len, rows))
                _limit(cells, MAX_CELLS, "cells")
                grids.append(make_grid(about.name, (map(_text, row) for row in rows)))
    except BaseException as error:
        # A panic in Rust is no Exception, and its class cannot be imported.
        is_panic = type(error).__name__ == "PanicException"
        if is_panic or isinstance(error, CalamineError | ValueError | OverflowError | OSError):
            raise FileError(_DAMAGED) from None
        raise
    return grids


def _text(value: object) -> str:
    if isinstance(value, float):  # never three decimals, which would look like thousands
        return f"{value:.6f}".removesuffix(".000000")
    return str(value.date() if isinstance(value, datetime) else value)


def _limit(amount: int, most: int, what: str) -> None:
    if amount > most:
        raise FileError(
            f"This workbook is too big: the limit is {most:,} {what}. "
            "Copy the scores and paste them, or save them as CSV."
        )


def _repack(data: bytes) -> io.BytesIO:
    packed, meter = io.BytesIO(), _Meter()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(packed, "w") as target:
            _limit(len(source.infolist()), MAX_PARTS, "parts")
            parts = {
                part.filename: part
                for part in source.infolist()
                if part.file_size and part.filename.lower().endswith((".xml", ".rels", "mimetype"))
            }
            unpacked = sum(part.file_size for part in parts.values())
            _limit(-(-unpacked // 2**20), MAX_UNPACKED_MB, "MB once unpacked")
            for name, part in parts.items():
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise FileError(_DAMAGED)  # the other methods unpack without a bound
                with source.open(part) as file:
                    content = file.read(part.file_size)
                if name != "mimetype":
                    meter.measure(content)
                target.writestr(name, content)
    except (
        zipfile.BadZipFile,
        zlib.error,
        expat.ExpatError,
        EOFError,
        LookupError,
        RuntimeError,
        ValueError,
    ):
        raise FileError(_DAMAGED) from None
    packed.seek(0)
    return packed


class _Meter:
    """Follows a workbook's XML, and refuses it once it claims more than the limits allow."""

    def __init__(self) -> None:
        self.elements = self.cells = self.spaces = self.padding = 0
        self.row = self.column = self.height = self.width = 0
        self.rows_repeated = self.repeated = 1
        # A text that is stored once is copied into each cell that shares or repeats it.
        self.text = self.longest_text = self.copies = 0
        self.in_text = False

    def measure(self, xml: bytes) -> None:
        self.elements += xml.count(b"<") - xml.count(b"</")
        _limit(self.elements, _MAX_ELEMENTS, "XML elements")
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = lambda text: self._add_text(len(text))
        parser.EntityDeclHandler = self._entity
        if b"table:table" in xml:
            parser.EndElementHandler = self._end
        self.cells += self.height * self.width
        self.row = self.column = self.height = self.width = 0
        self.in_text = False
        parser.Parse(xml, True)
        _limit(self.longest_text * self.copies + self.spaces, _MAX_COPIED_TEXT, "characters")

    def _entity(self, *_declaration: object) -> None:
        raise FileError(_DAMAGED)

    def _start(self, tag: str, said: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self.column += 1
                if "r" in said:
                    self.row, self.column = _address(said["r"])
                self.copies += said.get("t") == "s"
            case "v" | "is" | "f":
                self._reach()
            case "row":
                self.row, self.column = _count(said.get("r", self.row + 1)), 0
            case "dimension":
                _limit(_address(said["ref"].rpartition(":")[2])[0], MAX_ROWS, "rows")
            case "sst":
                _limit(_count(said.get("uniqueCount", 0)), MAX_CELLS, "cells")
            case "si":
                self.text, self.in_text = 0, True
            # The rest are of ods.
            case "table-row":
                self.rows_repeated = _count(said.get("table:number-rows-repeated", 1))
                self.row, self.column = self.row + self.rows_repeated, 0
            case "table-cell" | "covered-table-cell":
                self.repeated = repeated = _count(said.get("table:number-columns-repeated", 1))
                self.column, self.text, self.in_text = self.column + repeated, 0, True
                self.padding += repeated
                if any("value" in name or "formula" in name for name in said):
                    self.copies += repeated * self.rows_repeated - 1
                    self._add_text(sum(map(len, said.values())))
                    self._reach()
            case "s":
                self.spaces += (spaces := _count(said.get("text:c", 1)))
                self._add_text(spaces)

    def _end(self, tag: str) -> None:
        """The worksheets of an ods are measured as if stacked, each without its blank end."""
        if tag == "table:table":
            self.row, self.in_text = self.height, False
        elif tag == "table:table-row":
            self.padding -= self.repeated  # a row's last cell is not made if it is blank
            self.repeated = 0
            _limit(self.padding, _MAX_ELEMENTS, "cells, counting blank ones")

    def _reach(self) -> None:
        """There is a value here, so calamine makes every cell from A1 to here."""
        if self.row > self.height or self.column > self.width:
            self.height, self.width = max(self.height, self.row), max(self.width, self.column)
            _limit(self.height, MAX_ROWS, "rows")
            _limit(self.cells + self.height * self.width, MAX_CELLS, "cells")

    def _add_text(self, length: int) -> None:
        if self.in_text:
            self.text += length
            self.longest_text = max(self.longest_text, self.text)


def _count(text: str | int) -> int:
    return abs(int(text))


def _address(reference: str) -> tuple[int, int]:
    """B7 is (7, 2)."""
    found = re.fullmatch(r"\$?([A-Z]{0,3})\$?(\d+)", reference.upper())
    if not found:
        raise FileError(_DAMAGED)
    return int(found[2]), sum((ord(c) - 64) * 26**n for n, c in enumerate(found[1][::-1]))
