"""Sound forms with a field or two spoiled at random. None may crash, and enough must get in."""

from collections import Counter
from dataclasses import replace
from random import Random

from scorekeeper.rules import entries
from scorekeeper.rules.declarations import declared
from scorekeeper.rules.entries import KINDS, RuleChange
from scorekeeper.rules.presets import PRESETS, SHANGHAI
from scorekeeper.scorebook import games
from tests.web.user import JSON

CALLING = replace(SHANGHAI, shanghai_call=True)
ODD = [
    "",
    " ",
    "0",
    "1",
    "2",
    "-1",
    "7",
    "K 2",
    "nobody",
    "unknown",
    "\0",
    "²",
    "٣",
    "1e9",
    "9" * 30,
]
ODD += ["<b>", "\u202e", "Ar", "In one turn", "x" * 100, "%s", "{}"]

# Each is accepted, in this order, by a game of Shanghai for four with a latecomer and the call.
SOUND = [
    ("buy", {"round": 1, "seat": 1, "number": 1, "redeals": 0}),
    ("buy_removed", {"round": 1, "seat": 1, "number": 1}),
    ("redeal", {"round": 1, "redeals": 0, "buys": 0}),
    ("start", {"round": 1, "seat": 4, "points": 15}),
    ("seating", {"round": 1, "order": [4, 3, 2, 1, 0], "dealer": 2}),
    ("leave", {"round": 1, "seat": 2, "dealt": 1}),
    ("adjustment", {"round": 1, "seat": 0, "points": -25, "name": "Cut", "confirmed": 1}),
    ("removal", {"round": 1, "target": "adjustment"}),
    ("call", {"round": 1, "seat": 0, "caller": 1}),
    ("went_out", {"round": 1, "seat": 0}),
    ("hand", {"round": 1, "seat": 1, "cards": "K 2"}),
    ("early_end", {"confirmed": 1}),
    ("undo", {"target": "early_end"}),
]


def spoiled(random, fields, names):
    return fields | {name: random.choice(ODD) for name in random.sample(sorted(names), 2)}


def test_no_entry_gives_a_500_and_every_kind_and_field_is_reached(user):
    random, stored, refused, outcomes = Random(7), set(), set(), Counter()
    for _ in range(4):
        user.start(rules="shanghai")
        with user.app.app_context():
            games.record(user.url.rpartition("/")[2], RuleChange(id="rules", rules=CALLING), "test")
        user.post(f"{user.url}/players", id="join", round=1, name="Eve", after=3)
        for kind, fields in SOUND:
            for name in (*declared(KINDS[kind]), "seen"):
                if random.random() < 0.5:
                    odd = fields | {"id": f"odd-{kind}-{name}", name: random.choice(ODD)}
                    response = user.send(kind, random.choice([JSON, None]), **odd)
                    outcomes[response.status_code] += 1
                    refused |= {name} if response.status_code in (409, 422) else set()
            outcomes[user.send(kind, id=kind, **fields).status_code] += 1
        for entry in user.game.log:
            stored |= {entry.kind, *entries.to_data(entry, defaults=False)}
        for page in ("", "/score", "/changes", "/players", "/recap"):
            query = spoiled(
                random, {"round": 1, "seat": 1}, ["round", "seat", "view", "name", "of"]
            )
            outcomes[user.get(user.url + page, query_string=query).status_code] += 1
    assert set(outcomes) == {200, 303, 404, 409, 422}
    assert KINDS.keys() - stored == {"comeback", "carried"}
    assert stored >= {"points", "order", "cards", "name", "dealt"}
    assert refused >= {name for _, fields in SOUND for name in fields} - {
        "confirmed",
        "dealt",
        "name",
    }


def test_no_new_game_gives_a_500_and_odd_ones_start(user):
    random, outcomes = Random(7), Counter()
    names = ("id", "dealer", "ace", "joker", "penalty_cards", "player1", "player2", "player12")
    for _ in range(100):
        fields = spoiled(random, {"rules": random.choice([*PRESETS, "last", "0"])}, names)
        response = user.try_to_start(**fields)
        outcomes[response.status_code] += 1
        query = spoiled(random, {}, ["page", "rules", "view"])
        assert user.get(response.location or "/", query_string=query).status_code in (200, 404)
    assert set(outcomes) == {303, 404, 422}
    assert outcomes[303] >= 10
