"""From facts to sentences, for every front end."""
