"""The request ids that made forks. A fork writes no entry that could carry its own."""

from sqlalchemy import insert, select

from adapters.store.campaign import Campaign
from adapters.store.tables import fork_requests
from domain.history.journal import RequestKey


def remember(request: RequestKey, original: Campaign, copy: Campaign) -> None:
    row = {"id": request.id, "fingerprint": request.fingerprint, "original": original.id, "campaign": copy.id}
    original.database.connection.execute(insert(fork_requests), row)


def find(request_id: str, campaign: Campaign) -> tuple[str, Campaign | None] | None:
    """The request's fingerprint, and the fork that it made. That fork may since have become the current campaign."""
    either = (fork_requests.c.original == campaign.id) | (fork_requests.c.campaign == campaign.id)
    query = select(fork_requests).where(either, fork_requests.c.id == request_id)
    found = campaign.database.connection.execute(query).first()
    if found is None:
        return None
    return found.fingerprint, Campaign.find(campaign.record, "id", found.campaign)
