"""A player disputes an action, and the GM rules on it."""
