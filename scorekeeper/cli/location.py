"""Where the scorebook is kept by default, so that it outlives the program and its Python.

Two places are doomed. An upgrade throws away a downloaded folder. The Microsoft Store's Python
diverts new folders under %LOCALAPPDATA% into its own package, which is deleted along with it.
"""

import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from scorekeeper.storage import backups, lock
from scorekeeper.storage.folder import DATABASE, PACKAGE, StorageError, attempt

PROGRAM = PACKAGE.parent
_STORE_PACKAGES = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/scorekeeper"
_BESIDE_APPDATA = "~/.scorekeeper"  # the Store diverts nothing here


def default_folder() -> Path:
    """The folder that holds the scorebook, or else the one that is to hold it."""
    instance = PROGRAM / "instance"
    was_double_clicked = (PROGRAM / ".venv" / "launched").exists()
    if _holds_scores(instance) or (_is_checkout(PROGRAM) and not was_double_clicked):
        return instance
    return next(iter(_scorebooks()), _lasting_folder())


def rescue(folder: Path) -> Path:
    """Move a scorebook out of a doomed place, in one step or not at all. Returns where it is."""
    if _is_doomed(folder) and folder != _lasting_folder():
        with suppress(OSError, StorageError):  # it is in use, on another disk, or not the only one
            with lock.alone(folder):
                _lasting_folder().parent.mkdir(parents=True, exist_ok=True)
                folder.chmod(0o700)
            folder = folder.rename(_lasting_folder())
            print(f"The scorebook was moved to {folder}, where no upgrade will remove it.")
    return folder


def name_other_scorebooks(folder: Path) -> None:
    for other in set(_scorebooks()) - {folder.resolve()}:
        print(f"Another scorebook is in {other}. docs/data.md says how to add its games.")


def warn_if_doomed(path: Path) -> None:
    if _is_doomed(path):
        print("An upgrade may delete it there. Move it out of the program’s or Python’s folder.")


def _is_checkout(program: Path) -> bool:
    return (program / ".git").exists()


def _is_doomed(path: Path) -> bool:
    real = path.resolve()
    is_in_download = real.is_relative_to(PROGRAM) and not _is_checkout(PROGRAM)
    return is_in_download or real.match(_STORE_PACKAGES) or real in _in_older_downloads()


def _holds_scores(folder: Path) -> bool:
    with attempt(f"look in {folder}"):
        return (folder / DATABASE).exists() or bool(backups.stored(folder))


def _usual_folder() -> Path:
    return platformdirs.user_data_path("scorekeeper", appauthor=False)


def _lasting_folder() -> Path:
    is_store_python = "WindowsApps" in sys.base_prefix
    return Path(_BESIDE_APPDATA).expanduser() if is_store_python else _usual_folder()


def _in_older_downloads() -> list[Path]:
    """Scorebooks in downloads that were unpacked beside this one, the last used first."""
    found = PROGRAM.parent.glob(f"[sS]corekeeper*/instance/{DATABASE}")
    newest_first = sorted(found, key=lambda file: file.stat().st_mtime, reverse=True)
    return [file.parent for file in newest_first if not _is_checkout(file.parent.parent)]


def _scorebooks() -> list[Path]:
    """Every scorebook that is found, in order of preference."""
    diverted = sorted(_usual_folder().parent.glob(_STORE_PACKAGES), reverse=True)
    places = Path(_BESIDE_APPDATA).expanduser(), _usual_folder(), *diverted, *_in_older_downloads()
    return [place.resolve() for place in places if _holds_scores(place)]
