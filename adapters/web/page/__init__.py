"""The page: a shell with no data in it, and the parts that the server renders for whoever holds a token."""
