import io
import re
import sys
import zipfile
from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from scorekeeper.exchange import archive
from tests.exchange.sheets import (
    ACROSS,
    SHEETS,
    WORKED,
    cells,
    games,
    notes,
    ods,
    ods_cell,
    ods_row,
    reading_of,
    refusal,
    totals,
    xls,
    xlsx,
    zipped,
)

pytestmark = pytest.mark.usefixtures("scorebook")

BOOK = xlsx({"Scores": cells(ACROSS)})
WORKSHEET, TEXTS = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"


def parts_of(book):
    with zipfile.ZipFile(io.BytesIO(book)) as file:
        return {name: file.read(name) for name in file.namelist()}


def edited(old, new):
    parts = parts_of(BOOK)
    assert old.encode() in parts[WORKSHEET]
    return zipped(parts | {WORKSHEET: parts[WORKSHEET].replace(old.encode(), new.encode())})


SAVED_AS = {
    "semicolons": ACROSS.replace(",", ";"),
    "tabs": ACROSS.replace(",", "\t"),
    "spaces": ACROSS.replace(",", "  "),
    "a comma and a space": ACROSS.replace(",", ", "),
    "markdown": "```\n" + "".join(f"| {n.replace(',', ' | ')} |\n" for n in ACROSS.split()) + "```",
    "quoted": "\n".join('"' + line.replace(",", '","') + '"' for line in ACROSS.split()),
    "a stray quote": '"The cabin\n' + ACROSS,
    "a sep line": "sep=;\r\n" + ACROSS.replace(",", ";"),
    "decimal commas": ACROSS.replace(",", ";").replace("5;", "5,0;").replace("5\n", "5,0\n"),
    "old Mac line ends": ACROSS.replace("\n", "\r"),
    **{name: ACROSS.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")},
    "xlsx": BOOK,
    "xls": xls(cells(ACROSS)),
    "xlsx with a formatted cell at its foot": edited(
        "</sheetData>", '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
    ),
    "xlsx that claims a million rows": edited('ref="A1:E8"', 'ref="A1:E1048576"'),
    "ods": ods(cells(ACROSS)),
    "ods, padded to a million rows": ods(cells(ACROSS), ods_row(ods_cell(None, 16384), 1048568)),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_the_worked_game(way):
    assert totals(SAVED_AS[way]) == [WORKED]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ("Désirée", "Søren", "O’Neil", "Éloïse")),
        ("cp1252", ("José", "Jörg", "Zoë", "Þór")),
        ("cp1252", ("Muñoz", "João", "Åsa", "Françoise")),
        ("mac_roman", ("Désirée", "Ben", "Cy", "Jürgen")),
        ("cp850", ("Désirée", "Ben", "Cy", "Jürgen")),
        ("cp1250", ("Łukasz", "Michał", "Ela", "Żaneta")),
        ("cp1251", ("Анна", "Борис", "Светлана", "Дмитрий")),
        ("cp932", ("さくら", "たろう", "ひろし", "山田花子")),
    ],
)
def test_names_survive_an_old_encoding_which_is_named(encoding, names):
    content = ACROSS.replace("Ana,Ben,Cy,Dee", ",".join(names)).encode(encoding)
    chosen = {} if encoding == "cp1252" else {"encoding": encoding}
    assert games(content, **chosen)[0].game.names == names
    assert "Check the names" in notes(content)


def test_a_worksheet_is_a_game_dated_by_its_name_and_others_are_named_as_left_out():
    worksheets = {
        "Read me": [["Our scores", "since 1998"]],
        "14 March 2025": cells(ACROSS),
        "Down": [["Date", "Player", 1, 2], [date(2025, 4, 2), "Ana", 0, 5.0], [None, "Bo", 9, 0]],
        "Records": cells("Player,Played,Best,Worst\nAna,12,90,410\nBen,9,125,385"),
        "Template": cells(ACROSS),
    }
    book = xlsx(worksheets, hidden=["Template"])
    answers = {"table 4": "skip", "wins": "lowest"}
    assert totals(book, **answers) == [WORKED, {"Ana": 5, "Bo": 9}]
    assert [saved.played_on for saved in games(book, **answers)] == [
        date(2025, 3, 14),
        date(2025, 4, 2),
    ]
    assert "“Read me”" in notes(book, **answers)
    assert "“Template”" in notes(book, **answers)


def test_a_bad_cell_in_a_workbook_is_named_by_its_worksheet_and_address():
    offset = [[], *([None, *row] for row in cells(ACROSS.replace("2,40", "2,4o")))]
    book = xlsx({"May": cells(ACROSS), "June": offset})
    assert refusal(book).startswith("worksheet “June”: Row 4, column C (Ana): “4o”")
    assert "“1.234000” is not a score" in refusal(xlsx({"S": [["A", "B"], [1.234, 0], [0, 5]]}))


def stating_size(book, size):
    at = book.rindex(WORKSHEET.encode()) - 22  # in the zip's directory
    return book[:at] + size.to_bytes(4, "little") + book[at + 4 :]


