"""Raising a dispute and settling it, each on the record."""

from collections.abc import Iterator, Mapping
from typing import Any, cast

from adapters.language.actions import action_grammar
from adapters.store.campaign import Campaign
from domain import limits, names
from domain.engine.game import Game
from domain.engine.option_values import read_faces, read_option
from domain.engine.options import OptionField
from domain.history import spelling
from domain.history.journal import DisputeRaised, DisputeSettled
from domain.history.take import Take
from domain.refusal import Refusal
from projections.queries import disputes
from projections.queries.disputes import DisputeView

MOST_OPEN = 20
_NO_CORRECTION = ("describe", "label", "source", "secret")


def usually_disputed(game: Game) -> tuple[str, ...]:
    """The options, other than dice, that a player's form offers to dispute."""
    return ("mod", "foe_mod", "amount", *game.modifier_options)


def proposal(game: Game, take: Take, options: Mapping[str, Any]) -> str:
    """The line that would make the correction. With no options, it strikes the action."""
    verb = take.intent.verb
    grammar = action_grammar(game, verb, amending=True)
    fields = {field.name: field for field in (*grammar.leading, *grammar.options) if field.name not in _NO_CORRECTION}
    words = ["amend" if options else "strike", str(take.action)]
    for name, value in options.items():
        if name not in fields:
            message, hint = 'A dispute of `{verb}` cannot change "{name}"{hint}', names.suggestion(name, fields)
            raise Refusal("unknown-option", message, verb=verb, name=name[:100], hint=hint)
        words += _words(fields[name], read_option(fields[name], value))
    return spelling.line(words)


def check_faces(game: Game, seen: Take, options: Mapping[str, Any]) -> None:
    """Refuses a face that a die in the disputant's sight cannot show, unless another option might change the dice."""
    if not options.keys() <= {"die", *usually_disputed(game)} or "amount" in options:
        return
    for die, typed in options.get("die", {}).items():
        sides = max((each.sides for each in seen.dice if names.key(seen.name(each.die)) == names.key(die)), default=0)
        # A Fudge die is kept as one of three sides.
        low = -1 if sides == 3 else 1
        faces = (game.face_meant(sides, face) for face in read_faces(die, str(typed)))
        for face in (face for face in faces if sides and not low <= face <= sides):
            message = "A d{size} cannot show {face}; enter a face from 1 to {size} for {die}."
            raise Refusal("bad-face", message, size=sides, face=face, die=die)


def _words(field: OptionField, value: Any) -> Iterator[str]:
    flag = field.flags[0]
    if field.shape == "flag":
        yield from [flag] if value else ["--unset", flag[2:]]
    elif field.shape == "pairs":
        for key, each in value.items():
            if field.name == "die":
                read_faces(key, each)
            yield from [flag] * (not field.option.positional) + [f"{key}={each}"]
    else:
        for each in value if field.shape == "many" else [value]:
            yield from (flag, str(each))


def raise_dispute(campaign: Campaign, character: str, action: int, proposal: str, reason: str | None) -> DisputeView:
    """The reason is kept as a secret note, so that `redact` can erase it."""
    limits.checked_text("a correction", proposal, limits.PHRASE_LENGTH)
    with campaign.writing() as operation:
        revision = operation.repeats("dispute", proposal)
        if not revision:
            waiting = disputes.listing(operation.reading, only_open=True, limit=MOST_OPEN, character=character).disputes
            limits.check("The number of a player's open disputes", len(waiting) + 1, MOST_OPEN)
            if reason and reason.strip():
                words = limits.checked_text("a reason", reason.strip(), limits.PHRASE_LENGTH)
                operation.write_down("note", operation.journal.notes + 1, words, secret=True)
            number = operation.journal.disputes + 1
            revision = operation.commit(
                DisputeRaised(number=number, action=action, character=character, proposal=proposal)
            )
        return disputes.dispute(operation.reading, cast(DisputeRaised, operation.reading.entry(revision)).number)


def require_open(dispute: DisputeView) -> DisputeView:
    if dispute.state != "open":
        message = "Dispute {number} was {state} already; `amend` is still open."
        raise Refusal("already-settled", message, number=dispute.dispute, state=dispute.state)
    return dispute


def settle(campaign: Campaign, number: int, accepted: bool, reason: str | None) -> DisputeView:
    with campaign.writing() as operation:
        if not operation.repeats("settle", number, accepted):
            require_open(disputes.dispute(operation.reading, number))
            operation.commit(DisputeSettled(number=number, accepted=accepted, reason=reason or None))
        return disputes.dispute(operation.reading, number)
