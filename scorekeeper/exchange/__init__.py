"""Files in and out: the JSON archive, the CSV, and other people's score sheets."""


class FileError(Exception):
    """The file was not imported. The message says where the trouble is, and what to do."""


def fits_no_layout(cause: str) -> FileError:
    return FileError(
        f"{cause} Scorekeeper reads four layouts, with headings like these: players across (Round, "
        "Ana, Ben), players down (Player, 1, 2, 3), a row a score (Round, Player, Score) and "
        "final totals (Date, Ana, Ben)."
    )
