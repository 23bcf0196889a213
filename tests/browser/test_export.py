from scorekeeper.exchange import archive
from scorekeeper.storage import backups
from tests.browser.axe import violations
from tests.browser.test_every_screen import SMALL_TARGETS


def test_a_small_phone_downloads_the_archive(new_phone, server):
    phone = new_phone(size=(320, 568))
    phone.begin()
    backups.back_up(server.data_dir)
    phone.page.goto(f"{phone.home}/export")
    phone.sees("The last backup was made")
    assert violations(phone) == []
    assert phone.page.evaluate(SMALL_TARGETS) == []
    with phone.page.expect_download() as download:
        phone.tap("Download the archive")
    (saved,) = archive.read(download.value.path().read_bytes()).games
    assert saved.game.names == ("Ana", "Ben", "Cy", "Dee")
