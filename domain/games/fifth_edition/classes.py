"""Copying a class, a subclass or a species out of the books, with every feature of every level."""

from typing import Any

from domain.engine import Books, Entry, Key, Refusal, entries_with, from_book_value, phrase, to_book_value
from domain.games.fifth_edition.shelf import CLASSES, FEATURES, entry_named, find_in_books, without_qualifier
from domain.games.fifth_edition.terms import Values, slug

KEYS = ("class", "subclass", "species")
"""The keys of a sheet that name one, which are also their types."""
OTHER = Entry(name="Other", values={"type": "class", "of": "other"})
"""Stands for a class that the books lack. It gives levels and nothing else."""


def bundle_named(kind: str, typed: str, books: Books) -> Entry:
    """The entry, with the features that its `levels` name written out under `has`."""
    if (kind, slug(typed)) == ("class", "other"):
        return OTHER
    entries = {entry.name: entry for entry in entries_with(books(CLASSES), kind) if entry.values.get("type") == kind}
    words = f"-{slug(typed)}-"
    within = [name for name in entries if f"-{slug(name)}-" in words]
    name = (
        max(within, key=len)
        if within
        else find_in_books(typed, {each: each for each in entries}, phrase("There is no {kind}", kind=kind))
    )
    return written_out(entries[name], books)


def written_out(entry: Entry, books: Books) -> Entry:
    values = dict(entry.values)
    has: list[Any] = list(from_book_value(values.get("has", "")) or ())
    for level, names in dict(from_book_value(values.pop("levels", "")) or {}).items():
        for typed in names if isinstance(names, list) else Values({"names": names}).words("names"):
            feature = entry_named(typed.strip(), books, FEATURES)
            fields = {key: from_book_value(value) for key, value in feature.values.items() if key not in ("type", "of")}
            has.append({"name": without_qualifier(feature.name), "from-level": level} | fields)
    if values["type"] == "class":
        values["of"] = slug(entry.name)
    return entry.but(values=values | ({"has": to_book_value(has)} if has else {}))


def spelt_classes(values: dict[str, str], found: list[Entry]) -> dict[str, str]:
    """`class` in its usual spelling and, if it gives levels, the `level` that they come to."""
    written = [word.partition(":")[2].strip() for word in Values(values).words("class")]
    names = [slug(entry.name) for entry in found]
    if len(set(names)) < len(names) or (len(names) > 1 and not all(written)):
        raise Refusal("bad-value", "Give each class once, with its level: class=barbarian:3,sorcerer:2.")
    if not any(written):
        return {"class": ",".join(names) or "none"}
    levels = [int(Key("A class's level", low=1, high=20).read(level)) for level in written]
    classes = ",".join(f"{name}:{level}" for name, level in zip(names, levels, strict=True))
    return {"class": classes if len(names) > 1 else names[0], "level": str(sum(levels))}
