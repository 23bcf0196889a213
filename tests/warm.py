"""What a forked server starts from: everything imported, and the shortcuts' work done."""

import gc
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from scorekeeper.storage import database
from scorekeeper.web import assets
from scorekeeper.web.app import make_app

import_module("tests.shortcuts")
import_module("scorekeeper.cli.server")
import_module("scorekeeper.exchange.archive")

with TemporaryDirectory() as folder, database.closing(app := make_app(Path(folder))):
    for name in app.jinja_env.list_templates():
        app.jinja_env.get_template(name)
    for name in assets.JOINED:
        assets.joined(name)
    app.test_client().get("/", query_string={"code": app.config["HOUSEHOLD_CODE"]})

gc.freeze()  # or a fork's first collection would copy all of its memory
