"""The templates and static files: where they are, and how the static ones are sent."""

import hashlib
import mimetypes
import re
from functools import cache
from pathlib import Path

from flask import Flask, Response

from scorekeeper.storage import folder

_ROOT = folder.PACKAGE if folder.INSTALLED else folder.PACKAGE.parent
TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"

_JOINED = {
    "game.css": [
        f"css/{name}.css" for name in ("base", "table", "sheet", "chart", "keypad", "large-text")
    ],
    "game.js": ["js/page.js", "js/game.js"],
}

# Windows may call .js plain text, which browsers refuse to run as a module.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("application/manifest+json", ".webmanifest")


def url_path() -> str:
    """Changes whenever a file does, so phones may keep the files for good."""
    files = sorted(filter(Path.is_file, STATIC.rglob("*")))
    return f"/static/{hashlib.sha256(b''.join(map(Path.read_bytes, files))).hexdigest()[:8]}"


def install(app: Flask) -> None:
    """The game's page gets one style sheet and one script: each request costs time."""

    def send(filename: str) -> Response:
        if filename not in _JOINED:
            return app.send_static_file(filename)
        return Response(joined(filename), mimetype=mimetypes.guess_type(filename)[0])

    app.view_functions["static"] = send


@cache
def joined(name: str) -> str:
    """Without comments or indentation.

    The modules come to share one scope, so they must use plain `import { a } from` lines, and no
    two may declare one name. A browser refuses the script outright if they do.
    """
    text = "".join(_with_imports([STATIC / file for file in _JOINED[name]], {}).values())
    text = re.sub(r"(?ms)^\s*/\*.*?\*/$", "", text)
    text = re.sub(r"(?m)^\s*//.*| // .*|^import .*|^export ", "", text)
    return re.sub(r"\s*\n\s*", "\n", text)


def _with_imports(paths: list[Path], found: dict[Path, str]) -> dict[Path, str]:
    """Each file's text, after that of the files which it imports."""
    for path in paths:
        if path not in found:
            text = path.read_text(encoding="utf-8")
            imports = re.findall(r'(?m)^import .*"\./(.+)";', text)
            _with_imports([path.with_name(name) for name in imports], found)[path] = text
    return found


def keep_for_good(response: Response) -> Response:
    response.headers["Cache-Control"] = "max-age=31536000, immutable"
    # Of no use for a file that never changes, and the files are so small that headers count.
    for name in ("Accept-Ranges", "Content-Disposition", "ETag", "Last-Modified"):
        response.headers.remove(name)
    return response
