"""Finding requests by their verbs, so that declaring one is all that it takes.

Importing every request would slow the start of each command. So the application's source files are searched for their
`verb = "…"` lines, and only the module with the wanted verb is imported.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TypeVar

Kind = TypeVar("Kind")

_VERB = re.compile(rb'\n    verb = "([a-z-]+)"')


@cache
def _modules_by_verb() -> dict[str, str]:
    folder = Path(__file__).parent
    return {
        verb.decode(): ".".join([__package__, *file.relative_to(folder).with_suffix("").parts])
        for file in folder.rglob("*.py")
        for verb in _VERB.findall(file.read_bytes())
    }


class Catalogue(Mapping[str, Kind]):
    """Every request that has a verb, in alphabetical order. A class enters itself in `declared` when it is imported."""

    def __init__(self) -> None:
        self.declared: dict[str, Kind] = {}
        self.elsewhere: dict[str, str] = {}
        """The modules, by verb, of requests that are declared above the application. The command's wiring adds them."""

    def __getitem__(self, verb: str) -> Kind:
        if verb not in self.declared:
            import_module(self.elsewhere.get(verb) or _modules_by_verb()[verb])
        return self.declared[verb]

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self.declared.keys() | self.elsewhere.keys() | _modules_by_verb().keys()))

    def __len__(self) -> int:
        return len(list(iter(self)))
