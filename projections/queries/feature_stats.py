"""What each character's features cost them, and what those were worth."""

from collections import Counter, defaultdict

from sqlalchemy import func, select

from domain.refusal import Forbidden
from projections.queries.people import ReportRow, in_order
from projections.reading import Reading
from projections.tables import FEATURE_FIGURES, feature_facts, same_take, story
from projections.views import View


class FeatureRow(View):
    """`key` is the feature, and `name` whose it is. `cost` says what it spent, by counter.

    `bonus` is what it added to rolls, and `turned` how many of those came out the other way for it.
    """

    name: str
    key: str
    used: int
    cost: str
    bonus: int
    turned: int
    dealt: int
    prevented: int
    healing: int


def by_feature(reading: Reading, first: int, last: int, lines: list[ReportRow]) -> list[FeatureRow]:
    """A row for each of the `lines` and each feature, between two positions."""
    if not reading.viewer.sees_all:
        raise Forbidden("Only the GM can see figures by feature, since they would name secret ones.")
    facts = feature_facts.c
    kind = (facts.owner, facts.feature, facts.counter)
    query = select(*kind, *(func.sum(facts[name]) for name in FEATURE_FIGURES)).group_by(*kind)
    query = query.join_from(feature_facts, story, same_take(feature_facts, story))
    line_of = {member.id: place for place, row in enumerate(lines) for member in row.members}
    sums: dict[tuple[int, str], Counter[str]] = defaultdict(Counter)
    costs: dict[tuple[int, str], Counter[str]] = defaultdict(Counter)
    for owner, feature, counter, *totals in reading.connection.execute(
        query.where(reading.stands(), facts.position.between(first, last))
    ):
        if owner in line_of:
            figures = dict(zip(FEATURE_FIGURES, map(int, totals), strict=True))
            if spent := figures.pop("spent"):
                costs[line_of[owner], feature][counter] += spent
            sums[line_of[owner], feature].update(figures)
    rows = [
        FeatureRow(
            name=lines[place].name,
            key=feature,
            cost=", ".join(f"{spent} {counter}" for counter, spent in sorted(costs[place, feature].items())),
            **figures,
        )
        for (place, feature), figures in sums.items()
    ]
    return sorted(rows, key=lambda row: (in_order(row.name), -row.dealt, -row.turned, row.key))
