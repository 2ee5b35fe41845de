"""Disputes, and what became of them."""

from collections.abc import Iterator

from rich.console import RenderableType

from adapters.presenting.text.log import indented
from adapters.presenting.text.style import ACCENT, BAD, GOOD, QUIET, STRONG, WARN, text
from projections.queries.disputes import DisputesView, DisputeView

_STATES = {"open": ("is with the GM", WARN), "accepted": ("was accepted", GOOD), "declined": ("was declined", BAD)}


def dispute(view: DisputeView) -> Iterator[RenderableType]:
    yield text((f"Dispute {view.dispute} ", f"{STRONG} {ACCENT}"), _STATES[view.state], ": ", (view.proposal, STRONG))
    yield indented(text((view.by, QUIET), (f" “{view.reason}”" * bool(view.reason), "italic")))
    if view.answer:
        yield indented(text(("GM", QUIET), (f" “{view.answer}”", "italic")))


def disputes(view: DisputesView) -> Iterator[RenderableType]:
    for each in view.disputes:
        yield from dispute(each)
    if view.earlier:
        yield text((f"Earlier disputes: --before {view.earlier}", QUIET))
    if not view.disputes:
        yield text("There are no disputes.")
