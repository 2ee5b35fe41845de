"""The changes that have been made to the past, and the disputes that ask for one."""

from adapters.documents.blocks import Document, Section, spaced
from adapters.documents.layout import layout
from adapters.documents.text import accent, bad, good, hint, joined, quiet, quoted, strong, text, warn
from adapters.presenting.changes import MOST_SHOWN, title
from adapters.presenting.layouts.preview import action_section, characters_table
from adapters.presenting.phrases import left_out, local_time
from projections.queries.corrections import CorrectionsView, CorrectionView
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
    actions = [action_section(each, with_command=True, indent=2) for each in view.differences[:MOST_SHOWN]]
    return Section(
        joined("  ", [what, quoted(view.reason), quiet(f"{view.author}, {local_time(view.at)}")]),
        [*actions, left_out(len(view.differences) - MOST_SHOWN), characters_table(view.characters[:MOST_SHOWN])],
        indent=2,
    )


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
