import pytest

from tests.browser.phone import HOST
from tests.browser.webkit import IS_INSTALLED, webkit
from tests.server import Caller, QuickServer
from tests.worked_game import PLAYERS, ROUNDS


@pytest.mark.skipif(not IS_INSTALLED, reason="needs gir1.2-webkit2-4.1, python3-gi and xvfb")
def test_a_game_begins_at_home_and_is_reopened_and_finished_with_the_server_off(tmp_path):
    def play(round):
        for name, buys in round["buys"].items():
            phone.tap(*[f"Buy for {name}"] * buys)
        phone.tap(f"{round['went_out']} went out")
        for cards in round["hands"].values():
            phone.tap(*cards, "Next.*|Save.*")

    with QuickServer(tmp_path / "data") as server:
        home = f"http://{HOST}:{server.port}"
        with webkit(tmp_path / "home", server, f"{home}/new?code={server.code}") as phone:
            for number, name in enumerate(PLAYERS, 1):
                phone.fill(f"player{number}", name)
            phone.until("() => !isSecureContext")
            phone.tap("Start game")
            play(ROUNDS[0])
            phone.tap("Home", "Settings")
            phone.sees("To play with no connection, make an icon.")

            server.kill()
            phone.send("about:blank")
            phone.until("() => !document.body.innerText")
            phone.send(f"{home}/app")
            phone.tap("Resume round 2.*")
            for round in ROUNDS[1:]:
                play(round)
            phone.sees("Ana wins")
            phone.tap("Rematch")
            phone.sees("Dee deals")
            phone.tap("Buy for Cy", "Home")
            phone.sees("Only on this phone")
            server.start()
            phone.sees("This phone has handed in 1 game.")
        with Caller(server) as caller:
            page = caller.call("/").body.decode()
        assert "Ana won" in page
        assert "Resume round 1" in page
