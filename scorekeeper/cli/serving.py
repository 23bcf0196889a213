"""The commands that run a server."""

import os
import sys
import threading
import webbrowser
from argparse import Namespace
from socket import socket
from typing import TYPE_CHECKING

from scorekeeper.cli.opening import CommandError, checking, chosen_code, data_folder
from scorekeeper.storage import backups

if TYPE_CHECKING:
    from flask import Flask


def serve(args: Namespace) -> None:
    folder = data_folder(args.data_dir)
    with checking(folder):
        from scorekeeper.web.app import make_app
    # The port comes first: if a server is running already, its database must not be upgraded.
    with _listen(args) as listener:
        app = make_app(folder, chosen_code())
        backups.keep_up(folder)
        _run(app, listener, args)


def demo(args: Namespace) -> None:
    pass


def say_where(app: "Flask") -> None:
    print(f"Household code: {app.config['HOUSEHOLD_CODE']}")
    print(f"Scores are kept in {app.instance_path}", flush=True)


def _listen(args: Namespace) -> socket:
    from scorekeeper.web import server

    try:
        return server.listen(args.host, args.port)
    except server.ListenError as error:
        raise CommandError(error) from error


def _run(app: "Flask", listener: socket, args: Namespace) -> None:
    from scorekeeper.web import server

    here, for_phones = server.links(listener, app.config["HOUSEHOLD_CODE"])
    server.announce(here, for_phones)
    say_where(app)
    print("Press Ctrl+C to stop.", flush=True)
    if not args.no_browser and _has_screen():
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
    server.serve(app, listener)


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser on top of the QR code."""
    return sys.platform != "linux" or bool(os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY"))
