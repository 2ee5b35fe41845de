"""Stable SQL views, for those who would rather write a query. They show the story as it now stands."""

from sqlalchemy import Connection

from projections.facts import FIGURES
from projections.tables import FEATURE_FIGURES, STANDING

_STORY = f"campaigns c JOIN story s ON s.campaign = c.id AND s.until = {STANDING}"

_TAKES = f"{_STORY} JOIN takes t ON t.campaign = c.id AND t.action = s.action AND t.revision = s.revision"
_FACTS_OF_THE_TAKE = "combat_facts d ON d.campaign = c.id AND d.position = s.position AND d.revision = s.revision"
_FACTS = f"{_TAKES} JOIN {_FACTS_OF_THE_TAKE}"

_MARKED = "m.campaign = c.id AND m.unmarked IS NULL AND s.home BETWEEN m.first_action AND m.last_action"
_SESSION = f"coalesce(t.session, (SELECT min(m.session) FROM marks m WHERE {_MARKED}))"
_WHEN = f"c.name AS campaign, s.position, s.action, d.fight, {_SESSION} AS session"


def _figure(name: str) -> str:
    party, kinds, column = FIGURES[name]
    counts = f"d.{party} = p.stream AND d.kind IN ({', '.join(map(repr, kinds))})"
    return f"CAST(sum(CASE WHEN {counts} THEN d.{column} ELSE 0 END) AS BIGINT) AS {name}"


VIEWS = {
    "mulligan_characters": """
        SELECT c.name AS campaign, p.stream AS id, p.name, p.side, p.present, p.hidden, p.hits, p.max_hits,
               p.wounds, p.flaws, p.statuses
        FROM campaigns c JOIN states p ON p.campaign = c.id WHERE p.name IS NOT NULL""",
    "mulligan_actions": f"""
        SELECT c.name AS campaign, s.position, s.action, t.status, t.verb, p.name AS actor, t.fight, t.fight_name,
               t.round, {_SESSION} AS session, t.played_at
        FROM {_TAKES}
        LEFT JOIN states p ON p.campaign = c.id AND p.stream = t.actor""",
    "mulligan_effects": f"""
        SELECT c.name AS campaign, s.position, s.action, p.stream AS id, p.name, {", ".join(map(_figure, FIGURES))},
               max(CASE WHEN d.target = p.stream THEN d.location END) AS location, u.hits
        FROM {_STORY}
        JOIN character_effects u ON u.campaign = c.id AND u.position = s.position AND u.revision = s.revision
        JOIN states p ON p.campaign = c.id AND p.stream = u.stream
        LEFT JOIN {_FACTS_OF_THE_TAKE} AND p.stream IN (d.actor, d.target)
        WHERE p.name IS NOT NULL GROUP BY c.name, s.position, s.action, p.stream, p.name, u.hits""",
    "mulligan_dice": """
        SELECT c.name AS campaign, d.action, d.die, d.sides, d.face, d.source, p.name AS roller
        FROM campaigns c JOIN dice d ON d.campaign = c.id
        LEFT JOIN states p ON p.campaign = c.id AND p.stream = d.roller""",
    "mulligan_attacks": f"""
        SELECT {_WHEN}, d.actor_name AS attacker, d.target_name AS target, d.weapon, d.kind AS result,
               t.round, d.d20, d.total, d.needed, d.detail AS advantage
        FROM {_FACTS} WHERE d.kind IN ('miss', 'hit', 'critical')""",
    "mulligan_damage": f"""
        SELECT {_WHEN}, d.actor_name AS source, d.target_name AS target, d.amount, d.weapon, d.damage_type, d.cause,
               d.location
        FROM {_FACTS} WHERE d.kind = 'damage'""",
    "mulligan_healing": f"""
        SELECT {_WHEN}, d.actor_name AS healer, d.target_name AS target, d.amount, d.kind = 'rest' AS by_rest
        FROM {_FACTS} WHERE d.kind IN ('healing', 'rest')""",
    "mulligan_features": f"""
        SELECT c.name AS campaign, s.position, s.action, t.fight, {_SESSION} AS session, t.round, p.name AS owner,
               f.feature, f.counter, {", ".join(f"f.{name}" for name in FEATURE_FIGURES)}
        FROM {_TAKES}
        JOIN feature_facts f ON f.campaign = c.id AND f.position = s.position AND f.revision = s.revision
        LEFT JOIN states p ON p.campaign = c.id AND p.stream = f.owner""",
    "mulligan_fights": """
        SELECT campaign, fight, max(fight_name) AS name, min(CASE WHEN action = fight THEN session END) AS session,
               max(round) AS rounds, min(played_at) AS began_at
        FROM mulligan_actions WHERE fight IS NOT NULL GROUP BY campaign, fight""",
    "mulligan_sessions": """
        SELECT campaign, session, count(*) AS actions, count(fight_name) AS fights, min(played_at) AS began_at,
               max(played_at) AS ended_at
        FROM mulligan_actions WHERE session IS NOT NULL GROUP BY campaign, session""",
}


def create_views(connection: Connection) -> None:
    for name, query in VIEWS.items():
        connection.exec_driver_sql(f"CREATE VIEW {name} AS {query}")


def drop_views(connection: Connection) -> None:
    for name in reversed(VIEWS):
        connection.exec_driver_sql(f"DROP VIEW IF EXISTS {name}")
