"""A campaign's own entries as lines of a fight file, each just before the first action that needs it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from domain import names
from domain.engine.books import Entry, from_book_value
from domain.history.spelling import line
from domain.history.take import Take
from domain.history.variants import naming
from projections.reading import Reading


class _Version(NamedTuple):
    revision: int
    book: str
    entry: Entry


class HomebrewLines:
    """Remembers what it has written, since an entry may have been replaced between two actions that use it."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._versions: dict[str, dict[tuple[str, str], list[_Version]]] = {}
        self._written: dict[tuple[str, str], Entry] = {}
        for revision, extension in zip(reading.journal.book_revisions, reading.book_extensions(), strict=True):
            for book, entries in extension.by_book.items():
                for entry in entries:
                    namesakes = self._versions.setdefault(names.key(entry.name.partition(" (")[0]), {})
                    namesakes.setdefault((book, names.key(entry.name)), []).append(_Version(revision, book, entry))
        self._named = naming(each[0].entry.name for group in self._versions.values() for each in group.values())

    def needed_by(self, take: Take) -> Iterator[str]:
        if self._named:
            yield from self._named_in(take.intent.stored_json().decode(), take, set())

    def _named_in(self, text: str, take: Take, seen: set[str]) -> Iterator[str]:
        """An entry comes after those that it names, as a class does its features."""
        for name in dict.fromkeys(map(names.key, self._named.findall(text) if self._named else ())):
            if name in seen:
                continue
            seen.add(name)
            for key, versions in self._versions.get(name, {}).items():
                if version := self._used_by(take, versions):
                    yield from self._named_in(version.entry.stored_json().decode(), take, seen)
                    if self._written.get(key) != version.entry:
                        self._written[key] = version.entry
                        yield line(["homebrew", "--entry", _as_yaml({version.book: _written(version.entry)})])

    def _used_by(self, take: Take, versions: list[_Version]) -> _Version | None:
        """The one that it has a copy of, or else the latest when it was last given its options."""
        stored = take.intent.stored_json()
        if copied := [each for each in versions if each.entry.stored_json() in stored]:
            return copied[-1]
        alike = (row for row in self._reading.all_takes(take.action) if row.take.intent.options == take.intent.options)
        entered = min((row.revision for row in alike), default=self._reading.journal.revision)
        return next((each for each in reversed(versions) if each.revision < entered), None)


def _written(entry: Entry) -> dict[str, Any]:
    values = {key: from_book_value(value) for key, value in entry.values.items()}
    return {"name": entry.name, **values} | ({"parts": list(map(_written, entry.parts))} if entry.parts else {})


def _as_yaml(data: dict[str, Any]) -> str:
    import yaml

    class Untyped(yaml.SafeDumper):
        """Books read every value as text, so `on` and `5` need no quotes."""

        yaml_implicit_resolvers: dict[Any, Any] = {}

    return yaml.dump(
        data, Dumper=Untyped, default_flow_style=True, sort_keys=False, allow_unicode=True, width=2**30
    ).strip()
