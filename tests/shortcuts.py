"""Work that every app would repeat is done once: migrating an empty database, compiling templates.

Importing this module puts the shortcuts in place. A database that has tables is migrated for real.
"""

import sqlite3
from contextlib import closing

from flask import Flask
from jinja2 import BytecodeCache

from scorekeeper.storage import schema


class _Templates(BytecodeCache):
    def __init__(self):
        self.compiled = {}

    def load_bytecode(self, bucket):
        bucket.code = self.compiled.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self.compiled[bucket.key, bucket.checksum] = bucket.code


_really_migrate = schema.migrate
_empty_scorebook = []


def _migrate(engine):
    with closing(sqlite3.connect(engine.url.database)) as file:
        is_new = not file.execute("SELECT 1 FROM sqlite_master").fetchall()
        if is_new and _empty_scorebook:
            file.executescript(";".join(["PRAGMA synchronous=OFF", *_empty_scorebook]))
            return
    _really_migrate(engine)
    if is_new:
        with closing(sqlite3.connect(engine.url.database)) as file:
            _empty_scorebook.extend(file.iterdump())


Flask.jinja_options = Flask.jinja_options | {"bytecode_cache": _Templates()}
schema.migrate = _migrate
