"""The character aggregate: its state, and its events by subject."""
