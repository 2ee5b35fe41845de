"""Whether the dice look fair. Each physical roll counts once, whatever became of its action."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from domain import names
from projections import rollups
from projections.queries.chi_square import chi_square, holm, p_value
from projections.queries.people import in_order, people, report_rows
from projections.reading import Reading
from projections.rows import Rows
from projections.views import View

LEAST_EXPECTED = 5
"""The rolls needed for each face. With fewer, the statistic does not follow the chi-square distribution."""
ALARM = 0.01
"""A die is called unfair below this p. At the customary 0.05, one honest table in twenty would be accused."""

Source = Literal["rolled", "entered"]
Verdict = Literal["unfair", "no evidence against it"]

_GONE = "Others, not in the story"


class DieReport(View):
    """`faces` counts how often each face came up, from the lowest. `adjusted_p` allows for the other tests.

    With too few rolls there is no test and no verdict. `says` is the result as a sentence.
    """

    sides: int
    roller: str | None
    source: Source | None
    count: int
    faces: list[int]
    chi_square: float | None
    p: float | None
    adjusted_p: float | None
    verdict: Verdict | None
    says: str


class DiceView(View):
    """Every roll is in exactly one of `dice`. `pooled` adds up each size and source that has several rollers."""

    dice: list[DieReport]
    pooled: list[DieReport]
    tested: int

    def to_rows(self) -> Rows:
        columns = ("sides", "roller", "source", "count", "chi_square", "p", "adjusted_p", "verdict")
        widest = max((die.sides for die in self.dice), default=0)
        yield [*columns, *(f"face_{face}" for face in range(1, widest + 1))]
        for die in self.dice:
            yield [*(getattr(die, name) for name in columns), *die.faces, *[None] * (widest - die.sides)]


class Sample(NamedTuple):
    faces: list[int]
    roller: str | None = None
    source: Source | None = None


def dice_report(reading: Reading, size: int | None = None) -> DiceView:
    totals = [row for row in rollups.totals_of_faces(reading) if size in (None, row[1])]
    rolls: dict[str, int] = defaultdict(int)
    for who, _, _, _, times in totals:
        rolls[who] += times
    called = {each.id: row.name for row in report_rows(people(reading, rolls).values(), rolls) for each in row.members}
    called[""] = ""

    counts: dict[tuple[int, Source], dict[str, list[int]]] = defaultdict(dict)
    for who, sides, source, face, times in totals:
        by_roller, name = counts[sides, source], called.get(who, _GONE)
        if name not in by_roller:
            by_roller[name] = [0] * sides
        by_roller[name][face - 1] += times
    apart, pooled = [], []
    for (_, source), by_roller in sorted(counts.items()):
        apart += [Sample(by_roller[name], name or None, source) for name in sorted(by_roller, key=in_order)]
        if len(by_roller) > 1:
            pooled.append(Sample([sum(each) for each in zip(*by_roller.values(), strict=True)], None, source))
    return tested(apart, pooled)


def tested(apart: Sequence[Sample], pooled: Sequence[Sample] = ()) -> DiceView:
    samples = [*apart, *pooled]
    statistics = {
        place: chi_square(faces)
        for place, (faces, _, _) in enumerate(samples)
        if len(faces) > 1 and sum(faces) >= LEAST_EXPECTED * len(faces)
    }
    p = {place: p_value(statistic, len(samples[place].faces) - 1) for place, statistic in statistics.items()}
    adjusted = dict(zip(p, holm(list(p.values())), strict=True))
    reports = [
        DieReport(
            sides=len(sample.faces),
            roller=sample.roller,
            source=sample.source,
            count=sum(sample.faces),
            faces=sample.faces,
            chi_square=statistics.get(place),
            p=p.get(place),
            adjusted_p=adjusted.get(place),
            verdict=_verdict(adjusted[place]) if place in p else None,
            says=_in_words(p[place], adjusted[place], len(p)) if place in p else _untested(sample.faces),
        )
        for place, sample in enumerate(samples)
    ]
    return DiceView(dice=reports[: len(apart)], pooled=reports[len(apart) :], tested=len(p))


def _verdict(adjusted: float) -> Verdict:
    return "unfair" if adjusted < ALARM else "no evidence against it"


def _untested(faces: list[int]) -> str:
    if len(faces) == 1:
        return "A die with one face has nothing to test."
    return f"Too few rolls to say; a test needs {LEAST_EXPECTED * len(faces):,}."


def _in_words(p: float, adjusted: float, tests: int) -> str:
    if p >= 0.1:
        often = f"{p:.0%} of the time"
    else:
        often = "less than once in a million tries" if p < 1e-6 else f"about once in {float(f'{1 / p:.2g}'):,.0f} tries"
    chance = f"a fair die is at least this uneven {often}"
    if adjusted < ALARM:
        return f"It looks unfair: {chance}."
    among = f", which is no surprise among {names.counted(tests, 'test')}" if p < ALARM else ""
    return f"No evidence against it: {chance}{among}."
