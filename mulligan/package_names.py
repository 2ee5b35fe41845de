"""Checks that no package of a program's own hides one of Mulligan's three, which have common names."""

import sys
from importlib.util import find_spec
from pathlib import Path

_PACKAGES = ("adapters", "projections", "domain")


def require_own_packages() -> None:
    for name in _PACKAGES:
        loaded = sys.modules.get(name)
        found = getattr(loaded, "__file__", None) if loaded else getattr(find_spec(name), "origin", None)
        if not (found and Path(found).resolve().parent.parent == Path(__file__).resolve().parent.parent):
            where = f" ({found})" if found else ""
            raise ImportError(
                f"Mulligan has a package called `{name}`, and another of that name{where} hides it; "
                "rename that one, or run `mulligan` as a command or a server."
            )
