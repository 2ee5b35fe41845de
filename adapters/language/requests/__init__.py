"""The commands that are not actions, by subject."""
