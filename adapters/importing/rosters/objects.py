"""Finding the characters in nested data: a list of them, a mapping by name, or one alone, at any depth."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from pydantic import ValidationError

from adapters.files.grids import squeezed, tidy
from adapters.importing.apps import exports
from adapters.importing.apps.hero import Hero
from adapters.importing.apps.model import Export
from adapters.importing.rosters.labels import hits_meaning, is_figure, meaning, meanings, reads_stat_blocks
from adapters.importing.rosters.records import Field, Hints, Problem, Record, Remarks
from adapters.importing.rosters.trees import Tree
from adapters.importing.stat_blocks import data
from domain import limits
from domain.engine.game import Game
from domain.refusal import Refusal

_PART = re.compile(
    "(?:base|core|combat)?(?:stats|statistics|statblock|attributes|info|details|sheet)"
    "|abilities|abilityscores|scores|combat|defences?|vitals|derived|identity|basics"
)
"""Keys that hold a part of one character's sheet."""
_GROUP = re.compile("party|characters|players|pcs|npcs|monsters|enemies|foes|creatures|members|combatants")
_AMOUNT = ("max", "maximum", "total", "average", "value", "score", "ac", "base", "bonus", "modifier", "mod")
"""Where a figure is an object, as `hp: {current: 3, max: 9}`, the first of these that it has."""
_MOST_UNREAD = 12
"""With no hit points and more values than this unread, an object is some program's own record, and no roster's."""

Node = dict[str, Tree]
Pairs = list[tuple[str, str]]


class ObjectReader:
    def __init__(self, game: Game, hints: Hints, remarks: Remarks) -> None:
        self._game, self._hints, self._remarks = game, hints, remarks
        self._has_foreign, self._counter = False, count(1)

    def groups(self, tree: Tree, fallback: str, line: int = 0) -> list[list[Record]]:
        """The records of each list or mapping. `fallback` names a character who is the whole tree."""
        groups = defaultdict[str, list[Record]](list)
        tree = exports.roster_in(tree, self._remarks.notes)
        for number, record in enumerate(self._records(tree, fallback, f"line {line}" if line else ""), start=1):
            record.line = line or number
            groups[record.place.rpartition(", ")[0]].append(record)
        records, hits = (each for group in groups.values() for each in group), hits_meaning(self._game)
        if self._has_foreign and not any(each.text(hits) or each.block or each.hero for each in records):
            return []
        return list(groups.values()) or ([] if line else [list(_bare_names(tree))])

    def _records(self, node: Tree, key: str, path: str) -> Iterator[Record]:
        if isinstance(node, list):
            places = [f"{path}, item {n}".removeprefix(", ") for n in range(1, len(node) + 1)]
            found = [list(self._records(each, "", place)) for each, place in zip(node, places, strict=True)]
            is_roster = not path or any(
                each[0].place == place for each, place in zip(found, places, strict=True) if each
            )
            for each, place, records in zip(node, places, found, strict=True):
                is_named = is_roster and isinstance(each, dict) and self._has(self._pairs(each), "name")
                yield from records or (self._record(each, "", place) if is_named and isinstance(each, dict) else ())
        elif isinstance(node, dict):
            pairs = self._pairs(node)
            if model := exports.model_of(node):
                yield self._exported(model, node, path or "the file")
            elif self._is_someone(node, pairs):
                yield from self._record(node, key if path else self._hints.name or key, path or "the file")
            else:
                for inner, value in node.items():
                    yield from self._records(value, inner, f"{path}, {inner[:40]}".removeprefix(", "))

    def _has(self, pairs: Pairs, meant: str | None) -> bool:
        return any(text and meaning(self._game, label) == meant for label, text in pairs)

    def _is_someone(self, node: Node, pairs: Pairs) -> bool:
        """A party with a name and a level of its own is still no character."""
        if self._has(pairs, hits_meaning(self._game)):
            return True
        known = {meant: text for label, text in pairs if text and (meant := meaning(self._game, label))}
        has_number = any(is_figure(meant) and text[0].isdigit() for meant, text in known.items())
        is_a_group = any(_GROUP.fullmatch(squeezed(key[:60])) for key in node)
        return not is_a_group and (has_number or ("name" in known and len(known) > 1))

    def _exported(self, model: type[Export], node: Node, place: str) -> Record:
        record = Record(place, [Field("name", tidy(str(node.get("name", ""))), place)])
        try:
            read = exports.read(model, node)
        except Refusal as refusal:
            record.problems.append(Problem(place, refusal.message))
            return record
        if isinstance(read, Hero):
            record.hero, record.is_player = read, True
            record.fields = [Field("name", self._hints.name or record.name, place)]
        elif reads_stat_blocks(self._game):
            record.block = read
        if not reads_stat_blocks(self._game):
            record.hero, record.is_player = None, False
            figures = ((meaning(self._game, "hp"), read.hp), (meaning(self._game, "ac"), read.ac))
            record.fields += [Field(meant, str(value), place) for meant, value in figures if meant]
            self._remarks.notes.append(f"{record.name} is for fifth edition, so only hit points and AC are read.")
        return record

    def _record(self, node: Node, key: str, place: str) -> Iterator[Record]:
        limits.check("The number of characters in a roster", next(self._counter), limits.CAST)
        pairs = self._pairs(node)[: limits.ROSTER_COLUMNS]
        unwanted = {squeezed(each) for each in self._hints.ignore}
        meant = meanings(self._game, ["" if squeezed(label) in unwanted else label for label, _ in pairs])
        record = Record(
            place, [Field(meant[n], tidy(pairs[n][1]), f"{place}, {pairs[n][0]}", pairs[n][0]) for n in meant]
        )
        unread = [label for number, (label, _) in enumerate(pairs) if number not in meant]
        is_foreign = sum(_size(node.get(label, "")) for label in unread) > _MOST_UNREAD
        if is_foreign and not (self._has(pairs, hits_meaning(self._game)) or record.text("ability")):
            self._remarks.pass_over(place, record.name or key)
            self._has_foreign = True
            return
        if "name" not in meant.values():
            record.fields.insert(0, Field("name", key, place))
        if reads_stat_blocks(self._game) and data.is_stat_block(node):
            try:
                monster = data.MonsterData.model_validate(node)
                record.block, record.is_player = monster.read(record.name), monster.player == "player"
                own = {f"value:{name}": text for name, text in monster.own_values().items()}
                record.fields = [each for each in record.fields if each.meaning not in own]
                record.fields += [Field(meant, text, place) for meant, text in own.items() if text]
                unread = [label for label in unread if not data.reads_key(label)]
            except ValidationError as error:
                cause = exports.misshapen("a stat block", error).message
                self._remarks.notes.append(f"{record.name} has only the plain figures. {cause}")
        self._remarks.ignored += [f"key {label[:40]}" for label in unread]
        yield record

    def _pairs(self, node: Node, depth: int = 2) -> Pairs:
        """An object's labels and texts, with those of its parts. Its own come first, and win."""
        own, parts = Pairs(), Pairs()
        for key, value in node.items():
            meant, is_part = meaning(self._game, key), bool(_PART.fullmatch(squeezed(key[:60])))
            is_part = is_part or (key in ("data", "fields") and "name" in node and "name" not in value)
            inner = self._pairs(value, depth - 1) if depth and is_part and isinstance(value, dict) else []
            if any(meaning(self._game, label) for label, _ in inner):
                parts += inner
            elif meant != "name" or isinstance(value, str):
                own.append((key, _text(value, meant) if meant else ""))
        said = {meaning(self._game, label) for label, _ in own if "max" not in label.casefold()} - {None}
        return own + [each for each in parts if meaning(self._game, each[0]) not in said or "max" in each[0].casefold()]


