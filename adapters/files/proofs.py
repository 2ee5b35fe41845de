"""A proof: each operation's public part, which is all that a player needs to check the dice."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field, Strict
from pydantic_core import from_json

from adapters.files.exports import transcribe
from adapters.files.json_lines import PROOF, Header, Lines, Shape, header, line
from adapters.store.campaign import Campaign
from adapters.store.sealed import Progress, operations, quietly
from adapters.store.store import scratch_store
from domain import limits
from domain.history import seal
from domain.history.audit import Audit
from domain.refusal import Refusal

_Face = Annotated[tuple[str, str, Annotated[int, Field(ge=1, le=limits.SIDES)], int, int, int], Strict(False)]


class _ProofHeader(Header):
    given_seed: str | None


class _Public(Shape):
    type: str
    seed: str = ""
    phrase: str = ""
    revealed: str = ""
    dice: list[_Face] = []


class _Step(Shape):
    revision: int
    public: _Public
    private: str
    hash: str


def proof(campaign: Campaign, progress: Progress = quietly) -> Iterator[str]:
    with campaign.reading() as reading:
        journal = reading.journal
        yield header(PROOF, campaign=campaign.name, revisions=journal.revision, given_seed=journal.given_seed)
        for revision, sealed in enumerate(operations(campaign.record, campaign.id, progress), start=1):
            entry = from_json(sealed.state)
            public, private = seal.public_part(sealed.topic, entry), seal.private_digest(entry)
            yield line({"revision": revision, "public": public, "private": private, "hash": entry["hash"]})
        yield line({"end": journal.revision, "hash": journal.hash})


def audit_file(file: str, kept: str | None = None, progress: Progress = quietly) -> Audit:
    """Checks a proof or an export, with no store of the user's."""
    lines, audit = Lines(file), Audit(kept)
    if lines.header["format"] != PROOF:
        with scratch_store() as scratch:
            return transcribe(scratch, lines, "export", audit, progress).audit
    with lines.naming_the_line():
        head = _ProofHeader.of(lines.header)
        for content in lines.body():
            step = _Step.of(content)
            if step.revision != audit.revision + 1:
                raise Refusal("bad-export", "This is not revision {due} as a proof has it.", due=audit.revision + 1)
            audit.follow(content["public"], step.private, step.hash)
            progress(audit.revision, head.revisions)
        if lines.end != {"end": head.revisions, "hash": audit.hash} or audit.revision != head.revisions:
            raise Refusal("bad-export", "The last line does not agree with those before it: lines are missing.")
    audit.finish(given_seed=head.given_seed)
    return audit
