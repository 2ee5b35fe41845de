"""The games that Mulligan plays. A new one is a folder beside these, and a line here."""

GAMES = {
    "dear-darkness": "domain.games.dear_darkness:DearDarkness",
    "rainwall": "domain.games.rainwall:Rainwall",
    "ydin": "domain.games.ydin:Ydin",
    "generic": "domain.games.generic:Generic",
    "5e": "domain.games.fifth_edition:FifthEdition",
}
"""Each is written as an entry point, so that a command imports only the game of its campaign."""
