"""Looking back: games, players and statistics."""
