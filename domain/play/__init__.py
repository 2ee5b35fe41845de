"""The seam between the engine and a game, and the rules that all games share."""
