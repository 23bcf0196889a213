"""What a phone is told of a game: its rules, its names and its log, which the phone replays."""

import zlib
from typing import Any

from flask import current_app
from flask_wtf.csrf import generate_csrf

from scorekeeper.rules import entries
from scorekeeper.rules.entries import Entry, RuleChange
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.scorebook.snapshots import Snapshot
from scorekeeper.web.access import codes, guard


def envelope() -> dict[str, Any]:
    """What every answer to a phone carries."""
    return {"csrf": generate_csrf(), "release": current_app.static_url_path}


def tag(snapshot: Snapshot, upto: int | None = None) -> str:
    """Changes with anything that a phone at the table should see, and with each release."""
    game = snapshot.saved.game
    log = game.log[:upto]
    rest = (game.names, snapshot.rematch, guard.role(), current_app.static_url_path)
    return f"{len(log)}.{log[-1].id if log else ''}.{zlib.crc32(repr(rest).encode())}"


def of_game(snapshot: Snapshot, since: str = "") -> dict[str, Any]:
    """Without the rules and the older entries, if only entries are new `since` that tag."""
    saved, game, device = snapshot.saved, snapshot.saved.game, guard.device()
    count = since.partition(".")[0]
    known = int(count) if count.isdecimal() and len(count) < 9 else 0
    if since != tag(snapshot, known):
        known = 0  # as when a backup was restored, and play has gone another way
    mine = {id for id, stamp in saved.stamps.items() if stamp.device == device}
    return {
        "key": saved.key,
        "tag": tag(snapshot),
        "role": guard.role(),
        # Another link means that the old one was revoked.
        "link": None if guard.role() == "household" else codes.guest_pass(snapshot.guest_key)[:6],
        "started_at": saved.started_at.isoformat(),
        "played_on": saved.played_on.isoformat(),
        "names": game.names,
        "first_dealer": game.first_dealer,
        "buys_known": game.buys_known,
        **({} if known else {"rules": of_rules(game.first_rules)}),
        "next_rules": game.rule_change and of_rules(game.next_rules),
        "imported": saved.imported,
        "rematch": snapshot.rematch,
        "from": known,
        "log": [_entry(entry, mine=entry.id in mine) for entry in game.log[known:]],
    }


def of_rules(rules: HouseRules) -> dict[str, Any]:
    """Each round comes with how it is `said`, so that the phone need not know how to say it."""
    data = rules.to_data()
    for round, fields in zip(rules.rounds, data["rounds"], strict=True):
        example = [["".join(card) for card in meld] for meld in round.contract.example()]
        fields["said"] = {"words": round.words, "brief": round.brief, "example": example}
    return data


def _entry(entry: Entry, *, mine: bool) -> dict[str, Any]:
    data = entries.to_data(entry, defaults=False) | ({"mine": True} if mine else {})
    return data | {"rules": of_rules(entry.rules)} if isinstance(entry, RuleChange) else data
