"""All that a game imports. What is named here keeps working in every later release.

A game is a subclass of `Game`, named by an entry point in the group `mulligan.games`. `mulligan new-game NAME` writes
a small one to start from, and the manual's "Adding a game" says what each name is for.
"""

from mulligan.package_names import require_own_packages

require_own_packages()

from domain.engine import *  # noqa: E402, F403
from domain.engine import __all__ as __all__  # noqa: E402
