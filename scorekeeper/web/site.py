"""The phone's app as plain files, for a static host. Every address in them is relative."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import is_dataclass
from typing import Any

from flask import Flask, render_template

from scorekeeper.exchange import archive
from scorekeeper.exchange.archive_fields import GameFields, StampFields, as_first_released
from scorekeeper.rules import entries
from scorekeeper.rules.declarations import REQUIRED, Declared, declared, to_data
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.presets import PRESETS
from scorekeeper.scorebook import rulebook
from scorekeeper.web import assets, errors
from scorekeeper.web.app import POLICY
from scorekeeper.web.game import state

_STATIC_FILES = (*assets.SHELL_FILES, "icons/icon-180.png", "icons/icon-512.png")
_JSON_TYPES = {int: "number", bool: "boolean", tuple: "list", Mapping: "object", dict: "object"}


def files(app: Flask, rules: HouseRules) -> dict[str, bytes]:
    """The content of each file, by its path. These rules are the default, beside the presets.

    The app is only there to put rules into words, so give it an empty scorebook.
    """
    with app.test_request_context():
        own = {} if rules in PRESETS.values() else {"house": rules}
        choices = {rulebook.LAST: rules} | own | PRESETS
        site = {
            "choices": [state.choice(ref, each) for ref, each in choices.items()],
            "archive": _archive_format(),
        }
        digest = hashlib.sha256(json.dumps([assets.url_path(), site]).encode())
        release = f"static/{digest.hexdigest()[:8]}"
        page = render_template(
            "site.html",
            site=site,
            policy=POLICY.partition("; frame-ancestors")[0],  # which only a header may give
            url_for=lambda _endpoint, filename: f"{release}/{filename}",
        )
    static = {f"{release}/{name}": (assets.STATIC / name).read_bytes() for name in _STATIC_FILES}
    static[f"{release}/app.webmanifest"] = _manifest()
    worker = assets.worker_script(release, [*static, "./"])
    return static | {"index.html": page.encode(), "worker.js": worker.encode()}


def _manifest() -> bytes:
    manifest = json.loads((assets.STATIC / "app.webmanifest").read_bytes())
    del manifest["id"]  # the start address then tells two sites apart
    return json.dumps(manifest | {"start_url": "../../", "scope": "../../"}).encode()


def _archive_format() -> dict[str, Any]:
    """What `static/js/phone/archive-reader.ts` checks a file against."""
    return {
        "version": archive.VERSION,
        "most_bytes": errors.MAX_IMPORT,
        "game": _fields(GameFields),
        "entries": {
            kind: _fields(cls) | _fields(StampFields) for kind, cls in entries.KINDS.items()
        },
    }


def _fields(cls: Any) -> dict[str, Any]:
    return {name: _shape(name, field) for name, field in declared(cls).items()}


def _shape(name: str, field: Declared) -> dict[str, Any]:
    """A field's declaration as JSON."""
    bounds = as_first_released(name, field)
    shape = {
        "type": _JSON_TYPES.get(field.type, "string"),
        "nullable": field.optional,
        "choices": field.choices,
        "items": [_shape(name, item) for item in field.items],
        **(vars(bounds) if bounds else {}),
    }
    if is_dataclass(field.type):
        shape |= {"type": "object", "fields": _fields(field.type)}
    if field.default is not REQUIRED:
        shape["usual"] = to_data(field.default)
    return shape
