"""How the dice have fallen, and how an attack's may."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table

from adapters.presenting.text.log import indented
from adapters.presenting.text.style import ACCENT, BAD, QUIET, STRONG, grid, text
from domain.names import counted
from projections.queries.fairness import DiceView, DieReport
from projections.views import ChancesView, OddsView

_BAR = 30
_MOST_BARS = 25
_STEPS = "·▁▂▃▄▅▆▇█"
_UNLISTED = 0.001


def dice(view: DiceView) -> Iterator[RenderableType]:
    """A full histogram for each size and source, and under it a small one for each roller."""
    if not view.dice:
        yield text("No such die has been rolled yet.")
    kinds: dict[tuple[int, str | None], list[DieReport]] = defaultdict(list)
    for die in view.dice:
        kinds[die.sides, die.source].append(die)
    pooled: dict[tuple[int, str | None], DieReport] = {(die.sides, die.source): die for die in view.pooled}
    for number, (kind, rollers) in enumerate(kinds.items()):
        whole = pooled.get(kind, rollers[0])
        source = {"rolled": ", rolled by Mulligan", "entered": ", entered", None: ""}[whole.source]
        title = f"d{whole.sides}{source}" + (f", for {whole.roller}" if whole.roller else "")
        yield text("\n" * (number > 0), (title, STRONG), f"  {counted(whole.count, 'roll')}", (_test(whole), QUIET))
        yield indented(_histogram([(span, count, f"{count:,}") for span, count in _binned(whole.faces, 1)]), 2)
        yield indented(text((whole.says, BAD if whole.verdict == "unfair" else "")), 2)
        if len(rollers) > 1:
            yield indented(_rollers(rollers), 2)
    if view.tested > 1:
        yield text((f"\nThe verdicts allow for there being {view.tested} tests (Holm's correction).", QUIET))


def _test(die: DieReport) -> str:
    return "" if die.p is None else f"  χ² = {die.chi_square:.4f}, p = {die.p:.4g}"


def _rollers(rollers: Sequence[DieReport]) -> Table:
    table = grid(4)
    table.columns[1].justify = "right"
    for die in rollers:
        counts = [count for _, count in _binned(die.faces, 1)]
        shape = "".join(_STEPS[int(-(-count * 8 // max(counts)))] for count in counts)
        verdict = "too few to say" if die.p is None else f"{die.verdict} (p = {die.p:.2g})"
        style = BAD if die.verdict == "unfair" else ""
        table.add_row(text(die.roller or "the table"), f"{die.count:,}", text((shape, ACCENT)), text((verdict, style)))
    return table


def _binned(weights: Sequence[float], first: int) -> list[tuple[str, float]]:
    """Neighbours are added together where there are too many to give each a line."""
    width = -(-len(weights) // _MOST_BARS)
    spans = [(start, min(start + width, len(weights)) - 1) for start in range(0, len(weights), width)]
    return [
        (str(low + first) if low == high else f"{low + first}–{high + first}", sum(weights[low : high + 1]))
        for low, high in spans
    ]


def _histogram(bars: Sequence[tuple[str, float, str]]) -> Table:
    table, tallest = Table.grid(padding=(0, 1)), max(weight for _, weight, _ in bars)
    for justify in ("right", "right", "left"):
        table.add_column(justify=justify, no_wrap=True)
    for label, weight, figure in bars:
        table.add_row(text((label, STRONG), " "), figure, text(("█" * round(weight / tallest * _BAR), ACCENT)))
    return table


def _percent(chance: float) -> str:
    if 0 < chance < 0.0005 or 0.9995 <= chance < 1:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{chance:.1%}"


def odds(view: OddsView) -> Iterator[RenderableType]:
    yield text((view.command, STRONG))
    if view.verb != "attack":
        yield indented(_everyones(view.targets), 2)
        return
    target = view.targets[0]
    facts = [f"hit {_percent(target.hit)}", f"critical {_percent(target.critical)}"]
    facts += [f"{target.name} drops {_percent(target.drop)}"]
    facts += [f"{view.attacker} is hurt {_percent(view.backfire)}"] * bool(view.backfire)
    yield text(" · ".join(facts))
    yield text((f"Damage to {target.name}, {target.mean:.1f} on average", QUIET))
    yield indented(_histogram([(span, chance, _percent(chance)) for span, chance in _damage(target)]), 2)
    if view.cut_off:
        yield text((f"The dice explode, so a probability of {view.cut_off:.1e} was cut off.", QUIET))


def _everyones(targets: Sequence[ChancesView]) -> Table:
    table = grid(2)
    for each in targets:
        facts = [f"hit {_percent(each.hit)}", f"critical {_percent(each.critical)}"] * bool(each.critical)
        facts += [] if each.success is None else [f"succeeds {_percent(each.success)}"]
        facts += [f"{each.mean:.1f} damage on average"] * bool(each.mean)
        facts += [f"drops {_percent(each.drop)}"] * bool(each.mean or each.drop)
        table.add_row(text((each.name, STRONG)), text(" · ".join(facts) or "nothing is left to chance"))
    return table


def _damage(view: ChancesView) -> list[tuple[str, float]]:
    """No damage has its own line, and so has a long thin tail."""
    amounts = [(int(amount), chance) for amount, chance in view.damage.items() if amount != "0"]
    tail: list[tuple[str, float]] = []
    if len(amounts) > _MOST_BARS:
        rest = 0.0
        while len(amounts) > 1 and rest + amounts[-1][1] < _UNLISTED:
            least, chance = amounts.pop()
            rest += chance
            tail = [(f"{least}+", rest)]
    if len(amounts) > _MOST_BARS:
        low, width = amounts[0][0], (amounts[-1][0] - amounts[0][0]) // _MOST_BARS + 1
        spans: dict[str, float] = defaultdict(float)
        for amount, chance in amounts:
            start = amount - (amount - low) % width
            spans[f"{start}–{min(start + width - 1, amounts[-1][0])}"] += chance
        return [("0", view.damage["0"]), *spans.items(), *tail]
    return [("0", view.damage["0"]), *((str(amount), chance) for amount, chance in amounts), *tail]
