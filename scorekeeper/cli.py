"""The `scorekeeper` command."""

import argparse
import os
import sys
import threading
import webbrowser
from pathlib import Path

from flask import Flask

from scorekeeper.storage.folder import StorageError, default_data_dir
from scorekeeper.web import server
from scorekeeper.web.app import make_app

DEFAULT_PORT = 8742  # not 5000, which macOS occupies


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="scorekeeper", description="Keep score for a game of Shanghai Rummy."
    )
    parser.add_argument("command", nargs="?", choices=["serve"], help="serve is the default")
    parser.add_argument("--host", default="0.0.0.0", help="address to listen on (default: all)")
    parser.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, help="port to listen on (default: %(default)s)"
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--data-dir", type=Path, help="folder for the scores (default: $SCOREKEEPER_DATA_DIR)"
    )
    return parser


def main(argv: list[str] | None = None) -> None:
    args = build_parser().parse_args(argv)
    try:
        with server.listen(args.host, args.port) as listener:
            app = _make_app(args.data_dir)
            here, for_phones = server.links(listener, app.config["HOUSEHOLD_CODE"])
            server.announce(here, for_phones)
            _say_where(app)
            print("Press Ctrl+C to stop.", flush=True)
            if not args.no_browser and _has_screen():
                threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
            server.serve(app, listener)
    except (server.ListenError, StorageError) as error:
        sys.exit(f"scorekeeper: {error}")


def open_app() -> Flask:
    """The app for another server to run. Prints the code, since nothing else would."""
    try:
        app = _make_app(None)
    except StorageError as error:
        sys.exit(f"scorekeeper: {error}")
    _say_where(app)
    return app


def _make_app(data_dir: Path | None) -> Flask:
    # A folder's name must not crash a console that cannot spell it.
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="replace")
    chosen = data_dir or os.environ.get("SCOREKEEPER_DATA_DIR") or default_data_dir()
    return make_app(Path(chosen).expanduser().absolute(), os.environ.get("SCOREKEEPER_CODE"))


def _say_where(app: Flask) -> None:
    print(f"Household code: {app.config['HOUSEHOLD_CODE']}")
    print(f"Scores are kept in {app.instance_path}", flush=True)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser on top of the QR code."""
    return sys.platform != "linux" or bool(os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY"))
