"""Read models built from events alone, and the queries on them."""
