"""The CSV export: one row a player a round. `score_csv_reader` reads it back."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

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
    writer.writerow(COLUMNS)
    for saved in games:
        if not saved.binned_at:
            writer.writerows(_rows(saved))
    return text.getvalue().encode("utf-8-sig")


def _rows(saved: SavedGame) -> Iterator[tuple[str | int | None, ...]]:
    game = saved.game
    state = IN_PLAY if not game.over else ENDED_EARLY * (len(game.past) < len(game.rounds))
    names = [f"'{name}" if _NOT_SAFE.fullmatch(name) else name for name in game.names]
    for round in game.counted:
        if round is game.current and not (round.begun or round.moved):
            break
        contract = round.rules.contract.brief
        is_told = round.ending and round.ending.seat != UNKNOWN
        for seat in round.seats:
            hand, adjustments = round.hands[seat], round.adjustments(seat)
            card_points = round.card_points(hand) if hand else 0 if seat == round.out else None
            cards = " ".join(hand.cards) if hand else ""
            yield (
                f"game-{saved.key}{state}",  # a bare key can look like a number
                saved.played_on.isoformat(),
                round.number,
                contract,
                names[seat],
                round.points(seat) if card_points is not None or adjustments else None,
                card_points,
                adjustments,
                ("yes" if seat == round.out else "no") if is_told else None,
                round.buys[seat] if game.buys_known else None,
                f"'{cards}" if re.fullmatch(r"\d+ A", cards) else cards,  # or else 5:00 AM
            )
