import pytest
from axe_playwright_python.sync_playwright import Axe

from scorekeeper.exchange import archive
from scorekeeper.storage import backups
from tests.browser.test_every_screen import SMALL_TARGETS, WCAG


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_small_phone_downloads_the_archive(new_phone, server, scheme):
    phone = new_phone(size=(320, 568), color_scheme=scheme)
    phone.start_game()
    backups.back_up(server.data_dir)
    phone.page.goto(f"{phone.home}/export")
    phone.sees("The last backup was made")
    assert Axe().run(phone.page, options=WCAG).violations_count == 0
    assert phone.page.evaluate(SMALL_TARGETS) == []
    with phone.page.expect_download() as download:
        phone.tap("Download the archive")
    (saved,) = archive.read(download.value.path().read_bytes()).games
    assert saved.game.names == ("Ana", "Ben", "Cy", "Dee")
