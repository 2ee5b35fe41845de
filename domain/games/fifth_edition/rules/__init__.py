"""The rules that every feature meets: d20 tests, damage, dying, statuses, the sheet and time."""
