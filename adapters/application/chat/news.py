"""Which messages a revision adds to a chat channel, and which of its earlier messages it updates."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from adapters.application.access import seats
from adapters.application.context import Context
from adapters.application.options import LAST_NUMBER
from adapters.application.play.reactions import RECENT_ACTIONS, ReactionOffer, open_reactions
from adapters.application.principal import Permission
from adapters.application.request import Query
from domain.aggregates.exchanges import EXCHANGES
from domain.history import journal
from projections.queries import disputes, finding
from projections.queries.actions import action_views
from projections.queries.asks import open_asks, waiting_rows
from projections.queries.feed import revision_view
from projections.reading import Reading
from projections.views import ActionView, AskView, Receipt, View


class StandingAction(View):
    """An action as it now stands, with whoever it `awaits` a response from, and the `reactions` open to players."""

    action: ActionView
    awaits: str | None
    reactions: list[ReactionOffer]


class SecretAsks(View):
    """The rolls that an action which is kept from a player asks of them."""

    asks: list[AskView]


Offered = list[ReactionOffer]


class NewsItem(NamedTuple):
    """One message, for the whole channel or for one `person`.

    The `view` is None if it may no longer be shown. Unless it `is_new`, it only updates a message that is already
    there.
    """

    subject: str
    view: View | None
    is_new: bool
    person: int | None = None


class NewsView(View):
    items: list[NewsItem]


class News(Query):
    """A revision's items, in the order to show them. Their views are safe to post, but their subjects hold secrets."""

    needs = Permission.MACHINE

    revision: int

    def handle(self, context: Context) -> NewsView:
        with context.at_one_moment(), context.but(principal=seats.audience(context.campaign)).reading() as reading:
            entry = reading.entry(self.revision)
            offered = _reactions(context, reading)
            public = [*_played(reading, entry, self.revision, offered), *_written(reading, entry, offered)]
            return NewsView(items=[*public, *_disputes(context, entry), *_secret_asks(context, entry, self.revision)])


def _reactions(context: Context, reading: Reading) -> list[ReactionOffer]:
    """The open reactions of seated characters. There are none unless the whole channel may see their sheets."""
    if reading.viewer.plays:
        return []
    seated = {who for principal in seats.seated(context.campaign).values() for who in principal.plays}
    return open_reactions(reading, [each.id for each in reading.cast(reading.world()) if each.id in seated])


def _played(reading: Reading, entry: journal.JournalEntry, revision: int, offered: Offered) -> Iterator[NewsItem]:
    told = revision_view(reading, revision)
    changed = told.correction.differences if told.correction else []
    new = [each.action for each in told.actions] + [each.action for each in changed if each.how == "insert"]
    new += entry.actions if isinstance(entry, journal.ActionRevealed) else ()
    touched = {each.action for each in changed} | {edit.action for edit in getattr(entry, "edits", ())}
    if isinstance(entry, journal.StoryEntry):
        before, after = (reading.as_of(at).world()(EXCHANGES).open for at in (revision - 1, revision))
        touched |= {each.action for each in before} ^ {each.action for each in after}
    if isinstance(entry, journal.StoryEntry) and reading.game.reactions:
        lately = reading.between(max(entry.keep - RECENT_ACTIONS, 0), entry.keep)
        touched |= {row.take.action for row in lately} | {each.action for each in offered}
    yield from _actions(reading, new, offered, is_new=True)
    if entry.is_only("react", "supply"):
        pass  # That is ordinary play, which the messages of its actions tell.
    elif told.correction:
        yield NewsItem(f"revision {revision}", told.correction, True)
    elif told.summary and not told.actions:
        yield NewsItem(f"revision {revision}", Receipt.of(told.summary[0].upper() + told.summary[1:]), True)
    yield from _actions(reading, sorted(touched.difference(new)), offered, is_new=False)


def _actions(reading: Reading, actions: Iterable[int], offered: Offered, is_new: bool) -> Iterator[NewsItem]:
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
                reactions=[each for each in offered if each.action == action],
            )
        yield NewsItem(f"action {action}", shown, is_new)


def _written(reading: Reading, entry: journal.JournalEntry, offered: Offered) -> Iterator[NewsItem]:
    """The notes and descriptions that the entry wrote or erased."""
    digests = entry.digests if isinstance(entry, journal.Redacted) else [each.digest for each in entry.writings]
    if not digests:
        return
    yield from _actions(reading, finding.described_by(reading, digests), offered, is_new=False)
    for number, digest in finding.notes_with(reading, digests).items():
        text = reading.texts([digest]).get(digest)
        yield NewsItem(f"note {number}", Receipt.of(f"Note n{number}: {text}") if text else None, True)


def _disputes(context: Context, entry: journal.JournalEntry) -> Iterator[NewsItem]:
    """Tells each GM of a new dispute, and its player if it is declined. An undo or a `redact` updates them all."""
    number = entry.number if isinstance(entry, journal.DisputeRaised | journal.DisputeSettled) else None
    if not (number or isinstance(entry, journal.Step | journal.Redacted)):
        return
    for person, principal in seats.seated(context.campaign).items():
        with context.but(principal=principal).reading() as theirs:
            for each in disputes.listing(theirs, False, 1 if number else LAST_NUMBER, number and number + 1).disputes:
                if number in (None, each.dispute):
                    is_new = bool(number) and each.state == ("declined" if principal.is_player else "open")
                    yield NewsItem(f"dispute {each.dispute} for {person}", each, is_new, person)


def _secret_asks(context: Context, entry: journal.JournalEntry, revision: int) -> Iterator[NewsItem]:
    """A player is asked in private for a die of an action that the channel is not shown."""
    with context.reading() as whole:
        if not (
            isinstance(entry, journal.StoryEntry) and (waiting_rows(whole) or waiting_rows(whole.as_of(revision - 1)))
        ):
            return
    for person, principal in seats.seated(context.campaign).items():
        with context.but(principal=principal).reading() as theirs:
            before, now = (
                [ask for _, ask in open_asks(each) if ask.command is None]
                for each in (theirs.as_of(revision - 1), theirs)
            )
        for action in dict.fromkeys(ask.action for ask in before + now):
            asks = [ask for ask in now if ask.action == action]
            yield NewsItem(f"asks of {action} for {person}", SecretAsks(asks=asks), bool(asks), person)
