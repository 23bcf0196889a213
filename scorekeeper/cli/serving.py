"""The commands that run a server."""

import os
import signal
import sys
import threading
import webbrowser
from argparse import Namespace
from pathlib import Path
from socket import socket

from flask import Flask

from scorekeeper.cli import server
from scorekeeper.cli.opening import data_folder, open_folder, throwaway_folder, using, warn
from scorekeeper.storage import backups
from scorekeeper.storage.folder import prepare


def serve(args: Namespace) -> None:
    # The port comes first: if a server is running already, its database must not be upgraded.
    with server.listen(args.host, args.port) as listener:
        _run(open_to_serve(data_folder(args.data_dir), args.public_url), listener, args)


def demo(args: Namespace) -> None:
    from scorekeeper.scorebook import batches, demo

    # A closed terminal or a `kill` must remove the folder, as Ctrl+C does.
    for name in ("SIGTERM", "SIGHUP"):
        if number := getattr(signal, name, None):
            signal.signal(number, signal.default_int_handler)
    with (
        server.listen(args.host, args.port) as listener,
        throwaway_folder() as folder,
        using(Path(folder)) as app,
    ):
        batches.add(demo.family())
        print("This is a demo. Its games are made up, and all is forgotten when it stops.")
        _run(app, listener, args)


def open_to_serve(folder: Path, public_url: str | None = None) -> Flask:
    """The app, with its daily backups under way. Raises StorageError."""
    prepare(folder)
    alone = backups.tidy(folder)
    app = open_folder(folder, public_url)
    if not alone:
        warn(
            f"warning: another Scorekeeper is already running on {folder}. "
            "Scores are safe, but phones on one will be slow to see those entered on the other."
        )
    backups.keep_up(folder)
    return app


def say_where(app: Flask) -> None:
    print(f"Household code: {app.config['HOUSEHOLD_CODE']}")
    print(f"Scores are kept in {app.instance_path}", flush=True)


def _run(app: Flask, listener: socket, args: Namespace) -> None:
    code, public_url = app.config["HOUSEHOLD_CODE"], app.config["PUBLIC_URL"]
    here, for_phones = server.links(listener, code, public_url)
    server.announce(here, for_phones, local_only=server.is_local_only(listener))
    say_where(app)
    print("Press Ctrl+C to stop.", flush=True)
    if not args.no_browser and _has_screen():
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
    server.serve(app, listener)


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser on top of the QR code."""
    return sys.platform != "linux" or bool(os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY"))
