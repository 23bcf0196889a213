"""The stated limits. Past one, the answer is a quick refusal that names it.

`make build` runs this file, to write the phone's copy of them.
"""

import json
from typing import Annotated

from scorekeeper.rules.declarations import Between, Length, Pattern

MIN_PLAYERS = 2
MAX_PLAYERS = 12
MAX_ROUNDS = 200
MAX_NAME = 40
MAX_HAND = 60
MAX_CARD_VALUE = 999
MAX_PENALTY_CARDS = 3
MAX_SCORE = 9_999
MAX_ENTRIES = 5_000
# A full game still takes the hands that it lacks, and its end.
MAX_LOG = MAX_ENTRIES + MAX_ROUNDS * (MAX_PLAYERS + 1) + 1
MAX_BUY_LIMIT = 20
MAX_MELDS = 8
MIN_MELD = 2
MAX_MELD = 13
MAX_NAMED_ADJUSTMENTS = 12
MAX_STEPS = 6  # of a joker cap, or of a deal by the number of players
MAX_WAYS = 8
MAX_MULTIPLIER = 5
MAX_ALTERNATIVES = 5  # to a round's contract
MAX_GAME_BUYS = 99
MAX_NOTES = 2_000  # of house rules
MAX_GAME_NOTE = 500
MAX_PLACE = 80

# The kinds of value that several declarations share.
Id = Annotated[str, Pattern("[A-Za-z0-9_-]{1,64}", "1 to 64 letters, digits or dashes")]
Name = Annotated[str, Length(1, MAX_NAME)]
Seat = Annotated[int, Between(0, MAX_PLAYERS - 1)]
Points = Annotated[int, Between(-MAX_SCORE, MAX_SCORE)]  # as they are added to a total
Value = Annotated[int, Between(0, MAX_CARD_VALUE)]

FOR_THE_PHONE = {
    "min_players": MIN_PLAYERS,
    "players": MAX_PLAYERS,
    "rounds": MAX_ROUNDS,
    "name": MAX_NAME,
    "hand": MAX_HAND,
    "card_value": MAX_CARD_VALUE,
    "penalty_cards": MAX_PENALTY_CARDS,
    "buy_limit": MAX_BUY_LIMIT,
    "score": MAX_SCORE,
    "entries": MAX_ENTRIES,
}

if __name__ == "__main__":
    print(json.dumps(FOR_THE_PHONE, indent=2))
