"""While a server runs, keep the .db file whole by itself, and make the automatic backups.

A thread watches the database, so no tap waits for a backup, and no kind of change goes unseen.
"""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from time import monotonic, strftime

from scorekeeper.storage import backups
from scorekeeper.storage.folder import DATABASE, StorageError

LOOK_EVERY, RETRY_AFTER = 2, 600  # seconds

# What earns a "recent" backup when it changes. A tap in an unfinished game does not.
_HISTORY = (
    "SELECT *, (SELECT max(position) FROM entry WHERE game_id = game.id) FROM game WHERE over",
    "SELECT name, hidden FROM player",
    "SELECT * FROM house_rules",
    "SELECT * FROM version",
)


@contextmanager
def kept_up(folder: Path) -> Iterator[None]:
    """Watch the folder for the length of the block, and back it up at the end."""
    stop = threading.Event()
    watcher = threading.Thread(target=_watch, args=(folder, stop), daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stop.set()
        watcher.join()
        back_up(folder, "recent")


def back_up(folder: Path, *reasons: str) -> bool:
    """Make the backups that are due. A failure loses no score, so it is only logged."""
    try:
        for reason in reasons:
            backups.make_if_due(folder, reason)
    except StorageError as error:
        logging.getLogger(__name__).error("scorekeeper: %s", error)
        return False
    return True


def _watch(folder: Path, stop: threading.Event) -> None:
    checkpointed, backed_up, history, retry_at, stopping = None, None, None, 0.0, False
    with closing(sqlite3.connect(folder / DATABASE)) as live:
        while not stopping:
            stopping = stop.wait(LOOK_EVERY)
            # The backup at the stop meets the same error, and logs it.
            with suppress(sqlite3.Error):
                now = strftime("%Y-%m-%d"), live.execute("PRAGMA data_version").fetchall()
                if now != checkpointed and _checkpoint(live, folder):
                    checkpointed = now
                if stopping or now == backed_up or monotonic() < retry_at:
                    continue
                latest = [hash(row) for query in _HISTORY for row in live.execute(query)]
                reasons = ["daily"] if latest == history else ["daily", "recent"]
                if back_up(folder, *reasons):
                    backed_up, history = now, latest
                else:
                    retry_at = monotonic() + RETRY_AFTER


def _checkpoint(live: sqlite3.Connection, folder: Path) -> bool:
    """Copy the write-ahead log into the .db file. False if a reader held some of it back.

    Writers are kept out meanwhile: up to SQLite 3.51.2, a commit just as a checkpoint starts can
    corrupt the file (the "WAL-reset bug").
    """
    with closing(sqlite3.connect(folder / DATABASE)) as writers_lock:
        writers_lock.execute("BEGIN IMMEDIATE")
        live.execute("PRAGMA fullfsync=ON")
        ((busy, logged, copied),) = live.execute("PRAGMA wal_checkpoint(PASSIVE)")
    return not busy and copied == logged
