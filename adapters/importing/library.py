"""Finding the entry of a campaign's books that another program, or a person, calls by a slightly different name."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from domain.engine.books import Entry

_TITLES = re.compile(r"(?i)\b(?:path|way|oath|circle|college|school|warrior|domain|patron|bloodline|sorcery|of|the)\b")


@dataclass
class Library:
    """Nothing is found by a near spelling, since a wrong entry is worse than none."""

    books: Mapping[str, Mapping[str, Entry]]
    _spellings: dict[str, dict[frozenset[str], str]] = field(default_factory=dict)

    def entry(self, book: str, *names: str) -> Entry | None:
        """The entry for the first of the names that has one."""
        if book not in self._spellings:
            self._spellings[book] = {words_of(name): name for name in self.books.get(book, ())}
        found = (self._spellings[book].get(words_of(name)) for name in names)
        return next((self.books[book][name] for name in found if name), None)

    def spell(self, name: str) -> Entry | None:
        """The SRD leaves out the wizard whom a spell is named for."""
        bare = re.sub(r"^\w+['’]s ", "", name := name.removesuffix(" (Legacy)"))
        return self.entry("spells", name, bare, *([f"Arcane {bare}", f"Arcanist's {bare}"] if bare != name else []))

    def bundles(self, *kinds: str) -> list[Entry]:
        return [each for each in self.books["classes"].values() if each.values.get("type") in kinds]

    def bundle(self, kind: str, name: str, of: str = "") -> str:
        """A class, subclass or species. `Life Domain` is Life, and a Sea Elf is an Elf. A subclass is `of` a class."""
        words = _title_words(name)
        fitting = [
            each.name
            for each in self.bundles(kind)
            if (_title_words(each.name) <= words if kind == "species" else _title_words(each.name) == words)
            and (kind != "subclass" or words_of(each.values.get("of", "")) <= words_of(of))
        ]
        return max(fitting, key=len, default="")


def words_of(name: str) -> frozenset[str]:
    """The same for `Light Crossbow`, `crossbows, light` and, as Foundry closes it up, `lightcrossbow`."""
    text = re.sub("['’]", "", name.casefold()).replace("crossbow", " crossbow")
    return frozenset(word.removesuffix("s") for word in re.findall(r"[\w+]+", text))


def _title_words(name: str) -> set[str]:
    return set(re.findall(r"[\w-]+", _TITLES.sub("", name.partition("(")[0]).casefold().replace("half ", "half-")))
