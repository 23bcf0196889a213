"""The app from a plain file server, with no scorebook behind it."""

import json
import re
from copy import deepcopy

import pytest
from playwright.sync_api import expect

from scorekeeper.exchange import archive
from scorekeeper.scorebook import demo
from tests.browser.axe import violations
from tests.browser.phone import NEXT
from tests.browser.static_host import StaticHost, open_file
from tests.command import run
from tests.worked_game import DATA

READY = "This phone is ready"
FILL_STORAGE = """(spare) => {
  localStorage.setItem("spare", " ".repeat(spare));
  for (let size = 2 ** 22; size > 100; size /= 2)
    try { localStorage.setItem(size, " ".repeat(size)) } catch {}
  localStorage.removeItem("spare");
}"""


@pytest.fixture
def server(browser, tmp_path):
    with StaticHost(tmp_path) as host:
        yield host


@pytest.fixture
def link(server):
    return server.publish()


@pytest.fixture
def phone(new_phone, link):
    return new_phone(link=link)


def start(phone, *names):
    phone.tap("New game")
    for number, name in enumerate(names, 1):
        phone.field(f"Player {number}").fill(name)
    phone.tap("Start game")


def saved(phone):
    with phone.page.expect_download() as download:
        phone.tap("Save all games")
    return download.value.path().read_bytes()


def opens(phone, content, said):
    open_file(phone, content if isinstance(content, bytes) else json.dumps(content).encode())
    expect(phone.page.locator("#ask-text")).to_contain_text(said)
    phone.tap("OK")


def cards(phone):
    return phone.page.locator("a.game")


def stands_alone(phone):
    """Nothing on show mentions a computer, or leads out of the app."""
    assert not re.search("computer|are home|connection\\.$", phone.page.inner_text("#app, main"))
    links = phone.page.eval_on_selector_all(
        "a[href]", "all => all.map(a => a.getAttribute('href'))"
    )
    own = r"#/(new|contracts|history|settings|games/[\w-]+)?(\?.*)?|data:.*|blob:.*"
    assert [href for href in links if not re.fullmatch(own, href)] == []


def test_an_evening_goes_by_file_to_another_phone_and_to_a_scorebook(
    phone, new_phone, link, server, tmp_path
):
    phone.tap("Settings")
    phone.sees(READY)
    phone.tap("Home")
    start(phone, "Ana", "Ben")
    phone.tap("Ana went out", "K", NEXT, "More", "Players and seats")
    phone.field("Name").fill("Cy")
    phone.tap("Deal them in")
    phone.sees("Cy")
    server.is_on = False
    phone.reload()
    phone.tap("More", "End the game early")
    phone.sees("Ana wins")
    phone.tap("Rematch", "Cy went out", "5", NEXT, "A", NEXT, "Home")
    file = saved(phone)

    server.is_on = True
    other = new_phone(link=f"{link}index.html#/history")
    opens(other, file, "2 games added.")
    opens(other, file, "2 games already here.")
    expect(other.page.locator(".totals")).to_have_text(["Cy 0Ana 5Ben 20", "Ana 0Ben 10"])
    other.tap(re.compile("^Resume round 2"))
    other.sees("One book of 3, one run of 4")

    (tmp_path / "sent.json").write_bytes(file)
    command = "import", tmp_path / "sent.json", "--data-dir", tmp_path / "home"
    assert "Ana 0, Ben 10" in run(*command)
    run(*command)
    assert len(json.loads(run("export", *command[2:]))["games"]) == 2


def test_no_screen_mentions_a_computer_or_leads_away(phone):
    for name in ("History", "Settings", "Home", "Contracts", "Home", "New game"):
        phone.tap(name)
        phone.page.wait_for_timeout(50)
        stands_alone(phone)
    phone.page.go_back()
    start(phone, "Ana", "Ben")
    phone.tap("Ana went out", "K", NEXT)
    for name in ("Sheet", "Contracts", "More", "Players and seats", "More", "End the game early"):
        phone.tap(name)
        phone.page.wait_for_timeout(50)
        stands_alone(phone)
    phone.sees("Ana wins")
    stands_alone(phone)
    phone.tap("Home", "History")
    phone.sees("Ana won")
    assert violations(phone) == []


def test_a_newer_release_keeps_the_games_and_another_site_has_its_own(phone, server, link):
    start(phone, "Ana", "Ben")
    phone.tap("Ana went out", "K", NEXT, "Home")
    phone.page.goto(server.publish(under="neighbours") + "#/settings")
    phone.sees(READY)
    phone.tap("Home")
    phone.sees("No games yet")

    server.publish("--rules", "Rummy")
    script = next((server.folder / "family/cards").glob("static/*")).name
    phone.page.goto(link)
    expect(phone.page.locator(f"script[src*='{script}']")).to_be_attached()
    server.is_on = False
    phone.reload()
    phone.sees("Resume round 2")
    assert len(phone.page.evaluate("caches.keys()")) == 2

    server.is_on = True
    phone.page.evaluate(
        "caches.keys().then((all) => Promise.all(all.map((n) => caches.delete(n))))"
    )
    phone.reload()
    phone.wait_until("() => caches.match('./')")


