"""The commands and their flags."""

import argparse
import os
import re
from importlib.metadata import version
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from scorekeeper.cli import answers

DEFAULT_PORT = 8742  # not 5000, which macOS occupies
_MAX_PORT = 65535


def build_parser() -> argparse.ArgumentParser:
    # These flags may come before the command's name or after it. Their defaults are the main
    # parser's alone, or a command's default would overwrite what was given before its name.
    shared: dict[str, dict[str, Any]] = {
        "--host": {"metavar": "H", "help": "address to listen on (default: all)"},
        "--port": {"metavar": "N", "type": _port, "help": f"port (default: {DEFAULT_PORT})"},
        "--no-browser": {"action": "store_true", "help": "do not open a browser"},
        "--public-url": {"metavar": "URL", "type": _public_url, "help": "the address people use"},
        "--trusted-proxy": {"metavar": "IP", "type": _proxy, "help": "a proxy not on 127.0.0.1"},
        "--data-dir": {"metavar": "DIR", "type": Path, "help": "folder for the scores"},
    }
    parser = argparse.ArgumentParser(
        prog="scorekeeper",
        description="Keep score for a game of Shanghai Rummy.",
        epilog="A flag with a value may also be a setting: SCOREKEEPER_DATA_DIR, for instance.",
    )
    for flag, options in shared.items():
        parser.add_argument(flag, **options)
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('scorekeeper')}")
    parser.set_defaults(  # argparse checks these as it would a flag
        host=os.getenv("SCOREKEEPER_HOST") or "0.0.0.0",
        port=os.getenv("SCOREKEEPER_PORT") or DEFAULT_PORT,
        data_dir=os.getenv("SCOREKEEPER_DATA_DIR") or None,
        public_url=os.getenv("SCOREKEEPER_PUBLIC_URL") or None,
        trusted_proxy=os.getenv("SCOREKEEPER_TRUSTED_PROXY") or None,
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str, *flags: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=does, description=does)
        for flag in (*flags, "--data-dir"):
            added.add_argument(flag, default=argparse.SUPPRESS, **shared[flag])
        return added

    listening = ("--host", "--port", "--no-browser")
    command(
        "serve", "start the server (the default)", *listening, "--public-url", "--trusted-proxy"
    )
    command("demo", "serve a made-up family's games; the data folder is not touched", *listening)

    importing = command("import", "add the games in archives, CSV files or score sheets")
    importing.add_argument("files", metavar="FILE", type=Path, nargs="+")
    importing.add_argument("--dry-run", action="store_true", help="show them, and save nothing")
    answers.add_flags(importing)

    exporting = command("export", "write every game to a file, or to standard output")
    exporting.add_argument("file", metavar="FILE", type=Path, nargs="?")
    exporting.add_argument(
        "--format", choices=["json", "csv"], help="default: json, or csv for a FILE named .csv"
    )

    command("backup", "copy the database, also while the server runs").add_argument(
        "file", metavar="FILE", type=Path, nargs="?", help="a new file, or a folder to put one in"
    )
    command("restore", "put a backup in place of the database").add_argument(
        "file", metavar="FILE", type=Path
    )

    site = command("site", "write the phone's app as plain files, for a static host")
    site.add_argument("folder", metavar="DIR", type=Path)
    site.add_argument("--rules", metavar="NAME", help="saved rules or a preset, as its default")
    return parser


def _public_url(text: str) -> str:
    found = re.fullmatch(r"(https?)://([a-z0-9.-]+)(?::([0-9]{1,5}))?/?", text.lower())
    if not found or int(found[3] or 0) > _MAX_PORT:
        raise _unfit("PUBLIC_URL", "like https://scores.example.org, with no path")
    scheme, host, port = found.groups()
    usual = port in (None, {"http": "80", "https": "443"}[scheme])
    return f"{scheme}://{host}" if usual else f"{scheme}://{host}:{port}"


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= _MAX_PORT):
        raise _unfit("PORT", f"a number from 0 to {_MAX_PORT}")
    return int(text)


def _proxy(text: str) -> str:
    try:
        return text if text == "*" else str(ip_address(text))
    except ValueError:
        raise _unfit("TRUSTED_PROXY", "an IP address, or *") from None


def _unfit(setting: str, wanted: str) -> Exception:
    return argparse.ArgumentTypeError(f"it, or SCOREKEEPER_{setting}, must be {wanted}")
