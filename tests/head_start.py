"""Each test has an app of its own. The slow parts of making one are done once, and shared."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Flask
from jinja2 import FileSystemBytecodeCache
from sqlalchemy import create_engine

from scorekeeper.storage import schema
from scorekeeper.storage.folder import DATABASE


@cache
def _migrated():
    with TemporaryDirectory() as folder:
        engine = create_engine(f"sqlite:///{folder}/{DATABASE}")
        schema.migrate(engine)
        engine.dispose()
        return Path(folder, DATABASE).read_bytes()


def put_database_in(folder):
    """An empty one, unless the folder holds a scorebook or the backups of one."""
    if not ((folder / DATABASE).exists() or (folder / "backups").exists()):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / DATABASE).write_bytes(_migrated())


def keep_compiled_templates_in(folder):
    """For every app that this process makes from now on."""
    Flask.jinja_options = {"bytecode_cache": FileSystemBytecodeCache(str(folder))}
