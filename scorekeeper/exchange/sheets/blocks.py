"""Give each row a role, and find the tables: each is a header, with titles above and rows below."""

import re
from dataclasses import dataclass, field
from itertools import zip_longest

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.dates import is_dated, is_only_a_date, year_in, year_of
from scorekeeper.exchange.sheets.grid import OUT, Cell, Row, quoted
from scorekeeper.exchange.sheets.labels import hint, names_a_round, plain, round_number
from scorekeeper.exchange.sheets.roles import LEFT_OUT, ROW_ROLES, row_key
from scorekeeper.exchange.sheets.scores import is_figure, is_score, numbers_in, read_score
from scorekeeper.rules.limits import MAX_PLAYERS

_A_NEW_GAME = re.compile(r"(\d+(st|nd|rd|th) )?(game|date)\b")


@dataclass
class Block:
    titles: list[Row]
    header: Row  # empty if the scores have none
    rows: list[Row] = field(default_factory=list)

    @property
    def title(self) -> Row | None:
        """The last row that says more than a date, after the last blank row among the titles."""
        for back, row in enumerate(reversed(self.titles)):
            is_worded = not (row.is_a_comment or is_only_a_date(" ".join(row.filled)))
            if is_worded and row.number == self.titles[-1].number - back:
                return row
        return None

    def dates(self, reading: Reading) -> list[Cell]:
        """Its cells with a day or a year, from the top, leaving aside when the file was made."""
        found = []
        for row in (*self.titles, self.header):
            key, words = row_key(reading, row.number), plain(" ".join(row.filled))
            if key in reading.choices or not re.search("export|print|generat|updat", words):
                found += [row.cell(c) for c, text in enumerate(row.texts) if is_dated(text)]
        return found


def find(rows: list[Row], reading: Reading) -> list[Block]:
    blocks: list[Block] = []
    loose: list[Row] = []  # words since the last scores: titles, a header, or remarks
    for row in rows:
        block = blocks[-1] if blocks else None
        role = reading.role(row_key(reading, row.number), _guess(row, block), ROW_ROLES)
        if role == "headings":
            blocks.append(_begin(loose, row, block))
            loose = []
        elif role in ("", "game", "date"):
            loose.append(row)
        elif role == "winner" and block:
            block.rows.append(row)
        elif role != LEFT_OUT:
            if begun := _begins_above(row, loose, block, reading):
                blocks.append(begun)
            blocks[-1].rows.append(row)
            loose = []
    if blocks[1:] and not blocks[0].header.texts and len(blocks[0].rows) == 1:
        del blocks[0]  # a title with numbers in it
    dated = [bool(block.dates(reading)) for block in (*blocks, Block(loose, Row(0, [])))]
    if blocks and not dated[0] and all(dated[1:]):
        reading.note("Each date was taken for that of the game above it.")
        for block in reversed(blocks):
            block.titles, loose = loose, block.titles
    for block in blocks:
        for cell in block.dates(reading):
            reading.roles[row_key(reading, cell.row)] = "date"
        reading.roles[row_key(reading, block.header.number)] = "headings"
    return [block for block in blocks if block.rows]


def _guess(row: Row, block: Block | None) -> str:
    """The row's role, or "" for a row of words, whose role depends on what follows."""
    filled = row.filled
    if len("".join(filled)) > 1 and all(read_score(t) == OUT and "-" in t for t in filled):
        return LEFT_OUT  # a line drawn across
    label = hint(re.split("[:!]", filled[0])[0])
    is_new = block and hint(block.header.text(row.texts.index(filled[0]))) != label
    has_points = any(abs(number) > MAX_PLAYERS for number in numbers_in(map(read_score, filled)))
    if is_new and label in ("winner", "rank", "place") and not has_points:
        return "winner"
    if block and re.fullmatch(r"(?i)\D\S* (won|wins)\W*", " ".join(filled)):
        return "winner"
    if _is_plainly_a_header(row, block):
        return "headings"
    return "scores" if _has_scores(row, block) and not row.is_a_comment else ""


def _is_plainly_a_header(row: Row, block: Block | None) -> bool:
    """Whether it names the rounds, or labels a column “Player” or “Round”."""
    filled = row.filled
    numbers = [round_number(text) or 0 for text in filled if is_score(text)]
    hints = list(map(hint, filled))
    labelled = len(filled) > 2 and bool({"player", "round", "number"} & {*hints})
    if hints[0] == "player" and all(hint(text) or is_dated(text) for text in filled):
        return len(filled) > 1
    if len(numbers) < 2:
        return labelled or (not numbers and sum(map(names_a_round, filled)) > 2)
    # Games side by side each count from 1.
    counted = sorted(set(numbers) if labelled else numbers)
    if counted != list(range(1, len(counted) + 1)):
        return False
    corner = row.texts[0]
    is_first = block is None or corner == block.header.text(0)
    return labelled or not corner or (is_first and not names_a_round(corner))


