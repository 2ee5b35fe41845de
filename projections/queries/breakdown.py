"""Each character's figures, broken down by session, fight, weapon, target, type or location."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from typing import Literal

from projections.facts import FIGURES, HEALINGS, CombatFact, Statistic, figures_of
from projections.queries.fights import fights
from projections.queries.people import ReportRow, in_order
from projections.queries.seen_facts import SeenFacts, of_kind
from projections.queries.sessions import sessions
from projections.reading import Reading
from projections.views import View

By = Literal["session", "fight", "weapon", "target", "type", "location", "feature"]
Key = int | str | None

_FIGURES = {name: FIGURES[name] for name in ("dealt", "taken", "healed", "attacks", "landed")}
_FIGURES["healing"] = Statistic("actor", HEALINGS, "amount")


class BreakdownRow(View):
    """`healed` is what they got back, and `healing` what they gave anyone. `key` is null where nothing applies.

    By target, the key is the other party: whom they hurt or healed, and who hurt or healed them. By type, damage that
    has none goes by its cause.
    """

    name: str
    key: Key
    dealt: int
    taken: int | None
    healed: int | None
    healing: int
    attacks: int
    landed: int


def breakdown(facts: SeenFacts, by: By, lines: list[ReportRow], everyone: list[ReportRow]) -> list[BreakdownRow]:
    """A row for each of the `lines` and each key. The names of targets are taken from `everyone`."""
    reading = facts.reading
    line_of = {member.id: place for place, row in enumerate(lines) for member in row.members}
    key_of = _keys(reading, by, {member.id: row.name for row in everyone for member in row.members})
    sums: dict[tuple[int, Key], Counter[str]] = defaultdict(Counter)
    counted = {kind: figures_of(kind, _FIGURES) for figure in _FIGURES.values() for kind in figure.kinds}
    for fact in facts.all(of_kind(*counted)):
        for name, by_actor, by_amount in counted[fact.kind]:
            who, other = (fact.actor, fact.target) if by_actor else (fact.target, fact.actor)
            if who in line_of:
                sums[line_of[who], key_of(fact, other)][name] += fact.amount if by_amount else fact.times
    rows = []
    for (place, key), figures in sums.items():
        known = all(map(reading.sight.knows_health, lines[place].members))
        taken, healed = (figures["taken"], figures["healed"]) if known else (None, None)
        given = {name: figures[name] for name in ("dealt", "healing", "attacks", "landed")}
        rows.append(BreakdownRow(name=lines[place].name, key=key, taken=taken, healed=healed, **given))
    if by in ("session", "fight"):
        order = {key: place for place, key in enumerate(dict.fromkeys(row.key for row in rows))}
        return sorted(rows, key=lambda row: (order[row.key], -row.dealt, in_order(row.name)))
    return sorted(rows, key=lambda row: (in_order(row.name), -row.dealt, -(row.taken or 0), str(row.key)))


def _keys(reading: Reading, by: By, called: Mapping[str, str]) -> Callable[[CombatFact, str | None], Key]:
    match by:
        case "session":
            spans = sessions(reading)
            return lambda each, _: spans[bisect_left(spans, each.position, key=lambda span: span.last)].key
        case "fight":
            named = fights(reading)
            return lambda each, _: named.get(each.fight or 0)
        case "weapon":
            return lambda each, _: each.weapon or (each.actor and each.cause)
        case "target":
            return lambda _, other: called.get(other or "")
        case "type":
            return lambda each, _: each.damage_type or each.cause
    return lambda each, _: each.location
