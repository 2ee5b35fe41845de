"""Changing the past: amending, striking, inserting, undoing, and the preview of each."""
