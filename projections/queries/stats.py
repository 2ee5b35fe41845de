"""Who dealt, took and healed how much, in a campaign, a session or a fight."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from domain.aggregates.character.state import Character
from projections.facts import FIGURES, figures_of
from projections.queries.breakdown import BreakdownRow, By, breakdown
from projections.queries.feature_stats import FeatureRow, by_feature
from projections.queries.people import ReportRow, in_order, people, report_rows
from projections.queries.scope import Scope, named
from projections.queries.seen_facts import SeenFacts, of_kind
from projections.queries.unseen import may_be_cut, unseen
from projections.reading import Reading
from projections.rows import Rows, rows_of
from projections.tables import character_effects, combat_facts, story
from projections.views import View


class TallyView(View):
    """The figures of one character, or of `count` retired ones. `locations` counts the hits they took, by place.

    `unseen` is the health lost, less any regained, by means that the viewer may not see, and is in no other figure.
    It, `taken` and `healed` are null for someone whose health the viewer is given only as a word.
    """

    name: str
    count: int
    retired: bool
    dealt: int
    taken: int | None
    healed: int | None
    attacks: int
    landed: int
    hit_rate: float | None
    criticals: int
    downed: int
    kills: int
    hardest: int
    shields_broken: int
    unseen: int | None
    locations: dict[str, int]


class HardestBlow(View):
    action: int
    by: str
    amount: int


class StatsView(View):
    """`fight`, `session` and `character` say what was asked about; with none, it is the whole campaign.

    `namesakes` counts the others who have had that character's name. `rows` break the figures down `by` something.
    """

    campaign: str
    fight: str | None
    session: int | str | None
    character: str | None
    namesakes: int
    characters: list[TallyView]
    total: TallyView
    hardest_blow: HardestBlow | None
    by: By | None
    rows: list[BreakdownRow] | list[FeatureRow]

    def to_rows(self) -> Rows:
        if self.by:
            yield from rows_of(FeatureRow if self.by == "feature" else BreakdownRow, self.rows)
            return
        figures = [name for name in TallyView.model_fields if name not in ("locations", "unseen")]
        if any(line.unseen for line in self.characters):
            figures.append("unseen")
        places = self.total.locations
        yield [*figures, *(f"hits_to_{place.replace('-', '_')}" for place in places)]
        for line in self.characters:
            yield [*(getattr(line, name) for name in figures), *(line.locations.get(place, 0) for place in places)]


@dataclass(slots=True)
class _Tally:
    """One character's `FIGURES`, their hardest blow, and how often each location of theirs was hit."""

    figures: dict[str, int] = field(default_factory=dict.fromkeys(FIGURES, 0).copy)
    hardest: int = 0
    locations: dict[str, int] = field(default_factory=dict)


Tallies = defaultdict[str, _Tally]


def stats(
    reading: Reading, scope: Scope, character: str | None = None, each: bool = False, by: By | None = None
) -> StatsView:
    """Retired characters share lines by name, unless the scope is one fight or `each` is to have their own."""
    asked, namesakes = (None, 0) if character is None else named(reading, character, scope)
    facts = SeenFacts(reading, scope.first, scope.last)
    tallies = _tallies(facts)
    # In a whole campaign, the retired get a line only for what they did, which spares finding all who took part.
    involved = {*tallies, *(reading.nameable(reading.world()) if scope.is_whole and not each else _involved(facts))}
    lost = unseen(reading, scope.first, scope.last, facts.partly_seen)
    amounts = {who: amount for who, amount in lost.items() if amount}

    found = people(reading, [*involved, *amounts]) if by or not asked else {}
    cast = {who: one for who, one in found.items() if who in involved or reading.sight.knows_health(one)}
    if scope.fight or each:
        everyone = [ReportRow(one.name, [one]) for one in cast.values()]
    else:
        weights = {who: _weight(reading, one, tallies, amounts) for who, one in cast.items()}
        everyone = report_rows((one for one in cast.values() if one.present or weights[one.id]), weights)
    lines = [ReportRow(asked.name, [asked])] if asked else everyone
    views = [_line(reading, row, tallies, amounts) for row in lines]
    counted_in = [one for row in lines for one in row.members]
    rows: list[BreakdownRow] | list[FeatureRow] = []
    if by == "feature":
        rows = by_feature(reading, scope.first, scope.last, lines)
    elif by:
        rows = breakdown(facts, by, lines, everyone)
    return StatsView(
        campaign=reading.name,
        fight=scope.fight,
        session=scope.session,
        character=asked.name if asked else None,
        namesakes=namesakes,
        characters=sorted(views, key=lambda view: (view.retired, -view.dealt, in_order(view.name), view.taken or 0)),
        total=_line(reading, ReportRow("Total", counted_in), tallies, amounts),
        hardest_blow=_hardest(facts, counted_in, tallies),
        by=by,
        rows=rows,
    )


