"""What the simulator reads straight from the tables, to compare with its own play."""

from sqlalchemy import select, text

from projections.reading import Reading
from projections.tables import states

_DAMAGE = text("SELECT sum(taken) FROM mulligan_effects WHERE campaign = :name")


def streams(reading: Reading) -> list[str]:
    """Every one that has a state, whether or not the story still knows it."""
    return list(reading.connection.scalars(select(states.c.stream).where(states.c.campaign == reading.campaign)))


def damage_taken(reading: Reading) -> int:
    """By the SQL views."""
    return int(reading.connection.scalar(_DAMAGE, {"name": reading.name}) or 0)
