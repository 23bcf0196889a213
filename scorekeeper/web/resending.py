"""Keeps Back working after a form has come back with a reason or a question.

A browser cannot go Back to the answer to a POST without sending it again. So it is redirected to
an address that holds what was typed, where the same answer is worked out and nothing is saved.
"""

from urllib.parse import urlencode

from flask import request, url_for
from werkzeug.datastructures import MultiDict


def is_a_risk() -> bool:
    """Whether this is a browser's form. Programs have no Back, and get their answer at once."""
    in_browser = bool(request.referrer) and request.accept_mimetypes.best == "text/html"
    return request.method == "POST" and in_browser


def address(endpoint: str, fields: MultiDict[str, str], **values: str) -> str:
    kept = [(name, text) for name, text in fields.items(multi=True) if name != "csrf_token"]
    return f"{url_for(endpoint, **values)}?{urlencode(kept)}"  # type: ignore[arg-type]
