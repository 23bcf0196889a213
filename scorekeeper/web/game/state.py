"""What a phone is told: a game's rules, names and log, which it replays, and the household's pack.

The types of these are in `static/js/phone/types.ts`.
"""

import re
import zlib
from functools import cache
from typing import Any

from flask import current_app, render_template

from scorekeeper.rules import entries
from scorekeeper.rules.cards import bands
from scorekeeper.rules.entries import Entry, RuleChange
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import MAX_PLAYERS
from scorekeeper.rules.lineups import decks
from scorekeeper.rules.presets import PRESETS
from scorekeeper.scorebook import games, players, ranking, rulebook, versions
from scorekeeper.scorebook.games import LinkedGame
from scorekeeper.scorebook.stored_games import Stamp
from scorekeeper.web import clock
from scorekeeper.web.access import addresses, guard, sharing
from scorekeeper.web.rules import wording

LARGEST_IDENTITY = 2**53  # JavaScript's numbers are exact up to here


def pack() -> dict[str, Any]:
    """What a household phone needs for Home and New game, and the keys of the games to keep."""
    choices = {rulebook.LAST: rulebook.last_used()} | rulebook.choices()
    return {
        "players": players.known_names(),
        "by_typed_name": players.by_typed_name(),
        "last_table": players.last_table(),
        "choices": [
            _preset(ref) if ref in PRESETS else choice(ref, choices[ref]) for ref in choices
        ],
        "latest": games.to_keep(),
        "in_doubt": len(versions.games_in_doubt()),
        "lead": ranking.lead(clock.today().year),
        "former_address": addresses.former(),
        "welcome": sharing.welcome(),
    }


def identity(sent: object) -> int | None:
    """Read a player's identity as a phone sends it back. None is a name that was new to it."""
    return sent if type(sent) is int and 0 <= sent < LARGEST_IDENTITY else None


def tag(linked: LinkedGame, upto: int | None = None) -> str:
    """A mark that changes with anything that a phone should see, and with each release."""
    saved, release = linked.saved, current_app.static_url_path
    log = saved.game.log[:upto]
    details = (saved.game.names, saved.started_at, saved.played_on, saved.counts)
    rest = (details, linked.players, linked.rematch, _is_in_doubt(linked), guard.role(), release)
    return f"{len(log)}.{log[-1].id if log else ''}.{zlib.crc32(repr(rest).encode())}"


def _is_in_doubt(linked: LinkedGame) -> bool:
    return linked.saved.key in versions.games_in_doubt()


def of_game(linked: LinkedGame, since: str = "") -> dict[str, Any]:
    """A game's news. If only entries are new `since` that tag, it holds only those."""
    saved, game = linked.saved, linked.saved.game
    count = re.match(r"[0-9]{1,9}\b", since)
    known = int(count[0]) if count else 0
    if since != tag(linked, known):
        known = 0  # as when a backup was restored
    return {
        "key": saved.key,
        "tag": tag(linked),
        "role": guard.role(),
        "started_at": saved.started_at.isoformat(),
        "played_on": saved.played_on.isoformat(),
        "names": game.names,
        "players": linked.players,
        "first_dealer": game.first_dealer,
        "buys_known": game.buys_known,
        **({} if known else {"rules": of_rules(game.first_rules)}),
        "next_rules": game.rule_change and of_rules(game.next_rules),
        "imported": saved.imported,
        "counts": saved.counts,
        "in_doubt": _is_in_doubt(linked),
        "rematch": linked.rematch,
        "rematch_of": linked.rematch_of,
        "from": known,
        "log": [_entry(entry, saved.stamps[entry.id]) for entry in game.log[known:]],
    }


def of_rules(rules: HouseRules) -> dict[str, Any]:
    """The rules for a phone, with their words under `said`, since it cannot make those."""
    data = rules.to_data()
    for round, fields in zip(rules.rounds, data["rounds"], strict=True):
        example = [["".join(card) for card in meld] for meld in round.contract.example()]
        fields["said"] = {"words": round.words, "brief": round.brief, "example": example}
    data["said"] = {
        "bands": bands(rules.values)[:-2],  # without the ace and the joker
        "decks": [decks(count) for count in range(MAX_PLAYERS + 1)],
        "prose": render_template("rules/prose.html", rules=rules),
    }
    return data


def choice(ref: str, rules: HouseRules) -> dict[str, Any]:
    words = {"about": wording.before_the_deal(rules), "summary": wording.about(rules)}
    return {"ref": ref, "rules": of_rules(rules), **words}


@cache
def _preset(ref: str) -> dict[str, Any]:
    return choice(ref, PRESETS[ref])


def _entry(entry: Entry, stamp: Stamp) -> dict[str, Any]:
    data = entries.to_data(entry, defaults=False) | {"at": stamp.at.isoformat(timespec="seconds")}
    if stamp.device == guard.device():
        data["mine"] = True
    if isinstance(entry, RuleChange):
        data["rules"] = of_rules(entry.rules)
    return data
