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
    if _holds_scores(instance) or (_is_checkout() and not was_double_clicked):
        return instance
    return next(iter(_users_scorebooks()), _lasting_folder())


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
    beside = PROGRAM.parent.glob(f"[sS]corekeeper*/instance/{DATABASE}")
    older_downloads = [database.parent for database in beside]
    for other in {*_users_scorebooks(), *older_downloads} - {folder.resolve()}:
        print(f"Another scorebook is in {other}. docs/data.md says how to add its games.")


def warn_if_doomed(path: Path) -> None:
    if _is_doomed(path):
        print("An upgrade may delete it there. Move it out of the program’s or Python’s folder.")


def _is_checkout() -> bool:
    return (PROGRAM / ".git").exists()


def _is_doomed(path: Path) -> bool:
    real = path.resolve()
    return real.match(_STORE_PACKAGES) or (real.is_relative_to(PROGRAM) and not _is_checkout())


def _holds_scores(folder: Path) -> bool:
    with attempt(f"look in {folder}"):
        return (folder / DATABASE).exists() or bool(backups.stored(folder))


def _usual_folder() -> Path:
    return platformdirs.user_data_path("scorekeeper", appauthor=False)


def _lasting_folder() -> Path:
    is_store_python = "WindowsApps" in sys.base_prefix
    return Path(_BESIDE_APPDATA).expanduser() if is_store_python else _usual_folder()


def _users_scorebooks() -> list[Path]:
    diverted = sorted(_usual_folder().parent.glob(_STORE_PACKAGES), reverse=True)
    places = Path(_BESIDE_APPDATA).expanduser(), _usual_folder(), *diverted
    return [place.resolve() for place in places if _holds_scores(place)]
