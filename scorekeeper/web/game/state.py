"""What a game's page is sent: its views, and the data with which its script counts and moves on.

All phones at a table see the same views, so they are made once for each state of the game.
"""

from collections.abc import Callable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from flask import render_template, url_for
from flask_wtf.csrf import generate_csrf
from markupsafe import Markup

from scorekeeper.rules.entries import Action, PlayEntry, Undo
from scorekeeper.rules.game import Game
from scorekeeper.rules.limits import MAX_HAND, MAX_SCORE
from scorekeeper.rules.rounds import Round
from scorekeeper.scorebook.snapshots import Snapshot
from scorekeeper.web.access import guard
from scorekeeper.web.game import narration

T = TypeVar("T")

_made: WeakKeyDictionary[Snapshot, dict[object, Any]] = WeakKeyDictionary()


def update(snapshot: Snapshot) -> dict[str, Any]:
    game, role = snapshot.saved.game, guard.role()
    last = None if role == "reader" else snapshot.saved.last_action_of(guard.device())
    data = _once(snapshot, "data", lambda: _data(snapshot)) | {
        "csrf": generate_csrf(),
        "undo": last and _once(snapshot, ("undo", last.id), lambda: _undo(game, last)),
    }
    return {"html": _once(snapshot, role, lambda: _views(snapshot, role)), "data": data}


def _once(snapshot: Snapshot, name: object, make: Callable[[], T]) -> T:
    made = _made.setdefault(snapshot, {})
    if name not in made:
        made[name] = make()
    found: T = made[name]
    return found


def _views(snapshot: Snapshot, role: str) -> Markup:
    saved = snapshot.saved
    context = {"key": saved.key, "game": saved.game, "imported": saved.imported}
    return Markup(
        render_template("game/views.html", rematch=snapshot.rematch, role=role, **context)
    )


def _data(snapshot: Snapshot) -> dict[str, Any]:
    game = snapshot.saved.game
    return {
        "version": len(game.log),
        "tag": snapshot.tag,
        "rematch": snapshot.rematch and url_for("play.game", key=snapshot.rematch),
        "names": game.names,
        "values": game.rules.values,
        "named": game.rules.adjustments,
        "penaltyCards": game.rules.penalty_cards,
        "buyPoints": game.rules.buy_points,
        "callPoints": game.rules.shanghai_points,
        "buysKnown": game.buys_known,
        "maxHand": MAX_HAND,
        "maxScore": MAX_SCORE,
        "endedEarly": game.early_end is not None,
        "rounds": [_round(round) for round in game.rounds],
    }


def _round(round: Round) -> dict[str, Any]:
    return {
        "number": round.number,
        "deal": round.rules.deal,
        "limit": round.rules.buy_limit,
        "seats": round.seats,
        "moved": round.moved,
        "redeals": round.redeals,
        "buys": round.buys,
        "ending": round.ending and {"id": round.ending.id, "seat": round.ending.seat},
        "hands": [h and {"id": h.id, "cards": h.cards, "total": h.total} for h in round.hands],
        "extras": [
            {"id": e.id, "seat": e.seat, "points": round.worth(e), "caller": vars(e).get("caller")}
            for e in round.extras
        ],
    }


def _undo(game: Game, entry: Action) -> dict[str, Any]:
    """With the round as Undo would leave it, since the script has no log to replay."""
    undo: dict[str, Any] = {"id": entry.id, "words": narration.describe(game, entry)}
    if isinstance(entry, PlayEntry):
        undo["round"] = _round(game.plus(Undo(id="", target=entry.id)).rounds[entry.round - 1])
    return undo
