"""The commands that run a server."""

import gc
import os
import signal
import sys
import threading
import webbrowser
from argparse import Namespace
from pathlib import Path
from socket import socket
from typing import TYPE_CHECKING

from scorekeeper.cli.opening import (
    CommandError,
    checking,
    chosen_code,
    data_folder,
    throwaway_folder,
    using,
)
from scorekeeper.storage import backups

if TYPE_CHECKING:
    from flask import Flask


def serve(args: Namespace) -> None:
    gc.disable()  # what start-up makes is kept for good, so looking through it is time lost
    folder = data_folder(args.data_dir)
    with checking(folder):
        from scorekeeper.web.app import make_app
    # The port comes first: if a server is running already, its database must not be upgraded.
    with _listen(args) as listener:
        app = make_app(folder, chosen_code(), public_url=args.public_url)
        backups.keep_up(folder)
        _run(app, listener, args)


def demo(args: Namespace) -> None:
    from scorekeeper.scorebook import batches, demo

    # A closed terminal or a `kill` must remove the folder, as Ctrl+C does.
    for name in ("SIGTERM", "SIGHUP"):
        if number := getattr(signal, name, None):
            signal.signal(number, signal.default_int_handler)
    with _listen(args) as listener, throwaway_folder() as folder, using(Path(folder)) as app:
        batches.add(demo.family())
        print("This is a demo. Its games are made up, and all is forgotten when it stops.")
        _run(app, listener, args)


def say_where(app: "Flask") -> None:
    print(f"Household code: {app.config['HOUSEHOLD_CODE']}")
    print(f"Scores are kept in {app.instance_path}", flush=True)


def _listen(args: Namespace) -> socket:
    from scorekeeper.cli import server

    try:
        return server.listen(args.host, args.port)
    except server.ListenError as error:
        raise CommandError(error) from error


def _run(app: "Flask", listener: socket, args: Namespace) -> None:
    from scorekeeper.cli import server

    code, public_url = app.config["HOUSEHOLD_CODE"], app.config["PUBLIC_URL"]
    here, for_phones = server.links(listener, code, public_url)
    server.announce(here, for_phones)
    say_where(app)
    print("Press Ctrl+C to stop.", flush=True)
    if not args.no_browser and _has_screen():
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
    gc.freeze()
    gc.enable()
    server.serve(app, listener)


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser on top of the QR code."""
    return sys.platform != "linux" or bool(os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY"))
