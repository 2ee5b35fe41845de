"""Copying a campaign as it stood at any action or revision."""

from itertools import islice

from adapters.application.corrections.unwinding import Unwound
from adapters.application.play.redacting import erase
from adapters.store import fork_requests
from adapters.store.campaign import Campaign
from adapters.store.copying import Transcriber
from adapters.store.operation import WriteOperation
from adapters.store.sealed import Progress, operations, quietly
from adapters.store.store import new_secret
from domain import limits, names
from domain.history.journal import Edit, RequestKey, Rewound
from projections.queries import finding


def fork(
    campaign: Campaign,
    name: str,
    at: str | None = None,
    as_of: int | None = None,
    progress: Progress = quietly,
) -> Campaign:
    """Copies the campaign. The copy gets a new secret seed, since sharing one would give away the original's dice."""
    limits.check_visible("A campaign", name)
    with campaign.database.writing():
        with campaign.writing() as operation:
            request = None if campaign.request_id is None else operation.request("fork", names.key(name), at, as_of)
            if request and (earlier := _made_by(request, campaign, operation)):
                return earlier.but(author=campaign.author)
            reading = operation.reading if as_of is None else operation.as_of(as_of)
            action = None if at is None else reading.action(at)
            revision = reading.journal.revision if action is None else finding.last_stood(reading, action)
            journal = operation.as_of(revision).journal
        copy = Campaign.reserve(campaign.record, name, campaign.game, new_secret(journal.given_seed, journal.seeds))
        copy = copy.but(author=campaign.author)
        if request:
            fork_requests.remember(request, campaign, copy)
        transcriber = Transcriber(copy)
        transcriber.take_all(islice(operations(campaign.record, campaign.id, progress), revision))
        with copy.writing() as operation:
            if action and (keep := operation.reading.in_story(action).position) < journal.length:
                cut = Rewound(keep=keep, edits=(Edit(how="fork", action=action),))
                operation.commit(cut, Unwound(operation, keep).restorations())
            if transcriber.checker.missing_texts:
                erase(operation, "what the original had erased", sorted(transcriber.checker.missing_texts), None)
    return copy


def _made_by(request: RequestKey, original: Campaign, operation: WriteOperation) -> Campaign | None:
    """The fork that this request has already made, if it has."""
    fingerprint, copy = fork_requests.find(request.id, original) or (request.fingerprint, None)
    if fingerprint != request.fingerprint:
        raise operation.reused()
    return copy
