#!/bin/sh
# Double-click this on macOS. It installs Scorekeeper into .venv when need be, and starts it.
here=$(CDPATH='' cd "$(dirname "$0")" && pwd) || exit
called_from=$PWD
cd "$here" || exit

give_up() {
  printf '\n%s\nPress Return to close.\n' "$1"
  read -r _
  exit 1
}

if ! { cat pyproject.toml requirements.lock | cmp -s - .venv/launched && [ -x .venv/bin/python ]; }; then
  python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
    give_up "Scorekeeper needs Python 3.11 or newer. Get it from https://www.python.org/downloads/"
  echo "Installing Scorekeeper. This takes a minute, and needs the internet."
  .venv/bin/python -m pip --version >/dev/null 2>&1 || python3 -m venv --clear .venv
  .venv/bin/python -m pip install --quiet --disable-pip-version-check -c requirements.lock . ||
    give_up "Scorekeeper could not be installed. Check the internet connection, and try again."
  cat pyproject.toml requirements.lock >.venv/launched
fi

# The code in this folder runs, and a relative path in the arguments starts at the caller's folder.
export PYTHONPATH="$here" SCOREKEEPER_LAUNCHER="\"$here/Scorekeeper.command\""
cd "$called_from" && exec "$here/.venv/bin/python" -P -m scorekeeper "$@"
