"""The changes that have been made to the past, and the disputes that ask for one."""

from adapters.documents.blocks import Document, Section, Table, spaced
from adapters.documents.layout import layout
from adapters.documents.text import accent, bad, command, good, hint, joined, quiet, quoted, strong, text, warn
from adapters.presenting.corrections import MOST_SHOWN, became, lines, title
from adapters.presenting.layouts.preview import lines_table, was_and_now
from adapters.presenting.phrases import left_out, local_time
from projections.queries.corrections import CorrectedAction, CorrectionsView, CorrectionView
from projections.queries.disputes import DisputesView, DisputeView

DISPUTE_STATES = {"open": warn("is with the GM"), "accepted": good("was accepted"), "declined": bad("was declined")}


@layout.register
def _corrections(view: CorrectionsView) -> Document:
    yield from spaced(map(_correction, view.corrections))
    yield hint(view.earlier and f"Earlier corrections: --before {view.earlier}")
    if not view.corrections:
        yield "There are no corrections."


def _correction(view: CorrectionView) -> Section:
    what = text(accent(f"r{view.revision} "), strong(title(view)))
    cast = [row for each in view.characters[:MOST_SHOWN] for row in was_and_now(each.name, each.was, each.now)]
    return Section(
        joined("  ", [what, quoted(view.reason), quiet(f"{view.author}, {local_time(view.at)}")]),
        [*map(_action, view.actions[:MOST_SHOWN]), left_out(len(view.actions) - MOST_SHOWN), Table(cast)],
        indent=2,
    )


def _action(view: CorrectedAction) -> Section:
    line = text(accent(f"#{view.action} "), command(next(each.command for each in (view.now, view.was) if each)))
    return Section(joined("  ", [line, warn(became(view))]), [lines_table(lines(view))], indent=2)


@layout.register
def _dispute(view: DisputeView) -> Document:
    yield Section(
        text(strong(accent(f"Dispute {view.dispute} ")), DISPUTE_STATES[view.state], ": ", strong(view.proposal)),
        [joined(" ", [quiet(view.by), quoted(view.reason)]), text(view.answer and quiet("GM "), quoted(view.answer))],
    )


@layout.register
def _disputes(view: DisputesView) -> Document:
    for each in view.disputes:
        yield from _dispute(each)
    yield hint(view.earlier and f"Earlier disputes: --before {view.earlier}")
    if not view.disputes:
        yield "There are no disputes."