def test_old_games_move_to_the_shelf_and_come_back_whole(phone):
    year = archive.write(demo.family(30))
    phone.tap("History")
    opens(phone, year, "30 games added.")
    expect(cards(phone)).to_have_count(25)
    phone.tap("Older")
    expect(cards(phone)).to_have_count(5)
    title = cards(phone).last.locator("> b").inner_text()
    phone.touch(cards(phone).last)
    phone.sees(title.replace("won", "wins"))
    phone.tap("Home")
    phone.wait_until(
        "() => Object.keys(localStorage).filter((key) => / game:/.test(key)).length < 6"
    )
    games = [{s.key: s.game for s in archive.read(each).games} for each in (saved(phone), year)]
    assert games[0] == games[1]

    phone.touch(cards(phone).first)
    phone.tap("More", "Delete this game", "Delete for good", "History", "Older")
    expect(cards(phone)).to_have_count(4)


def test_a_file_never_replaces_a_longer_or_a_different_game(phone):
    start(phone, "Ana", "Ben")
    phone.tap("Ana went out", "K", NEXT, "Home")
    short = json.loads(saved(phone))
    phone.tap(re.compile("^Resume"), "Ben went out", "5", NEXT, "Home", "History")
    longer, other = json.loads(saved(phone)), deepcopy(short)
    longer["games"][0]["log"].append(short["games"][0]["log"][0] | {"id": "x", "round": 3})
    other["games"][0]["log"][1] |= {"id": "y", "cards": ["A"]}

    opens(phone, short, "1 game already here.")
    edited = deepcopy(longer)
    edited["games"][0]["log"][1]["cards"] = ["2"]
    open_file(phone, json.dumps(edited).encode())
    phone.tap("Keep only this phone’s")
    phone.sees("1 game left out.")
    phone.tap("OK")
    opens(phone, longer, "1 game brought up to date.")
    open_file(phone, json.dumps(other).encode())
    phone.sees("Here: Ana 5, Ben 10 after 2 rounds. In the file: Ana 0, Ben 20 after 1 round.")
    phone.tap("Keep both", "OK")
    opens(phone, other, "1 game already here.")
    expect(cards(phone)).to_have_count(2)
    assert sorted(len(each.game.log) for each in archive.read(saved(phone)).games) == [2, 5]


def test_a_wrong_file_is_refused_and_every_released_archive_opens(phone, tmp_path):
    good = (DATA / "archive-3.json").read_bytes()

    def spoilt(**fields):
        document = json.loads(good)
        document["games"].append(document["games"][0] | fields)
        return document

    hand = {"kind": "hand", "id": "h", "round": 1, "seat": 0, "total": 5, "device": "", "at": ""}
    phone.tap("History")
    for content, said in [
        (b"Ana,Ben\n0,25\n", "not a whole Scorekeeper archive"),
        (good[:-99], "not a whole"),
        (json.loads(good) | {"version": 99}, "newer Scorekeeper"),
        (spoilt(key="../x"), ".key is missing or damaged"),
        (spoilt(names=["Ana", {"tag": "b"}]), ".names[1]"),
        (spoilt(played_on="soon"), ".played_on"),
        (spoilt(log=[hand | {"total": "5"}]), ".log[0].total"),
        (spoilt(log=[hand | {"seat": 11}]), ".log[0].seat"),
    ]:
        opens(phone, content, said)
    (tmp_path / "huge.json").write_bytes(good + b" " * 2**20 * 20)
    phone.field("Open a file").set_input_files(tmp_path / "huge.json")
    phone.sees("An archive may be 20 MB.")
    phone.tap("OK")
    expect(cards(phone)).to_have_count(0)
    for version in (1, 2, 3):
        opens(phone, (DATA / f"archive-{version}.json").read_bytes(), re.compile(r"^\d+ game"))


@pytest.mark.parametrize("store", ["localStorage", "disk"])
def test_a_nearly_full_phone_says_so_before_a_game_and_not_during_it(phone, store):
    phone.sees("No games yet")
    if store == "disk":
        phone.page.add_init_script(
            "navigator.storage.estimate = async () => ({quota: 9, usage: 8})"
        )
    else:
        phone.page.evaluate(FILL_STORAGE, 30_000)
    phone.reload()
    phone.sees("nearly full")
    start(phone, "Ana", "Ben")
    phone.tap("Start anyway", "Ana went out", "K", NEXT)
    phone.reload()
    phone.sees("Round 2 of 7")
    expect(phone.page.get_by_text("storage")).to_have_count(0)


def test_safari_leads_to_the_home_screen_before_the_first_game(phone):
    phone.page.add_init_script("navigator.standalone = false")
    phone.reload()
    start(phone, "Ana", "Ben")
    phone.tap("Show me how")
    phone.sees("Tap Share, then Add to Home Screen.")
    phone.sees("No games yet")
