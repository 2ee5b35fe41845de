"""One file may speak of someone twice: in two tables, or in a table and under a heading."""

import re
from collections import defaultdict
from collections.abc import Sequence

from adapters.importing.rosters.fields import first_number
from adapters.importing.rosters.headings import hits_meaning, is_figure
from adapters.importing.rosters.records import Record, Remarks
from domain import names
from domain.engine.game import Game

_Index = defaultdict[str, list[tuple[Record, frozenset[str]]]]
"""The roster's records, with the words of their names, under each of those words."""
_NOT_OF_THE_ROSTER = "Rows of a table with no hit points are passed over, unless they name just one of the roster."


def joined(
    game: Game, groups: Sequence[list[Record]], remarks: Remarks, *, strangers: bool, repeats: bool
) -> list[Record]:
    """The groups with hit points are the roster, and the others add to it. Those that they alone name are passed over,
    unless `strangers` are wanted. With no hit points anywhere, the groups with any figures are the roster. With
    `repeats`, two of the roster who share a name are two people.
    """
    meant = [{each.meaning for record in group for each in record.fields} for group in groups]
    leads = [hits_meaning(game) in each for each in meant]
    if not any(leads):
        leads = [bool(each - {"name"}) for each in meant]
    roster, having = list[Record](), _Index(list)
    for leading in (True, False):
        for group in (group for group, lead in zip(groups, leads, strict=True) if lead == leading):
            for record, known in zip(group, _same_people(group, having), strict=True):
                if known and not (leading and (repeats or _differ(known, record))):
                    _add_to(known, record, remarks)
                elif leading or strangers or not any(leads):
                    roster.append(record)
                    for word in (words := _words(record.name)):
                        having[word].append((record, words))
                else:
                    remarks.pass_over(record.place, record.name)
                    remarks.notes += [_NOT_OF_THE_ROSTER] * (_NOT_OF_THE_ROSTER not in remarks.notes)
    return roster


def _words(name: str) -> frozenset[str]:
    return frozenset(map(names.key, re.findall(r"\w+", name[:200])))


def _same_people(group: list[Record], having: _Index) -> list[Record | None]:
    """For each of the group, the one of the roster who has that name, or the only one whose name is a form of it."""
    exact, alike = list[list[Record]](), list[list[Record]]()
    for words in (_words(record.name) for record in group):
        near = {id(each): (each, its) for word in words for each, its in having[word][:200]}.values()
        exact.append([each for each, its in near if its == words])
        alike.append(exact[-1] or [each for each, its in near if its < words or words < its])
    claims = defaultdict[int, int](int)
    for each in (each for found in alike for each in found):
        claims[id(each)] += 1
    return [
        found[0] if len(found) == 1 and (sure or claims[id(found[0])] == 1) else None
        for sure, found in zip(exact, alike, strict=True)
    ]


def _differ(one: Record, other: Record) -> bool:
    """Two with figures of their own are one person only if the figures agree."""
    pairs = ((one.text(each.meaning), each.text) for each in other.fields if is_figure(each.meaning) and each.text)
    numbers = ((first_number(mine, True), first_number(theirs, True)) for mine, theirs in pairs)
    return any(mine.isdigit() and theirs.isdigit() and mine != theirs for mine, theirs in numbers)


def _add_to(known: Record, record: Record, remarks: Remarks) -> None:
    """Where both give a figure, one that is no number, such as `=this.hp` or `see above`, adds nothing."""
    repeats = [each for each in record.fields if is_figure(each.meaning) and known.text(each.meaning)]
    echoes = [each for each in repeats if each.meaning == "value:initiative" or not re.search("[0-9]", each.text)]
    known.fields += [each for each in record.fields if each.meaning != "name" and each not in echoes]
    known.afterwards += record.afterwards
    known.problems += record.problems
    known.entry = known.entry or record.entry
    if _words(known.name) != _words(record.name):
        remarks.notes.append(f"{record.name} ({record.place}) is taken to be {known.name}.")
