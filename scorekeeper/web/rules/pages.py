"""The rules page and the referee, for a game's own rules or for any that the household has."""

from statistics import mode

from flask import Blueprint, abort, g, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import MAX_ROUNDS
from scorekeeper.rules.melds import read_melds
from scorekeeper.rules.referee import judge
from scorekeeper.rules.rounds import Round
from scorekeeper.scorebook import games, rulebook
from scorekeeper.web.access.guard import open_to_guests
from scorekeeper.web.rules.wording import departures

pages = Blueprint("rules", __name__)


@pages.get("/rules")
def index() -> ResponseReturnValue:
    return render_template("rules/index.html", choices=rulebook.choices())


@pages.get("/rules/<ref>")
@pages.get("/games/<key>/rules")
@open_to_guests
def page(ref: str = "", key: str = "") -> ResponseReturnValue:
    rules, game, guessed = _find(ref, key)
    is_copy = (game or ref == rulebook.LAST) and g.role == "household"
    changes = departures(rules) if is_copy else []
    return render_template(
        "rules/page.html", rules=rules, game=game, guessed=guessed, changes=changes
    )


@pages.get("/rules/<ref>/referee")
@pages.get("/games/<key>/referee")
@open_to_guests
def referee(ref: str = "", key: str = "") -> ResponseReturnValue:
    rules, game, _ = _find(ref, key)
    now = game.current if game else None
    number = request.args.get("round", _usual_contract(now) if now else 1, int)
    if not 1 <= number <= (rules.length or MAX_ROUNDS):
        abort(404)
    number = (number - 1) % len(rules.rounds) + 1  # with no fixed length, the rounds repeat
    typed, verdict, error = request.args.get("melds", ""), None, ""
    try:
        melds = read_melds(typed)
        verdict = judge(melds, rules.rounds[number - 1], rules) if melds else None
    except ValueError as fault:
        melds, error = [], str(fault)
    return render_template(
        "rules/referee.html",
        rules=rules,
        number=number,
        typed=typed,
        melds=melds,
        verdict=verdict,
        error=error,
    )


def _usual_contract(round: Round) -> int:
    if round.house.own_contracts:
        return mode(round.made_before[seat] for seat in round.seats) + 1
    return round.number


def _find(ref: str, key: str) -> tuple[HouseRules, Game | None, bool]:
    """The rules, their game if they have one, and whether an import guessed them."""
    if key:
        saved = games.load(key)
        return saved.game.rules, saved.game, saved.imported
    return rulebook.find(ref) or abort(404), None, False
