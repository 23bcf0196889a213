"""Serve the app with waitress, and tell the table where to find it."""

import errno
import io
import logging
import signal
import socket
import sys
from ipaddress import ip_address
from typing import Any, cast
from urllib.parse import urlencode, urlsplit

import segno
from flask import Flask
from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server

from scorekeeper.cli.opening import CommandError
from scorekeeper.web.access.addresses import lan_addresses
from scorekeeper.web.errors import MAX_IMPORT
from scorekeeper.web.game import long_poll


def listen(host: str, port: int) -> socket.socket:
    # Left to itself, waitress sets SO_REUSEADDR, which on Windows hides a busy port.
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # TypeError: a host name that cannot be encoded
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CommandError(
                f"port {port} is in use. Is Scorekeeper already running? "
                "If not, choose another with --port."
            ) from error
        raise CommandError(f"cannot listen on {host}, port {port}: {error}") from error


def links(
    listener: socket.socket, code: str, public_url: str | None = None
) -> tuple[str, list[str]]:
    """A link for this computer, and the ones that a phone might reach."""
    host, port = listener.getsockname()[:2]
    path = f"/?{urlencode({'code': code})}"

    def link(address: str) -> str:
        address = f"[{address}]" if ":" in address else address
        return f"http://{address}:{port}{path}"

    if public_url:
        return public_url + path, [public_url + path]
    if host == "0.0.0.0":
        return link("127.0.0.1"), [link(address) for address in lan_addresses()]
    if host == "::":
        return link("::1"), []
    return link(host), [] if is_local_only(listener) else [link(host)]


def is_local_only(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback


def announce(here: str, for_phones: list[str], *, local_only: bool = False) -> None:
    print(f"\nScorekeeper is running.\n\n{_qr_code(for_phones[0] if for_phones else here)}")
    if for_phones:
        wifi = "" if here.startswith("https") else " on the same Wi-Fi"
        print(f"On a phone{wifi}, scan the code or open {for_phones[0]}")
        for other in for_phones[1:]:
            print(f"  or, if that does not load, {other}")
    elif local_only:
        print("Only this computer can connect. To let phones in, start without --host.")
    else:
        print("No address for phones was found. Check the Wi-Fi, and start without --host.")
    print(f"On this computer, open {here}")


def _qr_code(link: str) -> str:
    # The half blocks are smaller, but not every console can spell them.
    compact = (sys.stdout.encoding or "").lower().startswith("utf")
    drawing = io.StringIO()
    segno.make(link, micro=False).terminal(out=drawing, compact=compact, border=2)
    if not (compact and sys.stdout.isatty() and sys.platform != "win32"):
        return drawing.getvalue()
    # The blocks are the light squares, so a light terminal would show the negative.
    return "".join(f"\x1b[97;40m{line}\x1b[0m\n" for line in drawing.getvalue().splitlines())


class _Body(OverflowableBuffer):
    """Keeps just enough of an oversized upload for the app to refuse it, and drops the rest.

    waitress's own limit hangs up mid-upload, so the sender never sees the reason.
    """

    def append(self, s: bytes) -> None:
        if len(self) <= MAX_IMPORT:
            super().append(s)


class _Parser(HTTPRequestParser):
    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            self.body_rcv.buf = _Body(self.adj.inbuf_overflow)


class _Channel(HTTPChannel):
    parser_class = _Parser


def serve(app: Flask, listener: socket.socket) -> None:
    """Until Ctrl+C, or until the system asks it to stop."""

    def stop(*_signal: object) -> None:
        long_poll.polls(app).wake_all(closing=True)  # waitress waits for its threads
        raise SystemExit

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    app.config["LOOPBACK_ONLY"] = is_local_only(listener)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app,
        sockets=[listener],
        threads=long_poll.SLOTS + 8,
        connection_limit=500,
        channel_timeout=30,
        **_behind_proxy(app.config["PUBLIC_URL"]),
    )
    cast(BaseWSGIServer, server).channel_class = _Channel
    server.run()


def _behind_proxy(public_url: str | None) -> dict[str, Any]:
    """Only a proxy on this computer is believed about whose request it is passing on."""
    if not public_url:
        return {}
    return {
        "url_scheme": urlsplit(public_url).scheme,
        "trusted_proxy": "127.0.0.1",
        "trusted_proxy_headers": {"x-forwarded-for"},
    }
