"""Who dealt, took and healed how much, in a campaign, a session or a fight. Whole chapters are already added up."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement

from domain.aggregates.character.state import Character
from projections import summaries
from projections.queries import chapters
from projections.queries.breakdown import BreakdownRow, By, breakdown
from projections.queries.people import ReportRow, in_order, people, report_rows
from projections.queries.scope import Scope, named
from projections.queries.unseen import PartlySeen, may_be_cut, partly_seen, unseen
from projections.reading import Reading, pages, unindexed
from projections.rows import Rows, rows_of
from projections.summaries import Summary
from projections.tables import TALLIES, story, touches
from projections.tallies import counted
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
    rows: list[BreakdownRow]

    def to_rows(self) -> Rows:
        if self.by:
            yield from rows_of(BreakdownRow, self.rows)
            return
        figures = [name for name in TallyView.model_fields if name not in ("locations", "unseen")]
        if any(line.unseen for line in self.characters):
            figures.append("unseen")
        places = self.total.locations
        yield [*figures, *(f"hits_to_{place.replace('-', '_')}" for place in places)]
        for line in self.characters:
            yield [*(getattr(line, name) for name in figures), *(line.locations.get(place, 0) for place in places)]


class _HardestInTake(NamedTuple):
    position: int
    action: int
    by: str
    amount: int


def stats(
    reading: Reading, scope: Scope, character: str | None = None, each: bool = False, by: By | None = None
) -> StatsView:
    """Outside one fight the retired are merged by name, unless `each` is to have a line."""
    asked, namesakes = (None, 0) if character is None else named(reading, character, scope)
    partly = partly_seen(reading, scope.first, scope.last)
    cut = reading.every_take(story.c.position).where(*may_be_cut(reading, scope.first, scope.last)).correlate(None)
    whole = [story.c.position.not_in(cut)] if partly else []
    tallies = _tallies(reading, scope, whole)
    blows = list(_count_in(partly, tallies))
    amounts = {who: amount for who, amount in unseen(reading, scope.first, scope.last, partly).items() if amount}

    found = people(reading, [*tallies, *amounts]) if by or not asked else {}
    cast = {who: one for who, one in found.items() if who in tallies or reading.sight.knows_health(one)}
    for who in ({asked.id} if asked else cast.keys()) - tallies.keys():
        tallies[who] = [[0] * len(TALLIES), 0, {}]
    if scope.fight or each:
        everyone = [ReportRow(one.name, [one]) for one in cast.values()]
    else:
        weights = {who: _weight(reading, one, tallies, amounts) for who, one in cast.items()}
        everyone = report_rows((one for one in cast.values() if one.present or weights[one.id]), weights)
    lines = [ReportRow(asked.name, [asked])] if asked else everyone
    views = [_line(reading, row, tallies, amounts) for row in lines]
    counted_in = [one for row in lines for one in row.members]
    return StatsView(
        campaign=reading.name,
        fight=scope.fight,
        session=scope.session,
        character=asked.name if asked else None,
        namesakes=namesakes,
        characters=sorted(views, key=lambda view: (view.retired, -view.dealt, in_order(view.name), view.taken or 0)),
        total=_line(reading, ReportRow("Total", counted_in), tallies, amounts),
        hardest_blow=_hardest(reading, scope, whole, counted_in, tallies, blows),
        by=by,
        rows=breakdown(reading, by, scope, lines, everyone) if by else [],
    )


def _tallies(reading: Reading, scope: Scope, whole: Sequence[ColumnElement[bool]]) -> Summary:
    """Of the takes that are seen whole."""
    tallies, last = chapters.stored(reading, "tallies", summaries.add_tallies) if scope.is_whole else ({}, 0)
    query = summaries.tally_rows(reading.stands()).where(
        story.c.position.between(max(last + 1, scope.first), scope.last)
    )
    rows = reading.connection.execute(reading.sight.actions(query.where(*whole), story.c.action))
    summaries.add_tallies(tallies, summaries.tallies(rows))
    return tallies


def _count_in(partly: Sequence[PartlySeen], tallies: Summary) -> Iterator[_HardestInTake]:
    """Adds what is seen of some takes to the tallies, and gives each character's hardest blow in each."""
    for _, row, touched in partly:
        downed = {touch.stream: touch.downed for touch in touched}
        for who, figures in counted(row.played.events, row.take.involved).items():
            sums = [downed[who] if name == "downed" else figures[name] for name in TALLIES]
            summaries.add_tallies(
                tallies, summaries.tallies([(who, figures["location"], 1, figures["hardest"], *sums)])
            )
            yield _HardestInTake(row.position, row.take.action, who, figures["hardest"])


def _weight(reading: Reading, character: Character, tallies: Summary, amounts: Mapping[str, int]) -> int:
    """How much someone has done and suffered, as far as the viewer knows."""
    sums: list[int] = tallies[character.id][0]
    known = reading.sight.knows_health(character)
    return sum(sums) + (abs(amounts.get(character.id, 0)) if known else -sums[TALLIES.index("healed")])


def _line(reading: Reading, row: ReportRow, tallies: Summary, amounts: Mapping[str, int]) -> TallyView:
    own = [tallies[member.id] for member in row.members]
    columns = zip([0] * len(TALLIES), *(sums for sums, _, _ in own), strict=True)
    figures: dict[str, Any] = dict(zip(TALLIES, map(sum, columns), strict=True))
    figures["unseen"] = sum(amounts.get(member.id, 0) for member in row.members)
    if not all(map(reading.sight.knows_health, row.members)):
        figures |= dict.fromkeys(("taken", "healed", "unseen"))
    locations: Counter[str] = Counter()
    for places in (places for _, _, places in own if places):
        locations.update(places)
    return TallyView(
        name=row.name,
        count=len(own),
        retired=bool(own) and not any(member.present for member in row.members),
        hit_rate=figures["landed"] / figures["attacks"] if figures["attacks"] else None,
        hardest=max((hardest for _, hardest, _ in own), default=0),
        locations=dict(sorted(locations.items(), key=lambda pair: (-pair[1], pair[0]))),
        **figures,
    )


def _hardest(
    reading: Reading,
    scope: Scope,
    whole: Sequence[ColumnElement[bool]],
    cast: Iterable[Character],
    tallies: Summary,
    blows: Sequence[_HardestInTake],
) -> HardestBlow | None:
    """The first of the hardest blows, among the takes that are seen `whole` and the `blows` of the others."""
    called = {each.id: each.name for each in cast}
    amount = max((tallies[who][1] for who in called), default=0)
    if not amount:
        return None
    query = reading.touches(touches.c.position, story.c.action, touches.c.stream, touches.c.hardest).where(
        touches.c.hardest == amount, unindexed(touches.c.position).between(scope.first, scope.last), *whole
    )
    found = [
        _HardestInTake(*row)
        for page in pages([who for who in called if tallies[who][1] == amount])
        for row in reading.connection.execute(query.where(touches.c.stream.in_(page)))
    ]
    first = min(blow for blow in (*found, *blows) if blow.amount == amount and blow.by in called)
    return HardestBlow(action=first.action, by=called[first.by], amount=amount)
