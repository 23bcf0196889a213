"""The household's players, known by name: "ben " is Ben."""

import re
import unicodedata

from sqlalchemy import func, select

from scorekeeper.storage.database import db
from scorekeeper.storage.models import PlayerRow, SeatRow

# Control characters, and the marks that would turn the rest of a sentence around.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def tidy_name(typed: str) -> str:
    """The name as it is stored and shown, or "" if nothing of it would be visible."""
    name = " ".join(_UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", typed)).split())
    return name if name_key(name) else ""


def name_key(name: str) -> str:
    """The same for all spellings of a name, whatever their case, spacing or kind of apostrophe."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())


def known_names() -> list[str]:
    """Those who played last come first, in the order that they sat."""
    # Beside max(), SQLite takes a bare column from the row that has the maximum.
    query = (
        select(PlayerRow.name)
        .join(SeatRow)
        .where(~PlayerRow.hidden)
        .group_by(PlayerRow.id)
        .order_by(func.max(SeatRow.game_id).desc(), SeatRow.number)
    )
    return list(db.session.scalars(query))


def find_or_add(name: str) -> PlayerRow:
    """Call this while `writing`."""
    key = name_key(name)
    known = db.session.scalar(select(PlayerRow).filter_by(name_key=key))
    return known or PlayerRow(name=name, name_key=key)
