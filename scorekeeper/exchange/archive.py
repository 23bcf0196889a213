"""The JSON archive: everything but secrets. `docs/data.md` describes it.

Every later release must read what this one writes, so add fields with defaults, and raise
VERSION when an older release could not read the result.
"""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import fields
from datetime import date, datetime
from typing import Any, get_args

from scorekeeper.exchange import FileError, log_check
from scorekeeper.exchange.shapes import (
    ShapeError,
    flag,
    list_of,
    mapping,
    matching,
    one_of,
    optional,
    pair,
    record,
    text,
    whole,
)
from scorekeeper.rules import entries, limits
from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.contracts import Contract
from scorekeeper.rules.entries import KINDS, NOBODY, UNKNOWN, Entry, WentOut
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules, Latecomer, RoundRules
from scorekeeper.scorebook.batches import Batch, in_bulk
from scorekeeper.scorebook.players import name_key, tidy_name
from scorekeeper.scorebook.stored_games import SavedGame, Stamp

FORMAT = "scorekeeper-archive"
VERSION = 1
MAX_LABEL = 200  # a place, or the name of rules or of a bonus


@in_bulk()
def write(batch: Batch) -> bytes:
    """One line for each player, set of house rules and game."""
    lists: dict[str, Iterable[dict[str, Any]]] = {
        "players": ({"name": name, "hidden": hidden} for name, hidden in batch.players.items()),
        "house_rules": (rules.to_data() for rules in batch.house_rules),
        "games": (_game_data(saved, batch.rematches.get(saved.key)) for saved in batch.games),
    }
    parts = [f'{{"format":"{FORMAT}","version":{VERSION}'.encode()]
    for name, items in lists.items():
        lines = b",\n".join(_encode(item).encode() for item in items)
        parts.append(b'"%b":[\n%b\n]' % (name.encode(), lines))
    return b",\n".join(parts) + b"}\n"


def is_archive(data: bytes) -> bool:
    """Whether it is meant as JSON, so that a broken archive is not tried as a score sheet."""
    start = data[:4096].decode(json.detect_encoding(data), errors="ignore")
    return bool(re.match(r'\s*\{\s*["}]', start))


@in_bulk()
def read(data: bytes, progress: Callable[[int, int], None] | None = None) -> Batch:
    """Raises FileError."""
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        line = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise FileError(f"The archive is cut short or damaged{line}. Export it again.") from error
    if not isinstance(document, dict) or document.pop("format", None) != FORMAT:
        raise FileError("This JSON file is not a Scorekeeper archive.")
    if type(document.get("version")) is int and document["version"] > VERSION:
        raise FileError("This archive is from a newer Scorekeeper. Upgrade to import it.")
    whole_archive = record(_batch, **_HEADINGS, games=list_of(_GAME, progress=progress))
    try:
        return whole_archive(document)  # type: ignore[no-any-return]
    except ShapeError as error:
        raise FileError(f"The archive cannot be used: {error}. Export it again.") from error


_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
_DEFAULTS = {kind: {each.name: each.default for each in fields(KINDS[kind])} for kind in KINDS}


def _game_data(saved: SavedGame, rematch_of: str | None) -> dict[str, Any]:
    game = saved.game
    return {
        "key": saved.key,
        "started_at": saved.started_at.isoformat(),
        "played_on": saved.played_on.isoformat(),
        "place": saved.place,
        "note": saved.note,
        "binned_at": saved.binned_at and saved.binned_at.isoformat(),
        "rematch_of": rematch_of,
        "names": game.names,
        "first_dealer": game.first_dealer,
        "buys_known": game.buys_known,
        "rules": game.first_rules.to_data(),
        "log": [_entry_data(entry, saved.stamps[entry.id]) for entry in game.log],
    }


def _entry_data(entry: Entry, stamp: Stamp) -> dict[str, Any]:
    usual = _DEFAULTS[entry.kind]
    data = {k: v for k, v in entries.to_data(entry).items() if k == "kind" or v != usual[k]}
    return data | {"device": stamp.device, "at": stamp.at.isoformat()}


def _batch(
    version: int,
    players: tuple[dict[str, Any], ...],
    house_rules: tuple[HouseRules, ...],
    games: tuple[tuple[SavedGame, str | None], ...],
) -> Batch:
    _check_distinct("players", [name_key(player["name"]) for player in players])
    _check_distinct("house_rules", [name_key(rules.name) for rules in house_rules])
    _check_distinct("games", [saved.key for saved, _ in games])
    return Batch(
        [saved for saved, _ in games],
        {player["name"]: player.get("hidden", False) for player in players},
        list(house_rules),
        {saved.key: former for saved, former in games if former},
    )


def _game(
    *,
    names: tuple[str, ...],
    rules: HouseRules,
    first_dealer: int,
    buys_known: bool,
    log: tuple[tuple[Entry, Stamp], ...],
    key: str,
    started_at: datetime,
    played_on: date,
    place: str = "",
    note: str = "",
    binned_at: datetime | None = None,
    rematch_of: str | None = None,
) -> tuple[SavedGame, str | None]:
    _check_distinct("names", [name_key(name) for name in names])
    game = Game(rules, names, first_dealer, tuple(entry for entry, _ in log), buys_known)
    log_check.check(game)
    stamps = {entry.id: stamp for entry, stamp in log}
    return SavedGame(key, game, stamps, started_at, played_on, place, note, binned_at), rematch_of


