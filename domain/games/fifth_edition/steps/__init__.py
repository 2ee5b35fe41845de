"""The steps that a feature can take. Importing a module adds its steps to the language."""

from domain.games.fifth_edition.steps import attack, changes, counters, damage, endings, flow, health, save, statuses

__all__ = ["attack", "changes", "counters", "damage", "endings", "flow", "health", "save", "statuses"]
