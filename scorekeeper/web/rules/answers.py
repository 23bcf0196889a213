"""Back must never land on the answer to a POST, where a browser shows its own error page.

So a browser is sent on to an address that gives the same answer, for as long as it is kept.
"""

import secrets
import threading
from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.web.access import guard

View = Callable[..., ResponseReturnValue]

_MOST = 40
_kept: dict[tuple[str, str, str], tuple[bytes, int]] = {}  # by device, path and token
_lock = threading.Lock()


def kept_for_back(view: View) -> View:
    @wraps(view)
    def answering(**args: Any) -> ResponseReturnValue:
        place = (guard.device(), request.path)
        if request.method != "POST":
            return _kept.get((*place, request.args.get("draft", ""))) or view(**args)
        response, token = make_response(view(**args)), secrets.token_hex(8)
        with _lock:
            if response.status_code == 303:  # it is saved, so the steps on the way are outdated
                for key in [key for key in _kept if key[:2] == place]:
                    del _kept[key]
            elif request.accept_mimetypes.best == "text/html":
                _kept[*place, token] = response.get_data(), response.status_code
                if len(_kept) > _MOST:
                    del _kept[next(iter(_kept))]
                query: dict[str, Any] = {"copy": request.args.get("copy"), "draft": token}
                return redirect(url_for(str(request.endpoint), **args | query), 303)
        return response

    return answering
