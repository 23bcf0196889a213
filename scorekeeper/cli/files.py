"""The commands that move scores into and out of the data folder."""

import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from scorekeeper.cli import answers, location
from scorekeeper.cli.opening import CommandError, data_folder, reading, scorebook_in, using
from scorekeeper.exchange import exporting, importing
from scorekeeper.scorebook import imports, rulebook
from scorekeeper.scorebook.stored_games import new_key
from scorekeeper.storage import upkeep
from scorekeeper.storage.folder import StorageError, attempt, replacing

LONG_IMPORT = 200  # games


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
    preview = importing.preview(files, choices, partial(_show_progress, "Reading"))
    if unasked := choices.keys() - preview.reading.used - preview.reading.waiting:
        # No game was in doubt, so the answer says that we read them wrongly.
        preview = importing.preview(files, choices | {f"all {key}": "" for key in unasked})
    if problems := preview.reading.problems:
        more = f" There {'is' if len(problems) == 2 else 'are'} {len(problems) - 1} more."
        raise CommandError(problems[0] + more if len(problems) > 1 else problems[0])
    if questions := preview.reading.unanswered:
        raise CommandError("\n".join(map(answers.asked, questions)))
    print(*preview.lines(), sep="\n", flush=True)
    for key in sorted(choices.keys() - preview.reading.used):
        print(answers.unused(key, choices[key]))
    if args.dry_run:
        print("This was a dry run, so nothing was saved.")
    elif preview.adds_anything:
        imports.save(new_key(), preview.batch, preview.updates, partial(_show_progress, "Saving"))
        print("Saved.")
        upkeep.back_up(data_folder(args.data_dir), "daily", "recent")


def _show_progress(doing: str, done: int, games: int) -> None:
    """At each tenth of the way."""
    if games >= LONG_IMPORT and done * 10 % games < 10:
        end = "\r" if sys.stderr.isatty() and done < games else "\n"
        print(f"{doing} game {done:,} of {games:,}", end=end, file=sys.stderr, flush=True)


def export(args: Namespace) -> None:
    folder, target = scorebook_in(args.data_dir), args.file
    named_csv = target and target.suffix.lower() == ".csv"
    with reading(folder):
        data, damaged = exporting.everything_as(args.format or ("csv" if named_csv else "json"))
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
