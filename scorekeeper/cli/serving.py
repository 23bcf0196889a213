"""The commands that run a server."""

import os
import socket
import sys
import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from flask import Flask

from scorekeeper.cli import location, server, stopping
from scorekeeper.cli.opening import data_folder, throwaway_app, using
from scorekeeper.scorebook import batches
from scorekeeper.scorebook.demo import family
from scorekeeper.storage import backups, upkeep
from scorekeeper.storage.folder import CODE, StorageError, prepare, read_secret, write_secret
from scorekeeper.web.game import long_poll

_LAST_START = "last-start"  # a file with the last server's host, port and public address


def serve(args: Namespace) -> None:
    folder = folder_to_serve(args.data_dir)
    prepare(folder)
    if not backups.tidy(folder) and _show_running(folder, args):
        return
    with (
        server.listen(args.host, args.port) as listener,
        using(folder, args.public_url) as app,
        upkeep.kept_up(folder),
    ):
        host, port = listener.getsockname()[:2]
        with suppress(StorageError):
            write_secret(folder / _LAST_START, f"{host} {port} {args.public_url or ''}")
        _run(app, listener, args)


def demo(args: Namespace) -> None:
    stopping.on_stop(lambda: None)  # so that even an early stop removes the folder
    with server.listen(args.host, args.port) as listener, throwaway_app() as app:
        app.config["DEMO"] = True
        batches.add(family())
        print("This is a demo. Its games are made up, and all is forgotten when it stops.")
        _run(app, listener, args)


def folder_to_serve(given: Path | None) -> Path:
    folder = data_folder(given)
    if not given:
        folder = location.rescue(folder)
        location.name_other_scorebooks(folder)
    return folder


def say_where(app: Flask) -> None:
    print(f"Household code: {app.config['HOUSEHOLD_CODE']}")
    print(f"Scores are kept in {Path(app.instance_path).resolve()}", flush=True)
    location.warn_if_doomed(Path(app.instance_path))


def _run(app: Flask, listener: socket.socket, args: Namespace) -> None:
    # waitress waits for open requests before it stops, so the long polls are answered first.
    stopping.on_stop(lambda: long_poll.polls(app).wake_all(closing=True))
    host, port = listener.getsockname()[:2]
    print("\nScorekeeper is running.")
    here = server.announce(host, port, app.config["HOUSEHOLD_CODE"], app.config["PUBLIC_URL"])
    say_where(app)
    print("Keep this window open while you play. Close it, or press Ctrl+C, to stop.", flush=True)
    if _wants_browser(args):
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
    server.serve(app, listener, args.trusted_proxy)


def _show_running(folder: Path, args: Namespace) -> bool:
    """Show the server's links. False if something else has the folder, such as an import."""
    try:
        host, port, *public_url = read_secret(folder / _LAST_START).split()
        socket.create_connection((server.on_this_computer(host), int(port)), timeout=5).close()
    except (OSError, ValueError):
        return False
    print("\nScorekeeper is already running, in another window or as a service.")
    code = os.environ.get("SCOREKEEPER_CODE") or read_secret(folder / CODE)
    here = server.announce(host, int(port), code, *public_url)
    if _wants_browser(args):
        webbrowser.open(here)
    return True


def _wants_browser(args: Namespace) -> bool:
    """With no screen, `webbrowser` would start a text browser on top of the QR code."""
    has_screen = sys.platform != "linux" or os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")
    return bool(has_screen) and not args.no_browser
