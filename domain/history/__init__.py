"""The journal, and changes to the past."""
