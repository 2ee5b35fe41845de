"""The actions that a correction has left without effect, until the GM settles them."""

from sqlalchemy import select, tuple_

from projections.placed import Placed
from projections.queries.differences import ActionDifference, action_difference
from projections.reading import Reading
from projections.tables import corrections, story, takes
from projections.views import View


class ConflictsView(View):
    """`actions` are all of them in the story's order, and `first` are the earliest in full.

    Each of those `was` as it last stood, with the dice that it keeps, and conflicts `because` of the action in its way.
    """

    actions: list[int]
    first: list[ActionDifference]


def conflicts(reading: Reading, most: int) -> ConflictsView:
    """The conflicted actions, the first `most` of them in full. Only takes that a rewind stored need be read."""
    rewinds = select(corrections.c.revision).where(corrections.c.campaign == reading.campaign)
    rewound = select(story.c.action, story.c.revision).where(reading.stands(), story.c.revision.in_(rewinds))
    query = select(takes.c.action).where(
        takes.c.campaign == reading.campaign,
        takes.c.status == "conflicted",
        tuple_(takes.c.action, takes.c.revision).in_(rewound),
    )
    actions = list(reading.connection.scalars(query.order_by(takes.c.position)))
    return ConflictsView(actions=actions, first=[_open(reading, reading.in_story(each)) for each in actions[:most]])


def _open(reading: Reading, row: Placed) -> ActionDifference:
    stood = [each for each in reading.all_takes(row.take.action) if each.take.status == "applied"]
    blame = row.take.blame
    return action_difference(reading, stood[-1] if stood else None, row, because=[blame] if blame else [])
