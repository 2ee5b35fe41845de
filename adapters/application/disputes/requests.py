"""A player disputes an action, and the GM previews the correction and rules on it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from adapters.application.context import Context
from adapters.application.corrections import rewinding
from adapters.application.corrections.past import standing, typed_change
from adapters.application.corrections.previewing import Previewed
from adapters.application.corrections.rewinding import Correction
from adapters.application.disputes import disputing
from adapters.application.options import LAST_NUMBER, ChangeWords, Reason, Ref
from adapters.application.principal import Permission
from adapters.application.request import Query, Request, Topic, lookup
from adapters.language.actions import action_options
from domain.engine.options import Option
from domain.history import spelling
from domain.history.changes import Change
from domain.history.take import Take
from domain.refusal import Forbidden, Refusal
from projections.queries import disputes
from projections.queries.changes import ChangeView
from projections.queries.disputes import DisputesView, DisputeView

Number = Annotated[int, Option("The dispute's number.", "DISPUTE", positional=True, low=1, high=LAST_NUMBER)]


class Dispute(Request):
    """Ask the GM to change an action.

    After REF comes what `amend` would take, such as --die attack=15, or else --strike. Nothing changes until the GM
    accepts it.
    """

    verb = "dispute"
    topic = Topic.NOTES
    needs = Permission.PLAY
    passes_on = True

    ref: Ref
    words: ChangeWords = ()
    options: dict[str, Any] = {}
    strike: Annotated[bool, Option("It should not have happened at all.")] = False
    reason: Reason = None
    for_: Annotated[
        str | None,
        Option("Whose dispute it is, when a GM writes it down.", "NAME", flags=("--for",)),
    ] = None

    def handle(self, context: Context) -> DisputeView:
        """Nothing is tried out here: whether the rules would allow it could tell the player a secret."""
        if not context.principal.is_player and self.for_ is None and context.principal.name == "GM":
            raise Forbidden("Disputes are the players'; give --for a character, or `amend` the action outright.")
        take = standing(context, self.ref)
        options = action_options(context.game, take.intent.verb, self.words, amending=True) | self.options
        if self.strike == bool(options):
            message = "Propose one thing: a change, such as another die, or striking the action."
            raise Refusal("nothing-to-change", message)
        proposal = disputing.proposal(context.game, take, options)
        typed_change(proposal).changes(context)
        with context.reading() as reading:
            seen = reading.sight.seen([reading.in_story(take.action)])[0]
        disputing.check_faces(context.game, seen.take, options)
        who, name = self._disputant(context, take)
        return disputing.raise_dispute(context.campaign.but(author=name), who, take.action, proposal, self.reason)

    def _disputant(self, context: Context, take: Take) -> tuple[str, str]:
        principal = context.principal
        if principal.is_player:
            return min(principal.plays, key=lambda who: who not in take.involved), principal.name
        with context.reading() as reading:
            character = reading.character(self.for_ or principal.name)
        return character.id, character.name


class Disputes(Query):
    """The disputes, newest first. A player has their own."""

    verb = "disputes"
    topic = Topic.NOTES
    needs = Permission.PLAY

    open: Annotated[bool, Option("Only those still with the GM.")] = False
    limit: Annotated[int, Option("The latest so many, or 0 for all.", low=0, flags=("--limit", "-n"))] = 50
    before: Annotated[int | None, Option("The page before this dispute.", low=1, high=LAST_NUMBER)] = None

    def handle(self, context: Context) -> DisputesView:
        with context.reading() as reading:
            return disputes.listing(reading, self.open, self.limit or LAST_NUMBER, self.before)


one_dispute = lookup(Permission.PLAY)(disputes.dispute)


class Accept(Previewed):
    """Make the correction that a dispute proposes.

    --reason is the answer to the player. Undoing the correction opens the dispute again.
    """

    verb = "accept"
    topic = Topic.NOTES

    number: Number
    die: Annotated[dict[str, str], Option("Faces for a die that the correction comes to need.", "NAME=FACES")] = {}

    def changes(self, context: Context) -> Sequence[Change]:
        proposal = one_dispute(self.number).handle(context).proposal
        faces = spelling.flagged("--die", (f"{die}={faces}" for die, faces in self.die.items()))
        return typed_change(f"{proposal} {spelling.line(faces)}").changes(context)

    def correction(self, context: Context) -> Correction:
        dispute = one_dispute(self.number).handle(context)
        if self.preview or not (context.request_id or self.shown):
            disputing.require_open(dispute)
        return replace(super().correction(context), reason=f"{dispute.by}'s dispute {self.number}")

    def apply(self, context: Context, correction: Correction, shown: str | None) -> ChangeView:
        """The correction and the ruling are stored together, or neither is."""
        campaign = context.campaign
        settle = partial(disputing.settle, campaign.but(request_id=None), self.number, True, self.reason)
        try:
            return rewinding.apply(campaign, correction, self.base, shown, alongside=settle)
        except Refusal:
            disputing.require_open(one_dispute(self.number).handle(context))
            raise


class Decline(Request):
    """Turn a dispute down."""

    verb = "decline"
    topic = Topic.NOTES

    number: Number
    reason: Reason = None

    def handle(self, context: Context) -> DisputeView:
        return disputing.settle(context.campaign, self.number, False, self.reason)
