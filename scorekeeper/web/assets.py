"""The templates and static files: where they are, and how the static ones are sent."""

import gzip
import hashlib
import json
import mimetypes
from pathlib import Path

from flask import Response, request

from scorekeeper.storage import folder

_ROOT = folder.PACKAGE if folder.INSTALLED else folder.PACKAGE.parent
TEMPLATES = _ROOT / "templates"
STATIC = (_ROOT / "static" / "public").resolve()
SHELL_FILES = ("css/app.css", "js/app.js", "icons/icon.svg")

# Windows may call .js plain text, which browsers refuse to run as a module.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("application/manifest+json", ".webmanifest")


def url_path() -> str:
    """The static files' address. It changes whenever a file does, so phones may keep them."""
    files = [*sorted(filter(Path.is_file, STATIC.rglob("*"))), TEMPLATES / "shell.html"]
    return f"/static/{hashlib.sha256(b''.join(map(Path.read_bytes, files))).hexdigest()[:8]}"


def worker_script(release: str, files: list[str]) -> str:
    """The service worker that keeps these files, of which the page is the last.

    Addresses may be relative to the worker. `release` is that of the static files, so each
    release has another script, which is how a browser knows to fetch it.
    """
    paths = f"{json.dumps([release, *files])}.map((path) => new URL(path, location).pathname)"
    built = (STATIC / "js/phone/worker.js").read_text(encoding="utf-8")
    return f"const [RELEASE, ...FILES] = {paths};{built}"


def keep_for_good(response: Response) -> Response:
    response.headers["Cache-Control"] = "max-age=31536000, immutable"
    # These headers do nothing for a file that never changes, and cost bytes at every fetch.
    for name in ("Accept-Ranges", "Content-Disposition", "ETag", "Last-Modified"):
        response.headers.remove(name)
    return response


def compress(response: Response) -> Response:
    """Compress with gzip alone. Brotli and zstd need a compiler on a 32-bit Raspberry Pi."""
    is_download = "attachment" in response.headers.get("Content-Disposition", "")
    if response.status_code == 206 or is_download or response.mimetype == "image/png":
        return response
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"] and (response.content_length or 0) > 500:
        response.direct_passthrough = False
        response.set_data(gzip.compress(response.get_data(), compresslevel=6))
        response.content_encoding = "gzip"
    return response
