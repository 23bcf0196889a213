"""The templates and static files: where they are, and how the static ones are sent."""

import gzip
import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from flask import Flask, Response, request
from rcssmin import cssmin
from rjsmin import jsmin

from scorekeeper.storage import folder

_ROOT = folder.PACKAGE if folder.INSTALLED else folder.PACKAGE.parent
TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"

_STYLES = ("base", "table", "sheet", "keypad", "large-text", "start", "prose", "chart")
# The phone's app gets one style sheet and one script, since each request costs it time.
JOINED = {
    "app.css": [f"css/{name}.css" for name in _STYLES],
    "app.js": ["js/app.js"],
    "home.js": ["js/home.js"],
    "worker.js": ["js/phone/worker.js"],
}

# Windows may call .js plain text, which browsers refuse to run as a module.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("application/manifest+json", ".webmanifest")


def url_path() -> str:
    """Changes whenever a file does, so phones may keep the files for good."""
    files = [*sorted(filter(Path.is_file, STATIC.rglob("*"))), TEMPLATES / "shell.html"]
    return f"/static/{hashlib.sha256(b''.join(map(Path.read_bytes, files))).hexdigest()[:8]}"


def install(app: Flask) -> None:
    def send(filename: str) -> Response:
        if filename not in JOINED:
            return app.send_static_file(filename)
        return Response(joined(filename), mimetype=mimetypes.guess_type(filename)[0])

    app.view_functions["static"] = send


@cache
def joined(name: str) -> str:
    """The modules come to share one scope, so no two may declare one name. Each import is one
    line, with no `as`. The minifier cannot read a template literal within another."""
    files: dict[Path, list[str]] = {}
    for file in JOINED[name]:
        _read(STATIC / file, files)
    text = "".join(line for lines in files.values() for line in lines)
    return str(jsmin(text) if name.endswith(".js") else cssmin(text))


def _read(path: Path, files: dict[Path, list[str]]) -> None:
    """Add the file's lines, after those of the modules that it imports."""
    if path in files:
        return
    lines = []
    for line in path.read_text(encoding="utf-8").splitlines(keepends=True):
        if line.startswith("import "):
            _read((path.parent / line.split('"')[1]).resolve(), files)
        else:
            lines.append(line.removeprefix("export "))
    files[path] = lines


def keep_for_good(response: Response) -> Response:
    response.headers["Cache-Control"] = "max-age=31536000, immutable"
    # Of no use for a file that never changes, and the files are so small that headers count.
    for name in ("Accept-Ranges", "Content-Disposition", "ETag", "Last-Modified"):
        response.headers.remove(name)
    return response


def compress(response: Response) -> Response:
    """With gzip alone. Brotli and zstd need a compiler on a 32-bit Raspberry Pi."""
    is_download = "attachment" in response.headers.get("Content-Disposition", "")
    if response.status_code == 206 or is_download or response.mimetype == "image/png":
        return response
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"] and (response.content_length or 0) > 500:
        response.direct_passthrough = False
        response.set_data(gzip.compress(response.get_data(), compresslevel=6))
        response.content_encoding = "gzip"
    return response
