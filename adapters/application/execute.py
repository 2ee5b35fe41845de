"""Checking a request's permission and carrying it out, whatever the front end. `Play` is the request for an action."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar, cast

from adapters.application.context import Context
from adapters.application.principal import Permission
from adapters.application.request import Answering, Query, Request
from domain.engine.command import Draft
from domain.notices import OptionNamer
from domain.refusal import Forbidden, Refusal
from projections.views import ActionView, View

T = TypeVar("T")


def execute(context: Context, asked: Answering[T]) -> T:
    request = cast(Request, asked)
    with refusals_worded(context.front_end.option_name):
        authorise(context, type(request))
        if request.names_a_file():
            context.require_reach(Permission.MACHINE, what := f"`{request.verb}` with a file")
            context.require(Permission.MACHINE, what)
        if request.makes_store:
            context.open_store(True)
        view = _handled(context, request)
    return cast(T, view and request.formatted(view))


def _handled(context: Context, request: Request) -> View | None:
    if not (context.workers and request.seconds):
        return request.handle(context)
    from adapters.application import heavy_work

    with heavy_work.booked(context, request.seconds) as booking:
        return heavy_work.carried_out(context, booking, request.handle)


def authorise(context: Context, kind: type[Request]) -> None:
    """A front end may ask this early, to spare someone a form that they could not send."""
    context.require(kind.needs, f"`{kind.verb}`" if kind.verb else "this")
    if context.principal.watches and kind.needs and not issubclass(kind, Query):
        raise Forbidden("You have no character here, so you can only watch; the GM gives you one with /seat.")


def authorise_action(context: Context, verb: str, actor: str | None = None) -> None:
    from adapters.application.access import player_actions

    authorise(context, Play)
    player_actions.check_action(context.campaign, verb, actor)


@contextmanager
def refusals_worded(option_name: OptionNamer) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusal.message = refusal.notice.worded(option_name)
        raise


class Play(Request):
    """Any action of the story. Its verb and options are those that the game declares."""

    needs = Permission.PLAY

    draft: Draft

    def handle(self, context: Context) -> ActionView:
        from adapters.application import playing  # A report starts without these.
        from adapters.application.access import player_actions

        campaign = context.campaign
        act = playing.act if campaign.viewer.sees_all else player_actions.act_as_player
        return context.asking_for_dice(lambda faces: act(campaign, self.draft.with_faces(faces)))
