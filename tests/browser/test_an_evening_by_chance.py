"""Four phones go on and off line, finish games and start rematches. Meanwhile the computer renames
and merges players, seats and unseats them, bins games, ends them early, revokes the guest link,
picks between versions, and is put back to a backup.

Every score that a phone showed as saved must end in the scorebook or stay on that phone.
SEEDS=100 runs it for that many evenings.
"""

import json
import os
import re
import time
from collections import Counter
from html import unescape
from random import Random

import pytest

from tests.browser.household import back_up, player_id, rename, stored_games
from tests.browser.test_one_way_home import key_of
from tests.server import Caller

TURNS = 48
# Notes each tap as the phone first stores it, with its player, and whether it proved a twin.
WATCH = """(() => {
  const read = (name) => JSON.parse(localStorage.getItem(name));
  const store = Storage.prototype.setItem;
  Storage.prototype.setItem = function (name, text) {
    const key = name.split("outbox:/games/")[1];
    const made = read("made") ?? {};
    for (const tap of key ? JSON.parse(text) : []) {
      made[tap.id] ??= { ...tap, who: read(`game:${key}`)?.names[tap.seat] };
      made[tap.id].status = tap.status;
    }
    if (key) store.call(localStorage, "made", JSON.stringify(made));
    return store.call(this, name, text);
  };
})()"""
MAIN_BUTTON = """() => [...document.querySelectorAll("#ask button")].at(-1)?.click()"""
# One go of a player who taps what a screen offers, and always answers with the main button.
GO = f"""async ([first, second]) => {{
  await new Promise((resolve) => setTimeout(resolve, 10));
  const shown = (css) => [...document.querySelectorAll(css)]
    .filter((node) => node.checkVisibility({{ visibilityProperty: true }}));
  const pick = (selector, chance) => {{
    const all = shown(selector);
    all[Math.floor(chance * all.length)]?.click();
    return all.length;
  }};
  if (shown("#ask").length) return ({MAIN_BUTTON})();
  if (shown("#pad-cards").length) {{
    return pick("#pad-cards button", 2) ? pick("#pad-save", 0) : pick(".keys [value]", second);
  }}
  if (pick("#keypad .bar > :last-child", 0) || pick("#counting .primary, button.alert", 0)) return;
  if (pick(".again .primary", 0) || pick("#more .page > button", 0)) return;
  if (pick("#more", 2)) return pick(".tabs [href$=table]", 0);
  const hasPlayed = shown("[data-banner]")[0]?.dataset.banner > 1;
  if (hasPlayed && first > 0.7) return pick(".tabs [href$=more]", 0);
  const rare = first < 0.94 ? ".undo" : "#playing button";
  pick(first < 0.4 ? ".buy" : first < 0.85 ? ".out" : rare, second);
}}"""
HELD = """() => Object.entries(localStorage)
  .filter(([name]) => /^(outbox:|game:|spares)/.test(name)).sort().join()"""
HAS_UNSENT = """() => Object.entries(localStorage).some(([name, text]) =>
  name.startsWith("outbox:")
  || (name.startsWith("game:") && JSON.parse(text).standing !== "in step"))"""


