"""The JSON archive: everything but secrets. `docs/formats.md` describes it.

Every later release must read what this one writes, so add fields with defaults, and raise
VERSION when an older release could not read the result.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import Any

from scorekeeper.exchange import FileError, log_check
from scorekeeper.exchange.archive_fields import GameFields, Heading, StampFields, as_first_released
from scorekeeper.exchange.sheets.dates import YEARS
from scorekeeper.rules import declarations, entries, reader
from scorekeeper.rules.conflicts import conflicts
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import MAX_GAME_NOTE, MAX_NAME, MAX_PLACE
from scorekeeper.rules.reader import Limits, ReadError
from scorekeeper.scorebook.batches import Batch
from scorekeeper.scorebook.players import name_key, tidy_name
from scorekeeper.scorebook.stored_games import SavedGame, Stamp, without_vacant_names

FORMAT = "scorekeeper-archive"
VERSION = 4
# How the first release began an export. It could not yet say `past_limits`.
_FIRST_EXPORTS = b'{"format":"scorekeeper-archive","version":1,\n"players":[\n'

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def write(batch: Batch) -> bytes:
    """One line for each player, set of house rules and game."""
    former, merged = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    for key, name in batch.former_names.items():
        (merged if key in batch.merged_names else former)[name].append(key)
    lists: dict[str, Iterable[object]] = {
        "damaged": batch.damaged,
        "players": (
            {
                "name": name,
                "hidden": hidden,
                "former_names": former[name],
                "merged_names": merged[name],
            }
            for name, hidden in batch.players.items()
        ),
        "house_rules": (declarations.to_data(rules) for rules in batch.house_rules),
        "games": (_game_data(saved, batch.rematches.get(saved.key)) for saved in batch.games),
    }
    parts = [f'{{"format":"{FORMAT}","version":{VERSION}'.encode()]
    if batch.past_limits:
        parts.append(b'"past_limits":true')
    for name, items in lists.items():
        lines = b",\n".join(_encode(item).encode() for item in items)
        parts.append(b'"%b":[\n%b\n]' % (name.encode(), lines))
    return b",\n".join(parts) + b"}\n"


def _game_data(saved: SavedGame, rematch_of: str | None) -> dict[str, Any]:
    game = saved.game
    return {
        "key": saved.key,
        "started_at": saved.started_at.isoformat(),
        "played_on": saved.played_on.isoformat(),
        "place": saved.place,
        "note": saved.note,
        "counts": saved.counts,
        "binned_at": saved.binned_at and saved.binned_at.isoformat(),
        "rematch_of": rematch_of,
        "names": game.names,
        "first_dealer": game.first_dealer,
        "buys_known": game.buys_known,
        "rules": declarations.to_data(game.first_rules, defaults=False),
        "log": [
            entries.to_data(entry, defaults=False)
            | {"device": saved.stamps[entry.id].device, "at": saved.stamps[entry.id].at.isoformat()}
            for entry in game.log
        ],
    }


def is_past_limits(batch: Batch) -> bool:
    """Whether it holds rules that the first release took, and today's limits would not."""
    kept = [*batch.house_rules, *(saved.game.first_rules for saved in batch.games)]
    kept += [e.rules for s in batch.games for e in s.game.log if type(e) is entries.RuleChange]
    try:
        for text in {_encode(declarations.to_data(rules, defaults=False)) for rules in kept}:
            reader.read(HouseRules, json.loads(text), reader.as_declared)
    except ReadError:
        return True
    return any(
        len(saved.place) > MAX_PLACE
        or len(saved.note) > MAX_GAME_NOTE
        or any(len(getattr(entry, "name", "")) > MAX_NAME for entry in saved.game.log)
        for saved in batch.games
    )


def is_archive(data: bytes) -> bool:
    """Whether it is meant as JSON, so that a broken archive is not tried as a score sheet."""
    start = data[:4096].decode(json.detect_encoding(data), errors="ignore")
    return bool(re.match(r'\s*\{\s*["}]', start))


def read(data: bytes) -> Batch:
    """Raises FileError."""
    try:
        document = json.loads(data, object_hook=_game_as_text)
    except (ValueError, RecursionError) as error:
        line = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise FileError(f"The archive is cut short or damaged{line}. Export it again.") from error
    if not isinstance(document, dict) or document.pop("format", None) != FORMAT:
        raise FileError("This JSON file is not a Scorekeeper archive.")
    if type(document.get("version")) is int and document["version"] > VERSION:
        raise FileError("This archive is from a newer Scorekeeper. Upgrade to import it.")
    past_limits = document.get("past_limits") is True or data.startswith(_FIRST_EXPORTS)
    try:
        return _batch(document, as_first_released if past_limits else reader.as_declared)
    except ReadError as error:
        raise FileError(f"The archive cannot be used: {error}.") from error


