"""The whole scorebook as a file."""

from dataclasses import replace

from scorekeeper.exchange import archive, score_csv
from scorekeeper.scorebook import batches


def everything_as(format: str) -> tuple[bytes, list[str]]:
    """The format is "json" or "csv". With a sentence for each damaged game, which is left out."""
    batch = batches.everything()
    if format == "csv":
        return score_csv.write(batch.games), batch.damaged
    return archive.write(replace(batch, past_limits=archive.is_past_limits(batch))), batch.damaged
