"""How the dice have fallen, and how an attack's may."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

from adapters.documents.blocks import GAP, Bar, Document, Histogram, NumberCell, Section, Table, spaced
from adapters.documents.layout import layout
from adapters.documents.text import StyledText, Text, bad, command, hint, joined, quiet, strong, text
from adapters.presenting import phrases
from domain.names import counted
from projections.queries.fairness import DiceView, DieReport
from projections.views import ChancesView, OddsView

_MOST_BARS = 25
_UNLISTED = 0.001
_SOURCES = {"rolled": "rolled by Mulligan", "entered": "entered", None: ""}
_percent = partial(phrases.percent, decimals=1)


@layout.register
def _dice(view: DiceView) -> Document:
    if not view.dice:
        yield "No such die has been rolled yet."
    kinds: dict[tuple[int, str | None], list[DieReport]] = defaultdict(list)
    for die in view.dice:
        kinds[die.sides, die.source].append(die)
    pooled: dict[tuple[int, str | None], DieReport] = {(die.sides, die.source): die for die in view.pooled}
    yield from spaced(_die(pooled.get(kind, rollers[0]), rollers) for kind, rollers in kinds.items())
    if view.tested > 1:
        yield from (GAP, quiet(f"The verdicts allow for there being {view.tested} tests (Holm's correction)."))


def _die(whole: DieReport, rollers: Sequence[DieReport]) -> Section:
    """A full histogram for one size and source, and under it a small one for each roller."""
    title = text(
        strong(joined(", ", [f"d{whole.sides}", _SOURCES[whole.source], whole.roller and f"for {whole.roller}"])),
        f"  {counted(whole.count, 'roll')}",
        whole.p is not None and hint(f"  χ² = {whole.chi_square:.4f}, p = {whole.p:.4g}"),
    )
    rows = [
        (
            die.roller or "the table",
            NumberCell(f"{die.count:,}"),
            _faces(die),
            _verdict(die, "too few to say" if die.p is None else f"{die.verdict} (p = {die.p:.2g})"),
        )
        for die in rollers
        if len(rollers) > 1
    ]
    return Section(title, [_faces(whole), _verdict(whole, whole.says), Table(rows)], indent=2)


def _verdict(die: DieReport, words: str) -> Text:
    return bad(words) if die.verdict == "unfair" else words


def _faces(die: DieReport) -> Histogram:
    bins = _binned(dict(enumerate(die.faces, start=1)))
    bars = [Bar(label, count, f"{count:,.0f}") for label, count in bins.items()]
    return Histogram("How often each face came up", bars, expected=die.count / len(bars))


def _binned(weights: Mapping[int, float]) -> dict[str, float]:
    """The weights by their labels. Neighbours are added together where there are too many to give each a bar."""
    if len(weights) <= _MOST_BARS:
        return {str(amount): weight for amount, weight in weights.items()}
    low, high = min(weights), max(weights)
    width = (high - low) // _MOST_BARS + 1
    bins: dict[str, float] = defaultdict(float)
    for amount, weight in weights.items():
        start = amount - (amount - low) % width
        end = min(start + width - 1, high)
        bins[f"{start}–{end}" if start < end else str(start)] += weight
    return bins


@layout.register
def _odds(view: OddsView) -> Document:
    if view.verb != "attack":
        rows = [(strong(each.name), _chances(each) or "nothing is left to chance") for each in view.targets]
        yield Section(strong(command(view.command)), [Table(rows)], indent=2)
        yield from sampling(view)
        return
    target = view.targets[0]
    yield strong(command(view.command))
    facts = (
        f"hit {_percent(target.hit)}",
        f"critical {_percent(target.critical)}",
        f"{target.name} drops {_percent(target.drop)}",
        view.backfire and f"{view.attacker} is hurt {_percent(view.backfire)}",
    )
    yield joined(" · ", facts)
    yield Section(quiet(f"Damage to {target.name}, {target.mean:.1f} on average"), [damage(target)], indent=2)
    if view.cut_off:
        yield quiet(f"The dice explode, so a probability of {view.cut_off:.1e} was cut off.")
    yield from sampling(view)


def sampling(view: OddsView) -> Document:
    """Says so if any of the figures are not exact."""
    if sampled := [each for each in view.targets if each.samples]:
        widest = max(sampled, key=lambda each: each.mean_margin)
        yield quiet(
            f"With too many outcomes to count, this is from {widest.samples:,} tries. With 95% confidence, each "
            f"chance is within {widest.margin * 100:.1f} points, and the mean damage within {widest.mean_margin:.1f}."
        )


def _chances(view: ChancesView) -> StyledText:
    facts = (
        view.critical and f"hit {_percent(view.hit)} · critical {_percent(view.critical)}",
        view.success is not None and f"succeeds {_percent(view.success)}",
        view.mean and f"{view.mean:.1f} damage on average",
        (view.mean or view.drop) and f"drops {_percent(view.drop)}",
    )
    return joined(" · ", facts)


def damage(view: ChancesView, with_none: bool = True) -> Histogram:
    """No damage has a bar of its own, and so has a long thin tail."""
    amounts = {int(amount): chance for amount, chance in view.damage.items() if amount != "0"}
    tail: dict[str, float] = {}
    if len(amounts) > _MOST_BARS:
        rest = 0.0
        while len(amounts) > 1 and rest + next(reversed(amounts.values())) < _UNLISTED:
            least, chance = amounts.popitem()
            rest += chance
            tail = {f"{least}+": rest}
    bins = ({"0": view.damage["0"]} if with_none else {}) | _binned(amounts) | tail
    bars = [Bar(label, chance, _percent(chance)) for label, chance in bins.items()]
    return Histogram("The chance of each amount of damage", bars)
