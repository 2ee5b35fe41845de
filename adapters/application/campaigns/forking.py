"""Copying a campaign as it stood at any action or revision."""

from itertools import islice

from sqlalchemy import func, insert, select

from adapters.application.corrections.unwinding import Unwound
from adapters.application.play.writings import erase
from adapters.store.campaign import Campaign
from adapters.store.copying import Transcriber
from adapters.store.operation import Operation
from adapters.store.sealed import Progress, operations, quietly
from adapters.store.store import new_secret
from adapters.store.tables import campaigns, fork_requests
from domain import limits, names
from domain.history.journal import Edit, Request, Rewound
from projections.reading import Reading
from projections.tables import same_take, story, takes


def fork(
    campaign: Campaign,
    name: str,
    at: str | None = None,
    as_of: int | None = None,
    progress: Progress = quietly,
) -> Campaign:
    """The copy goes on with a secret of its own: sharing one would give away the original's next dice."""
    limits.check_visible("A campaign", name)
    with campaign.database.writing() as connection:
        with campaign.writing() as operation:
            request = None if campaign.request_id is None else operation.request("fork", names.key(name), at, as_of)
            if request and (earlier := _made_by(request, campaign, operation)):
                return earlier.but(author=campaign.author)
            reading = operation.reading if as_of is None else operation.as_of(as_of)
            action = None if at is None else reading.action(at)
            revision = reading.journal.revision if action is None else _last_stood(reading, action)
            journal = operation.as_of(revision).journal
        copy = Campaign.reserve(campaign.record, name, campaign.game, new_secret(journal.given_seed, journal.seeds))
        copy = copy.but(author=campaign.author)
        if request:
            connection.execute(insert(fork_requests).values(**dict(request), original=campaign.id, campaign=copy.id))
        transcriber = Transcriber(copy)
        transcriber.take_all(islice(operations(campaign.record, campaign.id, progress), revision))
        with copy.writing() as operation:
            if action and (keep := operation.reading.in_story(action).position) < journal.length:
                cut = Rewound(keep=keep, edits=(Edit(how="fork", action=action),))
                operation.commit(cut, Unwound(operation, keep).restorations())
            if transcriber.checker.missing_texts:
                erase(operation, "what the original had erased", sorted(transcriber.checker.missing_texts), None)
    return copy


def _made_by(request: Request, original: Campaign, operation: Operation) -> Campaign | None:
    """The fork that this request has already made, if it has. That may since have become the current campaign."""
    either = (fork_requests.c.original == original.id) | (fork_requests.c.campaign == original.id)
    query = select(fork_requests).where(either, fork_requests.c.id == request.id)
    found = operation.reading.connection.execute(query).first()
    if found is None:
        return None
    if found.fingerprint != request.fingerprint:
        raise operation.reused()
    return Campaign.find(original.record, campaigns.c.id == found.campaign)


def _last_stood(reading: Reading, action: int) -> int:
    """The last revision at which the action was in the story: the present one, unless it was undone."""
    query = select(func.max(story.c.until)).where(
        takes.c.campaign == reading.campaign,
        takes.c.action == action,
        story.c.since <= reading.journal.revision,
        same_take(story, takes),
    )
    return min(int(reading.connection.scalar(query) or 0) - 1, reading.journal.revision)
