import pytest
from playwright.sync_api import Error, sync_playwright

from tests.browser.phone import Phone, launch
from tests.conftest import NO_BROWSER
from tests.server import Server


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            browser = launch(playwright)
        except Error as error:
            if "Executable doesn't exist" not in error.message:
                raise
            pytest.skip(f"{NO_BROWSER}: no Chromium or Chrome on PATH, and none from Playwright")
        yield browser
        browser.close()


@pytest.fixture
def server(browser, tmp_path):
    with Server(tmp_path) as server:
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
def table(phone):
    """A phone at the start of a game for Ana, Ben, Cy and Dee."""
    phone.start_game()
    return phone
