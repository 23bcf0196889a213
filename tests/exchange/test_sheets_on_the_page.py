import io
import re

import pytest

from scorekeeper.exchange import archive
from scorekeeper.scorebook import batches
from scorekeeper.web.transfer.uploads import MOST_HELD
from tests.exchange.sheets import ACROSS, SHEETS, cells, xlsx
from tests.web.forms import fields_of
from tests.web.user import User, running, text_of
from tests.worked_game import DATA


@pytest.fixture
def app(tmp_path):
    with running(tmp_path / "data") as app:
        yield app


@pytest.fixture
def user(app):
    return User(app)


def upload(user, *contents):
    files = [(io.BytesIO(content), f"{n}.csv") for n, content in enumerate(contents, 1)]
    return user.post("/import", files=files)


def press(user, page, /, **button):
    return user.post("/import", **fields_of(page) | button)


def answer(user, page, key, value):
    return press(user, page, **{f"answer||{key}": value})


def everything(app):
    with app.app_context():
        return batches.everything()


def test_an_imported_games_pages_claim_nothing_that_the_sheet_did_not_say(app, user):
    press(user, upload(user, b"Ana,Ben\n0,25\n40,0\n"), save="1")
    url = f"/games/{everything(app).games[0].key}"
    assert "these are a guess" in user.get(f"{url}/rules").text
    assert "<time" not in user.get(f"{url}/changes").text
    page = user.get(url).text
    assert ("Ben wins" in page, "Rematch" in page) == (True, False)


def test_nothing_is_saved_until_the_preview_is_accepted_and_then_only_once(app, user):
    page = upload(user, (SHEETS / "players-down.csv").read_bytes())
    assert "2 new games" in text_of(page)
    assert "Ana won Ana 210 Cy 265 Ben 285 Dee 315 Shanghai · 7 rounds" in text_of(page)
    assert fields_of(page)["set|2025-03-14|date 1.2.0"] == "2025-03-14"
    assert everything(app).games == []
    for _ in range(2):
        done = user.get(press(user, page, save="").location)
        assert "Imported 2 games" in text_of(done)
    assert len(everything(app).games) == 2
    for saved in everything(app).games:
        assert user.get(f"/games/{saved.key}").status_code == 200
        assert user.get(f"/games/{saved.key}/changes").status_code == 200
    undone = user.get(user.post("/import", undo=fields_of(done)["undo"]).location)
    assert "games are in the bin" in text_of(undone)
    assert all(saved.binned_at for saved in everything(app).games)


def test_every_answer_holds_until_the_save(app, user):
    page = user.post("/import", pasted="Date\tAna\tBen\n4/2/2025\t10\t20\n\t25\t30\n\t40\t55")
    for asked in ("Who are the players?", "(10, 25, 40) running totals", "Which total wins?"):
        assert asked in text_of(page)
    for key, value in [("players", "ticked"), ("numbers", "running"), ("wins", "lowest")]:
        assert "4 February 2025 or 2 April 2025?" in text_of(page)
        page = press(user, answer(user, page, key, value), save="")
    press(user, answer(user, page, "dates", "day first"), save="")
    [saved] = everything(app).games
    assert (str(saved.played_on), saved.game.totals) == ("2025-02-04", (40, 55))


def test_one_bad_file_stops_them_all(app, user):
    bad = (SHEETS / "bad-cell.csv").read_bytes()
    page = user.post("/import", files=[(io.BytesIO(bad), "bad.csv")], pasted=ACROSS, save="")
    assert page.status_code == 422
    assert "bad.csv: Row 3, column B (Ana): “4o”" in text_of(page)
    assert ACROSS in press(user, page, cancel="").text  # still there, to be sent again
    assert "out of date" in text_of(press(user, page, save=""))
    assert everything(app).games == []


def test_an_archive_comes_in_whole(app, user, tmp_path):
    with running(tmp_path / "other") as other:
        player = User(other).start().play()
        player.post(f"{player.url}/rematch")
        theirs = everything(other)
    press(user, upload(user, archive.write(theirs)), save="")
    assert everything(app) == theirs
    assert theirs.rematches


def test_names_stay_text(user):
    page = user.post("/import", pasted="<b>Ana</b>,{{ 7 * 7 }},</textarea>\n0,5,5")
    assert "<b>Ana" not in page.text
    assert "&lt;b&gt;Ana&lt;/b&gt;, {{ 7 * 7 }}" in page.text
    assert (
        press(user, user.post("/import", pasted="</textarea>"), cancel="").text.count("</textarea>")
        == 1
    )


def test_an_import_may_pass_the_usual_limit_but_not_its_own(user):
    assert "1 new game" in text_of(user.post("/import", pasted=ACROSS + " " * 100_000))
    page = user.post("/import", pasted="a" * 20 * 2**20)
    assert (page.status_code, "20 MB" in page.text) == (413, True)


def test_previews_that_nobody_saves_do_not_pile_up(app, user):
    pages = [user.post("/import", pasted=ACROSS) for _ in range(MOST_HELD + 1)]
    assert [press(user, page, save="").status_code for page in pages[:2]] == [422, 303]


def test_an_empty_form_a_made_up_key_and_an_outsider_get_nowhere(app, user):
    assert "Choose a file, or paste" in text_of(user.post("/import"))
    assert "out of date" in text_of(user.post("/import", held="../secret-key"))
    app.test_client().post("/import", data={"pasted": ACROSS, "save": ""})
    assert everything(app).games == []


def test_every_game_can_be_checked_a_page_at_a_time(user):
    page = user.post("/import", pasted="".join(f"{2000 + n}-01-01\n{ACROSS}" for n in range(120)))
    seen = []
    for start in (0, 50, 100):
        shown = press(user, page, **{"set|0|games from": start})
        seen += re.findall(r'value="(\d+)-01-01"', shown.text)
    assert seen == [str(2000 + n) for n in range(120)]
    assert 'aria-label="Row 1080"' in press(user, page, **{"set|0|rows from": 1000}).text


def test_a_date_can_be_set_and_a_game_or_a_worksheet_left_out(app, user):
    other = ACROSS.replace("Ana", "Eve")
    book = xlsx({"Ours": cells(ACROSS + other), "Theirs": cells(ACROSS.replace("Ben", "Flo"))})
    page = upload(user, book)
    assert "There is no year for 3 games" in text_of(page)
    page = press(user, page, **{"set||date 1.2.0": "2019-12-25"})
    page = press(user, page, **{"answer|kept|sheet 2": "left out"})
    assert "There is no year for 1 game." in text_of(page)
    page = press(user, page, **{"answer|kept|game 1.10.0": "left out"})
    press(user, page, save="", **{"set|2019-12-25|date 1.2.0": "2019-12-26"})
    [saved] = everything(app).games
    assert (str(saved.played_on), saved.game.names[:2]) == ("2019-12-26", ("Ana", "Ben"))
    assert "Already in the scorebook: 1 game" in text_of(upload(user, book))


def test_an_archive_can_be_pasted_also_in_a_code_fence(app, user):
    text = (DATA / "archive-2.json").read_text(encoding="utf-8").replace("\n", "\r\n")
    keys = [saved.key for saved in archive.read(text.encode()).games]
    for pasted in (text, f"\r\n```json\r\n{text}```\r\n", f"```{text}```"):
        page = user.post("/import", pasted=pasted)
        assert f"{len(keys)} new games" in text_of(page)
    press(user, page, save="")
    assert [saved.key for saved in everything(app).games] == keys
