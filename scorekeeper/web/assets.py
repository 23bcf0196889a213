"""The templates and static files: where they are, and how the static ones are sent."""

import hashlib
import mimetypes
from pathlib import Path

from flask import Response

from scorekeeper.storage import folder

_ROOT = folder.PACKAGE if folder.INSTALLED else folder.PACKAGE.parent
TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"

# Windows may call .js plain text, which browsers refuse to run as a module.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("application/manifest+json", ".webmanifest")


def url_path() -> str:
    """Changes whenever a file does, so phones may keep the files for good."""
    files = sorted(filter(Path.is_file, STATIC.rglob("*")))
    return f"/static/{hashlib.sha256(b''.join(map(Path.read_bytes, files))).hexdigest()[:8]}"


def keep_for_good(response: Response) -> Response:
    response.headers["Cache-Control"] = "max-age=31536000, immutable"
    # Of no use for a file that never changes, and the files are so small that headers count.
    for name in ("Accept-Ranges", "Content-Disposition", "ETag", "Last-Modified"):
        response.headers.remove(name)
    return response
