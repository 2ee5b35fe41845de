"""Summaries of the story, a chapter at a time, so that a question about a whole campaign reads little of it.

A chapter is so many positions. Its summary is made when its last take is, and is good for as long as that take
stands, because any change to the past makes all later takes anew. Dice are counted by so many revisions instead.

Each kind is plain JSON, made by one function from rows, and has another that adds a later one to it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from operator import add
from typing import Any

from sqlalchemy import ColumnElement, and_, bindparam, func, select

from projections.deeds import ATTACKS, Dated, Deed
from projections.reading import Query, unindexed
from projections.tables import STANDING, TALLIES, deeds, dice, same_take, story, touches

CHAPTER = 1_000
Rows = Iterable[Sequence[Any]]
Summary = dict[str, Any]
_NO_MISS = [0, 0, ""]
_CONTENDING = (*ATTACKS, "damage", "healing")


def deed_rows(stands: ColumnElement[bool]) -> Query:
    """For `dated`, given the condition that picks the story's rows."""
    columns = (story.c.position, story.c.action, deeds.c.fight, deeds.c.session, *(deeds.c[f] for f in Deed._fields))
    query = select(*columns).select_from(story.join(deeds, same_take(deeds, story))).where(stands)
    return query.order_by(story.c.position, deeds.c.place)


def dated(rows: Rows) -> Iterator[Dated]:
    return (Dated._make((*row[:4], Deed._make(row[4:]))) for row in rows)


def tally_rows(stands: ColumnElement[bool]) -> Query:
    """Each take's streams are `listed` from the index alone, and their rows then fetched by their whole key.

    Given a plain join, SQLite 3.54 reads all of the campaign's touches again for every position.
    """
    listed = touches.alias("listed")
    same = (touches.c[name] == listed.c[name] for name in ("campaign", "stream", "revision"))
    joined = story.join(listed, same_take(listed, story))
    joined = joined.join(touches, and_(*same, touches.c.position == unindexed(listed.c.position)))
    sums = (func.sum(touches.c[name]) for name in TALLIES)
    query = select(touches.c.stream, touches.c.location, func.count(), func.max(touches.c.hardest), *sums)
    query = query.select_from(joined).where(stands, touches.c.max_hits.is_not(None))
    return query.group_by(touches.c.stream, touches.c.location)


def tallies(rows: Rows) -> Summary:
    """For each character: their `TALLIES`, their hardest blow, and how often each location of theirs was hit."""
    found: Summary = {}
    for who, location, count, hardest, *sums in sorted(rows, key=lambda row: (row[0], row[1] or "")):
        add_tallies(found, {who: [[*map(int, sums)], hardest, {location: count} if location else {}]})
    return found


def add_tallies(into: Summary, later: Summary) -> None:
    for who in into.keys() & later.keys():
        (sums, hardest, places), (more, harder, others) = into[who], later[who]
        places = {place: places.get(place, 0) + others.get(place, 0) for place in places | others}
        later[who] = [[*map(add, sums, more)], max(hardest, harder), places]
    into |= later


def fights(found: Iterable[Dated]) -> Summary:
    """For each fight: its name and session, its last round, everyone's side, who is still in it, who fell and fled."""
    summary: Summary = {}
    for _, _, number, session, deed in (each for each in found if each.fight):
        fight = summary.setdefault(str(number), {"rounds": 0, "sides": {}, "fighting": {}, "fall": {}, "flee": {}})
        match deed.kind:
            case "start":
                fight |= {"name": deed.detail, "session": session}
            case "round":
                fight["rounds"] = deed.amount
            case "fall" | "flee":
                fight[deed.kind][deed.target] = deed.target_name
            case "join" | "resume":
                fight["sides"][deed.detail] = 1
                fight["fighting"][deed.target] = deed.detail
            case "stop":
                fight["fighting"][deed.target] = None
    return summary


def add_fights(into: Summary, later: Summary) -> None:
    for number in into.keys() & later.keys():
        first, second = into[number], later[number]
        joined = {part: first[part] | second[part] for part in ("sides", "fighting", "fall", "flee")}
        later[number] = first | joined | {"rounds": max(first["rounds"], second["rounds"])}
    into |= later


def records(found: Iterable[Dated]) -> Summary:
    """The best of each kind as [score, action, name], and each attacker's runs of misses. The first holds a tie."""
    summary: Summary = {"best": {}, "misses": {}}
    for _, action, _, _, deed in (each for each in found if each.deed.kind in _CONTENDING):
        best: Summary = {}
        if deed.kind == "damage" and deed.actor:
            best["hardest-blow"] = [deed.blow, action, deed.actor_name]
        if deed.hits_left is not None:
            best["closest-call"] = [-deed.hits_left, action, deed.target_name]
        if deed.kind == "healing":
            best["biggest-heal"] = [deed.amount, action, deed.actor_name or deed.target_name]
        runs = [[1, action, deed.actor_name]] if deed.kind == "miss" else [_NO_MISS, _NO_MISS]
        add_records(summary, {"best": best, "misses": {deed.actor: runs} if deed.kind in ATTACKS else {}})
    return summary


def add_records(into: Summary, later: Summary) -> None:
    """Of an attacker's runs of misses, only the first, the longest and the last can matter."""
    best, misses = into.setdefault("best", {}), into.setdefault("misses", {})
    best |= {kind: each for kind, each in later["best"].items() if kind not in best or each[0] > best[kind][0]}
    for who in misses.keys() & later["misses"].keys():
        (*earlier, last), (first, *rest) = misses[who], later["misses"][who]
        runs = [*earlier, [last[0] + first[0], *(first if first[0] else last)[1:]], *rest]
        later["misses"][who] = [runs[0], max(runs[1:-1], key=lambda run: run[0]), runs[-1]] if runs[3:] else runs
    misses |= later["misses"]


def face_rows(campaign: int, first: int, last: int) -> Query:
    """Of the dice that fell between two revisions. One set by an amendment never fell."""
    kind = (dice.c.roller, dice.c.sides, dice.c.source, dice.c.face)
    within = (dice.c.campaign == campaign, dice.c.revision.between(first, last), dice.c.source != "amended")
    return select(*kind, func.count()).where(*within).group_by(*kind)


def faces(rows: Rows) -> Summary:
    """How often each face came up, by size and source, and then by roller."""
    found: Summary = {}
    for who, sides, source, face, count in sorted(map(tuple, rows)):
        found.setdefault(f"{sides} {source}", {}).setdefault(who, [0] * sides)[face - 1] += count
    return found


def add_faces(into: Summary, later: Summary) -> None:
    for kind, rollers in later.items():
        held = into.setdefault(kind, {})
        held |= rollers | {who: [*map(add, held[who], rollers[who])] for who in held.keys() & rollers.keys()}


def chapter(select_rows: Callable[..., Rows], last: int) -> dict[str, Summary]:
    """Each summary of the chapter that ends at a position. `select_rows` gives a query its campaign, as `of`."""
    done, tallied = (select_rows(query, first=last - CHAPTER + 1, last=last) for query in _chapter_queries())
    found = list(dated(done))
    return {"tallies": tallies(tallied), "fights": fights(found), "records": records(found)}


@cache
def _chapter_queries() -> tuple[Query, Query]:
    positions = story.c.position.between(bindparam("first"), bindparam("last"))
    within = and_(story.c.campaign == bindparam("of"), story.c.until == STANDING, positions)
    return deed_rows(within), tally_rows(within)
