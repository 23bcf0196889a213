import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.phone import Phone, guest_link, launch
from tests.conftest import NO_BROWSER
from tests.server import Caller, QuickServer
from tests.worked_game import PLAYERS

expect.set_options(timeout=12_000)  # a slow computer is no failure


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            browser = launch(playwright.chromium)
        except Error as error:
            if "Executable doesn't exist" not in error.message:
                raise
            pytest.skip(f"{NO_BROWSER}: no Chromium or Chrome on PATH, and none from Playwright")
        yield browser
        browser.close()


@pytest.fixture
def server(browser, tmp_path):
    with QuickServer(tmp_path) as server:
        yield server


@pytest.fixture
def new_phone(browser, server):
    phones = []

    def make(**options):
        phones.append(Phone(browser, server, **options))
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def table(new_phone, server):
    """A phone at the start of a game for Ana, Ben, Cy and Dee."""
    with Caller(server) as caller:
        phone = new_phone(first=caller.start(PLAYERS))
    phone.ready()
    return phone


@pytest.fixture
def new_guest(table, new_phone):
    """Makes a phone that has scanned the table's guest link, and perhaps said who it is."""

    def make(name="Nobody in particular", **options):
        table.saved()
        phone = new_phone(link=guest_link(table), **options)
        phone.tap(name)
        phone.sees("deals")
        return phone

    return make
