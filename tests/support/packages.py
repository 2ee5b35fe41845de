"""Games as installed packages, put on the path as pip would put them."""

import importlib
import re
import shutil
import sys
from pathlib import Path

from adapters.games import registry
from domain.aggregates.event import EVENT_TYPES
from domain.games import GAMES

PAGE = (Path(__file__).parents[2] / "docs/adding-a-game.md").read_text(encoding="utf-8")
(EMBERS,), (HEARTH,) = (re.findall(rf"^```{kind}\n(.*?)^```", PAGE, re.M | re.S) for kind in ("python", "text"))


def embers(*edits):
    """The source of the manual's game, with each (old, new) replaced."""
    source = EMBERS
    for old, new in edits:
        assert old in source, old
        source = source.replace(old, new)
    return source


def look_again():
    importlib.invalidate_caches()
    registry._declared.cache_clear()
    for name in registry.LOADED.keys() - GAMES.keys():
        del registry.LOADED[name]


class Packages:
    def __init__(self, folder):
        self.folder, self._modules = folder, []

    def install(self, source=EMBERS, game="embers", package="mulligan-embers"):
        module = package.replace("-", "_")
        (about := self.folder / f"{module}-1.0.dist-info").mkdir(parents=True)
        (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
        (about / "entry_points.txt").write_text(f"[mulligan.games]\n{game} = {module}:Rules\n")
        (self.folder / f"{module}.py").write_text(source, encoding="utf-8")
        self._modules.append(module)
        look_again()

    def uninstall_all(self):
        """As if the process had then been started again."""
        shutil.rmtree(self.folder, ignore_errors=True)
        for module in self._modules:
            sys.modules.pop(module, None)
        for topic in [topic for topic, model in EVENT_TYPES.items() if model.__module__ in self._modules]:
            del EVENT_TYPES[topic]
        look_again()
