"""One change to the scorebook: saved whole, or not at all."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from scorekeeper.storage.database import db

# SQLite's own lock makes waiters sleep and retry, and an unlucky one can starve for seconds.
_one_writer = threading.Lock()


def stop_reading() -> None:
    """Give the connection back to the pool. The next read sees what has been written since."""
    db.session.close()


@contextmanager
def writing() -> Iterator[None]:
    db.session.rollback()  # with a read still open, the option below would be ignored
    with _one_writer:
        try:
            db.session.connection(execution_options={"writing": True})
            yield
            db.session.commit()
        finally:
            db.session.rollback()
