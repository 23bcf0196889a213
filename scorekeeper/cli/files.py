"""The commands that move scores into and out of the data folder."""

import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from scorekeeper.cli.opening import CommandError, data_folder, throwaway_folder, using
from scorekeeper.rules.words import counted
from scorekeeper.storage import backups, inspection
from scorekeeper.storage.folder import DATABASE, StorageError, attempt, replacing

LONG_IMPORT = 200  # games


def import_files(args: Namespace) -> None:
    files = []
    for path in args.files:
        with attempt(f"read {path}"):
            files.append((str(path), path.read_bytes()))
    folder = data_folder(args.data_dir)
    if args.dry_run and not _has_scorebook(folder):  # it must not leave a new one behind
        with throwaway_folder() as empty, using(Path(empty)):
            _import(files, args)
    else:
        with using(folder):
            _import(files, args)


def _import(files: list[tuple[str, bytes]], args: Namespace) -> None:
    from scorekeeper.exchange import FileError, importing
    from scorekeeper.exchange.questions import TwoWaysError
    from scorekeeper.scorebook import batches

    with batches.in_bulk():
        try:
            preview = importing.preview(
                files,
                running_totals=args.running_totals,
                day_first=args.day_first,
                progress=partial(_show_progress, "Reading"),
            )
        except TwoWaysError as error:
            raise CommandError(f"{error} Say which with {' or '.join(error.flags)}.") from error
        except FileError as error:
            raise CommandError(error) from error
        print(*preview.lines(), sep="\n", flush=True)
        if args.dry_run:
            print("This was a dry run, so nothing was saved.")
        elif preview.adds_anything:
            batches.add(preview.batch, partial(_show_progress, "Saving"))
            print("Saved.")


def _show_progress(doing: str, done: int, games: int) -> None:
    """At each tenth of the way."""
    if games >= LONG_IMPORT and done * 10 % games < 10:
        end = "\r" if sys.stderr.isatty() and done < games else "\n"
        print(f"{doing} game {done:,} of {games:,}", end=end, file=sys.stderr, flush=True)


def export(args: Namespace) -> None:
    folder, target = _scorebook(args), args.file
    named_csv = target and target.suffix.lower() == ".csv"
    with using(folder):
        from scorekeeper.exchange import exporting

        data = exporting.everything_as(args.format or ("csv" if named_csv else "json"))
    with attempt(f"write {target or 'the export'}"):
        if target is None:
            while data:  # with PYTHONUNBUFFERED, a full disk takes a part and reports no error
                data = data[sys.stdout.buffer.write(data) :]
            sys.stdout.flush()
        elif target.exists() and not target.is_file():  # a pipe, say
            target.write_bytes(data)
        else:
            _check_free(target.resolve(), folder.resolve())
            with replacing(target.resolve()) as file:
                file.write_bytes(data)
            print(f"Exported to {target}")


def _check_free(target: Path, folder: Path) -> None:
    """An export may replace an earlier one, but not the scorebook's own files."""
    if folder in target.parents and target.suffix.lower() not in (".json", ".csv"):
        raise StorageError("in the data folder, an export’s name must end in .json or .csv")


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
    if not _has_scorebook(folder):
        raise CommandError(f"there is no scorebook in {folder}. Name its folder with --data-dir.")
    return folder


def _has_scorebook(folder: Path) -> bool:
    with backups.opening(folder):
        return (folder / DATABASE).is_file()
