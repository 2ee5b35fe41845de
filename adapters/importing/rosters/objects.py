"""Finding the characters in nested data: a list of them, a mapping by name, or one alone, at any depth."""

import re
from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

from adapters.files.grids import squeezed, tidy
from adapters.importing.rosters import monsters
from adapters.importing.rosters.headings import hits_meaning, is_figure, meaning, meanings
from adapters.importing.rosters.records import Field, Hints, Record, Remarks
from adapters.importing.rosters.trees import Tree
from domain import limits
from domain.engine.game import Game

_PART = re.compile(
    "(?:base|core|combat|derived|basic|character)?(?:stats|statistics|statblock|attributes|info|details|sheet)"
    "|abilities|abilityscores|scores|combat|defences?|vitals|derived|fields|system|data|identity|basics|character"
)
"""Keys that hold a part of one character's sheet."""
_GROUPS = "party|characters|players|pcs|npcs|monsters|enemies|foes|creatures|members|combatants"
_APART = re.compile(
    "sav|mod|bonus|attack|action|weapon|armor$|invent|equip|item|spell|feat|trait|compan|famil|mount|pet|form|class"
    f"|race|background|profic|{_GROUPS}"
)
"""Keys whose figures are not the character's own."""
_OF_A_STAT_BLOCK = re.compile("actions|abilities|proficiencies|immun|resist|challenge|^cr$|type$|^stats$|sav|skill")
_AMOUNT = ("max", "maximum", "total", "average", "value", "score", "ac", "base", "bonus", "modifier", "mod")
"""Where a figure is an object, as `hp: {current: 3, max: 9}`, the first of these that it has."""

Pairs = list[tuple[str, str]]


class _Found(NamedTuple):
    place: str
    pairs: Pairs
    node: dict[str, Tree]


