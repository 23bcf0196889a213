"""The line beside Undo, on the phone and on the plain sheet, for the same seeded games."""

from random import Random

from scorekeeper.rules import entries
from scorekeeper.web.game import narration
from tests.rules.any_game import any_game, as_at

# The server goes on to say what these replaced or changed.
SAID_MORE_FULLY = {"hand", "went_out", "leave", "early_end", "rule_change"}
LINES = """async (copies) => {
  const lines = [];
  for (const copy of copies) {
    localStorage["game:any"] = JSON.stringify(copy);
    dispatchEvent(new Event("storage"));
    await new Promise((resolve) => setTimeout(resolve));
    lines.push(document.querySelector("#last").textContent);
  }
  return lines;
}"""


def as_held(game):
    return {
        "key": "any",
        "role": "household",
        "started_at": "2026-03-14T19:00:00+00:00",
        "played_on": "2026-03-14",
        "names": game.names,
        "players": [],
        "first_dealer": game.first_dealer,
        "buys_known": game.buys_known,
        "rules": game.first_rules.to_data(),
        "log": [entries.to_data(entry) | {"mine": True} for entry in game.log],
    }


def test_each_kind_of_entry_is_told_in_the_same_words(phone, server):
    phone.is_stocked()
    server.kill()
    phone.open(f"{phone.home}/app#/games/any")
    games = (any_game(Random(seed), most=60) for seed in range(40))
    states = [as_at(game, count) for game in games for count in range(1, len(game.log) + 1)]
    chosen = []
    for kind in entries.KINDS.keys() - {"undo"}:
        chosen += [state for state in states if state.log[-1].kind == kind][:12]
    told = set()
    for game, line in zip(chosen, phone.page.evaluate(LINES, [*map(as_held, chosen)]), strict=True):
        entry = game.log[-1]
        if not line.startswith("Check the scores"):
            full = narration.describe(game, entry)
            if game.current:  # the phone does not name the round that is on the table
                full = full.removeprefix(f"Round {game.current.number}: ")
            assert full.startswith(line) if entry.kind in SAID_MORE_FULLY else full == line, (
                full,
                line,
            )
            told.add(entry.kind)
    assert told == entries.KINDS.keys() - {"undo"}
