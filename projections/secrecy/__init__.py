"""What players may not see, and the one filter that keeps it from them. docs/players.md has the rules."""
