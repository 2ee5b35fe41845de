"""What a revision means for a chat channel, whose messages each show one thing and are kept true."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from adapters.application.access import seats
from adapters.application.context import Context
from adapters.application.options import LAST_NUMBER
from adapters.application.principal import Permission
from adapters.application.request import Query
from domain.aggregates.exchanges import EXCHANGES
from domain.history import journal
from projections.queries import disputes, finding
from projections.queries.actions import action_views
from projections.queries.feed import revision_view
from projections.reading import Reading
from projections.views import ActionView, Receipt, View


class StandingAction(View):
    """An action as it now stands. `awaits` is whoever has yet to respond to it."""

    action: ActionView
    awaits: str | None


class NewsItem(NamedTuple):
    """The `view` is None if it may no longer be shown. Unless it `is_new`, it only updates a message already there.

    It is for the whole channel, or else for the one `person`.
    """

    subject: str
    view: View | None
    is_new: bool
    person: int | None = None


class NewsView(View):
    items: list[NewsItem]


class News(Query):
    """A revision's items, in the order to show them. The views are the audience's, but the subjects hold secrets."""

    needs = Permission.MACHINE

    revision: int

    def handle(self, context: Context) -> NewsView:
        with context.at_one_moment(), context.but(principal=seats.audience(context.campaign)).reading() as reading:
            entry = reading.entry(self.revision)
            private = _disputes(context, entry)
            return NewsView(items=[*_played(reading, entry, self.revision), *_written(reading, entry), *private])


def _played(reading: Reading, entry: journal.JournalEntry, revision: int) -> Iterator[NewsItem]:
    told = revision_view(reading, revision)
    changed = told.correction.differences if told.correction else []
    new = [each.action for each in told.actions] + [each.action for each in changed if each.how == "insert"]
    new += entry.actions if isinstance(entry, journal.ActionRevealed) else ()
    touched = {each.action for each in changed} | {edit.action for edit in getattr(entry, "edits", ())}
    if isinstance(entry, journal.StoryEntry):
        before, after = (reading.as_of(at).world()(EXCHANGES).open for at in (revision - 1, revision))
        touched |= {each.action for each in before} ^ {each.action for each in after}
    yield from _actions(reading, new, is_new=True)
    if told.correction:
        yield NewsItem(f"revision {revision}", told.correction, True)
    elif told.summary and not told.actions:
        yield NewsItem(f"revision {revision}", Receipt.of(told.summary[0].upper() + told.summary[1:]), True)
    yield from _actions(reading, sorted(touched.difference(new)), is_new=False)


def _actions(reading: Reading, actions: Iterable[int], is_new: bool) -> Iterator[NewsItem]:
    world = reading.world()
    waiting = {each.action: world(each.waiting_on) for each in world(EXCHANGES).open}
    for action in actions:
        shown = None
        if reading.sight.in_sight([action]):
            standing, awaited = reading.standing(action), waiting.get(action)
            (view,) = action_views(reading, [standing or reading.latest_take(action)])
            shown = StandingAction(
                action=view if standing else view.model_copy(update={"status": "undone"}),
                awaits=awaited.name if awaited and reading.sight.sees(awaited) else None,
            )
        yield NewsItem(f"action {action}", shown, is_new)


def _written(reading: Reading, entry: journal.JournalEntry) -> Iterator[NewsItem]:
    """The notes and descriptions that the entry wrote or erased."""
    digests = entry.digests if isinstance(entry, journal.Redacted) else [each.digest for each in entry.writings]
    if not digests:
        return
    yield from _actions(reading, finding.described_by(reading, digests), is_new=False)
    for number, digest in finding.notes_with(reading, digests).items():
        text = reading.texts([digest]).get(digest)
        yield NewsItem(f"note {number}", Receipt.of(f"Note n{number}: {text}") if text else None, True)


def _disputes(context: Context, entry: journal.JournalEntry) -> Iterator[NewsItem]:
    """A GM hears of a dispute, and its player of a refusal. An undo can open any again, and `redact` erase a reason."""
    number = entry.number if isinstance(entry, journal.DisputeRaised | journal.DisputeSettled) else None
    if not (number or isinstance(entry, journal.Step | journal.Redacted)):
        return
    for person, principal in seats.seated(context.campaign).items():
        with context.but(principal=principal).reading() as theirs:
            for each in disputes.listing(theirs, False, 1 if number else LAST_NUMBER, number and number + 1).disputes:
                if number in (None, each.dispute):
                    is_new = bool(number) and each.state == ("declined" if principal.is_player else "open")
                    yield NewsItem(f"dispute {each.dispute} for {person}", each, is_new, person)
