"""The journal as a stream tells it: one item for each revision, holding what the viewer may see of it."""

from sqlalchemy import bindparam, select

from domain import names
from domain.history import journal
from projections.placed import TAKE_COLUMNS
from projections.queries.actions import action_views, worded
from projections.queries.corrections import CorrectionView, correction
from projections.queries.history import operation_view
from projections.reading import Reading
from projections.tables import takes
from projections.viewer import Viewer
from projections.views import ActionView, View

_MADE_AT = (
    select(*TAKE_COLUMNS)
    .where(takes.c.campaign == bindparam("campaign"), takes.c.revision == bindparam("revision"))
    .where(takes.c.action.between(bindparam("first"), bindparam("last")))
    .order_by(takes.c.position)
)


class RevisionView(View):
    """`actions` are the new ones. After any other `type`, read the board and the log again.

    A player is told of a change to the past by its `correction`. What they may not see reaches them as the type
    `Moved`, with nothing but its revision.
    """

    revision: int
    type: str
    author: str | None
    summary: str | None
    actions: list[ActionView]
    correction: CorrectionView | None = None


def revision_view(reading: Reading, revision: int) -> RevisionView:
    entry = reading.entry(revision)
    actions = _new_actions(reading, entry, revision) if isinstance(entry, journal.Acted) else []
    corrected = None
    if actions:
        summary: str | None = names.listed(f"#{each.action} {each.command}" for each in actions)
    elif reading.viewer.sees_all or _is_open(entry, reading.viewer):
        summary = operation_view(reading, revision).summary
    elif isinstance(entry, journal.Rewound | journal.Step) and (corrected := correction(reading, revision)):
        summary = corrected.summary
    else:
        return RevisionView(revision=revision, type="Moved", author=None, summary=None, actions=[])
    return RevisionView(
        revision=revision,
        type=type(entry).__name__,
        author=entry.author,
        summary=summary,
        actions=actions,
        correction=corrected,
    )


def _new_actions(reading: Reading, entry: journal.Acted, revision: int) -> list[ActionView]:
    asked = {"campaign": reading.campaign, "first": entry.takes[0].action, "last": entry.takes[-1].action}
    rows = reading.fetch(reading.sight.actions(_MADE_AT, takes.c.action), revision=revision, **asked)
    is_fresh = revision == reading.journal.revision and not entry.writings
    if is_fresh and all(row.take.opener == row.take.action for row in rows):
        # Nothing can have described or corrected these yet, which spares every stream two queries.
        return [worded(reading, row) for row in reading.sight.seen(rows)]
    return action_views(reading, rows)


def _is_open(entry: journal.JournalEntry, player: Viewer) -> bool:
    if isinstance(entry, journal.DisputeRaised):
        return entry.character in player.plays
    sessions = journal.SessionStarted | journal.SessionEnded | journal.SessionMarked | journal.SessionUnmarked
    return isinstance(entry, sessions | journal.ActionRevealed)