def shared_often():
    row = "<row>" + '<c t="s"><v>0</v></c>' * 100 + "</row>"
    text = f"<sst><si><t>{'a' * 10**6}</t></si></sst>"
    worksheet = f"<worksheet><sheetData>{row * 100}</sheetData></worksheet>"
    return zipped(parts_of(BOOK) | {TEXTS: text, WORKSHEET: worksheet})


def far_cell(address, content="<v>1</v>"):
    return edited("</sheetData>", f'<row><c r="{address}">{content}</c></row></sheetData>')


SPACES = ods_cell("a").replace(">a<", '><text:s text:c="4000000000"/><')
TOO_BIG = {
    "unpacks to gigabytes": lambda: stating_size(BOOK, 3 * 2**30),
    "hides its size": lambda: stating_size(edited("<sheetData>", "<sheetData>" + " " * 10**6), 100),
    "a cell far down": lambda: far_cell("A1048576"),
    "a cell far away": lambda: far_cell("XFD100000"),
    "shares a long text": shared_often,
    "repeats a cell": lambda: ods([], ods_row(ods_cell(5, 10**9), 10**6)),
    "repeats a gap": lambda: ods([[5]], ods_row("", 10**9) + ods_row(ods_cell(5, 3))),
    "repeats a long text": lambda: ods([], ods_row(ods_cell("a" * 10**5, 10**5))),
    "repeats a space": lambda: ods([], ods_row(SPACES)),
}


@pytest.mark.skipif(sys.platform != "linux", reason="only there is the reader's memory limited")
@pytest.mark.parametrize("trick", TOO_BIG)
def test_a_small_workbook_that_claims_too_much_is_refused(trick):
    book = TOO_BIG[trick]()
    assert len(book) < 20_000
    assert re.search("2,000,000 cells.*100 MB|not a workbook that can be read", refusal(book))


def test_an_error_cell_is_a_bad_cell_and_no_absence():
    rows = [["A", "B", "C"], ["#REF!", 0, 5], ["#REF!", 5, 0], [0, 5, 5]]
    error = 'office:value-type="string" office:string-value="" calcext:value-type="error"><text:p>#'
    parts = parts_of(ods(rows))
    content = parts["content.xml"].replace(b'office:value-type="string"><text:p>#', error.encode())
    for book in (xlsx({"S": rows}), xls(rows), zipped(parts | {"content.xml": content})):
        assert "Row 2, column A (A): “#REF!” is not a score" in refusal(book)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: BOOK[: len(BOOK) // 2], "not a workbook"),
        (lambda: zipped({"word/document.xml": "<a/>"}), "not a workbook"),
        (lambda: edited("</sheetData>", ""), "not a workbook"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "Save it as xlsx or CSV"),
        (lambda: b"SQLite format 3\0" + bytes(600), "scorekeeper restore"),
        (lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a sheet that can be read"),
        (lambda: "a,b\n" * 500_001, "500,000 lines at most"),
        (lambda: ("5," * 200 + "\n") * 10_001, "2,000,000 cells at most"),
        (lambda: "a," * 201 + "\n0,5", "200 columns at most"),
    ],
)
def test_what_is_no_sheet_is_refused_with_advice(content, message):
    assert message in refusal(content())


def spliced(originals):
    """One of these, with a stretch of it replaced."""
    junk = st.binary(max_size=6) | st.text('0159,;\n-x"/ <>', max_size=6).map(str.encode)
    return st.builds(
        lambda data, at, cut, new: data[: at % len(data)] + new + data[at % len(data) + cut :],
        st.sampled_from(originals),
        st.integers(0, 9999),
        st.integers(0, 8),
        junk,
    )


WORDS = [
    *("Ana", "Ben", "Cy", "Round", "Player", "Date", "Game", "Total", "Score", "Place", "Notes"),
    *("", "", "-", "0", "1", "2", "3", "25", "-5", "4o", "R1", "R2", "2 books", "3/14/2025"),
]
TABLES = st.lists(st.lists(st.sampled_from(WORDS), max_size=5).map(",".join), max_size=8)
ODS_PARTS = parts_of(SAVED_AS["ods"])
ANY_FILE = st.one_of(
    st.binary(),
    st.text().map(str.encode),
    TABLES.map("\n".join).map(str.encode),
    spliced([BOOK, *(path.read_bytes() for path in sorted(SHEETS.rglob("*.*")))]),
    spliced([parts_of(BOOK)[WORKSHEET]]).map(lambda x: zipped(parts_of(BOOK) | {WORKSHEET: x})),
    spliced([ODS_PARTS["content.xml"]]).map(lambda x: zipped(ODS_PARTS | {"content.xml": x})),
)


@settings(
    max_examples=100,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(ANY_FILE)
def test_any_bytes_end_in_sound_games_or_a_clear_refusal(data):
    found = reading_of(data)
    for message in (*found.reading.problems, *(each.text for each in found.reading.unanswered)):
        assert len(message.splitlines()) == 1
        assert message.endswith((".", "?"))
    assert found.batch.games or not found.is_settled
    assert archive.read(archive.write(found.batch)).games == found.batch.games
