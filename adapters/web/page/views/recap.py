"""A recap of a fight or a session, to read, copy and download."""

from typing import NamedTuple

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from adapters.application.reports import story
from adapters.application.reports.recap_contents import RecapSubject
from adapters.application.reports.recaps import recap_outline
from adapters.web.dependencies import InCampaign
from adapters.web.page.views.frame import Wanted, whole_view
from adapters.web.page.views.parts import Parts
from domain.refusal import Refusal

router = APIRouter()


class Destination(NamedTuple):
    title: str
    markup: str
    suffix: str
    split: int | None = None


_DESTINATIONS = {
    "markdown": Destination("Markdown", "markdown", "md"),
    "chat": Destination("Discord, in messages that fit", "markdown", "md", 2000),
    "bbcode": Destination("A forum (BBCode)", "bbcode", "txt"),
    "mediawiki": Destination("A wiki (MediaWiki)", "mediawiki", "txt"),
}
_LONG_SESSION = 500
"""Actions, which take about a fifth of a second to recap."""


def _latest(parts: Parts) -> str:
    """The latest session or evening or, if that is too long to be quick, its latest fight."""
    key, session = next(iter(parts.sessions.items()), ("", None))
    if session and session.last - session.first >= _LONG_SESSION:
        return next((fight for fight, each in parts.fights.items() if each.fight >= session.first), key)
    return key


@router.get("/page/{name}/recap")
def recap(
    caller: InCampaign, part: Wanted = None, who: Wanted = None, to: Wanted = None, dice: bool = False
) -> HTMLResponse:
    destination = _DESTINATIONS.get(to or "", _DESTINATIONS["markdown"])
    with caller.context.at_one_moment():
        parts = Parts.of(caller, part)
        parts = parts._replace(chosen=parts.chosen or _latest(parts))
        cast = [each for each in caller.ask(story.Board()).characters if not each.hidden]
        reader = next((each for each in cast if who in (each.ref, each.name)), None)
        subject = RecapSubject(fight=parts.fight, session=parts.session, for_=reader.ref if reader else None)
        try:
            outline = caller.ask(
                recap_outline(subject=subject, brief=not dice, format=destination.markup, split=destination.split)
            )
        except Refusal as refusal:
            if refusal.code not in ("nothing-to-recap", "unknown-name", "no-fight"):
                raise
            outline = None
        given = {"parts": parts, "cast": cast, "who": reader, "destinations": _DESTINATIONS, "to": destination}
        return whole_view("recap", caller, {}, recap=outline, dice=dice, **given)
