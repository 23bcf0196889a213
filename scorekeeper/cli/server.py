"""Serve the app with waitress, and tell the table where to find it."""

import errno
import io
import logging
import socket
import sys
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlencode, urlsplit

import segno
from flask import Flask
from waitress.server import create_server

from scorekeeper.cli.opening import CommandError
from scorekeeper.web.access.addresses import lan_addresses
from scorekeeper.web.errors import MAX_IMPORT
from scorekeeper.web.game import long_poll

_THREADS = long_poll.SLOTS + 8  # the rest answer taps and pages while phones wait for news
# The app explains an upload that is too big. Past this size, waitress hangs up instead.
_LARGEST_BODY = 3 * MAX_IMPORT


def listen(host: str, port: int) -> socket.socket:
    # Left to itself, waitress sets SO_REUSEADDR, which on Windows hides a busy port.
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # TypeError: a host name that cannot be encoded
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CommandError(f"port {port} is in use. Choose another with --port.") from error
        raise CommandError(f"cannot listen on {host}, port {port}: {error}") from error


def on_this_computer(host: str) -> str:
    """The address that reaches a server listening on `host`."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)


def announce(host: str, port: int, code: str, public_url: str | None = None) -> str:
    """Print the links for phones, and the link for this computer, which is returned."""

    def link(address: str) -> str:
        origin = f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
        return f"{public_url or origin}/?{urlencode({'code': code})}"

    here = link(on_this_computer(host))
    for_phones = [here]
    if ip_address(host).is_unspecified and not public_url:
        for_phones = [link(address) for address in lan_addresses() if host != "::"]
    if not for_phones:
        print("No address for phones is known. Check the Wi-Fi, or set SCOREKEEPER_PUBLIC_URL.")
    elif ip_address(host).is_loopback and not public_url:
        print(f"\n{_qr_code(here)}")
        print("Only this computer can connect. To let phones in, start without --host.")
    else:
        wifi = "" if here.startswith("https") else " on the same Wi-Fi"
        print(f"\n{_qr_code(for_phones[0])}\nOn a phone{wifi}, scan the code or open ", end="")
        print(*for_phones, sep="\n  or, if that does not load, ")
    print(f"On this computer, open {here}")
    return here


def _qr_code(link: str) -> str:
    # The half blocks are smaller, but not every console can spell them.
    compact = (sys.stdout.encoding or "").lower().startswith("utf")
    drawing = io.StringIO()
    segno.make(link, micro=False).terminal(out=drawing, compact=compact, border=2)
    if not (compact and sys.stdout.isatty() and sys.platform != "win32"):
        return drawing.getvalue()
    # The blocks are the light squares, so a light terminal would show the negative.
    return "".join(f"\x1b[97;40m{line}\x1b[0m\n" for line in drawing.getvalue().splitlines())


def serve(app: Flask, listener: socket.socket, trusted_proxy: str | None) -> None:
    """Serve until SystemExit. Only the trusted proxy's X-Forwarded-For is believed."""
    app.config["LOOPBACK_ONLY"] = ip_address(listener.getsockname()[0]).is_loopback
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    public_url = app.config["PUBLIC_URL"]
    proxy = trusted_proxy or ("127.0.0.1" if public_url else None)
    forwarding: dict[str, Any] = {
        "trusted_proxy": proxy,
        "trusted_proxy_headers": "x-forwarded-for",
    }
    create_server(
        app,
        sockets=[listener],
        threads=_THREADS,
        max_request_body_size=_LARGEST_BODY,
        connection_limit=500,
        channel_timeout=30,
        url_scheme=urlsplit(public_url or "http:").scheme,
        **(forwarding if proxy else {}),
    ).run()
