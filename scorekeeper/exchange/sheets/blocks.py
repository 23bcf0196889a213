"""Find the tables on a sheet: each is a header, with titles above it and scores below."""

import re
from dataclasses import dataclass, field
from itertools import zip_longest

from scorekeeper.exchange.sheets.dates import has_date
from scorekeeper.exchange.sheets.grid import Cell, Row, quoted
from scorekeeper.exchange.sheets.labels import names_a_round, plain, role, round_number
from scorekeeper.exchange.sheets.scores import OUT, is_figure, is_score, read_score


@dataclass
class Block:
    titles: list[Row]
    header: Row  # empty if the scores have none
    rows: list[Row] = field(default_factory=list)


def find(rows: list[Row], notes: list[str]) -> list[Block]:
    blocks: list[Block] = []
    loose: list[Row] = []  # words since the last scores: titles, a header, or remarks
    for row in rows:
        block, filled = blocks[-1] if blocks else None, row.filled
        if len("".join(filled)) > 1 and all(read_score(t) == OUT and "-" in t for t in filled):
            continue  # a line drawn across
        if block and _is_aside(row, block.header):
            notes.append(rows_left_out(row))
        elif _is_plainly_a_header(row, block):
            blocks.append(_begin(loose, row, block))
            loose = []
        elif not _has_scores(row, in_table=bool(block)):
            loose.append(row)
        else:
            if begun := _begins_above(row, loose, block):
                blocks.append(begun)
            else:
                notes += map(left_out, loose)
            blocks[-1].rows.append(row)
            loose = []
    if blocks and not blocks[0].header.texts and len(blocks[0].rows) == 1:
        loose += blocks.pop(0).rows  # a title with numbers in it
    dated = [bool(date_in([*block.titles, block.header])) for block in blocks]
    if blocks and date_in(loose) and not dated[0] and all(dated[1:]):
        notes.append("Each date was taken for that of the game above it.")
        for block in reversed(blocks):
            block.titles, loose = loose, block.titles
    else:
        notes += map(left_out, loose if blocks else ())
    return [block for block in blocks if block.rows]


def left_out(row: Row) -> str:
    return f"Row {row.number} was left out: {quoted(' '.join(row.filled))}."


def rows_left_out(row: Row) -> str:
    """In the same words for every row with this label, so that it is said once."""
    label = next(filter(role, row.filled))
    return f"Rows labelled {quoted(label)} were left out."


def date_in(titles: list[Row]) -> Cell | None:
    """The last one, leaving aside when the file itself was made."""
    for row in reversed(titles):
        if not re.search(r"export|print|generat|updat", plain(" ".join(row.filled))):
            for column, text in enumerate(row.texts):
                if has_date(text):
                    return row.cell(column)
    return None


def _is_aside(row: Row, header: Row) -> bool:
    """Such as each player's average or place."""
    label = row.filled[0]
    above = header.text(row.texts.index(label))
    return role(label) in ("aside", "place") and role(above) != role(label)


def _is_plainly_a_header(row: Row, block: Block | None) -> bool:
    """Whether it names the rounds, or labels a column “Player” or “Round”."""
    filled = row.filled
    numbers = [round_number(text) or 0 for text in filled if is_score(text)]
    labelled = len(filled) > 2 and any(role(text) in ("player", "round") for text in filled)
    if len(numbers) < 2:
        return labelled or (not numbers and sum(map(names_a_round, filled)) > 2)
    if sorted(numbers) != list(range(1, len(numbers) + 1)):
        return False
    corner = row.texts[0]
    is_first = block is None or corner == block.header.text(0)
    return labelled or not corner or (is_first and not names_a_round(corner))


def _has_scores(row: Row, in_table: bool) -> bool:
    """Botched ones count, so that they are refused and not passed over."""
    texts = [text for text in row.filled if not has_date(text)]
    scores = sum(map(is_score, texts))
    if scores > 1 or not in_table:
        return scores > 1
    if not texts or role(texts[0]) in ("game", "date"):
        return False
    return scores == 1 or names_a_round(texts[0]) or sum(map(is_figure, texts)) > 1


def _begins_above(scores: Row, loose: list[Row], block: Block | None) -> Block | None:
    """The table that these scores are the first of, if the loose rows above them begin one."""
    for at, row in reversed(list(enumerate(loose))):
        names = [column for column, text in enumerate(row.texts) if text and not has_date(text)]
        over_scores = [column for column in names if not block or is_score(scores.text(column))]
        if len(over_scores) > 1 and not any(is_figure(row.texts[column]) for column in names):
            below = [each for each in loose[at + 1 :] if any(map(is_score, each.filled))]
            begun = _begin([each for each in loose if each not in below], row, block)
            begun.rows += below
            return begun
    if block is None:
        return Block(loose, Row(0, []))
    if any(map(_announces_a_game, loose)):
        return Block(loose if block.rows else block.titles + loose, block.header)
    return None


def _announces_a_game(row: Row) -> bool:
    """“Game 2” does, and a date alone. A date beside a player who has no scores does not."""
    first, *others = row.filled
    return bool(re.match(r"(game|date)\b", plain(first))) or (has_date(first) and not others)


def _begin(loose: list[Row], header: Row, block: Block | None) -> Block:
    """A header may take two rows: names over “Score”, or numbers over contracts."""
    titles = [row for row in loose if row is not header]
    if block and not block.rows and not titles:
        return Block(block.titles, _joined(block.header, header))
    roles = list(map(role, header.texts))
    if titles and max(roles.count("score"), roles.count("total")) > 1:
        return Block(titles, _joined(titles[-1], header))
    return Block(titles, header)


def _joined(upper: Row, lower: Row) -> Row:
    def join(above: str, below: str) -> str:
        is_unit = role(below) == "score" or (
            role(below) == "round" and lower.texts.count(below) > 1
        )
        if not above or (role(below) and not is_unit):
            return below
        return f"{above}: {below}" if names_a_round(below) else above

    return Row(
        upper.number, [join(*two) for two in zip_longest(upper.texts, lower.texts, fillvalue="")]
    )
