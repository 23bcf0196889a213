"""The commands that copy the database, and put a copy back."""

from argparse import Namespace

from scorekeeper.cli import location
from scorekeeper.cli.opening import data_folder, scorebook_in
from scorekeeper.rules.words import counted
from scorekeeper.storage import backups, inspection
from scorekeeper.storage.folder import DATABASE


def back_up(args: Namespace) -> None:
    backup = backups.back_up(scorebook_in(args.data_dir), args.file)
    print(f"Backed up to {backup.absolute()}")
    location.warn_if_doomed(backup)


def restore(args: Namespace) -> None:
    folder = data_folder(args.data_dir)
    former = backups.restore(folder, args.file)
    print(f"Restored {counted(inspection.count_games(folder / DATABASE), 'game')} to {folder}")
    if former:
        print(f"What was there before is in {former}")
