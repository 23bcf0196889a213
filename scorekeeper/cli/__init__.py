"""The `scorekeeper` command."""

import atexit
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from flask import Flask

from scorekeeper.cli import backing_up, files, serving, site
from scorekeeper.cli.arguments import build_parser
from scorekeeper.cli.opening import CommandError
from scorekeeper.storage import upkeep
from scorekeeper.storage.folder import StorageError
from scorekeeper.web.app import make_app

__all__ = ["build_parser", "main", "open_app"]

COMMANDS = {
    "serve": serving.serve,
    "demo": serving.demo,
    "import": files.import_files,
    "export": files.export,
    "backup": backing_up.back_up,
    "restore": backing_up.restore,
    "site": site.write_site,
}


def main(argv: list[str] | None = None) -> None:
    with _in_plain_words():
        args = build_parser().parse_args(argv)
        COMMANDS[args.command or "serve"](args)
        sys.stdout.flush()


def open_app() -> Flask:
    """The app for another server to run. Prints the code, since nothing else would."""
    settings = build_parser().parse_args([])
    until_exit = ExitStack()
    atexit.register(until_exit.close)
    with _in_plain_words():
        folder = serving.folder_to_serve(settings.data_dir)
        app = make_app(folder, os.environ.get("SCOREKEEPER_CODE"), settings.public_url)
        until_exit.enter_context(upkeep.kept_up(folder))
        serving.say_where(app)
    return app


@contextmanager
def _in_plain_words() -> Iterator[None]:
    """End the process with one line instead of a traceback."""
    # A player's name must not crash a console that cannot spell it.
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="replace")
    try:
        yield
    except (CommandError, StorageError) as error:
        sys.exit(f"scorekeeper: {error}")
    except BrokenPipeError:  # as after `| head`; Python would complain again on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit("scorekeeper: stopped, because its output was closed.")
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)  # as shells report it