class Computer:
    """A household member at the computer. A name's first word tells who it is."""

    def __init__(self, server, random):
        self.server, self.random, self.binned = server, random, []
        deeds = [self.rename, self.merge, self.seat, self.unseat, self.end, self.bin, self.pick]
        self.deeds = random.sample([*deeds, self.revoke, self.unbin], 9)

    def act(self):
        with Caller(self.server) as self.caller:
            pack = self.caller.json("/app/pack")[1]["pack"]
            games = self.games()
            self.names = sorted(name for name in pack["players"] if name != "Zed")
            self.number = self.random.randrange(10**6)
            self.url = games[-1] if games else "/games/none"
            self.deeds.pop()() if games else self.unbin()

    def games(self):
        games = stored_games(self.server)
        return [
            f"/games/{g['key']}" for g in games if not g["binned_at"] and "Zed" not in g["names"]
        ]

    def post(self, url, **fields):
        return self.caller.call(url, {"id": self.number, **fields}).status == 303

    def rename(self):
        name = self.random.choice(self.names)
        rename(self.server, name, f"{person(name)} {self.number}")

    def merge(self):
        name = self.random.choice(self.names)
        self.caller.start([namesake := f"{person(name)} {self.number}", "Zed"])
        ids = [player_id(self.server, each) for each in (name, namesake)]
        assert self.post("/players/{}/merge?into={}".format(*ids))

    def seat(self):
        self.in_the_round_on_the_table(name=f"Guest{self.number}", after=0, points=50)

    def unseat(self):
        self.in_the_round_on_the_table(kind="leave", seat=self.random.randint(1, 3), confirmed=1)

    def in_the_round_on_the_table(self, **fields):
        any(self.post(f"{self.url}/players", round=n, **fields) for n in range(7, 0, -1))

    def end(self):
        self.post(f"{self.url}/entries", kind="early_end", confirmed=1)

    def bin(self):
        assert self.post(f"{self.url}/delete")
        self.binned.append(self.url)

    def unbin(self):
        while self.binned:
            self.post(f"{self.binned.pop()}/restore")

    def revoke(self):
        assert self.post(f"{self.url}/share")

    def pick(self):
        page = unescape(self.caller.call("/versions").body.decode())
        if addresses := re.findall('action="(/versions/[^"]+)', page):
            assert self.post(self.random.choice(addresses))
        return addresses

    def pick_all(self):
        with Caller(self.server) as self.caller:
            while self.pick():
                pass

    def invite(self, phone):
        """The guest scans the link of each game that the scorebook has."""
        with Caller(self.server) as caller:
            for url in self.games():
                page = caller.call(f"{url}/share", Host=phone.home.removeprefix("http://"))
                link = re.search(r'"(http[^"]+guest=[^"]+)"', unescape(page.body.decode()))[1]
                phone.page.goto(link.replace("view=me&", ""))


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 2))))
def test_every_score_ends_in_the_scorebook_or_stays_on_its_phone(
    table, new_phone, new_guest, server, seed
):
    random, guests = Random(seed), [new_guest(), new_guest()]
    household = [table, new_phone(first=f"/games/{key_of(table)}")]
    phones, computer = household + guests, Computer(server, random)
    for phone in phones:
        phone.context.add_init_script(WATCH)
        phone.page.evaluate(WATCH)
    backup_turn, restore_turn = sorted(random.sample(range(4, TURNS), 2))
    for turn in range(TURNS):
        if turn == backup_turn:
            restore = back_up(server)
        if turn == restore_turn:
            restore()
        if turn % 5 == 4:
            computer.act()
        phone = random.choice(phones)
        phone.context.set_offline(random.random() < 0.5)
        for _ in range(random.randint(3, 9)):
            phone.page.evaluate(GO, [random.random(), random.random()])
    for phone in random.sample(phones, len(phones)):
        phone.context.set_offline(False)
        if phone in guests:
            computer.invite(phone)
        settle(phone)
    for phone in household:
        settle(phone)
        computer.pick_all()  # a phone's next version waits for the choice on its last
        settle(phone, patience=20)
        assert not phone.page.evaluate(HAS_UNSENT), phone.page.inner_text("body")

    log = [entry | {"game": game} for game in stored_games(server) for entry in game["log"]]
    fates = Counter()
    for phone in phones:
        made = json.loads(phone.page.evaluate("localStorage.made ?? '{}'")).values()
        held = phone.page.evaluate(HELD)
        for tap in made:
            fates[end := fate(tap, made, log, held)] += 1
            assert end not in ("lost", "someone else’s"), f"{end}: {tap}"
    assert fates["in the scorebook"] > 10
    print("fates", dict(fates))


def settle(phone, patience=1.5):
    """Answer every question, until nothing waits or nothing more happens."""
    before, deadline = None, 0
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    while True:
        phone.page.wait_for_timeout(150)
        phone.page.evaluate(MAIN_BUTTON)
        if (held := phone.page.evaluate(HELD)) != before:
            before, deadline = held, time.monotonic() + patience
        elif not phone.page.evaluate(HAS_UNSENT) or time.monotonic() > deadline:
            return


def person(name):
    return name and name.split()[0]


def whose(entry):
    seat = entry.get("seat")
    return person(entry["game"]["names"][seat]) if isinstance(seat, int) else None


def fate(tap, made, log, held):
    who = person(tap.get("who"))
    if stored := [entry for entry in log if entry["id"] == tap["id"]]:
        return (
            "in the scorebook" if all(who in (None, whose(e)) for e in stored) else "someone else’s"
        )
    if tap["id"] in held:
        return "on the phone"
    if tap["kind"] in ("undo", "redeal", "early_end"):
        return "no score"
    if any(tap["id"] in (other.get("target"), other.get("replaces")) for other in made):
        return "taken back"
    twins = [(e["kind"], e.get("round"), whose(e), worth(e)) for e in log]
    is_twin = tap.get("status") == "twin" and (tap["kind"], tap["round"], who, worth(tap)) in twins
    return "the same as another phone’s" if is_twin else "lost"


def worth(hand):
    values = {"A": 20, "Joker": 50} | dict.fromkeys("234567", 5)
    return hand.get("total") or sum(values.get(card, 10) for card in hand.get("cards", ()))
