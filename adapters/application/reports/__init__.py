"""Questions about the story. They only read."""
