"""The stated limits. Past one, the answer is a quick refusal that names it."""

MIN_PLAYERS = 2
MAX_PLAYERS = 12
MAX_ROUNDS = 30
MAX_NAME = 40
MAX_HAND = 60
MAX_CARD_VALUE = 999
MAX_PENALTY_CARDS = 3
MAX_SCORE = 9_999
MAX_ENTRIES = 5_000
