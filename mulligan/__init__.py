"""Mulligan's Python API. What is named here is stable: only a major release may break it.

import mulligan

with mulligan.open("campaigns.db") as store:
    campaign = store.new("Dusk", rules="generic")
    campaign.send("add", name="Ana", values={"hp": 12})
    campaign.send("damage", target="Ana", amount=5, label="fall")
    preview = campaign.amend("fall", amount=3)
    preview.apply()
    campaign.board()
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mulligan.package_names import require_own_packages

if TYPE_CHECKING:
    from mulligan.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> Any:
        """Imports on first use, so that the command can catch Ctrl-C while it starts."""
        if name == "__all__" or name[0].isupper() or name == "open":
            require_own_packages()
            api = import_module("mulligan.api")
            if name in ("__all__", *api.__all__):
                return getattr(api, name)
        raise AttributeError(f"module 'mulligan' has no attribute {name!r}")
