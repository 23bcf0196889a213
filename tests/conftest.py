import gc
import signal

import pytest

from tests import head_start

NO_BROWSER = "NO BROWSER"


def pytest_addoption(parser):
    parser.addoption(
        "--require-browser", action="store_true", help="fail browser tests that would be skipped"
    )


def pytest_configure():
    # Under nohup, SIGHUP is ignored, and the servers that tests stop with it would inherit that.
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_DFL)


def pytest_collection_finish():
    gc.freeze()  # the collector need not search the modules and the tests again and again


@pytest.fixture(scope="session", autouse=True)
def _compiled_templates(tmp_path_factory):
    head_start.keep_compiled_templates_in(tmp_path_factory.mktemp("templates"))


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a test often waits."""
    return (yield) + 1


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    in_browser = item.path.parent.name == "browser"
    if report.skipped and in_browser and item.config.getoption("--require-browser"):
        report.outcome, report.longrepr = "failed", f"Must not be skipped: {report.longrepr[2]}"
    return report


def pytest_terminal_summary(terminalreporter):
    skipped = [r for r in terminalreporter.stats.get("skipped", []) if NO_BROWSER in r.longrepr[2]]
    if skipped:
        title = f"{len(skipped)} BROWSER TESTS DID NOT RUN"
        terminalreporter.write_sep("!", title, red=True, bold=True)
        terminalreporter.write_line(
            "Put Chromium or Chrome on PATH, or run: .venv/bin/playwright install chromium"
        )