def _entry(value: Any) -> tuple[Entry, Stamp]:
    if type(value) is not dict:
        raise ShapeError("must be an object")
    head = _HEAD({name: value.pop(name) for name in ("kind", "device", "at") if name in value})
    return _ENTRIES[head["kind"]](value), Stamp(head["device"], head["at"])


def _check_distinct(field: str, keys: list[str]) -> None:
    first: dict[str, int] = {}
    for position, key in enumerate(keys):
        if first.setdefault(key, position) != position:
            raise ShapeError(f"is the same as {field}[{first[key]}]", field, position)


def _name(value: Any) -> str:
    name = tidy_name(_LABEL(value))
    if not 0 < len(name) <= limits.MAX_NAME:
        raise ShapeError(f"must be a name of 1 to {limits.MAX_NAME} characters")
    return name


def _day(value: Any) -> date:
    try:
        return date.fromisoformat(value)
    except (TypeError, ValueError):
        raise ShapeError("must be a date like 2026-03-14") from None


def _moment(value: Any) -> datetime:
    try:
        moment = datetime.fromisoformat(value)
        offset = moment.utcoffset()
        # In the first year and the last, a change of time zone can overflow.
        if offset is not None and not offset.total_seconds() % 60 and 1 < moment.year < 9999:
            return moment
    except (TypeError, ValueError):
        pass
    raise ShapeError("must be a time like 2026-03-14T19:30:00+01:00")


_LABEL = text(MAX_LABEL)
_ID = matching("[A-Za-z0-9_-]{1,64}", "1 to 64 letters, digits or dashes")
_POINTS = whole(-limits.MAX_SCORE, limits.MAX_SCORE)
_SEAT = whole(0, limits.MAX_PLAYERS - 1)
_MELDS = list_of(whole(limits.MIN_MELD, limits.MAX_MELD), 0, limits.MAX_MELDS)
_ROUND = record(
    RoundRules,
    contract=record(Contract, books=_MELDS, runs=_MELDS),
    deal=whole(1, limits.MAX_HAND),
    buy_limit=optional(whole(0, limits.MAX_BUY_LIMIT)),
    no_discard=flag,
)
_RULES = record(
    HouseRules,
    name=_LABEL,
    rounds=list_of(_ROUND, 1, limits.MAX_ROUNDS),
    values=mapping(dict.fromkeys(RANKS, whole(0, limits.MAX_CARD_VALUE)), RANKS),
    penalty_cards=whole(0, limits.MAX_PENALTY_CARDS),
    buy_points=_POINTS,
    adjustments=list_of(pair(_LABEL, _POINTS), 0, limits.MAX_NAMED_ADJUSTMENTS),
    shanghai_call=flag,
    shanghai_points=_POINTS,
    latecomer=one_of(get_args(Latecomer)),
    joker_cap=list_of(
        pair(whole(1, limits.MAX_HAND), whole(0, limits.MAX_MELD)), 0, limits.MAX_CAP_STEPS
    ),
    ace_may_be_low=flag,
    notes=text(limits.MAX_NOTES),
)
# Every field of every kind of entry. A kind's dataclass says which ones it has.
_FIELDS = {
    **dict.fromkeys(("id", "target"), _ID),
    **dict.fromkeys(("seat", "caller", "after", "dealer"), _SEAT),
    **dict.fromkeys(("total", "points"), optional(_POINTS)),
    **dict.fromkeys(("confirmed", "named"), flag),
    **dict.fromkeys(("name", "replaces"), _LABEL),
    "round": whole(1, limits.MAX_ROUNDS),
    "number": whole(1, limits.MAX_ENTRIES),
    "redeals": optional(whole(0, limits.MAX_ENTRIES)),
    "buys": optional(whole(0, limits.MAX_ENTRIES)),
    "cards": list_of(one_of(RANKS), 0, limits.MAX_HAND),
    "order": list_of(_SEAT, 0, limits.MAX_PLAYERS),
    "rules": _RULES,
}
_ENTRIES = {kind: record(cls, **_FIELDS) for kind, cls in KINDS.items()} | {
    WentOut.kind: record(
        WentOut, **_FIELDS | {"seat": lambda s: s if s in (NOBODY, UNKNOWN) else _SEAT(s)}
    )
}
_HEAD = mapping({"kind": one_of(KINDS), "device": _LABEL, "at": _moment}, ("kind", "device", "at"))
_GAME = record(
    _game,
    key=_ID,
    started_at=_moment,
    played_on=_day,
    place=_LABEL,
    note=text(limits.MAX_NOTES),
    binned_at=optional(_moment),
    rematch_of=optional(_ID),
    names=list_of(_name, limits.MIN_PLAYERS, limits.MAX_PLAYERS),
    first_dealer=_SEAT,
    buys_known=flag,
    rules=_RULES,
    log=list_of(_entry, 0, limits.MAX_ENTRIES),
)
_HEADINGS = {
    "version": whole(1, VERSION),
    "players": list_of(mapping({"name": _name, "hidden": flag}, ["name"])),
    "house_rules": list_of(_RULES),
}
