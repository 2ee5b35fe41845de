"""What is kept about the chat channel that a campaign is played in: where, and which message shows what.

None of it is part of the record, so no export or fork carries it.
"""

from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, exc, insert, select, update

from adapters.store.campaign import Campaign
from adapters.store.store import Store
from adapters.store.tables import campaigns, channels, posts, seats
from domain.refusal import Refusal


class Binding(NamedTuple):
    """The channel has been `told` of the campaign up to a revision. Any message after `latest` is not on record."""

    campaign: int
    server: int
    channel: int
    told: int
    latest: int
    revision: int
    game: str


class Post(NamedTuple):
    channel: int
    message: int
    digest: str


def bindings(store: Store, *conditions: ColumnElement[bool]) -> list[Binding]:
    query = select(channels, campaigns.c.revision, campaigns.c.game).where(campaigns.c.id == channels.c.campaign)
    with store.database.reading() as connection:
        return [Binding(*row) for row in connection.execute(query.where(*conditions).order_by(channels.c.campaign))]


def of_campaign(store: Store, campaign: int) -> Binding | None:
    return next(iter(bindings(store, channels.c.campaign == campaign)), None)


def of_channel(store: Store, channel: int) -> Binding | None:
    return next(iter(bindings(store, channels.c.channel == channel)), None)


def bind(campaign: Campaign, server: int, channel: int, moment: int) -> None:
    """The channel is told of what happens from now on. A campaign that moves within a server keeps its seats."""
    with campaign.writing() as operation:
        connection = operation.reading.connection
        was_in = connection.scalar(select(channels.c.server).where(channels.c.campaign == campaign.id))
        for table in (channels, posts) if was_in == server else (channels, posts, seats):
            connection.execute(delete(table).where(table.c.campaign == campaign.id))
        row = {"server": server, "channel": channel, "told": operation.journal.revision, "latest": moment}
        try:
            connection.execute(insert(channels).values(campaign=campaign.id, **row))
        except exc.IntegrityError:
            message = "This channel has a campaign already; use another channel, or /unbind first."
            raise Refusal("channel-taken", message) from None


def unbind(campaign: Campaign) -> None:
    with campaign.database.writing() as connection:
        campaign.head(connection, lock=True)
        if not connection.execute(delete(channels).where(channels.c.campaign == campaign.id)).rowcount:
            raise Refusal("not-bound", "{name} is in no channel.", name=campaign.name)
        for table in (posts, seats):
            connection.execute(delete(table).where(table.c.campaign == campaign.id))


def post(store: Store, binding: Binding, subject: str) -> Post | None:
    query = select(posts.c.channel, posts.c.message, posts.c.digest).where(_about(binding, subject))
    with store.database.reading() as connection:
        return next((Post(*row) for row in connection.execute(query)), None)


def remember(store: Store, binding: Binding, subject: str, shown: Post | None) -> None:
    """Keeps or forgets a subject's message, unless the campaign has left the channel meanwhile."""
    with store.database.writing() as connection:
        latest = connection.scalar(select(channels.c.latest).where(_still(binding)).with_for_update())
        if latest is None:
            return
        connection.execute(delete(posts).where(_about(binding, subject)))
        if shown:
            connection.execute(insert(posts).values(campaign=binding.campaign, subject=subject, **shown._asdict()))
        if shown and shown.channel == binding.channel and shown.message > latest:
            connection.execute(update(channels).where(_still(binding)).values(latest=shown.message))


def mark_told(store: Store, binding: Binding, revision: int) -> None:
    with store.database.writing() as connection:
        connection.execute(update(channels).where(_still(binding), channels.c.told < revision).values(told=revision))


def _still(binding: Binding) -> ColumnElement[bool]:
    return (channels.c.campaign == binding.campaign) & (channels.c.channel == binding.channel)


def _about(binding: Binding, subject: str) -> ColumnElement[bool]:
    return (posts.c.campaign == binding.campaign) & (posts.c.subject == subject)