def _tallies(facts: SeenFacts) -> Tallies:
    tallies: Tallies = defaultdict(_Tally)
    counted = {kind: figures_of(kind, FIGURES) for figure in FIGURES.values() for kind in figure.kinds}
    for kind, actor, target, location, times, amount, blow in facts.totals():
        for name, by_actor, by_amount in counted.get(kind, ()):
            if who := actor if by_actor else target:
                tallies[who].figures[name] += amount if by_amount else times
        if actor and blow and blow > tallies[actor].hardest:
            tallies[actor].hardest = blow
        if location:
            locations = tallies[target].locations
            locations[location] = locations.get(location, 0) + times
    return tallies


def _involved(facts: SeenFacts) -> set[str]:
    """The characters that the viewer has seen take part."""
    reading = facts.reading
    within = character_effects.c.position.between(facts.first, facts.last)
    query = reading.effects(character_effects.c.stream).distinct().where(within)
    if facts.partly_seen:
        cut = reading.every_take(story.c.position).where(*may_be_cut(reading, facts.first, facts.last))
        query = query.where(story.c.position.not_in(cut.correlate(None)))
    whole = reading.connection.scalars(query)
    return {*whole, *(who for each in facts.partly_seen for who in each.seen.take.involved)}


def _weight(reading: Reading, character: Character, tallies: Tallies, amounts: Mapping[str, int]) -> int:
    """How much someone has done and suffered, as far as the viewer knows."""
    unseen = abs(amounts.get(character.id, 0)) if reading.sight.knows_health(character) else 0
    return sum(tallies[character.id].figures.values()) + unseen


def _line(reading: Reading, row: ReportRow, tallies: Tallies, amounts: Mapping[str, int]) -> TallyView:
    own = [tallies[member.id] for member in row.members]
    figures: dict[str, Any] = {name: sum([tally.figures[name] for tally in own]) for name in FIGURES}
    figures["unseen"] = sum(amounts.get(member.id, 0) for member in row.members)
    if not all(map(reading.sight.knows_health, row.members)):
        figures |= dict.fromkeys(("taken", "healed", "unseen"))
    locations: Counter[str] = Counter()
    for places in (tally.locations for tally in own if tally.locations):
        locations.update(places)
    return TallyView(
        name=row.name,
        count=len(own),
        retired=bool(own) and not any(member.present for member in row.members),
        hit_rate=figures["landed"] / figures["attacks"] if figures["attacks"] else None,
        hardest=max((tally.hardest for tally in own), default=0),
        locations=dict(sorted(locations.items(), key=lambda pair: (-pair[1], pair[0]))),
        **figures,
    )


def _hardest(facts: SeenFacts, cast: Iterable[Character], tallies: Tallies) -> HardestBlow | None:
    """The first of the hardest blows."""
    called = {each.id: each.name for each in cast}
    if amount := max((tallies[who].hardest for who in called), default=0):
        for action, who in facts.columns(("action", "actor"), of_kind("damage"), combat_facts.c.blow == amount):
            if who in called:
                return HardestBlow(action=action, by=called[who], amount=amount)
    return None
