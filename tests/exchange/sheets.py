"""Sheets to import, and a scorebook to import them into."""

import io
import re
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import pytest
import xlwt

from scorekeeper.exchange import FileError, importing
from scorekeeper.scorebook import batches
from tests.worked_game import DATA

SHEETS = DATA / "sheets"
WORKED = {"Ana": 210, "Ben": 285, "Cy": 265, "Dee": 315}
ACROSS = (SHEETS / "players-across.csv").read_text(encoding="utf-8")


def reading_of(content, **choices):
    """Every name is said to be a player's, unless `players` is given as ""."""
    data = content.encode() if isinstance(content, str) else content
    return importing.preview([("", data)], {"players": "all"} | choices)


def preview(content, **choices):
    """Of a file that raises no question."""
    found = reading_of(content, **choices)
    if found.reading.problems:
        raise FileError(found.reading.problems[0])
    assert not found.reading.unanswered, found.reading.unanswered
    return found


def question(content, **choices):
    found = reading_of(content, **choices).reading
    assert found.problems == []
    [asked] = found.unanswered
    return asked


def answered(content, answers, **choices):
    """The games, once it has asked each of these questions, and no other."""
    while asked := reading_of(content, **choices).reading.waiting:
        assert asked & answers.keys(), asked
        choices |= {key: answers[key] for key in asked & answers.keys()}
    assert answers.items() <= choices.items()
    return games(content, **choices)


def told(content, *words, **choices):
    """The games, after pressing the buttons with these words."""
    for each in words:
        asked = reading_of(content, **choices).reading.unanswered
        choices |= next({q.key: key} for q in asked for key in q.answers if q.answers[key] == each)
    return games(content, **choices)


def doubted(content):
    """The names that the question about players lists."""
    reading = reading_of(content, players="").reading
    assert "players" in reading.waiting
    return [person.label for person in reading.people.values() if person.is_doubted]


def games(content, **answers):
    return preview(content, **answers).batch.games


def totals(content, **answers):
    return [totals_of(saved.game) for saved in games(content, **answers)]


def totals_of(game):
    return dict(zip(game.names, game.totals, strict=True))


def notes(content, **answers):
    return " ".join(preview(content, **answers).notes)


def refusal(content, **answers):
    with pytest.raises(FileError) as caught:
        preview(content, **answers)
    return str(caught.value)


def save(content, **answers):
    batches.add(preview(content, **answers).batch)
    return batches.everything().games


def cells(text):
    """The rows of simple CSV, with numbers as numbers."""
    return [
        [int(cell) if re.fullmatch(r"-?\d+", cell) else cell or None for cell in line.split(",")]
        for line in text.splitlines()
    ]


def xlsx(worksheets, hidden=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in worksheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Scores")
    for number, row in enumerate(rows):
        for column, value in enumerate(row):
            write = (
                sheet.row(number).set_cell_error if value == "#REF!" else sheet.row(number).write
            )
            write(column, *(value if isinstance(value, tuple) else [value]))
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods_cell(value, repeated=1):
    start = f'<table:table-cell table:number-columns-repeated="{repeated}"'
    if value is None:
        return f"{start}/>"
    kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
    text = f"<text:p>{escape(str(value))}</text:p>"
    return f"{start} office:value-type={kind}>{text}</table:table-cell>"


def ods_row(content, repeated=1):
    return f'<table:table-row table:number-rows-repeated="{repeated}">{content}</table:table-row>'


def ods(rows, then=""):
    table = "".join(ods_row("".join(map(ods_cell, row))) for row in rows) + then
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": "<office:document-content><office:body><office:spreadsheet>"
            f'<table:table table:name="Scores">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )
