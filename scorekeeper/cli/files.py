"""The commands that move scores into and out of the data folder."""

import sys
from argparse import Namespace
from pathlib import Path

from scorekeeper.cli import answers, location
from scorekeeper.cli.opening import CommandError, data_folder, reading, scorebook_in, using
from scorekeeper.exchange import exporting, importing
from scorekeeper.scorebook import rulebook
from scorekeeper.scorebook.stored_games import new_key
from scorekeeper.storage import upkeep
from scorekeeper.storage.folder import StorageError, attempt, replacing

_OTHER_FORMATS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".tsv", ".pdf", ".db")


def import_files(args: Namespace) -> None:
    files = []
    for path in args.files:
        with attempt(f"read {path}"):
            files.append((str(path), path.read_bytes()))
    folder = data_folder(args.data_dir)
    with reading(folder) if args.dry_run else using(folder):
        _import(files, args)


def _import(files: list[tuple[str, bytes]], args: Namespace) -> None:
    choices = answers.given(args, rulebook.choices())
    preview = importing.preview(files, choices)
    if unasked := choices.keys() - preview.reading.used - preview.reading.waiting:
        # No game was in doubt, so the answer says that we read them wrongly.
        preview = importing.preview(files, choices | {f"all {key}": "" for key in unasked})
    if problems := preview.reading.problems:
        more = f" There {'is' if len(problems) == 2 else 'are'} {len(problems) - 1} more."
        raise CommandError(problems[0] + more if len(problems) > 1 else problems[0])
    if questions := preview.reading.unanswered:
        raise CommandError("\n".join(answers.asked(each, preview.reading) for each in questions))
    print(*preview.lines(), sep="\n", flush=True)
    for key in sorted(choices.keys() - preview.reading.used):
        print(answers.unused(key, choices[key]))
    if args.dry_run:
        print("This was a dry run, so nothing was saved.")
    elif preview.adds_anything:
        preview.save(new_key())
        print("Saved.")
        upkeep.back_up(data_folder(args.data_dir), "daily", "recent")


def export(args: Namespace) -> None:
    folder, target = scorebook_in(args.data_dir), args.file
    suffix = target.suffix.lower() if target else ""
    if suffix in _OTHER_FORMATS and not args.format:
        raise CommandError(
            f"an export cannot be a {suffix} file. Its name must end in .json or .csv, "
            "and any spreadsheet opens a .csv."
        )
    format = args.format or ("csv" if suffix == ".csv" else "json")
    with reading(folder):
        data, damaged = exporting.everything_as(format)
    for sentence in damaged:
        print(f"{sentence} It is left out.", file=sys.stderr)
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
            print(f"Exported to {target.absolute()}")
            location.warn_if_doomed(target)


def _check_free(target: Path, folder: Path) -> None:
    """An export may replace an earlier one, but not the scorebook's own files."""
    if folder in target.parents and target.suffix.lower() not in (".json", ".csv"):
        raise StorageError("in the data folder, an export’s name must end in .json or .csv")
