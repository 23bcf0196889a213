"""The household's own house rules, saved by name."""

from datetime import UTC, datetime

from sqlalchemy import delete, select

from scorekeeper.rules.checks import RefusedError
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.presets import PRESETS, SHANGHAI
from scorekeeper.scorebook import stored_games
from scorekeeper.scorebook.players import name_key
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, HouseRulesRow

LAST = "last"


def own() -> dict[str, HouseRules]:
    """By the name that they have in addresses, in the order of their names."""
    rows = db.session.scalars(select(HouseRulesRow).order_by(HouseRulesRow.name_key))
    return {str(row.id): HouseRules.from_data(row.rules) for row in rows}


def choices() -> dict[str, HouseRules]:
    return own() | PRESETS


def find(ref: str) -> HouseRules | None:
    return last_used() if ref == LAST else PRESETS.get(ref) or own().get(ref)


def ref_of(name: str) -> str | None:
    row = _named(name)
    return str(row.id) if row else None


def last_used() -> HouseRules:
    """As the latest game left them, unless the rules of that name were edited since."""
    is_guess = GameRow.entries.any(position=1, device=stored_games.IMPORTER)
    query = select(GameRow).filter_by(buys_known=True, binned_at=None).where(~is_guess)
    game = db.session.scalar(query.order_by(GameRow.started_at.desc()).limit(1))
    if game is None:
        return SHANGHAI
    edited = _named(game.rules_name)
    if edited and edited.saved_at > game.started_at:
        return HouseRules.from_data(edited.rules)
    return stored_games.read(game).game.next_rules


def save(rules: HouseRules, ref: str | None = None) -> str:
    """Replace the rules saved under `ref`, or else add them, and give their ref.

    Raises RefusedError if other rules have the name.
    """
    with writing():
        row = _named(rules.name)
        taken = row and str(row.id) != ref and HouseRules.from_data(row.rules) != rules
        if taken or name_key(rules.name) in (name_key(each.name) for each in PRESETS.values()):
            raise RefusedError(f"Other rules are called {rules.name}. Choose another name.")
        row = row or (ref and db.session.get(HouseRulesRow, int(ref))) or HouseRulesRow()
        row.name_key, row.rules = name_key(rules.name), rules.to_data()
        row.saved_at = datetime.now(UTC)
        db.session.add(row)
        db.session.flush()
        return str(row.id)


def forget(ref: str) -> None:
    with writing():
        db.session.execute(delete(HouseRulesRow).filter_by(id=int(ref)))


def _named(name: str) -> HouseRulesRow | None:
    return db.session.scalar(select(HouseRulesRow).filter_by(name_key=name_key(name)))
