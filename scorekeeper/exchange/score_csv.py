"""The CSV export: one row a player a round. `score_csv_reader` reads it back."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from scorekeeper.rules.entries import UNKNOWN
from scorekeeper.scorebook.stored_games import SavedGame

COLUMNS = (
    "game",
    "date",
    "round",
    "contract",
    "player",
    "points",
    "card_points",
    "adjustments",
    "went_out",
    "buys",
    "cards",
)
LATER_COLUMNS = ("rules", "scoring", "ways", "went_down")  # which the first release did not write
IN_PLAY, ENDED_EARLY = " (in play)", " (ended early)"

# What a spreadsheet would run as a formula, or turn into a number, a date, a time or a truth.
_NOT_SAFE = re.compile(
    r"[=+\-@'#\uff1d\uff0b\uff0d\uff20].*|true|false|(?=.*\d)[\W\d]*(e[-+]?\d+|[ap]m?)?"
    r"|[\W\d]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?<=\D)[\W\d]*\d"
    r"|\d[\W\d]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*",
    re.IGNORECASE,
)


def write(games: Iterable[SavedGame]) -> bytes:
    """Games in the bin are left out. The byte-order mark tells Excel that this is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS + LATER_COLUMNS)
    for saved in games:
        if not saved.binned_at:
            writer.writerows(_rows(saved))
    return text.getvalue().encode("utf-8-sig")


def _as_text(text: str) -> str:
    return f"'{text}" if _NOT_SAFE.fullmatch(text) else text


def _rows(saved: SavedGame) -> Iterator[tuple[str | int | None, ...]]:
    game = replace(saved.game)  # so that the replay is not kept
    state = IN_PLAY if not game.over else ENDED_EARLY * game.ended_early
    names, rules = list(map(_as_text, game.names)), game.rules
    for round in game.counted:
        if round is game.current and not (round.begun or round.moved):
            break
        is_told = round.ending and round.ending.seat != UNKNOWN
        for seat in round.seats:
            hand, adjustments = round.hands[seat], round.adjustments(seat)
            card_points = None if seat in round.missing else round.takings[seat]
            cards = " ".join(hand.cards) if hand else ""
            yield (
                f"game-{saved.key}{state}",  # a bare key can look like a number
                saved.played_on.isoformat(),
                round.number,
                round.rules_for(seat).contract.brief,
                names[seat],
                round.points(seat) if card_points is not None or adjustments else None,
                card_points,
                adjustments,
                ("yes" if seat == round.out else "no") if is_told else None,
                round.buys[seat] if game.buys_known else None,
                f"'{cards}" if re.fullmatch(r"\d+ A", cards) else cards,  # or else 5:00 AM
                _as_text(rules.name),
                rules.scoring,
                _as_text("; ".join(way.name for way in round.ways if seat == round.out)),
                ("yes" if round.made[seat] > round.made_before[seat] else "no")
                * rules.own_contracts,
            )
