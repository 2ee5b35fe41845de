"""What every request that changes the past shares: its options, its preview, and asking before it is stored."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Annotated, Any, Self

from adapters.application.context import Context
from adapters.application.corrections import rewinding
from adapters.application.corrections.rewinding import Correction
from adapters.application.corrections.stakes import stakes
from adapters.application.corrections.stale_preview import StalePreview
from adapters.application.options import Reason, Yes
from adapters.application.principal import Permission
from adapters.application.request import Request, Topic
from domain.engine.options import Option
from domain.history import changes as kinds
from domain.history.changes import Change
from domain.history.rewind import Terms
from domain.refusal import Refusal, StoreFailure
from projections.queries.changes import ChangeView
from projections.views import Receipt


class Rewinding(Request):
    """A change to the past that is stored at once. A subclass says which `changes` it makes."""

    topic = Topic.PAST
    locks = False

    reason: Reason = None
    keep_later: Annotated[bool, Option("Let later actions stand as rulings, where --anyway would.")] = False
    accept_new_rules: Annotated[bool, Option("Go on although today's rules decide something differently.")] = False
    forecast: Annotated[bool, Option("Add each side's chances from there, without the change and with it.")] = False
    yes: Yes = False
    pinned: Any = None

    def changes(self, context: Context) -> Sequence[Change]:
        raise NotImplementedError

    def pin(self, context: Context) -> Self:
        """Works out the changes now, so that a later `last`, an edited file or a changed dict cannot alter them."""
        return self.but(pinned=deepcopy(self.changes(context)))

    def correction(self, context: Context) -> Correction:
        asked = self.changes(context) if self.pinned is None else self.pinned
        return Correction(asked, Terms(self.keep_later, self.accept_new_rules), self.reason)

    def handle(self, context: Context) -> ChangeView:
        correction = self.correction(context)
        if len(correction.changes) > 1:
            return self.carry_out(context, correction)
        return context.asking_for_dice(lambda faces: self.carry_out(context, _with_faces(correction, faces)))

    def carry_out(self, context: Context, correction: Correction) -> ChangeView:
        with_forecast = self._forecasting(context, correction)
        return with_forecast(rewinding.apply(context.campaign, correction))

    def _forecasting(self, context: Context, correction: Correction) -> Callable[[ChangeView], ChangeView]:
        """Makes the forecast, if one is wanted, and returns a function that adds it to an answer.

        If there can be no forecast, the function adds a warning, and the change still goes ahead.
        """
        if not self.forecast:
            return lambda view: view
        try:
            found = stakes(context, correction)
        except StoreFailure:
            raise
        except Refusal as refusal:
            warning = f"There is no forecast. {refusal.notice.worded(context.front_end.option_name)}"
            return lambda view: view.model_copy(update={"warnings": [*view.warnings, warning]})
        if found.after.stopped == "interrupted" and not self.is_shown_first(context):
            raise KeyboardInterrupt
        return lambda view: view.model_copy(update={"forecast": found})

    def is_shown_first(self, context: Context) -> bool:
        """Whether a preview comes before anything is stored."""
        return False


def _with_faces(correction: Correction, faces: list[str]) -> Correction:
    match correction.changes:
        case [kinds.Insert() as insert]:
            return replace(correction, changes=[replace(insert, draft=insert.draft.with_faces(faces))])
        case [kinds.Amend() as amend]:
            return replace(correction, changes=[replace(amend, supplied=tuple(faces))])
    return correction


class Previewed(Rewinding):
    """A change to the past that can be previewed.

    At the command line it shows its preview and asks. Anywhere else it applies, unless only a preview is wanted.
    """

    preview: Annotated[bool, Option("Only show what would change.", flags=("--preview", "-p"))] = False
    shown: Annotated[
        str | None, Option("Apply it if it still does just what the preview with this digest showed.", "DIGEST")
    ] = None
    base: Annotated[
        int | None, Option("Refuse unless the campaign is still at this revision.", "REVISION", high=2**31)
    ] = None

    def is_shown_first(self, context: Context) -> bool:
        return self.preview or (context.may(Permission.MACHINE) and not (self.yes or self.shown))

    def carry_out(self, context: Context, correction: Correction) -> ChangeView:
        with_forecast = self._forecasting(context, correction)
        if not self.is_shown_first(context):
            return with_forecast(self.apply(context, correction, self.shown))
        view = with_forecast(rewinding.preview(context.campaign, correction))
        while not (self.preview or view.applied):
            if not context.front_end.agrees(view, "Apply this?"):
                return view.model_copy(update={"unconfirmed": True})
            try:
                view = self.apply(context, correction, view.digest if self.base is None else None)
            except StalePreview as stale:
                if stale.preview is None:
                    raise
                context.front_end.show(Receipt.of(f"\n{stale.message} It would now do this.\n"))
                view = stale.preview
        return view

    def apply(self, context: Context, correction: Correction, shown: str | None) -> ChangeView:
        return rewinding.apply(context.campaign, correction, self.base, shown)
