"""What players may not see, and the one filter that keeps it from them. docs/secrets.md has the rules."""
