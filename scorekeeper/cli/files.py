"""The commands that move scores into and out of the data folder."""

from argparse import Namespace
from pathlib import Path

from scorekeeper.cli.opening import CommandError, data_folder
from scorekeeper.rules.words import counted
from scorekeeper.storage import backups, inspection
from scorekeeper.storage.folder import DATABASE


def import_files(args: Namespace) -> None:
    pass


def export(args: Namespace) -> None:
    pass


def back_up(args: Namespace) -> None:
    print(f"Backed up to {backups.back_up(_scorebook(args), args.file)}")


def restore(args: Namespace) -> None:
    folder = data_folder(args.data_dir)
    former = backups.restore(folder, args.file)
    print(f"Restored {counted(inspection.count_games(folder / DATABASE), 'game')} to {folder}")
    if former:
        print(f"What was there before is in {former}")


def _scorebook(args: Namespace) -> Path:
    """A mistyped folder must not pass for an empty scorebook."""
    folder = data_folder(args.data_dir)
    with backups.opening(folder):
        if (folder / DATABASE).is_file():
            return folder
    raise CommandError(f"there is no scorebook in {folder}. Name its folder with --data-dir.")
