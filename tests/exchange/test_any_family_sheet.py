import os
from random import Random

import pytest

from tests.exchange.any_sheet import Book, imported


@pytest.mark.parametrize("seed", range(int(os.getenv("SHEETS", "24"))))
def test_any_sheet_gives_the_true_winners_totals_and_dates(scorebook, seed):
    book = Book(Random(seed))
    questions = imported(book)
    if book.is_clean and book.layout not in ("final totals", "running"):
        never_out = any(all(game.points[name]) for game in book.games for name in game.winners)
        assert questions == [] or (never_out and questions == [["players"]])
