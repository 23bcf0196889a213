"""The whole scorebook as a file."""

from scorekeeper.exchange import archive, score_csv
from scorekeeper.scorebook import wholesale


@wholesale.in_bulk()
def everything_as(format: str) -> bytes:
    """The format is "json" or "csv"."""
    holdings = wholesale.everything()
    return score_csv.write(holdings.games) if format == "csv" else archive.write(holdings)
