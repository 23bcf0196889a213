"""Find the tables on a sheet: each is a header, with titles above it and scores below."""

import re
from dataclasses import dataclass, field
from itertools import zip_longest

from scorekeeper.exchange.sheets.dates import has_date
from scorekeeper.exchange.sheets.grid import Row, quoted
from scorekeeper.exchange.sheets.labels import names_a_round, plain, role, round_number
from scorekeeper.exchange.sheets.scores import OUT, is_score, read_score


@dataclass
class Block:
    titles: list[Row]
    header: Row  # empty if the scores have none
    rows: list[Row] = field(default_factory=list)


def find(rows: list[Row], notes: list[str]) -> list[Block]:
    blocks: list[Block] = []
    loose: list[Row] = []  # words since the last scores: titles, a header, or remarks
    for row in rows:
        block = blocks[-1] if blocks else None
        if all(read_score(text) == OUT for text in row.filled):
            continue  # a line drawn across
        if block and _is_aside(row, block.header):
            continue
        if _is_plainly_a_header(row):
            if block and not block.rows and not loose:  # numbers in one row, contracts in the next
                block.header = _joined(block.header, row)
            else:
                blocks.append(Block(loose, row))
            loose = []
        elif not _has_scores(row, in_table=bool(block)):
            loose.append(row)
        else:
            if started := _starts_under(loose, row, block):
                blocks.append(started)
            else:
                notes += map(_left_out, loose)
            blocks[-1].rows.append(row)
            loose = []
    notes += map(_left_out, loose if blocks else ())
    return [block for block in blocks if block.rows]


def _left_out(row: Row) -> str:
    return f"Row {row.number} has no scores, and was left out: {quoted(' '.join(row.filled))}."


def _is_aside(row: Row, header: Row) -> bool:
    """Such as each player's average or place."""
    label = row.filled[0]
    above = header.text(row.texts.index(label))
    return role(label) in ("aside", "place") and role(above) != role(label)


def _is_plainly_a_header(row: Row) -> bool:
    """Whether it names the rounds, or labels a column “Player” or “Round”."""
    filled = row.filled
    numbers = [round_number(text) or 0 for text in filled if is_score(text)]
    labelled = len(filled) > 2 and any(role(text) in ("player", "round") for text in filled)
    if len(numbers) < 2:
        return labelled or (not numbers and sum(map(names_a_round, filled)) > 2)
    counts_up = sorted(numbers) == list(range(1, len(numbers) + 1))
    return counts_up and (labelled or not row.texts[0] or role(row.texts[0]) in ("date", "game"))


def _has_scores(row: Row, in_table: bool) -> bool:
    first = row.filled[0]
    scores = sum(map(is_score, row.filled))
    if scores > 1 or not in_table:
        return scores > 1
    if role(first) in ("game", "date") or all(map(has_date, row.filled)):
        return False
    return scores == 1 or names_a_round(first)


def _starts_under(loose: list[Row], first: Row, block: Block | None) -> Block | None:
    """The table that begins with the scores in `first`, if the rows above them begin one."""
    is_open = block and block.rows
    for at, row in reversed(list(enumerate(loose))):
        names = [column for column, text in enumerate(row.texts) if text]
        if len(names) < 2 or any(re.match(r"-?\d", text) or has_date(text) for text in row.filled):
            continue
        if block and sum(is_score(first.text(column)) for column in names) < 2:
            continue
        above = loose[at - 1] if at else block.header if block and not is_open else None
        if above and sum(role(text) == "score" for text in row.filled) > 1:
            row = _joined(above, Row(row.number, [t * (role(t) != "score") for t in row.texts]))
        below = [each for each in loose[at + 1 :] if any(map(is_score, each.filled))]
        return Block(loose, row, below)
    if block is None:
        return Block(loose, Row(0, []))
    if any(
        has_date(t) or re.match(r"game\b", plain(t))
        for r in loose
        if _is_title(r)
        for t in r.filled
    ):
        return Block(loose if is_open else block.titles + loose, block.header)
    return None


def _is_title(row: Row) -> bool:
    """As opposed to a date and a player who has no scores."""
    return len(row.filled) == 1 or bool(re.match(r"(game|date)\b", plain(row.filled[0])))


def _joined(upper: Row, lower: Row) -> Row:
    pairs = zip_longest(upper.texts, lower.texts, fillvalue="")
    return Row(upper.number, [a if role(a) else f"{a} {b}".strip() for a, b in pairs])