def _has_scores(row: Row, block: Block | None) -> bool:
    """Mistyped scores count, so that they are refused and not passed over."""
    texts = [text for text in row.filled if year_in(text) == text or not year_of(text)]
    scores = sum(map(is_score, texts))
    botched = sum(is_figure(text) or bool(re.fullmatch(r"#[A-Z/0]+[!?]?", text)) for text in texts)
    if scores < 2 and (not texts or hint(texts[0]) in ("game", "date") or any(map(year_in, texts))):
        return False
    if block:
        column = row.texts.index(texts[0])
        is_a_label = len(texts) == 1 and hint(block.header.text(column)) == "round"
        is_filled_in = not is_a_label and (scores > 0 or botched > 1)
        return is_filled_in or _is_the_next_round(texts[0], column, block)
    is_a_total = len(texts) < 3 and is_score(texts[-1])  # as in a list of names and totals
    return scores > 1 or is_a_total or sum(text.count(",") > 1 for text in texts) == botched > 1


def _is_the_next_round(label: str, column: int, block: Block) -> bool:
    """Whether a label with no scores is a round that was not played, and no title or remark."""
    if not names_a_round(label) or is_dated(label) or _A_NEW_GAME.match(plain(label)):
        return False
    # A round takes at most a row for each player, so the last label is among these.
    above = (row.text(column) for row in reversed(block.rows[-MAX_PLAYERS:]))
    last = next(filter(names_a_round, above), None)
    if last is None:
        return not block.rows
    if label in (last, block.rows[0].text(column)):
        return True  # another player's row, or the next game's first
    number, before = round_number(label), round_number(last)
    return abs(number - before) == 1 if number and before else number == before


def _begins_above(
    scores: Row, loose: list[Row], block: Block | None, reading: Reading
) -> Block | None:
    """The table that these scores are the first of, if the loose rows above them begin one."""
    chosen = [row for row in loose if reading.choices.get(row_key(reading, row.number))]
    for row in reversed(loose):
        names = [column for column, text in enumerate(row.texts) if text and not is_dated(text)]
        over_scores = [column for column in names if not block or is_score(scores.text(column))]
        if row in chosen or len(over_scores) < 2 or any(is_figure(row.texts[c]) for c in names):
            continue
        if not _is_a_remark(row, scores, block, reading):
            return _begin(loose, row, block)
    if block is None:
        return Block(loose, Row(0, []))
    number, last = (round_number(row.text(0)) for row in (scores, [block.header, *block.rows][-1]))
    goes_on = hint(block.header.text(0)) == "round" and last and number == last + 1
    is_announced = any(_announces_a_game(row, scores) for row in loose) and not goes_on
    if chosen or is_announced or (loose and block.rows and number == 1):
        return Block(loose if block.rows else block.titles + loose, block.header)
    return None


def _is_a_remark(row: Row, below: Row, block: Block | None, reading: Reading) -> bool:
    """Whether these words come in the middle of a game, and name none of its players."""
    if not (block and block.rows) or {*map(plain, row.filled)} & {*map(plain, block.header.filled)}:
        return False
    names = [text for text in block.header.filled if not hint(text)]
    if any(text.islower() for text in row.filled) and not any(text.islower() for text in names):
        return True
    last = block.rows[-1]
    ended = hint(last.filled[0]) == "total" or round_number(below.text(0)) == 1
    if ended or row.number > last.number + 1 or len(below.texts) != len(last.texts):
        return False
    text = f"Is {quoted(' '.join(row.filled))} in row {row.number} a new game’s players?"
    answers = {"headings": "Yes, a new game", LEFT_OUT: "No, leave it out"}
    return reading.ask(row_key(reading, row.number), text, answers) == LEFT_OUT


def _announces_a_game(row: Row, scores: Row) -> bool:
    """“Game 2” announces one. So does a date, unless each row of scores has one there."""
    dated = [column for column, text in enumerate(row.texts) if is_dated(text)]
    is_routine = row.filled[1:] and all(is_dated(scores.text(column)) for column in dated)
    return bool(_A_NEW_GAME.match(plain(row.filled[0])) or (dated and not is_routine))


def _begin(loose: list[Row], header: Row, block: Block | None) -> Block:
    """A header may take two rows: names over “Score”, or numbers over contracts."""
    titles = [row for row in loose if row is not header]
    if block and not block.rows:
        adds = not header.text(0) or any(hint(t) or names_a_round(t) for t in header.filled[1:])
        if adds and not titles:
            return Block(block.titles, _joined(block.header, header))
        titles = [*block.titles, block.header, *titles]  # that was only a title
    hints = list(map(hint, header.texts))
    if titles and max(hints.count("score"), hints.count("total")) > 1:
        return Block(titles, _joined(titles[-1], header))
    return Block(titles, header)


def _joined(upper: Row, lower: Row) -> Row:
    texts = []
    for above, below in zip_longest(upper.texts, lower.texts, fillvalue=""):
        said = hint(below)
        is_unit = said == "score" or (said == "round" and lower.texts.count(below) > 1)
        if not above or (said and not is_unit):
            texts.append(below)
        else:
            texts.append(f"{above}: {below}" if names_a_round(below) else above)
    return Row(upper.number, texts)
