"""The whole scorebook as a file."""

from scorekeeper.exchange import archive, score_csv
from scorekeeper.scorebook import batches


def everything_as(format: str) -> bytes:
    """The format is "json" or "csv"."""
    batch = batches.everything()
    return score_csv.write(batch.games) if format == "csv" else archive.write(batch)
