"""Keeping people's text from driving a terminal or a chat."""

import re

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def safe(text: str) -> str:
    """Spells out control codes and direction overrides, so that no name can drive the terminal."""
    return _CONTROLS.sub(lambda found: " " if found[0] == "\t" else ascii(found[0])[1:-1], text)


def unmentioned(text: str) -> str:
    """Puts a zero-width space after each @, so that a bot that posts the text mentions nobody."""
    return re.sub(r"@(?=[\w&!])", "@\u200b", text)
