"""Reports as CSV, in which nobody's text is a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import singledispatch

from adapters.store.user_sql import SqlView
from projections.queries.breakdown import BreakdownRow
from projections.queries.corrections import CorrectionsView
from projections.queries.fairness import DiceView
from projections.queries.fight_list import FightSummary, FightsView
from projections.queries.records import RecordsView, RecordView
from projections.queries.replay import HealthView, ReplayView
from projections.queries.stats import StatsView, TallyView
from projections.queries.why import WhyView
from projections.views import ActionView, EntriesView, LogView, OddsView, View

Rows = Iterator[Sequence[object]]

_FORMULA = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[\t\r]|\s{0,20}[-+=@＝＋－＠])")
"""Where a cell might begin, even for a spreadsheet that expects another separator."""


def as_csv(view: View) -> str:
    text = io.StringIO()
    rows = ([_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in _rows(view))
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().removesuffix("\n")


def _joined(texts: Iterable[str]) -> str:
    return " | ".join(texts)


def _told(action: ActionView) -> str:
    return _joined(event.text for event in action.events)


def _one_each(model: type[View], rows: Iterable[View]) -> Rows:
    yield list(model.model_fields)
    yield from ([_joined(value) if isinstance(value, list) else value for _, value in row] for row in rows)


@singledispatch
def _rows(view: View) -> Rows:
    raise TypeError(f"{type(view).__name__} is not a table.")


@_rows.register
def _stats(view: StatsView) -> Rows:
    if view.by:
        yield from _one_each(BreakdownRow, view.rows)
        return
    figures = [name for name in TallyView.model_fields if name not in ("locations", "unseen")]
    figures += ["unseen"] * any(line.unseen for line in view.characters)
    yield [*figures, *(f"hits_to_{place.replace('-', '_')}" for place in view.total.locations)]
    for line in view.characters:
        yield [*(getattr(line, name) for name in figures), *(line.locations.get(p, 0) for p in view.total.locations)]


@_rows.register
def _dice(view: DiceView) -> Rows:
    columns = ("sides", "roller", "source", "count", "chi_square", "p", "adjusted_p", "verdict")
    widest = max((die.sides for die in view.dice), default=0)
    yield [*columns, *(f"face_{face}" for face in range(1, widest + 1))]
    for die in view.dice:
        yield [*(getattr(die, name) for name in columns), *die.faces, *[None] * (widest - die.sides)]


@_rows.register
def _odds(view: OddsView) -> Rows:
    if view.verb != "attack":
        columns = ("name", "hit", "critical", "success", "drop", "mean")
        yield from (columns, *([getattr(each, name) for name in columns] for each in view.targets))
        return
    yield ("outcome", "amount", "probability")
    yield from ((name, None, getattr(view.targets[0], name)) for name in ("hit", "critical", "drop"))
    yield from ((name, None, getattr(view, name)) for name in ("backfire", "cut_off"))
    yield from (("damage", int(amount), chance) for amount, chance in view.targets[0].damage.items())


@_rows.register
def _entries(view: EntriesView) -> Rows:
    yield ("name", *view.columns)
    yield from ((entry.name, *map(entry.values.get, view.columns)) for entry in view.entries)


@_rows.register
def _why(view: WhyView) -> Rows:
    columns = ("kind", "what", "amount", "action", "by", "fight", "round", "session")
    yield ("character", *columns, "rolls")
    for cause in view.causes:
        yield (view.name, *(getattr(cause, name) for name in columns), _joined(cause.rolls))


@_rows.register
def _replay(view: ReplayView) -> Rows:
    """What happened unseen after the last step has rows with no action."""
    rows: list[tuple[Sequence[object], HealthView]] = [
        ((step.action.round, step.action.action, step.action.command), who)
        for each in view.rounds
        for step in each.steps
        for who in step.characters
    ]
    rows += [((None, None, None), who) for who in view.afterwards]
    unseen = any(who.unseen for _, who in rows)
    yield ("round", "action", "command", "character", "hits", "max_hits", "health", "statuses", *["unseen"] * unseen)
    for place, who in rows:
        health = (who.hits.current, who.hits.max, who.health, _joined(who.statuses))
        yield (*place, who.name, *health, *[who.unseen] * unseen)


@_rows.register
def _corrections(view: CorrectionsView) -> Rows:
    columns = ("revision", "kind", "author", "at", "reason")
    yield (*columns, "action", "how", "was", "was_events", "now", "now_events")
    for each in view.corrections:
        for action in each.actions:
            sides = [(side.command, _told(side)) if side else (None, None) for side in (action.was, action.now)]
            yield (*(getattr(each, name) for name in columns), action.action, action.how, *sides[0], *sides[1])


@_rows.register
def _log(view: LogView) -> Rows:
    columns = ("action", "label", "status", "fight", "round", "session", "author", "at", "command", "description")
    yield (*columns, "events")
    for action in view.actions:
        yield (*(getattr(action, name) for name in columns), _told(action))


@_rows.register
def _fights(view: FightsView) -> Rows:
    return _one_each(FightSummary, view.fights)


@_rows.register
def _records(view: RecordsView) -> Rows:
    return _one_each(RecordView, view.records)


@_rows.register
def _sql(view: SqlView) -> Rows:
    return iter([view.columns, *view.rows])
