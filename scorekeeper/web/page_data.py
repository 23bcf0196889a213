"""What the game's script is told, so that it can count and move on without asking again."""

from typing import Any

from flask_wtf.csrf import generate_csrf

from scorekeeper.rules.entries import Action, RoundEntry, Undo
from scorekeeper.rules.game import Game
from scorekeeper.rules.limits import MAX_HAND, MAX_SCORE
from scorekeeper.rules.rounds import Round


def page_data(game: Game, last_action: Action | None) -> dict[str, Any]:
    return {
        "csrf": generate_csrf(),
        "names": game.names,
        "values": game.rules.values,
        "penaltyCards": game.rules.penalty_cards,
        "buyPoints": game.rules.buy_points,
        "maxHand": MAX_HAND,
        "maxScore": MAX_SCORE,
        "endedEarly": game.early_end is not None,
        "rounds": [_round(round) for round in game.rounds],
        "undo": last_action and _undo(game, last_action),
    }


def _round(round: Round) -> dict[str, Any]:
    return {
        "number": round.number,
        "deal": round.rules.deal,
        "limit": round.rules.buy_limit,
        "buys": round.buys,
        "ending": round.ending and {"id": round.ending.id, "seat": round.ending.seat},
        "hands": [h and {"id": h.id, "cards": h.cards, "total": h.total} for h in round.hands],
    }


def _undo(game: Game, entry: Action) -> dict[str, Any]:
    """With the round as Undo would leave it, since the script has no log to replay."""
    if not isinstance(entry, RoundEntry):
        return {"id": entry.id}
    undone = game.plus(Undo(id="", target=entry.id))
    return {"id": entry.id, "round": _round(undone.rounds[entry.round - 1])}
