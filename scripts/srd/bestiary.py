"""Writes an edition's bestiary: what the reader of stat blocks makes of each monster, and then the corrections."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import yaml

from adapters.games.books import entry_from
from adapters.importing.stat_blocks.actions import named
from adapters.importing.stat_blocks.monsters import monster_entry
from adapters.importing.stat_blocks.stat_block import StatBlock
from domain.engine.books import Entry, from_book_value
from domain.games.fifth_edition.features.keys import EFFECTS
from domain.games.fifth_edition.features.short_form import idle_keys
from domain.games.fifth_edition.terms import Values

CORRECTIONS = Path(__file__).with_name("corrections")


def corrected_entries(
    blocks: Iterable[StatBlock], edition: str, spells: Mapping[str, Entry], features: Mapping[str, Entry]
) -> list[Entry]:
    """`corrections/README.md` has the form of a correction. One that fits no monster stops the script."""
    entries = {block.name: monster_entry(block, spells, features) for block in blocks}
    for correction in yaml.load((CORRECTIONS / f"{edition}.yaml").read_text(encoding="utf-8"), yaml.CBaseLoader):
        patterns = correction.pop("for")
        for pattern in [patterns] if isinstance(patterns, str) else patterns:
            names = [name for name in entries if fnmatchcase(name, pattern)]
            if not names:
                raise SystemExit(f"{edition}.yaml corrects {pattern}, and there is no such monster.")
            entries |= {name: _corrected(entries[name], entry_from(correction | {"name": name})) for name in names}
    return sorted(entries.values(), key=lambda entry: entry.name)


def _corrected(monster: Entry, correction: Entry) -> Entry:
    gone = Values(correction.values).words("without")
    parts = {part.name: part for part in monster.parts if part.name not in gone}
    for part in correction.parts:
        parts[part.name] = _corrected_part(parts.get(part.name, Entry(name=part.name)), part)
    left = [name for name in Values(monster.values).words("unplayed") if name not in gone]
    left = [name for name in left if name.removeprefix("what sets off ") not in (*parts, *gone)]
    values = {key: value for key, value in monster.values.items() if key != "unplayed"}
    for key, value in correction.values.items():
        if key in ("resist", "immune", "vulnerable", "kind"):
            values[key] = ",".join(dict.fromkeys([*Values(values).words(key), *value.split(",")]))
        elif key not in ("without", "unplayed"):
            values[key] = value
    if left := left + Values(correction.values).words("unplayed"):
        values["unplayed"] = ",".join(left)
    return Entry(name=monster.name, values=values, parts=tuple(parts.values()))


def _corrected_part(part: Entry, correction: Entry) -> Entry:
    """Steps of its own, or a shared trait, take the place of the effects that were read."""
    gone = {"without", "unplayed", *Values(correction.values).words("without")}
    if "do" in correction.values or "feature" in correction.values:
        gone.update(EFFECTS)
    values = {key: value for key, value in part.values.items() if key not in gone}
    while "spell" not in values and (idle := next(idle_keys(values), None)):
        del values[idle[0]]
    return part.but(values=values | {key: value for key, value in correction.values.items() if key != "without"})


def write_book(file: Path, entries: Iterable[Entry]) -> None:
    heading = "# Written by scripts/srd, from the System Reference Document. NOTICE.txt has its licence."
    lines = [heading, *(line for entry in entries for line in _lines(entry))]
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def _lines(monster: Entry) -> Iterator[str]:
    yield f"- name: {_flow(monster.name)}"
    yield from (f"  {key}: {_flow(value)}" for key, value in monster.values.items())
    if monster.parts:
        yield "  parts:"
    for part in monster.parts:
        values = {key: from_book_value(value) for key, value in part.values.items()}
        yield f"    - {_flow({'name': part.name} | values)}"


def _flow(data: Any) -> str:
    """As YAML on one line. PyYAML would quote `yes` and every number, though the books read all values as text."""
    if isinstance(data, dict):
        return "{" + ", ".join(f"{key}: {_flow(value)}" for key, value in data.items()) + "}"
    if isinstance(data, list):
        return "[" + ", ".join(map(_flow, data)) + "]"
    return str(data) if re.fullmatch(r"-?\w[\w +/'()<>=-]*", data) else json.dumps(data, ensure_ascii=False)


def print_counts(blocks: Iterable[StatBlock], entries: Iterable[Entry], features: Mapping[str, Entry]) -> None:
    """An action is counted as printed, and is played in full only if each of its variants is."""
    monsters = {entry.name: entry for entry in entries}
    the_gms = yaml.load((CORRECTIONS / "always_the_gms.yaml").read_text(encoding="utf-8"), yaml.CBaseLoader)
    attacks, saves = list[bool](), list[bool]()
    for block in blocks:
        monster = monsters[block.name]
        left = [name for name in _left(monster, features) if name not in the_gms]
        for action in (each for section, listed in block.sections.items() if section != "traits" for each in listed):
            names = (named(action.name)[0], *re.findall(r"\n\W*(\w+ Breath)\.", action.text))
            is_whole = not any(named(each)[0] in names for each in left)
            if re.search(r"(?:Weapon|Spell) Attack:|Attack Roll:", action.text):
                attacks.append(is_whole)
            elif re.search(r"DC \d+ [\w ]+ saving throw|Saving Throw:", action.text):
                saves.append(is_whole)
    whole = [all(name in the_gms for name in _left(monster, features)) for monster in monsters.values()]
    for what, counted in (
        ("attacks, with their riders", attacks),
        ("other actions that call for a save", saves),
        ("monsters, but for movement, senses and what needs a map", whole),
    ):
        print(f"  {sum(counted)} of {len(counted)} {what} ({sum(counted) / len(counted):.1%})")


def _left(monster: Entry, features: Mapping[str, Entry]) -> Iterator[str]:
    """The names of the traits and moves that are not played in full. Spells are counted with the spellbook."""
    yield from Values(monster.values).words("unplayed")
    for part in monster.parts:
        shared = part.values.get("feature", "")
        values = features[part.name if shared == "yes" else shared].values if shared else {}
        if "unplayed" in values | part.values:
            yield part.name
