"""The command that writes the static site."""

from argparse import Namespace
from pathlib import Path

from scorekeeper.cli.opening import CommandError, data_folder, reading, throwaway_app
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.presets import PRESETS, SHANGHAI
from scorekeeper.scorebook import rulebook
from scorekeeper.scorebook.players import name_key
from scorekeeper.web import site

FILE_LIST = "scorekeeper-files.txt"  # names the files that the next run may replace
FINDER_LITTER = ".DS_Store"  # which macOS leaves in any folder that was looked at


def write_site(args: Namespace) -> None:
    rules = SHANGHAI if args.rules is None else _rules_called(args.rules, args.data_dir)
    with throwaway_app() as app:
        files = site.files(app, rules)
    folder = args.folder.expanduser()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _remove_former_site(folder)
        # The list comes first, so that a site left half-written can be replaced too.
        for name, content in ({FILE_LIST: "\n".join(files).encode()} | files).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise CommandError(f"cannot write the site to {folder}: {error.strerror}.") from error
    print(f"Wrote the site to {folder}, with {rules.name} as its rules.")
    print("Put that folder on any static host that has HTTPS.")


def _rules_called(name: str, data_dir: Path | None) -> HouseRules:
    """Saved rules, or a preset. Only saved rules need a scorebook."""
    known, folder = list(PRESETS.values()), data_folder(data_dir)
    if name_key(name) not in (name_key(rules.name) for rules in known):
        with reading(folder):
            known = list(rulebook.choices().values())
    for rules in known:
        if name_key(rules.name) == name_key(name):
            return rules
    names = ", ".join(rules.name for rules in known)
    raise CommandError(f"no rules in {folder} are called {name}. Choose from: {names}.")


def _remove_former_site(folder: Path) -> None:
    """Raises CommandError, and removes nothing, if the folder holds anything else."""
    listing = folder / FILE_LIST
    listed = listing.read_text("utf-8", "replace").splitlines() if listing.exists() else []
    own = {folder / path for name in listed for path in (Path(name), *Path(name).parents)}
    found = []
    for path in folder.rglob("*"):
        if path.is_symlink() or not (path in own or path == listing or path.name == FINDER_LITTER):
            other = path.relative_to(folder)
            raise CommandError(f"{folder} has other files, such as {other}. Name an empty folder.")
        found.append(path)
    for path in sorted(found, reverse=True):  # a folder's files come before the folder
        if path.is_dir():
            path.rmdir()
        elif path != listing:
            path.unlink()