def _size(value: Tree) -> int:
    return 1 if isinstance(value, str) else sum(map(_size, value.values() if isinstance(value, dict) else value))


def _bare_names(tree: Tree) -> Iterator[Record]:
    """Under a key such as `party`, a list of names, or objects by name, with no figures at all."""
    for key, group in tree.items() if isinstance(tree, dict) else ():
        if (
            _GROUP.fullmatch(squeezed(key[:60]))
            and not isinstance(group, str)
            and _size(group) <= _MOST_UNREAD * len(group)
        ):
            for number, each in enumerate(group, start=1):
                name, place = each.get("name") if isinstance(each, dict) else each, f"{key}, item {number}"
                yield Record(place, [Field("name", name if isinstance(name, str) else "", place)], line=number)


def _text(value: Tree, meant: str) -> str:
    """A value as it would stand in a cell."""
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        texts = [_text(each, meant) for each in value]
        return texts[0] if is_figure(meant) and texts and texts[0][:1].isdigit() else ", ".join(texts)
    keyed = {squeezed(key[:60]): _text(each, "value:") for key, each in value.items()}
    amount = next((keyed[word] for word in _AMOUNT if keyed.get(word)), "")
    if is_figure(meant) and amount:
        return f"{keyed['current']}/{amount}" if keyed.get("current") and keyed.get("max") else amount
    pairs = [(keyed["name"], amount)] if "name" in keyed else [(key, keyed[squeezed(key[:60])]) for key in value]
    return ", ".join(f"{name} {'+' * text.isdigit()}{text}".strip() for name, text in pairs)