class _Waiting(str):
    """A game waits its turn as text. As objects, games would need five times the memory."""


def _game_as_text(data: dict[str, Any]) -> object:
    return _Waiting(json.dumps(data, separators=(",", ":"))) if "log" in data else data


def _batch(document: dict[str, Any], limits: Limits) -> Batch:
    texts = document.pop("games", None)
    heading = reader.read(Heading, document, limits)
    if not isinstance(texts, list):
        raise ReadError("should be a list", "games")
    games, rematches, never_sat = [], {}, set()
    for position, text in enumerate(texts):
        try:
            data = json.loads(text) if isinstance(text, _Waiting) else text
            fields = reader.read(GameFields, data, limits)
            games.append(saved := _game(fields, limits))
        except ReadError as error:
            raise error.within("games", position) from None
        texts[position] = None
        never_sat |= {*map(tidy_name, fields.names)} - {*saved.game.names}
        if fields.rematch_of:
            rematches[fields.key] = fields.rematch_of
    players = [
        replace(player, name=_name(player.name, "players", n, "name"))
        for n, player in enumerate(heading.players)
    ]
    house_rules = [_sensible(each, "house_rules", n) for n, each in enumerate(heading.house_rules)]
    _check_distinct("players", [name_key(player.name) for player in players])
    _check_distinct("house_rules", [name_key(rules.name) for rules in house_rules])
    _check_distinct("games", [saved.key for saved in games])
    never_sat -= {name for saved in games for name in saved.game.names}
    players = [player for player in players if player.name not in never_sat]
    merged = {name_key(tidy_name(old)): each.name for each in players for old in each.merged_names}
    return Batch(
        games,
        {player.name: player.hidden for player in players},
        house_rules,
        rematches,
        {name_key(tidy_name(old)): each.name for each in players for old in each.former_names}
        | merged,
        list(map(tidy_name, heading.damaged)),
        merged_names=frozenset(merged),
    )


def _game(fields: GameFields, limits: Limits) -> SavedGame:
    log, stamps = [], {}
    for position, line in enumerate(fields.log):
        try:
            stamp = {name: line.pop(name) for name in ("device", "at") if name in line}
            entry = entries.from_data(line, limits)
            if isinstance(entry, entries.RuleChange):
                entry = replace(entry, rules=_sensible(entry.rules, "rules"))
            stamps[entry.id] = Stamp(**vars(reader.read(StampFields, stamp, limits)))
        except ReadError as error:
            raise error.within("log", position) from None
        log.append(entry)
    # A vacant seat has no name.
    names = tuple(name and _name(name, "names", seat) for seat, name in enumerate(fields.names))
    rules = _sensible(fields.rules, "rules")
    game = Game(rules, names, fields.first_dealer, tuple(log), fields.buys_known)
    log_check.check(game)
    game = without_vacant_names(game)
    _check_distinct("names", [name_key(name) for name in game.names])
    return SavedGame(
        fields.key,
        replace(game),  # without what the checks worked out, which a long archive has no room for
        stamps,
        fields.started_at,
        _possible_day(fields),
        fields.place,
        fields.note,
        fields.binned_at,
        fields.counts,
    )


def _possible_day(fields: GameFields) -> date:
    """A wrong clock may have dated a game in year 1 or 9999. Then it gets the day that it began,
    or else the nearest that a game may have."""
    day = fields.played_on if fields.played_on.year in YEARS else fields.started_at.date()
    return max(date(YEARS[0], 1, 1), min(day, date(YEARS[-1], 12, 31)))


def _name(typed: str, *place: str | int) -> str:
    """A name may be printed in a terminal, so it loses any control characters."""
    if not 0 < len(name := tidy_name(typed)) <= MAX_NAME:
        raise ReadError(f"should be a name of 1 to {MAX_NAME} characters", *place)
    return name


def _sensible(rules: HouseRules, *place: str | int) -> HouseRules:
    for name, reason in conflicts(rules):
        raise ReadError(f"has a conflict in {name}: {tidy_name(reason).rstrip('.')}", *place)
    return replace(rules, name=tidy_name(rules.name) or "Unnamed rules")


def _check_distinct(field: str, keys: list[str]) -> None:
    first: dict[str, int] = {}
    for position, key in enumerate(keys):
        if key and first.setdefault(key, position) != position:
            raise ReadError(f"is the same as {field}[{first[key]}]", field, position)
