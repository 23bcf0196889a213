"""A whole game whose answers were worked out apart from the code."""

import json
from pathlib import Path

DATA = Path(__file__).parent / "data"
WORKED = json.loads((DATA / "worked-game.json").read_text(encoding="utf-8"))
PLAYERS = WORKED["players"]
ROUNDS = WORKED["rounds"]
