"""The whole record as JSON Lines, out and in."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from adapters.files.json_lines import EXPORT, Header, Lines, Shape, header, line
from adapters.games.registry import game_called
from adapters.store import heads, tampering
from adapters.store.campaign import Campaign
from adapters.store.copying import Transcriber
from adapters.store.sealed import Progress, Sealed, operations, quietly
from adapters.store.store import Store, new_secret, scratch_store
from domain.aggregates.cast import CAST
from domain.aggregates.streams import World
from domain.dice.faces import commitment
from domain.history.audit import Audit, Unsound
from domain.notices import phrase
from domain.refusal import Refusal


class Imported(NamedTuple):
    campaign: Campaign
    audit: Audit
    is_new: bool = True


def export(campaign: Campaign, with_secrets: bool = False, progress: Progress = quietly) -> Iterator[str]:
    with campaign.planning() as operation:
        journal = operation.journal
        published = commitment(operation.secret) == journal.seed
        secret = operation.secret if with_secrets and published else None
        yield header(EXPORT, campaign=campaign.name, game=journal.game, revisions=journal.revision, secret=secret)
        for revision, sealed in enumerate(operations(campaign.record, campaign.id, progress), start=1):
            yield line(_content(revision, sealed))
        yield line({"end": journal.revision, "hash": journal.hash, "cast": _outcome(operation.writer.state)})


def _content(revision: int, sealed: Sealed) -> dict[str, Any]:
    try:
        events = [
            {"stream": s, "version": v, "type": topic, "data": from_json(state)} for s, v, topic, state in sealed.events
        ]
        entry = from_json(sealed.state)
    except ValueError:
        raise Unsound("Revision {number} cannot be read; put a backup in the store's place.", number=revision) from None
    texts = [{"digest": digest, "salt": salt, "text": text} for digest, (salt, text) in sealed.texts.items()]
    return {"revision": revision, "type": sealed.topic, "entry": entry, "events": events, "texts": texts}


class _ExportHeader(Header):
    game: str
    secret: str | None


class _Event(Shape):
    stream: str
    version: int
    type: str
    data: dict[str, Any]


class _Text(Shape):
    digest: str
    salt: str
    text: str


class _Operation(Shape):
    revision: int
    type: str
    entry: dict[str, Any]
    events: list[_Event]
    texts: list[_Text]


def _sealed(content: dict[str, Any], revision: int) -> Sealed:
    operation = _Operation.of(content)
    if operation.revision != revision:
        raise Refusal("bad-export", "Revision {due} should come here: a line is missing or out of place.", due=revision)
    return Sealed(
        operation.type,
        to_json(operation.entry),
        [(each.stream, each.version, each.type, to_json(each.data)) for each in operation.events],
        {each.digest: (each.salt, each.text) for each in operation.texts},
    )


def _outcome(world: World) -> list[list[Any]]:
    """How everyone ends up. Folding the events must give this in every release."""
    return [
        [
            each.name,
            each.hits,
            [wound.value for wound in each.wounds],
            [status.name for status in each.statuses],
        ]
        for each in map(world, world(CAST).names)
    ]


def import_file(
    store: Store, file: str, name: str | None = None, progress: Progress = quietly, content: bytes | None = None
) -> Imported:
    """All of the file or none. One that the store already holds is checked, and changes nothing."""
    lines = Lines(file, content)
    with lines.naming_the_line():
        title = name or _header(lines).campaign
    existing = store.named(title)
    if existing is None:
        return transcribe(store, lines, title, Audit(), progress)
    with scratch_store() as scratch:
        audit = transcribe(scratch, lines, title, Audit(), progress).audit
    with existing.reading() as reading:
        if audit.revision <= reading.journal.revision and reading.entry(audit.revision).hash == audit.hash:
            return Imported(existing, audit, is_new=False)
    message = "There is already a campaign called {name}, with another record; {cure}."
    cure = phrase("add --name NEW").but(untyped="give this one another --name")
    raise Refusal("name-taken", message, name=existing.name, cure=cure)


def _header(lines: Lines) -> _ExportHeader:
    if lines.header["format"] != EXPORT:
        raise Refusal("bad-export", "This is a proof, which holds only dice; `verify` checks it.")
    return _ExportHeader.of(lines.header)


def transcribe(store: Store, lines: Lines, name: str, audit: Audit, progress: Progress = quietly) -> Imported:
    with store.database.writing() as connection, tampering.unwatched(connection):
        with lines.naming_the_line():
            head = _header(lines)
            campaign = Campaign.reserve(store.record, name, game_called(head.game), "")
            transcriber = Transcriber(campaign, audit)
            for content in lines.body():
                _take(transcriber, _sealed(content, audit.revision + 1))
                progress(audit.revision, head.revisions)
            journal = transcriber.writer.journal
            if (journal.game, journal.revision) != (head.game, head.revisions):
                raise Refusal("bad-export", "The record is not the one that the header promises: lines are missing.")
            transcriber.writer.flush()
            transcriber.checker.finish()
            if lines.end != {
                "end": journal.revision,
                "hash": journal.hash,
                "cast": _outcome(transcriber.writer.state),
            }:
                raise Refusal("bad-export", "The last line does not agree with what the events fold to.")
        audit.finish(head.secret, journal.given_seed)
        secret = head.secret or new_secret(journal.given_seed, journal.seeds)
        heads.keep_secret(connection, campaign.id, secret)
    return Imported(campaign, audit)


def _take(transcriber: Transcriber, sealed: Sealed) -> None:
    """Anyone can compute a hash, so even a line that matches its own may hold events that make no sense."""
    try:
        transcriber.take(sealed)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        message = "Its events do not fit those before them ({error})."
        raise Refusal("bad-export", message, error=type(error).__name__) from error
