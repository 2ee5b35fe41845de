"""The exports of other programs. Each is a pydantic model of the fields that are used, and nothing in it is guessed."""
