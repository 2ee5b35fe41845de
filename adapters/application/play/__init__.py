"""Playing a session: what someone can do next, reactions, notes and sessions."""