class ObjectReader:
    def __init__(self, game: Game, hints: Hints, remarks: Remarks) -> None:
        self._game, self._hints, self._remarks = game, hints, remarks

    def records(self, tree: Tree, fallback: str, place: str = "", line: int = 0) -> list[Record]:
        """`fallback` names a character who is the whole tree. Bare names count only for want of anyone with figures."""
        found = list(self._characters(tree, self._hints.name or fallback, place))
        found = found or list(self._named(tree, place))
        found = found or ([] if line else list(self._listed(tree)))
        limits.check("The number of characters in a roster", len(found), limits.CAST)
        found = self._beside_hit_points(found)
        left_out: dict[str, None] = {}
        records = [self._record(Record((0, line or n), each.place), each, left_out) for n, each in enumerate(found)]
        self._remarks.ignored += [f"key {label[:40]}" for label in left_out]
        return records

    def _beside_hit_points(self, found: list[_Found]) -> list[_Found]:
        """A list in which nobody has hit points, next to one in which some do, is of items or spells."""
        hits, lists = hits_meaning(self._game), [each.place.rpartition(", ")[0] for each in found]
        has_hits = (any(meaning(self._game, label) == hits for label, _ in each.pairs) for each in found)
        wanted = set(compress(lists, has_hits))
        if not wanted:
            return found
        self._remarks.ignored += [f"key {path or 'at the top'}" for path in dict.fromkeys(lists) if path not in wanted]
        return [each for each, path in zip(found, lists, strict=True) if path in wanted]

    def _record(self, record: Record, found: _Found, left_out: dict[str, None]) -> Record:
        pairs = found.pairs[: limits.ROSTER_COLUMNS]
        unwanted = {squeezed(each) for each in self._hints.ignore}
        meant = meanings(self._game, ["" if squeezed(label) in unwanted else label for label, _ in pairs])
        for number, (label, text) in enumerate(pairs):
            if number in meant:
                record.fields.append(Field(meant[number], tidy(text), f"{record.place}, {label}", label))
        if monsters.reads_stat_blocks(self._game):
            monsters.read_data(self._game, record, found.node)
        for number, (label, _) in enumerate(pairs):
            if number in meant:
                self._remarks.understand(label, meant[number])
            elif not (record.entry and _OF_A_STAT_BLOCK.search(squeezed(label))):
                left_out[label] = None
        return record

    def _characters(self, node: Tree, key: str, path: str) -> Iterator[_Found]:
        if isinstance(node, list):
            figured = [list(self._characters(each, "", _item(path, n))) for n, each in enumerate(node, start=1)]
            beside = any(found[0].place == _item(path, n) for n, found in enumerate(figured, start=1) if found)
            for number, (each, found) in enumerate(zip(node, figured, strict=True), start=1):
                yield from found or (self._named([each], path, number) if beside else ())
        elif isinstance(node, dict):
            pairs = self._pairs(node, self._is_named(node))
            named = any(meaning(self._game, label) == "name" for label, _ in pairs)
            figures = [text for label, text in pairs if is_figure(meaning(self._game, label))]
            if any(named or text[:1].isdigit() for text in figures) and not self._holds_others(node, pairs):
                yield _Found(path or "the file", pairs if named else [("name", key), *pairs], node)
            else:
                for inner, value in node.items():
                    yield from self._characters(value, inner, f"{path}, {inner[:40]}" if path else inner[:40])

    def _holds_others(self, node: dict[str, Tree], pairs: Pairs) -> bool:
        """A party with a level of its own is still no character."""
        hits = hits_meaning(self._game)
        if any(meaning(self._game, label) == hits for label, _ in pairs):
            return False
        groups = (each for each in node.values() if not isinstance(each, str))
        members = (each for group in groups for each in (group.values() if isinstance(group, dict) else group))
        labels = (label for each in members if isinstance(each, dict) for label, _ in self._pairs(each, False))
        return any(meaning(self._game, label) == hits for label in labels)

    def _named(self, node: Tree, path: str, first: int = 1) -> Iterator[_Found]:
        if isinstance(node, list):
            for number, each in enumerate(node, start=first):
                if isinstance(each, dict) and self._is_named(each):
                    yield _Found(_item(path, number), self._pairs(each, True), each)
        elif isinstance(node, dict):
            pairs = self._pairs(node, True)
            if self._is_named(node) and len(meanings(self._game, [label for label, _ in pairs[:99]])) > 1:
                yield _Found(path or "the file", pairs, node)
            else:
                for key, value in node.items():
                    yield from self._named(value, key[:40])

    def _listed(self, tree: Tree) -> Iterator[_Found]:
        """Under a key such as `party`, a list of names, or objects by name, with no figures at all."""
        for key, group in tree.items() if isinstance(tree, dict) else ():
            if not re.fullmatch(_GROUPS, squeezed(key[:60])):
                continue
            if isinstance(group, list):
                names = ((n, each) for n, each in enumerate(group, start=1) if isinstance(each, str))
                yield from (_Found(_item(key, n), [("name", name)], {}) for n, name in names)
            elif isinstance(group, dict):
                for name, each in group.items():
                    if isinstance(each, dict):
                        own = [] if self._is_named(each) else [("name", name)]
                        yield _Found(f"{key}, {name[:40]}", own + self._pairs(each, True), each)

    def _is_named(self, node: dict[str, Tree]) -> bool:
        return any(isinstance(value, str) and meaning(self._game, key) == "name" for key, value in node.items())

    def _pairs(self, node: dict[str, Tree], whole: bool, depth: int = 3) -> Pairs:
        """An object's labels and texts, with those of its parts. If it is surely one character's, of any part."""
        own, parts = Pairs(), Pairs()
        for key, value in node.items():
            meant, word = meaning(self._game, key), squeezed(key[:60])
            inner = Pairs()
            if depth and isinstance(value, dict) and not _APART.match(word) and meant != "skill":
                is_part = bool(_PART.fullmatch(word))
                if is_part or (whole and not meant and not self._is_named(value)):
                    inner = [
                        pair
                        for pair in self._pairs(value, whole and is_part, depth - 1)
                        if meaning(self._game, pair[0])
                    ]
            if inner:
                parts += inner
            elif meant != "name" or isinstance(value, str):
                own.append((key, _text(value, is_figure(meant)) if meant else ""))
        said = {meaning(self._game, label) for label, _ in own if "max" not in label.casefold()} - {None}
        return own + [each for each in parts if meaning(self._game, each[0]) not in said or "max" in each[0].casefold()]


def _item(path: str, number: int) -> str:
    return f"{path}, item {number}" if path else f"item {number}"


def _text(value: Tree, is_figure: bool) -> str:
    """A value as it would stand in a cell."""
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        texts = [_text(each, is_figure) for each in value]
        return texts[0] if is_figure and texts and texts[0][:1].isdigit() else ", ".join(texts)
    keyed = {squeezed(key[:60]): each for key, each in value.items()}
    amount = next((_text(keyed[word], True) for word in _AMOUNT if keyed.get(word)), "")
    if is_figure and amount:
        return amount
    pairs = [(keyed["name"], amount)] if "name" in keyed else [(key, _text(each, True)) for key, each in value.items()]
    return ", ".join(f"{_text(name, False)} {'+' * text.isdigit()}{text}".strip() for name, text in pairs)
