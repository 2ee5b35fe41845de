"""What the simulator reads straight from the tables, to compare with its own play."""

from sqlalchemy import func, select, text

from projections.reading import Reading
from projections.tables import feature_facts, states

_DAMAGE = text("SELECT sum(taken) FROM mulligan_effects WHERE campaign = :name")


def streams(reading: Reading) -> list[str]:
    """Every one that has a state, whether or not the story still knows it."""
    return list(reading.connection.scalars(select(states.c.stream).where(states.c.campaign == reading.campaign)))


def damage_taken(reading: Reading) -> int:
    """By the SQL views."""
    return int(reading.connection.scalar(_DAMAGE, {"name": reading.name}) or 0)


def operations_with_features(reading: Reading) -> int:
    """How many revisions have decided an action in which a feature was used."""
    query = select(func.count(feature_facts.c.revision.distinct()))
    return reading.connection.scalar(query.where(feature_facts.c.campaign == reading.campaign)) or 0
