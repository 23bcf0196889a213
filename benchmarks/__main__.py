"""Run the benchmarks named on the command line, or all of them, and print a table."""

import sys
from collections.abc import Callable, Iterator

from benchmarks import commands, crowd, pages, phones, site
from benchmarks.figures import Figure

BENCHMARKS: dict[str, Callable[[], Iterator[Figure]]] = {
    "load": phones.load,
    "tap": phones.tap,
    "site": site.ten_years,
    "growth": pages.growth,
    "files": commands.files,
    "sheets": commands.sheets,
    "crowd": crowd.evening,
}

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"No benchmark is called {min(unknown)}. There are: {', '.join(BENCHMARKS)}.")
print("| Measure | Figure |\n|---|---|")
for name in sys.argv[1:] or BENCHMARKS:
    for figure in BENCHMARKS[name]():
        print(figure, flush=True)
